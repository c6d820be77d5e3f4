//! The tree of calls for three disks. Its width is the time, and its height is the memory.

use super::super::assert_current;
use super::{label, line, svg, text, Point, BLUE, DISK_FILLS, GREY};
use hanoi::tower::{Peg, Transfer};

const TRANSFER: Transfer = Transfer { disks: 3, from: Peg::A, to: Peg::C };
/// The figure shows the call stack at this move.
const MARKED_STEP: i32 = 5;
const STEP_ROW: i32 = 214;

fn disk(step: i32) -> i32 {
    TRANSFER.nth_move(step as u128).disk as i32
}

/// Each call stands above the number of its move.
fn place(step: i32) -> Point {
    (76 * step - 26, 222 - 66 * disk(step))
}

/// Whether the call that makes this move is open at the marked one.
fn is_on_the_stack(step: i32) -> bool {
    (MARKED_STEP - step).abs() < 1 << (disk(step) - 1)
}

/// A line with a tick at each end. It is level or upright.
fn span(from: Point, to: Point, colour: &str) -> String {
    let (dx, dy) = if from.1 == to.1 { (0, 5) } else { (5, 0) };
    let tick = |(x, y): Point| line((x - dx, y - dy), (x + dx, y + dy), colour, 2);
    line(from, to, colour, 2) + &tick(from) + &tick(to)
}

#[test]
fn the_figure_of_the_calls_is_current() {
    let (mut lines, mut labels) = (String::new(), String::new());
    for (step, made) in (1..).zip(TRANSFER.moves()) {
        let (x, y) = place(step);
        if made.disk > 1 {
            let distance = 1 << (made.disk - 2);
            for inner in [step - distance, step + distance] {
                let (colour, width) = if is_on_the_stack(inner) { (BLUE, 6) } else { (GREY, 2) };
                lines += &line((x, y), place(inner), colour, width);
            }
        }
        let drop = line((x, y), (x, STEP_ROW), GREY, 1);
        lines += &format!("<g stroke-dasharray=\"3 4\">{drop}</g>\n");
        let words = format!("{}: {} → {}", made.disk, made.from, made.to);
        labels += &label((x, y), (84, 28), DISK_FILLS[made.disk as usize - 1], &words);
        let fill = if step == MARKED_STEP { BLUE } else { GREY };
        labels += &label((x, STEP_ROW), (22, 22), fill, &step.to_string());
    }
    labels += &span((38, 240), (518, 240), GREY);
    labels += &text((278, 262), GREY, "2ⁿ − 1 = 7  ⇒  O(2ⁿ)");
    labels += &span((566, 10), (566, 170), BLUE);
    labels += &text((630, 95), BLUE, "n = 3  ⇒  O(n)");
    let body = lines + &labels;
    assert_current("docs/calls.svg", |_| svg("carry(3): A → C", (690, 272), 14, &body));
}
