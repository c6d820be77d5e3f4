//! Looks for a smaller input that fails in the same way. Every input that it tries is valid.

use crate::catalog::Problem;
use crate::error::Result;
use crate::testgen::rng::Rng;
use crate::testgen::TestPlan;
use hanoi::cases::Cases;
use std::collections::HashSet;
use std::ops::Range;
use std::time::Instant;

/// The search stops after this many seconds of work. It counts the program's CPU time and not the
/// clock, so that a busy machine finds the same input.
const BUDGET: f64 = 2.5;
/// Our own work for one run, and for each byte of an input.
const RUN_COST: f64 = 0.002;
const BYTE_COST: f64 = 50e-9;
/// Of a case's numbers, only the first are made smaller one by one.
const MOST_NUMBERS: usize = 12;

pub struct Shrinker<'a> {
    pub problem: &'a Problem,
    pub plan: &'a TestPlan,
    /// Inputs that are known not to fail.
    pub passed: HashSet<String>,
    /// For a program that sleeps, and for inputs that take us long.
    pub deadline: Instant,
    /// Runs the program. Gives whether it fails, and the seconds that this took.
    pub fails: &'a mut dyn FnMut(&str) -> Result<(bool, f64)>,
}

struct Shrinking<'a> {
    shrinker: Shrinker<'a>,
    /// The smallest failing input so far.
    cases: Vec<String>,
    spent: f64,
}

/// Shorter text is smaller. Of two that are equally long, so is the one with lower numbers.
fn size(case: &str) -> (usize, Vec<u128>) {
    let numbers = case.split_ascii_whitespace().take(MOST_NUMBERS);
    (case.len(), numbers.map(|word| word.parse().unwrap_or(u128::MAX)).collect())
}

/// The case without these lines, once for each number on its first line that may count them.
fn without_lines(case: &str, dropped: Range<usize>) -> Vec<String> {
    let mut lines: Vec<_> = case.lines().collect();
    lines.drain(dropped.clone());
    let first = Vec::from_iter(lines[0].split(' '));
    let rest = lines[1..].join("\n");
    let mut cases = Vec::new();
    for (at, word) in first.iter().enumerate().take(MOST_NUMBERS) {
        let fewer = word.parse::<usize>().ok().and_then(|count| count.checked_sub(dropped.len()));
        if let Some(fewer) = fewer.map(|count| count.to_string()) {
            let first = [&first[..at], &[&fewer], &first[at + 1..]].concat().join(" ");
            cases.push(format!("{first}\n{rest}").trim_end().to_string());
        }
    }
    cases
}

impl Shrinker<'_> {
    pub fn shrink(self, input: &str) -> Result<String> {
        let problem = self.problem;
        let Ok(cases) = self.problem.valid_cases(self.plan, input.as_bytes()) else {
            return Ok(input.to_string());
        };
        let mut search = Shrinking { shrinker: self, cases: cases.clone(), spent: 0.0 };
        search.fewer_cases()?;
        if search.cases.len() <= 3 {
            for index in 0..search.cases.len() {
                search.smaller_numbers(index)?;
                search.other_case(index)?;
                search.fewer_lines(index)?;
                search.smaller_numbers(index)?;
            }
        }
        Ok(if search.cases == cases { input.to_string() } else { problem.input_of(&search.cases) })
    }
}

