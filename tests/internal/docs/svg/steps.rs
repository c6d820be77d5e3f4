//! The three steps of the recursion.

use super::super::assert_current;
use super::{label, line, svg, text, BLUE, GREY, ORANGE};
use hanoi::tower::Peg;

const GROUND: i32 = 104;
const PANEL_WIDTH: i32 = 178;
const GAP: i32 = 44;

fn centre(peg: Peg) -> i32 {
    33 + 56 * peg as i32
}

/// One position: the largest disk, and the tower of all the others.
fn panel(left: i32, largest: Peg, others: Peg) -> String {
    let mut body = line((0, GROUND + 2), (PANEL_WIDTH, GROUND + 2), GREY, 4);
    for peg in Peg::ALL {
        body += &line((centre(peg), 14), (centre(peg), GROUND), GREY, 4);
        body += &text((centre(peg), GROUND + 22), GREY, &peg.to_string());
    }
    body += &label((centre(largest), GROUND - 10), (64, 20), ORANGE, "n");
    let base = if others == largest { GROUND - 21 } else { GROUND };
    for (level, (width, words)) in (0..).zip([(50, "n − 1"), (38, "…"), (26, "1")]) {
        body += &label((centre(others), base - 10 - 20 * level), (width, 19), BLUE, words);
    }
    format!("<g transform=\"translate({left})\">\n{body}</g>\n")
}

/// An arrow to the next position, with the step's number above it and its work below.
fn step(x: i32, number: u32, colour: &str, disks: &str, pegs: &str) -> String {
    let head = format!("<path d=\"M{} 56v16l12 -8z\" fill=\"{colour}\"/>\n", x + 8);
    line((x - 20, 64), (x + 9, 64), colour, 4)
        + &head
        + &label((x, 36), (22, 22), colour, &number.to_string())
        + &text((x, 150), colour, disks)
        + &text((x, 170), colour, pegs)
}

#[test]
fn the_figure_of_the_three_steps_is_current() {
    use Peg::{A, B, C};
    let mut body = String::new();
    for (index, (largest, others)) in (0..).zip([(A, A), (A, B), (C, B), (C, C)]) {
        body += &panel((PANEL_WIDTH + GAP) * index, largest, others);
    }
    let before_panel = |index| (PANEL_WIDTH + GAP) * index - GAP / 2;
    body += &step(before_panel(1), 1, BLUE, "carry(n − 1)", "A → B");
    body += &step(before_panel(2), 2, ORANGE, "n", "A → C");
    body += &step(before_panel(3), 3, BLUE, "carry(n − 1)", "B → C");
    let size = (4 * PANEL_WIDTH + 3 * GAP, 178);
    assert_current("docs/steps.svg", |_| svg("carry(n): A → C", size, 14, &body));
}
