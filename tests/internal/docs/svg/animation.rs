//! Makes the README's animated picture from the library's moves.

use super::super::assert_current;
use super::{svg, DISK_FILLS, GREY};
use hanoi::position::Position;
use hanoi::tower::{Peg, Transfer};

const DISKS: u32 = 4;
const GROUND: usize = 118;
const THICKNESS: usize = 17;
/// The height to which a disk is lifted.
const SKY: usize = 6;
/// Each move has three phases: up, across and down. The picture rests this long at each end.
const REST: usize = 5;

fn centre(peg: Peg) -> usize {
    80 + 140 * peg as usize
}

fn place(position: &Position, disk: u32) -> (usize, usize) {
    let peg = position.pegs()[disk as usize - 1];
    let level = position.pile(peg).position(|other| other == disk).unwrap();
    (centre(peg), GROUND - THICKNESS * (level + 1))
}

fn disk(transfer: Transfer, disk: u32) -> String {
    let at = |step| place(&Position::after(transfer, step), disk);
    let mut places = vec![at(0); REST];
    for step in 1..=transfer.total() {
        let (old, new) = (at(step - 1), at(step));
        places.extend(if old == new { [old; 3] } else { [(old.0, SKY), (new.0, SKY), new] });
    }
    places.extend([at(transfer.total()); REST]);
    let values: Vec<_> = places.iter().map(|(x, y)| format!("{x} {y}")).collect();
    let half = 10 + 12 * disk;
    let fill = DISK_FILLS[disk as usize - 1];
    format!(
        "<g transform=\"translate({})\"><rect x=\"-{half}\" width=\"{}\" height=\"16\" rx=\"7\" fill=\"{fill}\"/>\
         <text y=\"12\" fill=\"#fff\">{disk}</text><animateTransform attributeName=\"transform\" \
         type=\"translate\" dur=\"14s\" repeatCount=\"indefinite\" values=\"{}\"/></g>\n",
        values[0],
        2 * half,
        values.join(";")
    )
}

fn picture() -> String {
    let transfer = Transfer { disks: DISKS, from: Peg::A, to: Peg::C };
    let peg = |peg| {
        let x = centre(peg);
        format!("<path d=\"M{x} 34V{GROUND}\" stroke=\"{GREY}\" stroke-width=\"6\"/><text x=\"{x}\" y=\"140\" fill=\"{GREY}\">{peg}</text>\n")
    };
    let body = format!(
        "<rect x=\"10\" y=\"{GROUND}\" width=\"420\" height=\"6\" rx=\"3\" fill=\"{GREY}\"/>\n{}{}",
        Peg::ALL.map(peg).concat(),
        (1..=DISKS).map(|number| disk(transfer, number)).collect::<String>()
    );
    svg("Four disks move from peg A to peg C in 15 moves", (440, 146), 12, &body)
}

#[test]
fn the_picture_in_the_docs_is_current() {
    assert_current("docs/hanoi.svg", |_| picture());
}
