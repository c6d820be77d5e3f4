//! How cases are joined into one input.

use hanoi::cases::Cases;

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
