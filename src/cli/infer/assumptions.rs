//! Says what was inferred, and what the samples could not show.

use super::diagnostics::difference;
use super::search::Fit;
use super::wording::fields;
use crate::catalog::format::{Format, Naming};
use crate::catalog::Assumption;
use crate::text::{counted, escaped};
use hanoi::cases::Cases;
use hanoi::internal::template::{parse, Field, NO_PADDING};
use hanoi::tower::Peg;

const LEGEND: [(Field, &str); 5] = [
    (Field::Step, "{step} counts the moves from 1."),
    (Field::Disk, "{disk} is the disk that moves; 1 is the smallest."),
    (Field::Disks, "{n} is the number of disks."),
    (Field::Total, "{total} is the number of moves."),
    (Field::Case, "{case} counts the cases from 1."),
];

/// The task, and the format in words.
pub fn describe(format: &Format, samples: usize) -> (String, String) {
    let mut lines = vec![format!("The input is {}.", format.input_in_words())];
    lines.extend(
        (!format.shape.punctuation.is_empty())
            .then(|| format!("The marks {} in it are skipped.", format.shape.punctuation)),
    );
    let [start, goal, spare] =
        [Peg::A, format.goal, Peg::A.third(format.goal)].map(|peg| &format.pegs[peg as usize]);
    lines.extend(match format.shape.naming() {
        Naming::Fixed if !format.is_count() => {
            Some(format!("The tower goes from {start:?} to {goal:?}; {spare:?} is the spare."))
        }
        Naming::Picked => Some(format!("The pegs are always {:?}.", format.pegs)),
        _ => None,
    });
    let texts = [
        (
            if format.is_count() { "The answer is" } else { "Before the moves comes" },
            &format.before,
        ),
        ("Each move is", &format.line),
        ("Between two moves comes", &format.separator),
        ("After the moves comes", &format.after),
        ("Between two cases comes", &format.between),
    ];
    lines.extend(
        texts
            .iter()
            .filter(|text| !text.1.is_empty())
            .map(|(place, text)| format!("{place} {text:?}.")),
    );
    lines.extend(
        LEGEND
            .iter()
            .filter(|entry| format.fields().any(|field| field.0 == entry.0))
            .map(|entry| entry.1.into()),
    );
    let is_padded = format.fields().any(|field| field.1 != NO_PADDING);
    lines.extend(is_padded.then(|| {
        "A number after a colon, as in {step:3}, is the width that it is padded to.".into()
    }));
    let task = format!(
        "Tower of Hanoi: {} the fewest moves that carry n disks to another peg.\n\
         One disk moves at a time, and never onto a smaller one.\n",
        if format.is_count() { "count" } else { "list" }
    );
    let items: Vec<_> = lines.iter().map(|line| format!("- {}\n", escaped(line))).collect();
    (task, format!("Understood from {}:\n{}", counted(samples, "sample"), items.concat()))
}

/// The last one says that larger inputs follow the same rules.
pub fn assumptions(fit: &Fit) -> Vec<Assumption> {
    let format = &fit.format;
    let plain = |text: &str| Assumption { text: text.into(), alternatives: Vec::new() };
    let mut all = vec![match format.shape.cases {
        Cases::One => plain("The input holds one case, and whatever follows it is ignored."),
        _ if fit.cases.iter().any(|cases| cases.len() > 1) => {
            plain("Nothing more follows the last case, not even a blank line.")
        }
        _ => Assumption {
            text: "Nothing stands between two cases; no sample has two.".into(),
            alternatives: vec![(
                Format { between: "\n".into(), ..format.clone() },
                "a sample with two cases".into(),
            )],
        },
    }];
    all.extend(choices(fit));
    all.extend(format.is_count().then(|| plain("There are three pegs, and the usual rules.")));
    let rule = match format.line.contains('\n') || format.separator.contains('\n') {
        _ if format.is_count() => "The count is printed in full, with no modulus. For more than 64 disks, see luogu-p1760.",
        true => "Every n is printed this way: there is no limit, and no other rule.",
        false => "Every n is printed this way: no line break comes after some number of moves.",
    };
    all.push(plain(rule));
    all
}

/// For each line of the format that the samples also allow to be read otherwise: our choice.
fn choices(Fit { format, cases, rivals }: &Fit) -> Vec<Assumption> {
    let is_padded = format.fields().any(|field| field.1 != NO_PADDING);
    let kinds = |text| Vec::from_iter(fields(&parse(text)).map(|field| field.0));
    let mut found: Vec<((&str, bool), Assumption)> = Vec::new();
    for rival in
        rivals.iter().filter(|r| r.shape == format.shape && r.pegs == format.pegs).take(1000)
    {
        let [ours, theirs] = [format, rival].map(|f| [&f.before, &f.line, &f.after]);
        let mut lines = ours.iter().zip(theirs).flat_map(|(a, b)| a.lines().zip(b.lines()));
        let Some((own, other)) = lines.find(|(a, b)| a != b) else { continue };
        let Some((_, sample)) = difference([format, rival], &cases[0][0]) else { continue };
        // Padding is a choice of its own. Beside the moves, only spaces that we see suggest it.
        let key = (own, kinds(own) == kinds(other));
        let text = format!("We read {own:?}, but {other:?} fits too; {sample} would settle it.");
        let alternatives = vec![(rival.clone(), sample)];
        match found.iter_mut().find(|entry| entry.0 == key) {
            Some((_, assumption)) => assumption.alternatives.extend(alternatives),
            None if key.1 && !is_padded && rival.line == format.line => {}
            None => found.push((key, Assumption { text, alternatives })),
        }
    }
    found.into_iter().map(|entry| entry.1).collect()
}
