//! Says what was inferred, and what the samples could not show.

use super::diagnostics::difference;
use super::rank::{likelihood, padding_cost};
use super::samples::Sample;
use super::search::{reproduce, size, Fit};
use super::wording::{generalised, known, literal, template, Wording};
use crate::catalog::format::{Format, Naming};
use crate::catalog::Assumption;
use crate::text::{counted, escaped};
use hanoi::cases::Cases;
use hanoi::internal::template::{parse, rendered, Field, Padding, Piece, Values, NO_PADDING};
use hanoi::listing::Listing;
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
pub fn assumptions(fit: &Fit, samples: &[Sample]) -> Vec<Assumption> {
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
    all.extend(choices(fit, samples));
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
fn choices(fit: &Fit, samples: &[Sample]) -> Vec<Assumption> {
    let (format, case) = (&fit.format, &fit.cases[0][0]);
    let values = Values::of_tower(
        &Listing::new("").pegs([0, 1, 2].map(|peg| &case.names[peg][..])).goal(format.goal),
        case.disks,
    );
    let parts: [fn(&mut Format) -> &mut String; 3] =
        [|f| &mut f.before, |f| &mut f.line, |f| &mut f.after];
    let mut found: Vec<((String, bool), Assumption)> = Vec::new();
    for (index, part) in parts.into_iter().enumerate() {
        let (ours, is_move) = (part(&mut format.clone()).clone(), index == 1);
        // Back to the text of the first case, in which only what changes with each move is a field.
        let as_shown = |piece| match piece {
            Piece::Field(field @ (Field::Step | Field::Disk), Padding::Spaces(width @ 1..)) => [
                literal(&" ".repeat(usize::from(width) - 1)),
                vec![Piece::Field(field, NO_PADDING)],
            ]
            .concat(),
            Piece::Field(
                field @ (Field::Step | Field::Disk | Field::From | Field::To),
                padding,
            ) if is_move => vec![Piece::Field(field, padding)],
            piece => literal(&rendered(&[piece], &values)),
        };
        let known: Vec<_> = known(format, &values)
            .into_iter()
            .filter(|entry| !is_move || LEGEND.iter().any(|number| number.0 == entry.0))
            .collect();
        let readings =
            generalised(&Vec::from_iter(parse(&ours).into_iter().flat_map(as_shown)), &known)
                .unwrap_or_default();
        let padded =
            readings.into_iter().flat_map(|core| Wording { core, gap: Vec::new() }.with_paddings());
        let mut readings: Vec<_> = padded.map(|wording| wording.core).take(4096).collect();
        readings.sort_by_key(|pieces| (-likelihood(pieces, &case.names), padding_cost(pieces)));
        for theirs in readings
            .iter()
            .take(200.min(1 + (20 << 20) / size(samples)))
            .map(|pieces| template(pieces))
        {
            let mut rival = format.clone();
            part(&mut rival).clone_from(&theirs);
            let Some((own, other)) = ours.lines().zip(theirs.lines()).find(|(a, b)| a != b) else {
                continue;
            };
            let fits = samples.iter().all(|sample| reproduce(&rival, sample, 0).is_ok());
            let Some((_, settled_by)) = fits.then(|| difference([format, &rival], case)).flatten()
            else {
                continue;
            };
            // Padding is a choice of its own. Beside the moves, only spaces that we see suggest it.
            let kinds = |text| {
                Vec::from_iter(parse(text).into_iter().filter_map(|piece| match piece {
                    Piece::Field(field, _) => Some(field),
                    Piece::Text(_) => None,
                }))
            };
            let key = (own.to_string(), kinds(own) == kinds(other));
            match found.iter_mut().find(|entry| entry.0 == key) {
                Some((_, assumption)) => assumption.alternatives.push((rival, settled_by)),
                None if key.1 && !is_move && format.fields().all(|field| field.1 == NO_PADDING) => {
                }
                None => {
                    let text = format!(
                        "We read {own:?}, but {other:?} fits too; {settled_by} would settle it."
                    );
                    found.push((key, Assumption { text, alternatives: vec![(rival, settled_by)] }));
                }
            }
        }
    }
    found.into_iter().map(|entry| entry.1).collect()
}
