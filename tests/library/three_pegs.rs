//! The ordinary puzzle: every formula against simulation or search.

use crate::puzzle::{counted_piles, distances, peg_numbers, play, tower, Stacks};
use crate::support::{answer, joined, line, mount, recursion};

mount! {
    beecrowd_2251 "../../src/bin/beecrowd-2251.rs"
    boj_23250 "../../src/bin/boj-23250.rs"
    hdu_1995 "../../src/bin/hdu-1995.rs"
    hdu_1996 "../../src/bin/hdu-1996.rs"
    hdu_1997 "../../src/bin/hdu-1997.rs"
    hdu_2175 "../../src/bin/hdu-2175.rs"
    hdu_2511 "../../src/bin/hdu-2511.rs"
    kattis "../../src/bin/kattis-thathanoi.rs"
    lanqiao_1512 "../../src/bin/lanqiao-1512.rs"
    luogu_p1242 "../../src/bin/luogu-p1242.rs"
    luogu_p1760 "../../src/bin/luogu-p1760.rs"
    poj_1920 "../../src/bin/poj-1920.rs"
    spoj_han01 "../../src/bin/spoj-han01.rs"
    timus_1054 "../../src/bin/timus-1054.rs"
    uva_254 "../../src/bin/uva-254.rs"
    uva_10017 "../../src/bin/uva-10017.rs"
    uva_10795 "../../src/bin/uva-10795.rs"
}

/// Every position of the recursion's transfer from the first peg.
fn film(disks: u32, goal: usize) -> Vec<Stacks> {
    let mut stacks = tower(disks, 0, 3);
    let mut film = vec![stacks.clone()];
    for (disk, from, to) in recursion(disks, 0, goal) {
        play(&mut stacks, disk, from, to);
        film.push(stacks.clone());
    }
    film
}

#[test]
fn counts_equal_search() {
    for n in 1..=7 {
        let reached = distances(&tower(n, 0, 3));
        let fewest = reached[&tower(n, 2, 3)];
        assert_eq!(recursion(n, 0, 2).len() as u64, fewest);
        assert_eq!(answer(luogu_p1760::solve, &line(n)), line(fewest));
        assert_eq!(answer(beecrowd_2251::solve, &line(n)), format!("Teste 1\n{fewest}\n\n"));
        assert_eq!(answer(hdu_1996::solve, &format!("1 {n}")), line(reached.len()));
        for disk in 1..=n {
            let moves = recursion(n, 0, 2).iter().filter(|step| step.0 == disk).count();
            assert_eq!(answer(hdu_1995::solve, &format!("1 {n} {disk}")), line(moves));
        }
    }
}

#[test]
fn move_k_equals_the_recursion() {
    for n in 1..=8 {
        let moves = recursion(n, 0, 2);
        for (k, &(disk, from, to)) in (1..).zip(&moves) {
            let (input, pegs) = (format!("{n} {k}"), format!("{} {}\n", from + 1, to + 1));
            assert_eq!(answer(boj_23250::solve, &input), pegs);
            assert_eq!(answer(hdu_2175::solve, &input), line(disk));
            assert_eq!(answer(hdu_2511::solve, &format!("1 {input}")), format!("{disk} {pegs}"));
            let (from, to, total) = (&"ABC"[from..=from], &"ABC"[to..=to], moves.len());
            assert_eq!(
                answer(lanqiao_1512::solve, &input),
                format!("#{disk}: {from}->{to}\n{total}\n")
            );
        }
    }
}

