//! The 27 positions of three disks as a graph, with two ways between one pair of them.

use super::super::assert_current;
use super::{label, line, svg, text, Point, BLUE, GREY, ORANGE};

/// A position is the pegs of the disks 3, 2 and 1.
const MOVING_ONCE: [&str; 8] = ["ACC", "ACA", "ABA", "ABB", "CBB", "CBC", "CAC", "CAA"];
const MOVING_TWICE: [&str; 6] = ["ACC", "BCC", "BCB", "BAB", "BAA", "CAA"];

/// A corner of a triangle, and the peg on which all its disks are there.
type Corner = (Point, char);

/// Each peg of the largest disk that is left gets a smaller triangle, at its corner.
fn lay_out(larger: &str, corners: [Corner; 3], places: &mut Vec<(String, Point)>) {
    let disks = 3 - larger.len() as u32;
    for (index, &((x, y), peg)) in corners.iter().enumerate() {
        let name = format!("{larger}{peg}");
        if disks == 1 {
            places.push((name, (x, y)));
            continue;
        }
        let (long, short) = (2i32.pow(disks) - 1, 2i32.pow(disks - 1) - 1);
        let towards = |(far_x, far_y): Point| {
            (x + (far_x - x) * short / long, y + (far_y - y) * short / long)
        };
        let [(one, one_peg), (other, other_peg)] = [1, 2].map(|turn| corners[(index + turn) % 3]);
        // This disk can leave towards one peg only while the smaller ones are on the other.
        lay_out(
            &name,
            [((x, y), peg), (towards(one), other_peg), (towards(other), one_peg)],
            places,
        );
    }
}

/// One disk changes its peg, and every smaller disk is on the third peg.
fn is_a_move(from: &str, to: &str) -> bool {
    let Some(at) = from.bytes().zip(to.bytes()).position(|(old, new)| old != new) else {
        return false;
    };
    let smaller = &from[at + 1..];
    smaller == &to[at + 1..] && !smaller.contains(&from[at..=at]) && !smaller.contains(&to[at..=at])
}

#[test]
fn the_figure_of_the_positions_is_current() {
    let mut places = Vec::new();
    lay_out("", [((280, 18), 'A'), ((28, 396), 'B'), ((532, 396), 'C')], &mut places);
    let place = |name: &str| places.iter().find(|(known, _)| known == name).unwrap().1;

    let mut body = String::new();
    for (from, start) in &places {
        for (_, end) in places.iter().filter(|(to, _)| from < to && is_a_move(from, to)) {
            body += &line(*start, *end, GREY, 1);
        }
    }
    for (way, colour, dashes, row) in
        [(&MOVING_ONCE[..], ORANGE, "6 3", 30), (&MOVING_TWICE[..], BLUE, "none", 58)]
    {
        let mut lines = line((20, row), (70, row), colour, 5);
        for pair in way.windows(2) {
            assert!(is_a_move(pair[0], pair[1]), "{pair:?}");
            lines += &line(place(pair[0]), place(pair[1]), colour, 5);
        }
        body += &format!("<g stroke-dasharray=\"{dashes}\">\n{lines}</g>\n");
        body += &text((136, row + 5), colour, &format!("ACC → CAA: {}", way.len() - 1));
    }
    for (name, point) in &places {
        let fill = match (MOVING_ONCE.contains(&&name[..]), MOVING_TWICE.contains(&&name[..])) {
            (true, true) => "#8957e5",
            (true, false) => ORANGE,
            (false, true) => BLUE,
            (false, false) => "#667079",
        };
        body += &label(*point, (44, 22), fill, name);
    }
    assert_current("docs/positions.svg", |_| svg("3³ = 27", (560, 414), 14, &body));
}
