//! The variants: each formula against a search or a simulation of that variant's rules.

use crate::puzzle::{is_legal, moved, play, search, tower, Stacks};
use crate::support::{answer, joined, line, mount, Dice};

mount! {
    codeforces_392b "../../src/bin/codeforces-392b.rs"
    eolymp_2170 "../../src/bin/eolymp-2170.rs"
    hdu_2064 "../../src/bin/hdu-2064.rs"
    hdu_2077 "../../src/bin/hdu-2077.rs"
    luogu_b4579 "../../src/bin/luogu-b4579.rs"
    luogu_p1096 "../../src/bin/luogu-p1096.rs"
    luogu_p4285 "../../src/bin/luogu-p4285.rs"
    poj_3601 "../../src/bin/poj-3601.rs"
}

/// The fewest allowed moves that take `pile` from the first peg to the third.
fn fewest(pile: &[u32], allows: impl Fn(&Stacks, usize, usize) -> bool) -> u64 {
    let reached =
        search(&vec![pile.to_vec(), vec![], vec![]], |s, f, t| allows(s, f, t).then_some(1));
    reached[&vec![vec![], vec![], pile.to_vec()]]
}

#[test]
fn neighbours_only() {
    for n in 1..=6 {
        let least = fewest(&tower(n, 0, 3)[0], |s, f, t| f.abs_diff(t) == 1 && is_legal(s, f, t));
        assert_eq!(answer(hdu_2064::solve, &line(n)), line(least));
        let (printed, mut stacks) = (answer(eolymp_2170::solve, &line(n)), tower(n, 0, 3));
        for text in printed.lines() {
            let numbers: Vec<usize> = text.split(' ').map(|word| word.parse().unwrap()).collect();
            assert_eq!(numbers[1].abs_diff(numbers[2]), 1);
            play(&mut stacks, numbers[0] as u32, numbers[1] - 1, numbers[2] - 1);
        }
        assert_eq!((stacks, printed.lines().count() as u64), (tower(n, 2, 3), least));
    }
}

#[test]
fn the_largest_disk_may_climb() {
    for n in 1..=6 {
        let least = fewest(&tower(n, 0, 3)[0], |stacks, from, to| {
            let onto_climber = stacks[to].len() > 1 && stacks[to].last() == Some(&n);
            let fits = stacks[from].last() == Some(&n) || is_legal(stacks, from, to);
            from.abs_diff(to) == 1 && fits && !onto_climber
        });
        assert_eq!(answer(hdu_2077::solve, &format!("1 {n}")), line(least));
    }
}

#[test]
fn clockwise_only() {
    for n in 1..=6 {
        let least = fewest(&tower(n, 0, 3)[0], |s, f, t| t == (f + 1) % 3 && is_legal(s, f, t));
        assert_eq!(answer(luogu_b4579::solve, &line(n)), line(least));
    }
}

#[test]
fn priced_moves() {
    let mut dice = Dice(3);
    for round in 0..200 {
        let n = 1 + round % 4;
        let price = |at| if at % 4 == 0 { 0 } else { dice.pick(&[1, 2, 3, 10, 77, 10_000]) };
        let prices: Vec<u64> = (0..9).map(price).collect();
        let reached =
            search(&tower(n, 0, 3), |s, f, t| is_legal(s, f, t).then(|| prices[3 * f + t]));
        let input = format!("{} {n}", joined(&prices, " "));
        assert_eq!(answer(codeforces_392b::solve, &input), line(reached[&tower(n, 2, 3)]));
    }
}

#[test]
fn equal_disks() {
    // A disk is ten times its size, plus its place among its equals where that matters.
    let fits = |stacks: &Stacks, from: usize, to: usize| {
        stacks[to].last().is_none_or(|top| top / 10 >= stacks[from].last().unwrap() / 10)
    };
    for n in 1..=4 {
        let pairs: Vec<_> = (1..=n).rev().flat_map(|size| [10 * size; 2]).collect();
        assert_eq!(answer(luogu_p1096::solve, &line(n)), line(fewest(&pairs, fits)));
        for code in 0..3u32.pow(n) {
            let groups: Vec<_> = (0..n).map(|size| 1 + code / 3u32.pow(size) % 3).collect();
            let group = |size: u32| (0..groups[size as usize]).map(move |place| 10 * size + place);
            let pile: Vec<_> = (0..n).rev().flat_map(group).collect();
            if pile.len() <= 6 {
                let least = fewest(&pile, fits);
                for modulus in [1, 7, 1_000_000] {
                    let input = format!("{n} {modulus} {}", joined(&groups, " "));
                    assert_eq!(answer(poj_3601::solve, &input), line(least % modulus), "{input}");
                }
            }
        }
    }
}

#[test]
fn all_720_rankings() {
    for mut code in 0..720 {
        let mut unranked = vec![(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)];
        let mut ranking = Vec::new();
        for left in (1..=6).rev() {
            ranking.push(unranked.remove(code % left));
            code /= left;
        }
        let words = ranking.iter().map(|&(f, t)| format!("{}{}", &"ABC"[f..=f], &"ABC"[t..=t]));
        let words = joined(words, " ");
        for n in 1..=6 {
            let (mut stacks, mut landed, mut moves) = (tower(n, 0, 3), None, 0);
            while stacks[1..].iter().all(|stack| stack.len() < n as usize) {
                let allowed =
                    |&&(from, to): &&_| Some(from) != landed && is_legal(&stacks, from, to);
                let &(from, to) = ranking.iter().find(allowed).unwrap();
                (stacks, landed, moves) = (moved(&stacks, from, to), Some(to), moves + 1);
            }
            assert_eq!(answer(luogu_p4285::solve, &format!("{n} {words}")), line(moves));
        }
    }
}
