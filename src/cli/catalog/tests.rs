//! A problem's test inputs: fixed ones, random ones, and the judge's limits that both keep to.
//!
//! A case is text without its last line break. A test is a group of cases, which a `Layout` joins.

use super::rng::Rng;
use hanoi::cases::Cases;
use std::fmt::Display;
use std::ops::RangeInclusive;

/// How an input says where its cases end.
#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    One,
    Counted,
    UntilEnd,
    /// With the closing line.
    Until(&'static str),
}

impl Layout {
    /// For reading. It is wrong for a closing line that does not start with 0.
    pub fn cases(self) -> Cases {
        match self {
            Layout::One => Cases::One,
            Layout::Counted => Cases::Counted,
            Layout::UntilEnd => Cases::UntilEnd,
            Layout::Until(_) => Cases::UntilZero,
        }
    }

    pub fn join(self, cases: &[String]) -> String {
        let lines = cases.iter().filter(|case| !case.is_empty());
        let text: String = lines.flat_map(|case| [case, "\n"]).collect();
        match self {
            Layout::One | Layout::UntilEnd => text,
            Layout::Counted => format!("{}\n{text}", cases.len()),
            Layout::Until(closing) => format!("{text}{closing}\n"),
        }
    }
}

impl From<Cases> for Layout {
    fn from(cases: Cases) -> Layout {
        match cases {
            Cases::One => Layout::One,
            Cases::Counted => Layout::Counted,
            Cases::UntilEnd => Layout::UntilEnd,
            _ => Layout::Until("0"),
        }
    }
}

type Generator = Box<dyn Fn(&mut Rng, u32) -> String>;
/// Is given the values of a case, in which a word stands for its length.
type Validator = Box<dyn Fn(&[u128]) -> bool>;

pub struct Tests {
    groups: Vec<Vec<String>>,
    /// The largest size that is tested.
    pub largest: u32,
    /// The sizes of random cases. A size is usually the number of disks.
    pub random_sizes: RangeInclusive<u32>,
    generator: Generator,
    validator: Validator,
    pub most_cases: usize,
    /// The most that the first values of all cases may add up to.
    most_in_all: u128,
}

impl Tests {
    /// For cases that start with a size in this range. At first, a case is nothing but its size.
    pub fn new(sizes: RangeInclusive<u32>) -> Tests {
        let range = u128::from(*sizes.start())..=u128::from(*sizes.end());
        Tests {
            groups: Vec::new(),
            largest: *sizes.end(),
            random_sizes: sizes,
            generator: Box::new(|_, size| size.to_string()),
            validator: Box::new(move |values| range.contains(&values[0])),
            most_cases: usize::MAX,
            most_in_all: u128::MAX,
        }
    }

    pub fn no_input() -> Tests {
        Tests::new(0..=0).random(|_, _| String::new())
    }

    /// Sets how a random case of a given size is made.
    pub fn random(self, generator: impl Fn(&mut Rng, u32) -> String + 'static) -> Tests {
        Tests { generator: Box::new(generator), ..self }
    }

    /// Keeps random cases to this size, where larger ones would take long.
    pub fn random_up_to(self, size: u32) -> Tests {
        Tests { random_sizes: *self.random_sizes.start()..=size, ..self }
    }

    /// Adds a limit that the judge's cases keep to.
    pub fn limit(self, holds: impl Fn(&[u128]) -> bool + 'static) -> Tests {
        let earlier = self.validator;
        Tests { validator: Box::new(move |values| earlier(values) && holds(values)), ..self }
    }

    /// Replaces the limits, for cases that do not start with their size.
    pub fn only_limit(self, holds: impl Fn(&[u128]) -> bool + 'static) -> Tests {
        Tests { validator: Box::new(holds), ..self }
    }

    pub fn most_cases(self, most_cases: usize) -> Tests {
        Tests { most_cases, ..self }
    }

    pub fn most_in_all(self, most_in_all: u128) -> Tests {
        Tests { most_in_all, ..self }
    }

    /// Adds a test for each of these cases.
    pub fn each(self, cases: impl IntoIterator<Item = impl Display>) -> Tests {
        cases.into_iter().fold(self, |tests, case| tests.group([case]))
    }

    /// Adds one test with all these cases, or several if the judge allows fewer cases in a file.
    pub fn group(mut self, cases: impl IntoIterator<Item = impl Display>) -> Tests {
        let cases: Vec<_> = cases.into_iter().map(|case| case.to_string()).collect();
        self.groups.extend(cases.chunks(self.most_cases).map(<[String]>::to_vec));
        self
    }

    /// Adds a test with a random case for each of these sizes.
    pub fn each_random(self, sizes: impl IntoIterator<Item = u32>) -> Tests {
        let cases = self.cases(sizes);
        self.each(cases)
    }

    /// Adds one test with random cases of these sizes.
    pub fn group_random(self, sizes: impl IntoIterator<Item = u32>) -> Tests {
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

    pub fn random_input(&self, layout: Layout, rng: &mut Rng) -> String {
        let count = if layout == Layout::One { 1 } else { 1 + rng.below(self.most_cases.min(20)) };
        let case = |_| {
            let size = rng.skewed(self.random_sizes.clone());
            self.random_case(rng, size)
        };
        layout.join(&(0..count).map(case).collect::<Vec<_>>())
    }

    /// The fixed tests, and then the random ones that every run tries.
    pub fn inputs(&self, layout: Layout) -> impl Iterator<Item = String> + '_ {
        let (mut rng, count) = (Rng(2883), if layout == Layout::One { 30 } else { 8 });
        let random = (0..count).map(move |_| self.random_input(layout, &mut rng));
        self.groups.iter().map(move |group| layout.join(group)).chain(random)
    }

    /// Every case of the fixed tests.
    pub fn fixed_cases(&self) -> impl Iterator<Item = &String> {
        self.groups.iter().flatten()
    }

    /// Whether well-formed cases are within the judge's limits.
    pub fn allows(&self, cases: &[String]) -> bool {
        let mut in_all = 0u128;
        let is_allowed = |case: &String| {
            let value = |word: &str| word.parse().unwrap_or(word.len() as u128);
            let mut values: Vec<u128> = case.split_ascii_whitespace().map(value).collect();
            // So that a validator can index a case that was cut short.
            values.resize(values.len().max(1), 0);
            in_all = in_all.saturating_add(values[0]);
            (self.validator)(&values)
        };
        cases.len() <= self.most_cases && cases.iter().all(is_allowed) && in_all <= self.most_in_all
    }
}