#[test]
fn the_position_after_k_equals_simulation() {
    let pile =
        |label: String, stack: &[u32], between| line((label + &joined(stack, between)).trim_end());
    for n in 1..=8 {
        for (k, stacks) in film(n, 1).iter().enumerate() {
            let piles = (0..3).map(|peg| pile(format!("{}: ", peg + 1), &stacks[peg], "|"));
            assert_eq!(answer(spoj_han01::solve, &format!("1 {n} {k}")), joined(piles, ""));
        }
        let mut shown = "Problem #1\n\n".to_string();
        for stacks in film(n, 2) {
            shown
                .extend("ABC".chars().zip(stacks).map(|(p, s)| pile(format!("{p}=>   "), &s, " ")));
            shown += "\n";
        }
        assert_eq!(answer(uva_10017::solve, &format!("{n} {}", (1 << n) - 1)), shown);
    }
}

#[test]
fn uva_254_equals_its_own_rule() {
    use crate::puzzle::{is_legal, moved};
    for n in 1..=8 {
        let (mut stacks, mut smallest) = (tower(n, 0, 3), 0);
        for k in 1..1 << n {
            let (ahead, behind) = ((smallest + 1) % 3, (smallest + 2) % 3);
            stacks = match (k % 2, is_legal(&stacks, ahead, behind)) {
                (1, _) => moved(&stacks, std::mem::replace(&mut smallest, ahead), ahead),
                (_, true) => moved(&stacks, ahead, behind),
                (_, false) => moved(&stacks, behind, ahead),
            };
            let heights = line(joined(stacks.iter().map(Vec::len), " "));
            assert_eq!(answer(uva_254::solve, &format!("{n} {k}")), heights);
        }
    }
}

#[test]
fn a_position_is_on_the_way_if_the_simulation_passes_it() {
    for n in 1..=6 {
        let (to_second, to_third) = (film(n, 1), film(n, 2));
        for stacks in distances(&tower(n, 0, 3)).keys() {
            let (piles, pegs) = (counted_piles(stacks), peg_numbers(stacks));
            let left = to_third.iter().rev().position(|seen| seen == stacks);
            assert_eq!(answer(kattis::solve, &piles), left.map_or(line("No"), line));
            assert_eq!(answer(hdu_1997::solve, &format!("1 {n} {piles}")), line(left.is_some()));
            let made = to_second.iter().position(|seen| seen == stacks);
            assert_eq!(
                answer(timus_1054::solve, &format!("{n} {pegs}")),
                made.map_or(line(-1), line)
            );
        }
    }
}

#[test]
fn the_shortest_way_equals_search_for_every_pair_of_positions() {
    for n in 1..=5 {
        for start in distances(&tower(n, 0, 3)).keys() {
            for (goal, fewest) in distances(start) {
                let input = format!("{n} {} {}", peg_numbers(start), peg_numbers(&goal));
                assert_eq!(answer(uva_10795::solve, &input), format!("Case 1: {fewest}\n"));

                let input = format!("{n} {} {}", counted_piles(start), counted_piles(&goal));
                let printed = answer(luogu_p1242::solve, &input);
                let mut lines: Vec<_> = printed.lines().collect();
                assert_eq!(lines.pop(), Some(&fewest.to_string()[..]));
                assert_eq!(lines.len() as u64, fewest);
                let mut stacks = start.clone();
                for words in lines.iter().map(|line| line.split(' ').collect::<Vec<_>>()) {
                    let peg = |at: usize| "ABC".find(words[at]).unwrap();
                    play(&mut stacks, words[1].parse().unwrap(), peg(3), peg(5));
                }
                assert_eq!(stacks, goal);
            }
        }
    }
}

#[test]
fn gathering_equals_search_towards_each_peg() {
    for n in 1..=6 {
        let towards = [0, 1, 2].map(|peg| distances(&tower(n, peg, 3)));
        for stacks in towards[0].keys() {
            let (fewest, peg) = (0..3).map(|peg| (towards[peg][stacks], peg + 1)).min().unwrap();
            let heights = joined(stacks.iter().map(Vec::len), " ");
            let input = format!("{n} {heights} {}", joined(stacks.concat(), " "));
            assert_eq!(answer(poj_1920::solve, &input), format!("{peg}\n{fewest}\n"));
        }
    }
}
