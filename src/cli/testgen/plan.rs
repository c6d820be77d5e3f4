//! A problem's test inputs: fixed ones, random ones, and the judge's limits that both keep to.
//!
//! A case is text without its last line break. A test is a group of cases.

use super::rng::Rng;
use hanoi::solution::{run_on, Error, Input, Result};
use std::fmt::Display;
use std::ops::RangeInclusive;

type Generator = Box<dyn Fn(&mut Rng, u32) -> String>;
type Validator = Box<dyn Fn(&mut Input) -> Result<()>>;

/// The most that a value may add up to, over all cases.
struct Total {
    most: u64,
    name: &'static str,
    of_size: fn(u64) -> u64,
}

pub struct TestPlan {
    groups: Vec<Vec<String>>,
    /// The largest size that is tested.
    pub largest: u32,
    /// The sizes of random cases. A size is usually the number of disks.
    pub random_sizes: RangeInclusive<u32>,
    generator: Generator,
    /// Each reads a case from its start.
    validators: Vec<Validator>,
    pub most_cases: usize,
    most_in_all: Option<Total>,
    /// A valid case that the judge does not test, so it must not be given as a reason.
    pub untested: Option<&'static str>,
}

fn read_case(case: &str, read: &dyn Fn(&mut Input) -> Result<()>) -> Result<()> {
    run_on(&mut case.as_bytes(), &mut std::io::sink(), |input, _| read(input))
}

impl TestPlan {
    /// For cases that start with a size in this range. At first, a case is nothing but its size.
    pub fn new(sizes: RangeInclusive<u32>) -> TestPlan {
        let range = sizes.clone();
        TestPlan {
            groups: Vec::new(),
            largest: *sizes.end(),
            random_sizes: sizes,
            generator: Box::new(|_, size| size.to_string()),
            validators: vec![Box::new(move |input| input.number("n", range.clone()).map(drop))],
            most_cases: usize::MAX,
            most_in_all: None,
            untested: None,
        }
    }

    pub fn no_input() -> TestPlan {
        TestPlan::new(0..=0).random(|_, _| String::new()).validator(|_| Ok(()))
    }

    /// Sets how a random case of a given size is made.
    pub fn random(self, generator: impl Fn(&mut Rng, u32) -> String + 'static) -> TestPlan {
        TestPlan { generator: Box::new(generator), ..self }
    }

    /// Keeps random cases to this size, where larger ones would take long.
    pub fn random_up_to(self, size: u32) -> TestPlan {
        TestPlan { random_sizes: *self.random_sizes.start()..=size, ..self }
    }

    /// Sets the judge's limits, where the size is not the only one. The function reads each value
    /// of a case by its name and range. It may stop early: the solution checks the rest.
    pub fn validator(self, read: impl Fn(&mut Input) -> Result<()> + 'static) -> TestPlan {
        TestPlan { validators: vec![Box::new(read)], ..self }
    }

    pub fn most_cases(self, most_cases: usize) -> TestPlan {
        TestPlan { most_cases, ..self }
    }

    /// Bounds the sum of a value over all cases. `of_size` gives it for a case of that size.
    pub fn most_in_all(self, most: u64, name: &'static str, of_size: fn(u64) -> u64) -> TestPlan {
        TestPlan { most_in_all: Some(Total { most, name, of_size }), ..self }
    }

    pub fn untested(self, case: &'static str) -> TestPlan {
        TestPlan { untested: Some(case), ..self }
    }

    /// Leaves out the cases that start with a larger size, and refuses them in an input.
    pub fn sizes_up_to(mut self, most: u32) -> TestPlan {
        let read_size = move |input: &mut Input| input.number("n", 0..=most).map(drop);
        for group in &mut self.groups {
            group.retain(|case| read_case(case, &read_size).is_ok());
        }
        self.groups.retain(|group| !group.is_empty());
        self.validators.push(Box::new(read_size));
        self.largest = most;
        let random_most = most.min(*self.random_sizes.end());
        self.random_up_to(random_most)
    }

    /// Puts each case into a test of its own. Of a large group, only some cases are kept.
    pub fn one_case_each(mut self) -> TestPlan {
        const MOST_OF_A_GROUP: usize = 40;
        self.most_cases = 1;
        for cases in std::mem::take(&mut self.groups) {
            // From the end, because the last case is usually the largest.
            let kept = cases.iter().rev().step_by(cases.len().div_ceil(MOST_OF_A_GROUP)).rev();
            self = self.each(kept);
        }
        self
    }

    /// Adds a test for each of these cases.
    pub fn each(self, cases: impl IntoIterator<Item = impl Display>) -> Self {
        cases.into_iter().fold(self, |plan, case| plan.group([case]))
    }

    /// Adds one test with all these cases, or several if the judge allows fewer cases in a file.
    pub fn group(mut self, cases: impl IntoIterator<Item = impl Display>) -> Self {
        let cases: Vec<_> = cases.into_iter().map(|case| case.to_string()).collect();
        self.groups.extend(cases.chunks(self.most_cases).map(Vec::from));
        self
    }

    /// Adds a test with a random case for each of these sizes.
    pub fn each_random(self, sizes: impl IntoIterator<Item = u32>) -> Self {
        let cases = self.cases(sizes);
        self.each(cases)
    }

    /// Adds one test with random cases of these sizes.
    pub fn group_random(self, sizes: impl IntoIterator<Item = u32>) -> Self {
        let cases = self.cases(sizes);
        self.group(cases)
    }

    fn cases(&self, sizes: impl IntoIterator<Item = u32>) -> Vec<String> {
        let mut rng = Rng(self.groups.len() as u64);
        sizes.into_iter().map(|size| self.random_case(&mut rng, size)).collect()
    }

    pub fn random_case(&self, rng: &mut Rng, size: u32) -> String {
        (self.generator)(rng, size)
    }

    /// The cases of each fixed test.
    pub fn groups(&self) -> &[Vec<String>] {
        &self.groups
    }

    /// Every case of the fixed tests.
    pub fn fixed_cases(&self) -> impl Iterator<Item = &String> {
        self.groups.iter().flatten()
    }

    /// Fails with the first value that is outside the judge's limits.
    pub fn validate(&self, cases: &[String]) -> Result<()> {
        let count = cases.len();
        let most = self.most_cases;
        if count > most {
            return Err(Error::Input(format!("it has {count} cases, but {most} are the most")));
        }
        for (number, case) in (1..).zip(cases) {
            match self.validators.iter().try_for_each(|validator| read_case(case, validator)) {
                Err(error) if count > 1 => {
                    return Err(Error::Input(format!("case {number}, {error}")))
                }
                read => read?,
            }
        }
        let Some(Total { most, name, of_size }) = self.most_in_all else { return Ok(()) };
        let size = |case: &String| case.split_whitespace().next()?.parse::<u64>().ok();
        let sum: u64 = cases.iter().filter_map(size).map(of_size).sum();
        if sum > most {
            return Err(Error::Input(format!(
                "the {name} of its cases add up to {sum}, not at most {most}"
            )));
        }
        Ok(())
    }
}
