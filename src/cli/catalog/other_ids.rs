//! The same task under another id, which has its own judge, limits and bounds.

use super::facts::Facts;
use super::sites::{addresses, plain, Address};
use super::units::{Limit, Megabytes, Seconds};
use super::Problem;

/// What we know about some of the ids in a problem's `also`.
#[derive(Clone, Copy)]
pub struct OtherId {
    /// The ways to write it.
    pub names: &'static [&'static str],
    pub limits: Option<(Seconds, Megabytes)>,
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

impl OtherId {
    pub const UNKNOWN: OtherId = OtherId { names: &[], limits: None, bounds: Bounds::Unknown };

    pub const fn named(names: &'static [&'static str]) -> OtherId {
        OtherId { names, ..OtherId::UNKNOWN }
    }

    pub const fn limits(self, time: Seconds, memory: Megabytes) -> OtherId {
        OtherId { limits: Some((time, memory)), ..self }
    }

    pub const fn bounds(self, bounds: Bounds) -> OtherId {
        OtherId { bounds, ..self }
    }
}

impl Problem {
    /// This problem as it is at one of its addresses.
    pub(super) fn found_at(mut self, address: &Address) -> Problem {
        self.judge = address.judge;
        let is_there = |name: &str| addresses(name).iter().any(|known| known.is(address));
        let is_on_other_judge = address.judge.name != self.facts.judge.name;
        let other = self.known_id(is_there).or(is_on_other_judge.then_some(OtherId::UNKNOWN));
        self.under(other)
    }

    /// This problem as it is under a name that shows no judge, such as `CCC 2012 J5`.
    pub(super) fn found_as(self, word: &str) -> Problem {
        let other = self.known_id(|name| plain(name) == plain(word));
        self.under(other)
    }

    fn known_id(&self, fits: impl Fn(&str) -> bool) -> Option<OtherId> {
        let mut others = self.facts.other_ids.iter().copied();
        others.find(|other| other.names.iter().any(|name| fits(name)))
    }

    fn under(mut self, other: Option<OtherId>) -> Problem {
        let Some(other) = other else { return self };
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
        self.other_id = Some(other);
        self
    }
}

#[cfg(test)]
mod tests {
    use crate::catalog::built_in;
    use crate::catalog::lookup::find;

    #[test]
    fn an_id_has_its_own_limits_or_else_a_generous_guess() {
        for (word, limits) in [
            ("poj-1920", "1 s, 16 MB"),
            ("boj-2270", "2 s, 128 MB"),
            ("https://www.acmicpc.net/problem/32923", "2 s, 2048 MB"),
            ("https://dotcpp.com/oj/contest6464_problem4.html", "1 s, 128 MB"),
            ("poj-1958", "2 s (our guess), 256 MB (our guess)"),
            ("CCC 2012 J5", "3 s (our guess), 256 MB (our guess)"),
            ("https://vjudge.net/problem/HDU-2064", "1 s, 32 MB"),
        ] {
            let facts = find(word, true).unwrap().facts;
            assert_eq!(format!("{}, {}", facts.time_limit, facts.memory_limit), limits, "{word}");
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
            let numbers = tests.iter().flat_map(|test| test.input.split_whitespace());
            assert_eq!(numbers.flat_map(str::parse::<u32>).max(), Some(most), "{word}");
            assert_eq!(problem.valid_cases(&plan, b"5 1 2 3 4 5 0").is_ok(), most >= 5, "{word}");
        }
    }

    #[test]
    fn every_id_with_facts_of_its_own_can_be_found() {
        for problem in built_in() {
            for name in problem.facts.other_ids.iter().flat_map(|other| other.names) {
                let found = find(name, true).unwrap();
                assert!(found.name == problem.name && found.other_id.is_some(), "{name}");
            }
        }
    }
}
