//! Random formats: print a sample, fit it, and compare the outputs at other sizes.

use super::samples::SampleFile;
use crate::catalog::Problem;
use crate::testgen::rng::Rng;

const WORDS: &[&str] = &[
    " ",
    " ",
    "->",
    " to ",
    ": ",
    "Move disk ",
    " from ",
    "号盘从",
    "柱移至",
    " --> ",
    "\"",
    "\\",
    "{disk}",
    "}",
    "*/",
    " на ",
    ", ",
    "#",
    ". ",
    "\t",
    " (",
    ") ",
    "peg",
    "_",
];
const NAMES: &[[&str; 3]] = &[
    ["A", "B", "C"],
    ["1", "2", "3"],
    ["0", "1", "2"],
    ["c", "a", "b"],
    ["left", "mid", "right"],
    ["左", "中", "右"],
    ["10", "11", "12"],
    ["Start", "Vault", "Target"],
];

/// A format, printed by plain recursion and `format!`.
#[derive(Debug)]
struct RandomFormat {
    /// Each field's letter, after its text.
    fields: Vec<(&'static str, char)>,
    ending: &'static str,
    separator: &'static str,
    before: &'static str,
    after: &'static str,
    between: &'static str,
    /// One, counted, until the end, until 0.
    layout: usize,
    names: [&'static str; 3],
    /// The roles of the names in the input, if it has them.
    roles: Option<[usize; 3]>,
    is_quoted: bool,
}

impl RandomFormat {
    fn random(rng: &mut Rng) -> RandomFormat {
        let mut letters = rng.pick(&["ft", "dft", "dft", "dt"]).to_string();
        letters += rng.pick(&["", "", "s", "z", "p"]);
        let mut letters: Vec<_> = letters.chars().collect();
        let mut fields = Vec::new();
        while !letters.is_empty() {
            let is_bare = fields.is_empty() && rng.below(2) == 0;
            let text = if is_bare { "" } else { rng.pick(WORDS) };
            fields.push((text, letters.remove(rng.below(letters.len()))));
        }
        let layout = rng.pick(&[0, 0, 0, 1, 2, 3]);
        let (ending, separator, before, after) = match rng.below(4) {
            0 => (rng.pick(&["]", "\""]), rng.pick(&[",", ", ", " "]), "[", "]\n"),
            _ => (
                rng.pick(&["\n", "\n", " \n", "!\n", "柱\n"]),
                rng.pick(&["", "", "", "\n"]),
                rng.pick(&["", "", "T\n", "N disks:\n", if layout > 0 { "Case K:\n" } else { "" }]),
                rng.pick(&["", "", "T\n", "Total = T for N\n"]),
            ),
        };
        let roles = rng.pick(&[None, None, Some([0, 1, 2]), Some([0, 2, 1]), Some([2, 0, 1])]);
        let between = rng.pick(&["", "\n"]);
        let names = rng.pick(NAMES);
        RandomFormat {
            fields,
            ending,
            separator,
            before,
            after,
            between,
            layout,
            names,
            roles,
            is_quoted: rng.below(2) == 0,
        }
    }

    fn carry(&self, disks: u32, [from, spare, to]: [&str; 3], lines: &mut Vec<String>) {
        if disks > 0 {
            self.carry(disks - 1, [from, to, spare], lines);
            let step = lines.len() + 1;
            let field = |&(text, letter): &(&str, char)| match letter {
                'f' => format!("{text}{from}"),
                't' => format!("{text}{to}"),
                'd' => format!("{text}{disks}"),
                's' => format!("{text}{step}"),
                'z' => format!("{text}{step:03}"),
                _ => format!("{text}{step:2}"),
            };
            lines.push(self.fields.iter().map(field).collect::<String>() + self.ending);
            self.carry(disks - 1, [spare, from, to], lines);
        }
    }

    fn print(&self, sizes: &[u32], other_names: bool) -> (String, String) {
        let sizes = if self.layout == 0 { &sizes[..1] } else { sizes };
        let names = if other_names && self.roles.is_some() { ["x", "yy", "7"] } else { self.names };
        let mut input = if self.layout == 1 { format!("{}\n", sizes.len()) } else { String::new() };
        let mut outputs = Vec::new();
        for (case, &disks) in (1..).zip(sizes) {
            let spelled = |&role: &usize| {
                if self.is_quoted {
                    format!(",\"{}\"", names[role])
                } else {
                    format!(" {}", names[role])
                }
            };
            input += &format!(
                "{disks}{}\n",
                self.roles.iter().flatten().map(spelled).collect::<String>()
            );
            let mut lines = Vec::new();
            self.carry(disks, names, &mut lines);
            let frame = |text: &str| {
                let text = text
                    .replace("T\n", &format!("{}\n", lines.len()))
                    .replace("T ", &format!("{} ", lines.len()));
                text.replace('N', &disks.to_string()).replace('K', &format!("{case}"))
            };
            outputs.push(frame(self.before) + &lines.join(self.separator) + &frame(self.after));
        }
        (input + if self.layout == 3 { "0\n" } else { "" }, outputs.join(self.between))
    }
}

#[test]
fn a_random_format_is_fitted_or_refused_but_never_silently_misread() {
    try_formats(8);
}

#[test]
#[ignore = "slow"]
fn most_of_many_random_formats_are_fitted() {
    let count = 300;
    let right = try_formats(count);
    assert!(4 * right >= 3 * count, "only {right} of {count} are right from one small sample");
}

/// Gives how many were right at once.
fn try_formats(count: usize) -> usize {
    let mut rng = Rng(6);
    let mut right = 0;
    for _ in 0..count {
        let format = RandomFormat::random(&mut rng);
        let sample = |sizes: &[u32]| {
            let (input, output) = format.print(sizes, false);
            SampleFile::new("a.out".into(), &input, &output)
        };
        let is_right = |problem: &Problem| {
            [[1, 2], [5, 4], [10, 7]].iter().all(|sizes| {
                let (input, expected) = format.print(sizes, true);
                let mut printed = Vec::new();
                problem.answer(&input, &mut printed).is_ok() && printed == expected.as_bytes()
            })
        };
        let mut samples = vec![sample(&[rng.pick(&[2, 3, 3, 4]), 1, 3])];
        match super::from_samples(&samples, None) {
            Ok(problem) if is_right(&problem) => {
                right += 1;
                samples.push(sample(&[rng.pick(&[1, 2, 5]), 2]));
                assert!(
                    super::from_samples(&samples, None).is_ok_and(|problem| is_right(&problem)),
                    "a further sample breaks {format:?}"
                );
            }
            Ok(problem) => {
                let mut others =
                    problem.assumptions.iter().flat_map(|assumption| &assumption.alternatives);
                assert!(
                    others.any(|other| is_right(&Problem::of_format(other.format.clone()))),
                    "{format:?}"
                );
            }
            Err(why) => {
                assert!(
                    ["would settle it", "add a sample", "gave up"]
                        .iter()
                        .any(|end| why.contains(end)),
                    "{why}\n{format:?}"
                );
                // Only two disks, or numbers as names, leave so much open.
                assert!(
                    samples[0].input.contains('2') || format.names[0].parse::<u8>().is_ok(),
                    "{why}"
                );
            }
        }
    }
    right
}
