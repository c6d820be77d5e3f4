//! What a list of moves must achieve, and how it must be printed, for one case of an input.

use super::pattern::{Part, Pattern, Slot};
use crate::board::{Board, PegIndex};
use crate::catalog::Rules;
use crate::rendering::{rendered, tower_values};
use crate::subject::Subject;
use crate::template::{parse, Padding};
use hanoi::cases::Cases;
use hanoi::listing::{Listing, MAX_DISKS};
use hanoi::position::Position;
use hanoi::route::Route;
use hanoi::solution::{run_on, Input, Result};
use hanoi::tower::{Peg, Transfer, MAX_COUNTED};

pub struct Game {
    pub names: Vec<String>,
    pub start: Board,
    pub goal: Board,
    pub fewest: u64,
    pub way: Way,
    pub before: Pattern,
    /// The ways to print a move.
    pub forms: Vec<Pattern>,
    pub separator: Vec<u8>,
    pub after: Pattern,
    /// The text before another case, where one may follow.
    pub between: Option<String>,
}

/// What is known of the shortest way.
pub enum Way {
    Transfer(Transfer),
    /// Between neighbouring pegs there is one way, and the only other legal move goes back.
    Neighbours,
    /// Any that gets one move closer to this position each time.
    Towards(Position),
    /// Only its length.
    ManyPegs,
}

pub enum Expectation {
    Games,
    /// Our own text, and what to call it.
    Text {
        called: &'static str,
    },
}

impl Game {
    pub fn tower(listing: &Listing, disks: u32) -> Game {
        let values = tower_values(listing, disks);
        Game {
            names: listing.pegs.map(String::from).into(),
            start: Board::tower(disks, Peg::A.into(), 3),
            goal: Board::tower(disks, listing.goal.into(), 3),
            fewest: values.total,
            way: Way::Transfer(Transfer { disks, from: Peg::A, to: listing.goal }),
            before: Pattern::of_frame(listing.before, &values),
            forms: vec![Pattern::of_move(listing.line, &values)],
            separator: rendered(&parse(listing.separator), &values).into(),
            after: Pattern::of_frame(listing.after, &values),
            between: None,
        }
    }

    fn route(listing: Listing, start: &Position, goal: Position) -> Game {
        Game {
            start: Board::of(start),
            goal: Board::of(&goal),
            fewest: Route::shortest(start, &goal).total() as u64,
            way: Way::Towards(goal),
            ..Game::tower(&listing.after("{total}\n"), 0)
        }
    }

    fn many_pegs(disks: u32, pegs: usize, fewest: u64) -> Game {
        let listing = Listing::new("move {disk} from {from} to {to}").before("{total}\n");
        let game = Game::tower(&listing, 0);
        let text = |text: &str| Part::Text(text.into());
        let atop = [text(" atop "), Part::Number(Slot::Atop, Padding::Spaces(0)), text("\n")];
        let form = |ending: &[Part]| Pattern([&game.forms[0].0, ending].concat());
        Game {
            names: (1..=pegs).map(|peg| peg.to_string()).collect(),
            start: Board::tower(disks, PegIndex(0), pegs),
            goal: Board::tower(disks, PegIndex(pegs - 1), pegs),
            fewest,
            way: Way::ManyPegs,
            forms: vec![form(&[text("\n")]), form(&atop)],
            ..game
        }
    }
}

/// Reads the input and visits its games, if its answer lists moves.
pub fn each_game(
    subject: &Subject,
    mut input: &[u8],
    visit: &mut dyn FnMut(Game),
) -> Result<Expectation> {
    let mut expectation = Expectation::Games;
    run_on(&mut input, &mut std::io::sink(), |input, out| match subject {
        Subject::BuiltIn(problem) => {
            match (game(&problem.rules, input)?, &problem.rules) {
                (Some(game), _) => visit(game),
                (None, Rules::Exact) => expectation = Expectation::Text { called: "answer" },
                (None, _) => expectation = Expectation::Text { called: "count" },
            }
            Ok(())
        }
        Subject::Fitted(fitted) => fitted.format.each_case(input, out, |listing, disks, _| {
            let (mut game, between) = (Game::tower(listing, disks), &fitted.format.between);
            if listing.case > 1 {
                game.before.0.insert(0, Part::Text(between.clone().into()));
            }
            game.between = (subject.layout() != Cases::One).then(|| between.clone());
            visit(game);
            Ok(())
        }),
    })?;
    Ok(expectation)
}

fn game(rules: &Rules, input: &mut Input) -> Result<Option<Game>> {
    let mut disks = |most| input.number("the number of disks", 0..=most);
    Ok(Some(match *rules {
        Rules::Exact => return Ok(None),
        Rules::Tower(listing) => Game::tower(&listing, disks(MAX_DISKS)?),
        Rules::CountAbove(most, listing) => match disks(MAX_COUNTED)? {
            disks if disks > most => return Ok(None),
            disks => Game::tower(&listing, disks),
        },
        Rules::NamedPegs(listing) => {
            let disks = disks(MAX_DISKS)?;
            let mut name = || input.word("the name of a peg");
            Game::tower(&listing.pegs([&name()?, &name()?, &name()?]), disks)
        }
        Rules::Neighbours(most, listing) => {
            let disks = disks(most)?;
            Game {
                fewest: 3u64.pow(disks) - 1,
                way: Way::Neighbours,
                ..Game::tower(&listing, disks)
            }
        }
        Rules::AnyRoute(read, listing) => {
            let (start, goal) = read(input)?;
            Game::route(listing, &start, goal)
        }
        Rules::ManyPegs(read, fewest) => {
            let (disks, pegs) = read(input)?;
            Game::many_pegs(disks as u32, pegs, fewest(disks, pegs) as u64)
        }
    }))
}
