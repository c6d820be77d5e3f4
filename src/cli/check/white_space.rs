//! Which differences in white space are forgiven, and which of them an output has.

/// From the strictest to the mildest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strictness {
    Exact,
    /// As judges with a presentation error do, forgive CRLF and nothing else.
    CrlfOnly,
    /// As most judges do, forgive white space at the ends of lines and of the output.
    Forgiving,
    /// As ZeroJudge does, also skip empty lines, and white space at the starts of lines.
    Trimming,
    /// As Codeforces does, take any run of white space for any other.
    Words,
}

pub const FORGIVEN: &str = "forgiven, as on most judges";

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Forgiven {
    pub(super) crlf: bool,
    pub(super) spaces: bool,
    pub(super) ending: bool,
    pub(super) trimmed: bool,
    pub(super) between_words: bool,
}

impl Forgiven {
    pub fn add(&mut self, other: Forgiven) {
        self.crlf |= other.crlf;
        self.spaces |= other.spaces;
        self.ending |= other.ending;
        self.trimmed |= other.trimmed;
        self.between_words |= other.between_words;
    }

    pub fn remarks(self) -> Vec<String> {
        let kinds = [
            (self.crlf, "CRLF line ends"),
            (self.spaces, "spaces at line ends"),
            (self.ending, "the line breaks at the very end"),
        ];
        let found: Vec<_> =
            kinds.iter().filter(|(is_found, _)| *is_found).map(|(_, name)| *name).collect();
        let mut remarks = Vec::new();
        if !found.is_empty() {
            remarks.push(format!("{FORGIVEN}: {}", found.join(", ")));
        }
        if self.trimmed {
            remarks.push(
                "your white space differs, but ZeroJudge skips empty lines and trims each line"
                    .into(),
            );
        }
        if self.between_words {
            remarks.push("your white space differs, but this judge reads only the words".into());
        }
        remarks
    }

    pub(super) fn add_blanks(&mut self, blanks: &[u8]) {
        self.crlf |= blanks.contains(&b'\r');
        self.spaces |= blanks.iter().any(|blank| b" \t".contains(blank));
    }
}
