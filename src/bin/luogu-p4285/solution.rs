// Luogu P4285: 汉诺塔
// https://www.luogu.com.cn/problem/P4285
//
// For a tower on each peg, keep where it ends and after how many moves. A tower of one disk makes
// the best move from its peg. With a larger disk beneath it, the tower leaves, that disk takes the
// free peg, and the tower moves again. If it lands on the disk, all is done. If it comes back to
// the start, the disk hops once more, and the tower repeats its first trip.
use std::io::{self, Read};

/// What a whole tower does when it starts on one peg. The pegs A, B and C are 0, 1 and 2.
#[derive(Clone, Copy)]
struct Trip {
    end: usize,
    moves: u128,
}

/// The trip from `start` with one disk more than in `trips`.
fn taller(trips: &[Trip; 3], start: usize) -> Trip {
    let first = trips[start];
    let second = trips[first.end];
    if second.end == start {
        Trip { end: first.end, moves: first.moves + 1 + second.moves + 1 + first.moves }
    } else {
        Trip { end: second.end, moves: first.moves + 1 + second.moves }
    }
}

/// `ranking` has the six moves, such as `AB`, the best first.
pub fn count_moves(disks: u32, ranking: &[&str]) -> u128 {
    let mut trips = [Trip { end: 0, moves: 1 }; 3];
    // The best move from each peg comes last here, so it is the one that stays.
    for name in ranking.iter().rev() {
        let letters = name.as_bytes();
        trips[usize::from(letters[0] - b'A')].end = usize::from(letters[1] - b'A');
    }
    for _ in 1..disks {
        trips = [taller(&trips, 0), taller(&trips, 1), taller(&trips, 2)];
    }
    trips[0].moves
}

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    println!("{}", count_moves(words[0].parse().unwrap(), &words[1..=6]));
}
