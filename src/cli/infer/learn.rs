//! Finds how moves are worded, from three moves in a row.
//!
//! Every transfer opens with disks 1, 2, 1 going from P to Q, from P to R and from Q to R, and so
//! do moves 5 to 7. In three such moves each field runs differently: steps count up, disks go
//! 1 2 1, sources P P Q and targets Q R R. So three cursors walk the text side by side. What they
//! all see is wording, and where they differ a field must explain it.

use super::budget::Budget;
use super::wording::{fields, is_joined, Wording};
use hanoi::internal::template::{Field, Padding, Piece, NO_PADDING};
use std::collections::HashSet;

/// In characters, of text before the moves and of one move.
pub const LONGEST_FRAME: usize = 4000;
const LONGEST_MOVE: usize = 1000;
const LONGEST_NAME: usize = 40;
const MOST_FIELDS: usize = 8;
const MOST_GUESSES: usize = 200;

/// A wording, with the names that its three moves show, sorted.
#[derive(Clone, PartialEq)]
pub struct Guess {
    pub wording: Wording,
    pub names: Vec<String>,
}

/// Where a field may begin and end.
#[derive(Clone, Copy, PartialEq)]
pub enum Edges {
    /// Quick, and keeps names whole.
    BetweenWords,
    /// For `AtoC` and `13`.
    Anywhere,
}

type Cursors = [usize; 3];
/// P, Q and R, as far as they are known.
type Names<'a> = [Option<&'a [char]>; 3];

struct Learner<'a> {
    text: &'a [char],
    edges: Edges,
    input_words: &'a HashSet<String>,
    starts: Cursors,
    /// The number of the first of the three moves, once a step has shown it.
    first_step: Option<u32>,
    core: Vec<Piece<char>>,
    guesses: Vec<Guess>,
    budget: Budget,
}

/// `input_words` may be names, whatever they look like.
pub fn learn(output: &str, edges: Edges, input_words: &HashSet<String>, steps: u64) -> Vec<Guess> {
    let text = &Vec::from_iter(output.chars().take(LONGEST_FRAME + 8 * LONGEST_MOVE));
    let mut learner = Learner {
        text,
        edges,
        input_words,
        starts: [0; 3],
        first_step: None,
        core: Vec::new(),
        guesses: Vec::new(),
        budget: Budget::new(steps),
    };
    learner.run();
    learner.guesses
}

fn is_name_end(c: char) -> bool {
    c.is_alphanumeric() || !c.is_ascii() && !c.is_whitespace()
}

fn is_name_inside(c: char) -> bool {
    is_name_end(c) || " _-'.".contains(c)
}

impl<'a> Learner<'a> {
    /// Tries each three places where moves could start.
    fn run(&mut self) {
        // Every move has the same punctuation. So skip the start positions where two moves would
        // have different checksums of it.
        let in_words: HashSet<char> =
            self.input_words.iter().flat_map(|word| word.chars()).collect();
        let weight = |c: char| {
            if is_name_inside(c) || in_words.contains(&c) {
                0
            } else {
                (c as u64 + 1).pow(3)
            }
        };
        let mut sums = vec![0];
        self.text.iter().for_each(|&c| sums.push(sums[sums.len() - 1] + weight(c)));

        let may_start = |c: char| is_name_end(c) || in_words.contains(&c);
        let edges = (1..self.text.len()).filter(|&at| self.is_edge(at) && may_start(self.text[at]));
        let edges = Vec::from_iter(edges);
        let mut horizon = usize::MAX;
        for (index, &third) in edges.iter().enumerate() {
            for &second in
                edges[..index].iter().rev().take_while(|&&second| third - second <= LONGEST_MOVE)
            {
                if third > horizon || self.guesses.len() >= MOST_GUESSES || !self.budget.spend(1) {
                    return;
                }
                let Some(sum) = (2 * sums[second]).checked_sub(sums[third]) else { break };
                if self.text[second - 1] != self.text[third - 1] {
                    continue;
                }
                let nearest = (2 * second).saturating_sub(third + 2 * LONGEST_NAME);
                let furthest = second.min((2 * second + 2 * LONGEST_NAME).saturating_sub(third));
                let equal = sums.partition_point(|&found| found < sum);
                for first in (equal.max(nearest)..furthest).take_while(|&first| sums[first] == sum)
                {
                    self.starts = [first, second, third];
                    self.try_fields(self.starts, [None; 3]);
                }
                if !self.guesses.is_empty() {
                    // Once we have a guess, search only about 12 moves further.
                    horizon = horizon.min(third + 12 * (third - second) + 300);
                }
            }
        }
    }

    fn is_edge(&self, at: usize) -> bool {
        let is_inside =
            at > 0 && at < self.text.len() && is_joined(self.text[at - 1], self.text[at]);
        self.edges == Edges::Anywhere || !is_inside
    }

    fn try_fields(&mut self, at: Cursors, names: Names<'a>) {
        if !self.budget.spend(1) || !at.iter().all(|&at| self.is_edge(at)) {
            return;
        }
        if self.text[at[0]].is_ascii_digit() {
            self.try_number(Field::Disk, [1, 2, 1], at, names);
            let known = self.first_step;
            for first in
                [1, 5].into_iter().filter(|&first| known.map_or(true, |known| known == first))
            {
                self.first_step = Some(first);
                self.try_number(Field::Step, [first, first + 1, first + 2], at, names);
            }
            self.first_step = known;
        }
        if self.text[at[0]] == self.text[at[1]] {
            self.try_peg(Field::From, [0, 0, 1], at, names);
        }
        if self.text[at[1]] == self.text[at[2]] {
            self.try_peg(Field::To, [1, 2, 2], at, names);
        }
    }

