//! The two languages of the pages, and the Chinese for what the catalog names in English.

use crate::catalog::facts::{Family, Level};
use crate::catalog::judges::{self, Judge};
use crate::catalog::ladder::LADDER;
use crate::text::listed;

#[derive(Clone, Copy, PartialEq)]
pub enum Locale {
    English,
    Chinese,
}

/// The judges whose users read Chinese, the best known first.
pub const CHINESE_JUDGES: &[(&Judge, &str)] = &[
    (&judges::LUOGU, "洛谷"),
    (&judges::HDU, "杭电 HDU"),
    (&judges::POJ, "北大 POJ"),
    (&judges::OPENJUDGE, "百练 OpenJudge"),
    (&judges::YBT, "信息学奥赛一本通"),
    (&judges::DOTCPP, "C语言网"),
    (&judges::LANQIAO, "蓝桥杯"),
    (&judges::NOWCODER, "牛客"),
    (&judges::LEETCODE, "力扣 LeetCode"),
    (&judges::LINTCODE, "炼码 LintCode"),
    (&judges::PTA, "拼题A PTA"),
    (&judges::ACWING, "AcWing"),
    (&judges::ZOJ, "浙大 ZOJ"),
    (&judges::NYOJ, "南阳理工 NYOJ"),
    (&judges::QLU, "齐鲁工大 QLU"),
    (&judges::UOJ, "UOJ"),
    (&judges::LIBREOJ, "LibreOJ"),
    (&judges::QOJ, "QOJ"),
    (&judges::VIJOS, "Vijos"),
    (&judges::BZOJ, "BZOJ"),
    (&judges::ZEROJUDGE, "ZeroJudge"),
    (&judges::TIOJ, "TIOJ"),
];

/// What is new at each step of `LADDER`.
const CHINESE_LADDER: [&str; LADDER.len()] = [
    "会调用自己的函数",
    "递推，以及多组数据的读入",
    "先输出步数，再输出步骤",
    "规则变了，重新找递推式",
    "步骤序号里的规律",
    "高精度",
    "不走其他步骤，直接求第 k 步",
    "从最大的盘子开始分析局面",
    "从任意局面出发",
    "枚举决策的动态规划（DP）",
    "有多个状态的动态规划",
    "在所有局面上做广度优先搜索（BFS）",
    "看起来最直接的走法不一定最短",
    "用线段树维护一段盘子",
];

impl Locale {
    pub const BOTH: [Locale; 2] = [Locale::English, Locale::Chinese];

    pub fn pick<T>(self, english: T, chinese: T) -> T {
        match self {
            Locale::English => english,
            Locale::Chinese => chinese,
        }
    }

    /// The name of a page's file in this language, such as `README.zh-CN.md`.
    pub fn file(self, stem: &str) -> String {
        format!("{stem}{}.md", self.pick("", ".zh-CN"))
    }

    pub fn comma(self) -> &'static str {
        self.pick(", ", "、")
    }

    /// Such as `A, B or C`.
    pub fn one_of(self, items: &[String]) -> String {
        let english = listed(&Vec::from_iter(items.iter().map(String::as_str)), "or");
        self.pick(english.clone(), english.replace(", ", "、").replace(" or ", " 或 "))
    }

    pub fn judge(self, judge: &Judge) -> &'static str {
        let known = CHINESE_JUDGES.iter().find(|(known, _)| known.name == judge.name);
        self.pick(judge.name, known.map_or(judge.name, |&(_, name)| name))
    }

    pub fn ladder_step(self, index: usize) -> &'static str {
        self.pick(LADDER[index].1, CHINESE_LADDER[index])
    }

    pub fn level(self, level: Level) -> String {
        let chinese = match level {
            Level::Beginner => "入门",
            Level::Easy => "简单",
            Level::Medium => "中等",
            Level::Hard => "困难",
            Level::Expert => "极难",
        };
        self.pick(level.word(), chinese.to_string())
    }

    pub fn family(self, family: Family) -> &'static str {
        let chinese = match family {
            Family::Classic => "经典形式",
            Family::Listings => "输出步骤",
            Family::Functions => "提交函数",
            Family::Counts => "计数",
            Family::MoveK => "第 k 步及其局面",
            Family::OnTheWay => "局面是否在最短路上",
            Family::AnyPosition => "从任意局面出发",
            Family::RestrictedMoves => "限制移动方式",
            Family::EqualDisks => "相同的盘子与排序",
            Family::MorePegs => "更多柱子",
            Family::Refereeing => "判断步骤是否合法",
        };
        self.pick(family.title(), chinese)
    }
}
