//! Says what was inferred, and what the samples could not show.

use super::difference::{difference, Difference};
use super::search::Fit;
use super::wording::{fields, literal, template};
use crate::catalog::{Alternative, Assumption};
use crate::rules::format::{Format, Naming};
use crate::text::{counted, escaped};
use hanoi::cases::Cases;
use hanoi::internal::template::{parse, Field, Padding, Piece, NO_PADDING};
use hanoi::tower::Peg;

const LEGEND: [(Field, &str); 5] = [
    (Field::Step, "{step} counts the moves from 1."),
    (Field::Disk, "{disk} is the disk that moves; 1 is the smallest."),
    (Field::Disks, "{n} is the number of disks."),
    (Field::Total, "{total} is the number of moves."),
    (Field::Case, "{case} counts the cases from 1."),
];

/// The format in words, as whole lines.
pub fn understood(format: &Format, samples: usize) -> String {
    let mut lines = vec![format!("The input is {}.", format.input_in_words())];
    if !format.shape.punctuation.is_empty() {
        lines.push(format!("The marks {} in it are skipped.", format.shape.punctuation));
    }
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
    for (place, text) in texts {
        if !text.is_empty() {
            lines.push(format!("{place} {:?}.", without_padding(text)));
        }
    }
    for (field, meaning) in LEGEND {
        if format.fields().any(|(printed, _)| printed == field) {
            lines.push(meaning.into());
        }
    }
    for sentence in format.fields().filter_map(|(field, padding)| padding_in_words(field, padding))
    {
        if !lines.contains(&sentence) {
            lines.push(sentence);
        }
    }
    let items: Vec<_> = lines.iter().map(|line| format!("- {}\n", escaped(line))).collect();
    format!("Understood from {}:\n{}", counted(samples, "sample"), items.concat())
}

fn without_padding(text: &str) -> String {
    let mut pieces = Vec::new();
    for piece in parse(text) {
        match piece {
            Piece::Text(text) => pieces.extend(literal(text)),
            Piece::Field(field, _) => pieces.push(Piece::Field(field, NO_PADDING)),
        }
    }
    template(&pieces)
}

fn padding_in_words(field: Field, padding: Padding) -> Option<String> {
    let (filling, width) = match padding {
        _ if padding == NO_PADDING => return None,
        Padding::Spaces(width) => ("spaces before it", width),
        Padding::SpacesAfter(width) => ("spaces after it", width),
        Padding::Zeros(width) => ("zeros before it", width),
    };
    let name = template(&[Piece::Field(field, NO_PADDING)]);
    Some(format!("{name} gets {filling}, to make it {width} characters wide."))
}

/// The last one says that larger inputs follow the same rules.
pub fn assumptions(fit: &Fit) -> Vec<Assumption> {
    let format = &fit.format;
    let plain = |text: &str| Assumption { text: text.into(), alternatives: Vec::new() };
    let mut all = vec![match format.shape.cases {
        Cases::One => plain("The input holds only one case."),
        _ if fit.cases.iter().any(|cases| cases.len() > 1) => {
            plain("No empty line follows the last case.")
        }
        _ => Assumption {
            text: "No empty line stands between two cases. No sample has two cases.".into(),
            alternatives: vec![Alternative {
                format: Format { between: "\n".into(), ..format.clone() },
                deciding_sample: "a sample with two cases".into(),
            }],
        },
    }];
    all.extend(other_input(fit));
    let mut far_fetched = Vec::new();
    all.extend(choices(fit, &mut far_fetched));
    if format.is_count() {
        all.push(plain("There are three pegs, and the usual rules."));
    }
    let rule = match format.line.contains('\n') || format.separator.contains('\n') {
        _ if format.is_count() => "The count is printed in full, with no modulus. For more than 64 disks, see luogu-p1760.",
        true => "Larger inputs are printed in the same way, with all their moves.",
        false => "Every n is printed this way: no line break comes after some number of moves.",
    };
    all.push(Assumption { text: rule.into(), alternatives: far_fetched });
    all
}

/// Our choice, if the values of the input can also be read in another order.
fn other_input(Fit { format, rivals, .. }: &Fit) -> Option<Assumption> {
    let rival = rivals.iter().find(|rival| rival.shape.tokens != format.shape.tokens)?;
    let text = format!(
        "The input is {}. It could also be {}. To be sure, add a sample whose values all differ.",
        format.input_in_words(),
        rival.input_in_words()
    );
    Some(Assumption { text, alternatives: Vec::new() })
}

/// For each line of the format that the samples also allow to be read otherwise: our choice.
/// Readings that are not worth a sentence go into `far_fetched`.
fn choices(
    Fit { format, cases, rivals }: &Fit,
    far_fetched: &mut Vec<Alternative>,
) -> Vec<Assumption> {
    let is_padded = format.fields().any(|(_, padding)| padding != NO_PADDING);
    let kinds = |text| Vec::from_iter(fields(&parse(text)).map(|(field, _)| field));
    let count = |format: &Format, kind| format.fields().filter(|(field, _)| *field == kind).count();
    let mut found: Vec<((&str, bool), Assumption)> = Vec::new();
    for rival in
        rivals.iter().filter(|r| r.shape == format.shape && r.pegs == format.pegs).take(1000)
    {
        let [ours, theirs] = [format, rival].map(|f| [&f.before, &f.line, &f.after]);
        let mut lines = ours.iter().zip(theirs).flat_map(|(a, b)| a.lines().zip(b.lines()));
        let Some((own, other)) = lines.find(|(a, b)| a != b) else { continue };
        let Some(Difference { lines: [printed, possible], needs }) =
            difference([format, rival], &cases[0][0])
        else {
            continue;
        };
        let alternatives = vec![Alternative {
            format: rival.clone(),
            deciding_sample: format!("a sample with {needs}"),
        }];
        // Nobody takes the only space between two words for padding.
        let joins_words = possible.split_whitespace().count() < printed.split_whitespace().count();
        // Do not report that the number of moves might be fixed text. The exception is a 3 among
        // words, as in `pegs: 3`.
        let fixes_count = count(rival, Field::Total) < count(format, Field::Total)
            && count(rival, Field::Disks) <= count(format, Field::Disks)
            && (cases[0][0].disks > 2 || printed.trim().parse::<u64>().is_ok());
        if joins_words || fixes_count {
            far_fetched.extend(alternatives);
            continue;
        }
        // Padding is a choice of its own. Beside the moves, only spaces that we see suggest it.
        let is_about_padding = kinds(own) == kinds(other);
        let key = (own, is_about_padding);
        let text = format!("For an input with {needs} we print {printed:?}, but it could be {possible:?}. To be sure, add such a sample.");
        match found.iter_mut().find(|(known, assumption)| *known == key || assumption.text == text)
        {
            Some((_, assumption)) => assumption.alternatives.extend(alternatives),
            None if is_about_padding && !is_padded && rival.line == format.line => {}
            None => found.push((key, Assumption { text, alternatives })),
        }
    }
    found.into_iter().map(|(_, assumption)| assumption).collect()
}
