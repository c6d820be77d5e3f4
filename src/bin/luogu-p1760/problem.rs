use crate::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::LUOGU,
    id: "P1760",
    title: "通天之汉诺塔",
    url: "https://www.luogu.com.cn/problem/P1760",
    summary: "count the moves of 15000 disks",
    family: Family::Counts,
    level: Level::Medium,
    time_limit: Known(Seconds(1.0)),
    hint: "The answer has thousands of digits. How did you multiply long numbers on paper?",
    tests: || Tests::new(1..=15_000).each(1..=130).each([1000, 14_999, 15_000]),
    ..Facts::DEFAULT
};
