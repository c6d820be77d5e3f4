//! Positions, routes and counts against a breadth-first search of the rules.

use crate::support::recursion;
use hanoi::many_pegs::{four_peg_moves, four_peg_moves_modulo, MAX_FOUR_PEG_DISKS};
use hanoi::position::Position;
use hanoi::route::Route;
use hanoi::tower::{Peg, Transfer};
use std::collections::{HashMap, HashSet, VecDeque};

/// The peg of each disk, the smallest first.
type Pegs = Vec<usize>;

fn may_move(pegs: &Pegs, disk: usize, to: usize) -> bool {
    pegs[disk] != to && pegs[..disk].iter().all(|&peg| peg != pegs[disk] && peg != to)
}

fn distances(start: &Pegs, count: usize) -> HashMap<Pegs, u128> {
    let mut known = HashMap::from([(start.clone(), 0)]);
    let mut queue = VecDeque::from([start.clone()]);
    while let Some(pegs) = queue.pop_front() {
        for (disk, to) in (0..pegs.len()).flat_map(|disk| (0..count).map(move |to| (disk, to))) {
            let next = [&pegs[..disk], &[to], &pegs[disk + 1..]].concat();
            if may_move(&pegs, disk, to) && !known.contains_key(&next) {
                known.insert(next.clone(), known[&pegs] + 1);
                queue.push_back(next);
            }
        }
    }
    known
}

fn position(pegs: &Pegs) -> Position {
    Position::new(pegs.iter().map(|&peg| Peg::ALL[peg]).collect())
}

#[test]
fn a_route_is_legal_and_shortest_for_every_pair_of_positions() {
    for start in (0..=4).flat_map(|disks| distances(&vec![0; disks], 3).into_keys()) {
        for (goal, fewest) in distances(&start, 3) {
            let route = Route::shortest(&position(&start), &position(&goal));
            let mut pegs = start.clone();
            for next in route.moves() {
                let disk = next.disk as usize - 1;
                assert!(
                    pegs[disk] == next.from as usize && may_move(&pegs, disk, next.to as usize)
                );
                pegs[disk] = next.to as usize;
            }
            assert_eq!(
                (pegs, route.total(), route.moves().count() as u128),
                (goal, fewest, fewest)
            );
        }
    }
}

#[test]
fn positions_on_the_way_are_those_of_the_recursion() {
    for (disks, goal) in (0..=6).flat_map(|disks| [(disks, 1), (disks, 2)]) {
        let transfer = Transfer { disks, from: Peg::A, to: Peg::ALL[goal] };
        let mut seen = vec![vec![0; disks as usize]];
        for (disk, _, to) in recursion(disks, 0, goal) {
            let mut next = seen[seen.len() - 1].clone();
            next[disk as usize - 1] = to;
            assert_eq!(Position::after(transfer, seen.len() as u128), position(&next));
            seen.push(next);
        }
        for pegs in distances(&seen[0], 3).keys() {
            let made = seen.iter().position(|known| known == pegs).map(|at| at as u128);
            assert_eq!(position(pegs).moves_into(transfer), made);
        }
    }
}

#[test]
fn four_peg_counts_equal_search_and_then_the_best_split() {
    let mut counts = vec![0u128];
    for n in 1..=MAX_FOUR_PEG_DISKS as usize {
        let split = |rest: usize| counts[n - rest].checked_mul(2)?.checked_add((1 << rest) - 1);
        counts.push((1..=n.min(127)).filter_map(split).min().unwrap());
        assert!(n > 6 || counts[n] == distances(&vec![0; n], 4)[&vec![3; n]]);
        assert_eq!(four_peg_moves(n as u32), counts[n]);
        assert_eq!(u128::from(four_peg_moves_modulo(n as u32, 9901)), counts[n] % 9901);
    }
}

#[test]
fn pegs_and_moves_can_be_printed() {
    let first = Transfer { disks: 2, from: Peg::A, to: Peg::C }.nth_move(1);
    assert_eq!(format!("{:>2}: {first}", Peg::C), " C: disk 1 from A to B");
}

#[test]
fn an_argument_out_of_range_is_a_panic_that_says_why() {
    const THREE: Transfer = Transfer { disks: 3, from: Peg::A, to: Peg::C };
    const NOWHERE: Transfer = Transfer { disks: 3, from: Peg::A, to: Peg::A };
    fn tower(disks: usize, peg: Peg) -> Position {
        Position::new(vec![peg; disks])
    }
    let calls: [(fn(), &str); 12] = [
        (|| _ = THREE.nth_move(0), "counted from 1"),
        (|| _ = THREE.nth_move(8), "fewer than 8 moves"),
        (|| _ = Position::after(THREE, 8), "fewer than 8 moves"),
        (|| _ = NOWHERE.nth_move(1), "another peg"),
        (|| _ = NOWHERE.total(), "another peg"),
        (|| _ = NOWHERE.moves(), "another peg"),
        (|| _ = Position::after(NOWHERE, 0), "another peg"),
        (|| _ = tower(4, Peg::A).moves_into(THREE), "disks differ"),
        (|| _ = tower(2, Peg::A).gathering(3, Peg::B), "fewer than 3 disks"),
        (|| _ = Route::shortest(&tower(2, Peg::A), &tower(3, Peg::B)), "disks differ"),
        (|| _ = Route::shortest(&tower(128, Peg::A), &tower(128, Peg::B)), "too many disks"),
        (|| _ = four_peg_moves_modulo(0, 0), "modulus"),
    ];
    for (call, why) in calls {
        let panic = std::panic::catch_unwind(call).expect_err(why);
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let message = text.or(panic.downcast_ref::<&str>().copied()).unwrap();
        assert!(message.contains(why), "{message}");
    }
    // A move of a tower that is too tall to count is still known.
    assert_eq!(Transfer { disks: 250, ..THREE }.nth_move(u128::MAX).disk, 1);
}

#[test]
fn a_search_can_keep_pegs_moves_and_positions_in_a_set() {
    let transfer = Transfer { disks: 2, from: Peg::A, to: Peg::C };
    let positions: HashSet<_> = (0..=3).map(|step| Position::after(transfer, step)).collect();
    let moves: HashSet<_> = transfer.moves().chain(transfer.moves()).collect();
    let targets: HashSet<_> = transfer.moves().map(|next| next.to).collect();
    assert_eq!([positions.len(), moves.len(), targets.len()], [4, 3, 2]);
}
