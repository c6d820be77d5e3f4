//! The same task under another id, which has its own judge, limits and bounds.

use super::facts::Facts;
use super::sites::{addresses, link, plain, Address};
use super::units::{Limit, Megabytes, Seconds};
use super::{Origin, Problem};

/// Another id, name or link of a problem.
#[derive(Clone, Copy)]
pub struct OtherId {
    pub name: &'static str,
    /// It is a copy, and not only another way to name the problem. An id on another judge always is.
    is_separate: bool,
    limits: Option<(Seconds, Megabytes)>,
    pub bounds: Bounds,
}

/// Its bounds on the input, compared with those of our problem.
#[derive(Clone, Copy, PartialEq)]
pub enum Bounds {
    Same,
    /// The size of a case is at most this.
    UpTo(u32),
    Unknown,
}

pub const fn id(name: &'static str) -> OtherId {
    OtherId { name, is_separate: false, limits: None, bounds: Bounds::Unknown }
}

impl OtherId {
    pub const fn separate(self) -> OtherId {
        OtherId { is_separate: true, ..self }
    }

    pub const fn limits(self, time: Seconds, memory: Megabytes) -> OtherId {
        OtherId { limits: Some((time, memory)), ..self.separate() }
    }

    pub const fn bounds(self, bounds: Bounds) -> OtherId {
        OtherId { bounds, ..self.separate() }
    }
}

impl Facts {
    /// Its other ids that are not links.
    pub fn other_names(&self) -> Vec<&'static str> {
        self.other_ids.iter().map(|other| other.name).filter(|name| link(name).is_none()).collect()
    }
}

impl Problem {
    /// This problem as it is at one of its addresses.
    pub(super) fn found_at(mut self, address: &Address) -> Problem {
        self.judge = address.judge;
        let is_there = |name: &str| addresses(name).iter().any(|known| known.is(address));
        let is_on_other_judge = address.judge.name != self.facts.judge.name;
        let other = self.separate_id(is_there).or(is_on_other_judge.then_some(id("")));
        self.under(other)
    }

    /// This problem as it is under a name that shows no judge, such as `CCC 2012 J5`.
    pub(super) fn found_as(self, word: &str) -> Problem {
        let other = self.separate_id(|name| plain(name) == plain(word));
        self.under(other)
    }

    fn separate_id(&self, fits: impl Fn(&str) -> bool) -> Option<OtherId> {
        self.facts.other_ids.iter().copied().find(|other| other.is_separate && fits(other.name))
    }

    fn under(mut self, other: Option<OtherId>) -> Problem {
        let Some(other) = other else { return self };
        self.origin = Origin::OtherId(other);
        let facts = &mut self.facts;
        if let Some((time, memory)) = other.limits {
            facts.time_limit = Limit::Known(time);
            facts.memory_limit = Limit::Known(memory);
        } else {
            let seconds = facts.time_limit.value().0.max(Facts::DEFAULT.time_limit.value().0);
            let memory = facts.memory_limit.value().max(Facts::DEFAULT.memory_limit.value());
            facts.time_limit = Limit::Guess(Seconds(seconds));
            facts.memory_limit = Limit::Guess(memory);
        }
        let tests = facts.tests;
        match other.bounds {
            Bounds::UpTo(most) => self.with_plan(move || tests().sizes_up_to(most)),
            _ => self,
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::catalog::lookup::find;
    use crate::catalog::units::guessed;
    use crate::catalog::{built_in, Origin};

    #[test]
    fn an_id_has_its_own_limits_or_else_a_generous_guess() {
        for (word, limits) in [
            ("poj-1920", "1 s, 16 MB"),
            ("boj-2270", "2 s, 128 MB"),
            ("https://www.acmicpc.net/problem/32923", "2 s, 2048 MB"),
            ("https://dotcpp.com/oj/contest6464_problem4.html", "1 s, 128 MB"),
            ("https://uoj.ac/problem/294", "3 s, 512 MB"),
            ("qoj-9831", "2 s, 1024 MB"),
            ("poj-1958", "2 s, 256 MB Both are our guess."),
            ("CCC 2012 J5", "3 s, 256 MB Both are our guess."),
            ("https://vjudge.net/problem/HDU-2064", "1 s, 32 MB"),
        ] {
            let facts = find(word, true).unwrap().facts;
            let (time, memory) = (facts.time_limit, facts.memory_limit);
            let said = format!("{}, {}{}", time.value(), memory.value(), guessed(time, memory));
            assert_eq!(said, limits, "{word}");
        }
    }

    #[test]
    fn an_id_with_a_lower_bound_gets_and_takes_no_larger_case() {
        for (word, most) in
            [("dmoj-ccc12s4", 7), ("boj-6767", 4), ("ccc12j5", 4), ("dmoj-ccc12j5", 4)]
        {
            let problem = find(word, true).unwrap();
            let plan = problem.plan();
            let tests = problem.tests(&plan);
            let numbers = tests.iter().flat_map(|test| test.split_whitespace());
            assert_eq!(numbers.flat_map(str::parse::<u32>).max(), Some(most), "{word}");
            assert_eq!(problem.valid_cases(&plan, b"5 1 2 3 4 5 0").is_ok(), most >= 5, "{word}");
        }
    }

    #[test]
    fn every_separate_id_is_found_as_one() {
        for problem in built_in() {
            for other in problem.facts.other_ids.iter().filter(|other| other.is_separate) {
                let origin = find(other.name, true).unwrap().origin;
                assert!(
                    matches!(origin, Origin::OtherId(found) if found.is_separate),
                    "{}",
                    other.name
                );
            }
        }
    }
}