impl Shrinking<'_> {
    fn is_over(&self) -> bool {
        self.spent > BUDGET || Instant::now() >= self.shrinker.deadline
    }

    /// Whether these cases are a valid input on which the program fails.
    fn fails(&mut self, cases: &[String]) -> Result<bool> {
        let Shrinker { problem, plan, ref passed, .. } = self.shrinker;
        let input = problem.input_of(cases);
        self.spent += BYTE_COST * input.len() as f64;
        // A changed number can also change where a case ends.
        let is_valid = || {
            problem.valid_cases(plan, input.as_bytes()).is_ok_and(|read| read.len() == cases.len())
        };
        let is_untested = plan.untested == Some(input.trim_end());
        if self.is_over() || is_untested || passed.contains(&input) || !is_valid() {
            return Ok(false);
        }
        let (fails, seconds) = (self.shrinker.fails)(&input)?;
        self.spent += seconds + RUN_COST;
        if !fails {
            self.shrinker.passed.insert(input);
        }
        Ok(fails)
    }

    /// Keeps these cases if they fail.
    fn try_cases(&mut self, cases: Vec<String>) -> Result<bool> {
        let fails = self.fails(&cases)?;
        if fails {
            self.cases = cases;
        }
        Ok(fails)
    }

    fn try_case(&mut self, index: usize, case: &str) -> Result<bool> {
        let mut cases = self.cases.clone();
        cases[index] = case.to_string();
        Ok(size(case) < size(&self.cases[index]) && self.try_cases(cases)?)
    }

    /// Drops half of the cases, then a quarter, and so on. Later cases go first.
    fn fewer_cases(&mut self) -> Result<()> {
        let mut chunk = self.cases.len();
        while chunk > 1 && self.cases.len() > 1 && !self.is_over() {
            chunk = chunk.min(self.cases.len()).div_ceil(2);
            let mut end = self.cases.len();
            while end > 0 && !self.is_over() {
                let start = end.saturating_sub(chunk);
                self.try_cases([&self.cases[..start], &self.cases[end..]].concat())?;
                end = start;
            }
        }
        Ok(())
    }

    /// Drops runs of lines, such as moves or questions. A number that counts them is lowered too.
    fn fewer_lines(&mut self, index: usize) -> Result<()> {
        let mut chunk = self.cases[index].lines().count() / 2;
        while chunk > 0 && !self.is_over() {
            let mut end = self.cases[index].lines().count();
            while end > chunk && !self.is_over() {
                for shorter in without_lines(&self.cases[index], end - chunk..end) {
                    if self.try_case(index, &shorter)? {
                        break;
                    }
                }
                end -= chunk;
            }
            chunk /= 2;
        }
        Ok(())
    }

    /// Lowers each number by a binary search, for as long as that helps.
    fn smaller_numbers(&mut self, index: usize) -> Result<()> {
        let mut before = String::new();
        // In a listing, the other numbers are the names of pegs.
        while before != self.cases[index]
            && !self.is_over()
            && self.shrinker.problem.format.is_none()
        {
            before = self.cases[index].clone();
            for nth in 0..MOST_NUMBERS {
                let case = self.cases[index].clone();
                let Some(word) = case.split_ascii_whitespace().nth(nth) else { break };
                let Ok(mut value) = word.parse::<u128>() else { continue };
                let at = word.as_ptr() as usize - case.as_ptr() as usize;
                let with =
                    |value: u128| format!("{}{value}{}", &case[..at], &case[at + word.len()..]);
                for small in (0..=3).take_while(move |&small| small < value) {
                    value = if value > small && self.try_case(index, &with(small))? {
                        small
                    } else {
                        value
                    };
                }
                for bit in (0..128 - value.leading_zeros()).rev() {
                    if value >> bit > 0 && self.try_case(index, &with(value - (1 << bit)))? {
                        value -= 1 << bit;
                    }
                }
            }
        }
        Ok(())
    }

    /// Tries smaller cases from the fixed tests and from the random generator, the smallest first.
    fn other_case(&mut self, index: usize) -> Result<()> {
        let plan = self.shrinker.plan;
        let current = self.cases[index].clone();
        let mut rng = Rng(1);
        let mut others: Vec<_> =
            plan.fixed_cases().filter(|case| size(case) < size(&current)).cloned().collect();
        let next_size = |&size: &u32| {
            size.checked_add(1 + size / 64).filter(|next| plan.random_sizes.contains(next))
        };
        for disks in std::iter::successors(Some(*plan.random_sizes.start()), next_size).take(200) {
            // Small cases are cheap to run, and there few of them may fail.
            let count = if disks <= 8 { 25 } else { 4 };
            others.extend(
                (0..count)
                    .map(|_| plan.random_case(&mut rng, disks))
                    .filter(|case| size(case) < size(&current)),
            );
        }
        others.sort_by_cached_key(|case| size(case));
        others.dedup();
        if self.shrinker.problem.facts.cases == Cases::One || self.cases.len() > 1 {
            let most = if self.cases.len() > 1 { 20 } else { usize::MAX };
            for other in others.iter().take(most) {
                if self.is_over() || self.try_case(index, other)? {
                    break;
                }
            }
            return Ok(());
        }
        // One run can try many cases. Halving a batch that fails finds its first failing case.
        let batch_size = plan.most_cases.min(1000);
        for mut batch in others.chunks(batch_size) {
            if self.fails(batch)? {
                while batch.len() > 1 {
                    let (first, second) = batch.split_at(batch.len() / 2);
                    batch = if self.fails(first)? { first } else { second };
                }
                return self.try_case(index, &batch[0]).map(drop);
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::lookup::find;

    /// Shrinks the first test that a program fails, if it fails on such inputs.
    fn shrunk(name: &str, is_wrong: fn(&[&str]) -> bool) -> String {
        let problem = find(name, false).unwrap();
        let plan = problem.plan();
        let is_wrong = |input: &str| is_wrong(&Vec::from_iter(input.lines()));
        let input = problem.tests(&plan).into_iter().find(|test| is_wrong(test)).unwrap();
        let fails = &mut |input: &str| Ok((is_wrong(input), 0.0));
        let deadline = Instant::now() + std::time::Duration::from_secs(1000);
        Shrinker { problem: &problem, plan: &plan, passed: HashSet::new(), deadline, fails }
            .shrink(&input)
            .unwrap()
    }

    #[test]
    fn lines_that_do_not_matter_are_dropped() {
        assert_eq!(shrunk("codeforces-2073d", |lines| lines.len() > 40).lines().count(), 41);
    }
}