    fn try_number(&mut self, field: Field, values: [u32; 3], at: Cursors, names: Names<'a>) {
        let zeros = self.text[at[0]..].iter().take(20).take_while(|&&c| c == '0').count();
        let shows = |(at, value): (usize, u32)| {
            let digits =
                self.text.get(at..=at + zeros).into_iter().flatten().map(|c| c.to_digit(10));
            digits.eq(std::iter::repeat(0).take(zeros).chain([value]).map(Some))
                && self.is_edge(at + zeros + 1)
        };
        let splits_zeros = at.iter().all(|&at| at > 0 && self.text[at - 1] == '0');
        if at.into_iter().zip(values).all(shows) && !splits_zeros {
            let padding = if zeros > 0 { Padding::Zeros(zeros as u8 + 1) } else { NO_PADDING };
            self.go_on(Piece::Field(field, padding), at.map(|at| at + zeros + 1), names);
        }
    }

    /// `roles` says which of the three names each move shows here.
    fn try_peg(&mut self, field: Field, roles: [usize; 3], at: Cursors, mut names: Names<'a>) {
        let stands = |name: &[char], at: usize| {
            self.text[at..].starts_with(name) && self.is_edge(at + name.len())
        };
        if (0..3).any(|nth| names[roles[nth]].is_some_and(|name| !stands(name, at[nth]))) {
            return;
        }
        // The name that two of the moves share goes first, since it rules out the most.
        let Some(nth) = [1, 0, 2].into_iter().find(|&nth| names[roles[nth]].is_none()) else {
            let ends = [0, 1, 2].map(|nth| at[nth] + names[roles[nth]].map_or(0, <[char]>::len));
            return self.go_on(Piece::Field(field, NO_PADDING), ends, names);
        };
        let text = &self.text[at[nth]..];
        let others = names;
        let twin = (0..3).find(|&other| other != nth && roles[other] == roles[nth]).unwrap_or(nth);
        // Names of several words are not also looked for inside words, which would be slow.
        let stops = if self.edges == Edges::Anywhere { ['\n', ' '] } else { ['\n'; 2] };
        let shared = text
            .iter()
            .zip(&self.text[at[twin]..])
            .take(LONGEST_NAME)
            .take_while(|(a, b)| a == b && !stops.contains(a));
        for name in (1..=shared.count()).map(|length| &text[..length]) {
            if self.budget.spend(2)
                && self.is_edge(at[nth] + name.len())
                && !others.contains(&Some(name))
                && self.is_name(name)
            {
                names[roles[nth]] = Some(name);
                self.try_peg(field, roles, at, names);
            }
        }
    }

    fn is_name(&self, name: &[char]) -> bool {
        let has_ends = is_name_end(name[0]) && is_name_end(name[name.len() - 1]);
        has_ends && name.iter().all(|&c| is_name_inside(c))
            || !name.contains(&' ') && self.is_input_word(name)
    }

    fn is_input_word(&self, name: &[char]) -> bool {
        self.input_words.contains(&name.iter().collect::<String>())
    }

    /// After a field: the move's core may end here, or wording may lead to another field.
    fn go_on(&mut self, field: Piece<char>, mut at: Cursors, names: Names<'a>) {
        let length = self.core.len();
        let [_, second, third] = self.starts;
        self.core.push(field);
        if at[0] < second && at[1] < third && self.text[at[0]..second] == self.text[at[1]..third] {
            self.note(&self.text[at[0]..second], names);
        }
        let has_room = fields(&self.core).count() < MOST_FIELDS;
        while has_room && at[0] < second && at[1] < third && at[2] < self.text.len() {
            self.try_fields(at, names);
            let seen = at.map(|at| self.text[at]);
            if seen != [seen[0]; 3] {
                break;
            }
            self.core.push(Piece::Text(seen[0]));
            at = at.map(|at| at + 1);
        }
        self.core.truncate(length);
    }

    fn note(&mut self, gap: &[char], names: Names) {
        let wording =
            Wording { core: self.core.clone(), gap: gap.iter().map(|&c| Piece::Text(c)).collect() };
        let names: Vec<_> = names.into_iter().flatten().collect();
        let tells_the_move =
            wording.has(Field::To) && (wording.has(Field::From) || wording.has(Field::Disk));
        if tells_the_move
            && (!self.share_an_end(&names) || names.iter().all(|name| self.is_input_word(name)))
        {
            let mut names: Vec<String> = names.into_iter().map(String::from_iter).collect();
            names.sort();
            let guess = Guess { wording, names };
            if !self.guesses.contains(&guess) {
                self.guesses.push(guess);
            }
        }
    }

    /// `rod 1` and `rod 2` are better read as wording and the names `1` and `2`.
    fn share_an_end(&self, names: &[&[char]]) -> bool {
        let is_cut = |name: &[char], at: usize| {
            at < name.len() && (self.edges == Edges::Anywhere || !is_joined(name[at - 1], name[at]))
        };
        let model = names[0];
        (1..model.len()).any(|at| {
            let (head, tail) = model.split_at(at);
            names.iter().all(|name| name.starts_with(head) && is_cut(name, at))
                || names.iter().all(|name| {
                    name.len() > tail.len()
                        && name.ends_with(tail)
                        && is_cut(name, name.len() - tail.len())
                })
        })
    }
}
