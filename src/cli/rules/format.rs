//! A judge's version of the classic problem, as data: how it reads a case and prints the moves.

use hanoi::cases::Cases;
use hanoi::internal::template::{parse, Field, Padding, Piece};
use hanoi::listing::{Listing, MAX_DISKS};
use hanoi::solution::{Error, Input, Output, Result};
use hanoi::tower::Peg;

/// What a token of the input stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum Token {
    /// A word before `=` or `:`.
    Label,
    Disks,
    Name(Peg),
}

/// How the input is laid out.
#[derive(Clone, PartialEq)]
pub struct Shape {
    pub cases: Cases,
    pub punctuation: String,
    /// The tokens of one case.
    pub tokens: Vec<Token>,
    /// The statement promises that each name is one character. No sample can show that.
    pub has_short_names: bool,
}

/// Where the pegs' names come from.
#[derive(Clone, Copy, PartialEq)]
pub enum Naming {
    Fixed,
    /// The input picks the start and the goal among three fixed names.
    Picked,
    Given,
}

#[derive(Clone)]
pub struct Case {
    pub disks: u32,
    /// By peg, so the start comes first.
    pub names: [String; 3],
}

/// The four texts are templates, as in `Listing`.
#[derive(Clone, PartialEq)]
pub struct Format {
    pub shape: Shape,
    pub before: String,
    /// Empty if no moves are listed.
    pub line: String,
    pub separator: String,
    pub after: String,
    /// Plain text between two cases.
    pub between: String,
    /// Unused if the input gives all three.
    pub pegs: [String; 3],
    pub goal: Peg,
}

impl Shape {
    pub fn naming(&self) -> Naming {
        match self.tokens.iter().filter(|token| matches!(token, Token::Name(_))).count() {
            0 => Naming::Fixed,
            3 => Naming::Given,
            _ => Naming::Picked,
        }
    }
}

impl Format {
    /// One case, which is the number of disks alone.
    pub fn of(listing: Listing) -> Format {
        Format {
            shape: Shape {
                cases: Cases::One,
                punctuation: String::new(),
                tokens: vec![Token::Disks],
                has_short_names: false,
            },
            before: listing.before.into(),
            line: listing.line.into(),
            separator: listing.separator.into(),
            after: listing.after.into(),
            between: String::new(),
            pegs: listing.pegs.map(String::from),
            goal: listing.goal,
        }
    }

    /// Adds the three pegs' names to a case, from left to right. Each is one character.
    pub fn with_names(mut self) -> Format {
        self.shape.tokens.extend(Peg::ALL.map(Token::Name));
        self.shape.has_short_names = true;
        self
    }

    /// Whether the answer is the number of moves alone.
    pub fn is_count(&self) -> bool {
        self.line.is_empty()
    }

    pub fn solve(&self, input: &mut Input, out: &mut Output) -> Result<()> {
        self.each_case(input, out, |listing, disks, out| {
            if listing.case > 1 {
                out.bytes(self.between.as_bytes())?;
            }
            listing.write(disks, out)
        })
    }

    /// Reads the input, and visits each case's listing and number of disks.
    pub fn each_case(
        &self,
        input: &mut Input,
        out: &mut Output,
        mut visit: impl FnMut(&Listing, u32, &mut Output) -> Result<()>,
    ) -> Result<()> {
        input.skip_punctuation(&self.shape.punctuation);
        self.shape.cases.each(input, out, |input, out, number| {
            let case = self.read_case(input)?;
            visit(&self.listing(&case.names).case(number), case.disks, out)
        })
    }

    fn listing<'a>(&'a self, names: &'a [String; 3]) -> Listing<'a> {
        let listing = Listing::new(&self.line).pegs([0, 1, 2].map(|peg| &names[peg][..]));
        listing.before(&self.before).separator(&self.separator).after(&self.after).goal(self.goal)
    }

    fn read_case(&self, input: &mut Input) -> Result<Case> {
        let mut case = Case { disks: 0, names: Default::default() };
        let naming = self.shape.naming();
        let is_free = |case: &Case, name: &&String| !case.names.contains(name);
        for &token in &self.shape.tokens {
            let what = self.meaning(token);
            match token {
                Token::Label => drop(input.word(what)?),
                Token::Disks if self.is_count() && !self.before.is_empty() => {
                    let pointed = |error| {
                        Error::Input(format!("{error}; luogu-p1760 counts for more than 64 disks"))
                    };
                    case.disks = input.number(what, 0..=MAX_DISKS).map_err(pointed)?
                }
                Token::Disks => case.disks = input.number(what, 0..=MAX_DISKS)?,
                Token::Name(peg) if naming == Naming::Given => {
                    case.names[peg as usize] = input.word(what)?
                }
                Token::Name(peg) => {
                    let pick = |word: &str| {
                        self.pegs.iter().find(|name| *name == word && is_free(&case, name)).cloned()
                    };
                    case.names[peg as usize] = input.parse(what, pick)?;
                }
            }
        }
        match naming {
            Naming::Fixed => case.names = self.pegs.clone(),
            Naming::Picked => {
                let spare = self.pegs.iter().find(|name| is_free(&case, name));
                case.names[Peg::B as usize] = spare.cloned().unwrap_or_default();
            }
            Naming::Given => {}
        }
        Ok(case)
    }

    pub fn is_numbered(&self) -> bool {
        self.fields().any(|(field, _)| field == Field::Step)
    }

    pub fn fields(&self) -> impl Iterator<Item = (Field, Padding)> + '_ {
        let templates = [&self.before, &self.line, &self.separator, &self.after];
        templates.into_iter().flat_map(|template| parse(template)).filter_map(|piece| match piece {
            Piece::Field(field, padding) => Some((field, padding)),
            Piece::Text(_) => None,
        })
    }

    pub fn role(&self, peg: Peg) -> &'static str {
        match peg {
            Peg::A => "start",
            _ if peg == self.goal => "goal",
            _ => "spare",
        }
    }

    pub fn input_in_words(&self) -> String {
        let values: Vec<_> = self.shape.tokens.iter().map(|&token| self.meaning(token)).collect();
        let lead = match self.shape.cases {
            Cases::One => "",
            Cases::Counted => "the number of cases; for each, ",
            Cases::UntilEnd => "cases until the end of the file; for each, ",
            _ => "cases until a 0; for each, ",
        };
        format!("{lead}{}", values.join(", "))
    }

    pub fn meaning(&self, token: Token) -> String {
        match token {
            Token::Label => "a label".into(),
            Token::Disks => "the number of disks".into(),
            Token::Name(peg) => format!("the {} peg", self.role(peg)),
        }
    }
}
