//! Four pegs and more: the formulas against search, and beyond its reach against every split.

use crate::puzzle::{distances, peg_numbers, play, tower};
use crate::support::{answer, line, mount};

mount! {
    acwing_96 "../../src/bin/acwing-96.rs"
    boj_1607 "../../src/bin/boj-1607.rs"
    boj_9942 "../../src/bin/boj-9942.rs"
    gena "../../src/bin/hackerrank-gena.rs"
    hdu_1207 "../../src/bin/hdu-1207.rs"
    luogu_p1573 "../../src/bin/luogu-p1573.rs"
    sgu_202 "../../src/bin/sgu-202.rs"
    uva_10254 "../../src/bin/uva-10254.rs"
}

fn assert_four_peg_count(n: u32, fewest: u128) {
    assert_eq!(answer(hdu_1207::solve, &line(n)), line(fewest));
    assert_eq!(answer(uva_10254::solve, &line(n)), line(fewest));
    assert_eq!(answer(boj_9942::solve, &line(n)), format!("Case 1: {fewest}\n"));
    assert_eq!(answer(boj_1607::solve, &line(n)), line(fewest % 9901));
    assert_eq!(answer(luogu_p1573::solve, &line(n)), line(fewest % 1_000_007));
    if (1..=12).contains(&n) {
        let twelve = answer(acwing_96::solve, "");
        assert_eq!(twelve.lines().nth(n as usize - 1), Some(&fewest.to_string()[..]));
    }
}

#[test]
fn four_peg_counts_equal_search() {
    for n in 0..=7 {
        assert_four_peg_count(n, distances(&tower(n, 0, 4))[&tower(n, 3, 4)].into());
    }
}

#[test]
fn four_peg_counts_equal_the_best_split() {
    let mut counts = vec![0u128];
    for n in 1..=7388 {
        let split = |rest: usize| counts[n - rest].checked_mul(2)?.checked_add((1 << rest) - 1);
        counts.push((1..=n.min(127)).filter_map(split).min().unwrap());
    }
    for n in (0..300).chain([693, 1717, 1718, 7388]) {
        assert_four_peg_count(n, counts[n as usize]);
    }
}

#[test]
fn gena_equals_search_from_every_position() {
    for n in 1..=6 {
        for (stacks, fewest) in distances(&tower(n, 0, 4)) {
            assert_eq!(answer(gena::solve, &format!("{n} {}", peg_numbers(&stacks))), line(fewest));
        }
    }
}

/// Replays the answer, and gives its length.
fn replay_sgu(n: u32, pegs: usize) -> u64 {
    let (printed, mut stacks) = (answer(sgu_202::solve, &format!("{n} {pegs}")), tower(n, 0, pegs));
    let (count, moves) = printed.split_once('\n').unwrap();
    for text in moves.lines() {
        let numbers: Vec<usize> = text.split(' ').filter_map(|word| word.parse().ok()).collect();
        assert_eq!(numbers.get(3).map(|&atop| atop as u32), stacks[numbers[2] - 1].last().copied());
        play(&mut stacks, numbers[0] as u32, numbers[1] - 1, numbers[2] - 1);
    }
    assert_eq!((stacks, count), (tower(n, pegs - 1, pegs), &moves.lines().count().to_string()[..]));
    count.parse().unwrap()
}

#[test]
fn sgu_202_is_legal_and_as_short_as_search() {
    for (most, pegs) in [(7, 4), (6, 5), (5, 6), (4, 7)] {
        for n in 1..=most {
            let fewest = distances(&tower(n, 0, pegs))[&tower(n, pegs - 1, pegs)];
            assert_eq!(replay_sgu(n, pegs), fewest);
        }
    }
    assert_eq!([replay_sgu(64, 4), replay_sgu(64, 65)], [18_433, 127]);
}
