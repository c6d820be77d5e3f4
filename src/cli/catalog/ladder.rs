//! Problems to practise on, in order.

/// Each problem's name, and the one idea that it adds.
pub const LADDER: [(&str, &str); 14] = [
    ("classic-recursive", "a function that calls itself"),
    ("beecrowd-2251", "a recurrence, and several cases in one input"),
    ("cses-2165", "printing the number of moves before the moves"),
    ("hdu-2064", "a new recurrence for a new rule"),
    ("hdu-2175", "the pattern in the move numbers"),
    ("luogu-p1760", "big integers"),
    ("spoj-tohmove2", "finding one move without making the others"),
    ("timus-1054", "reading a position from the largest disk down"),
    ("poj-1920", "starting from any position"),
    ("acwing-96", "dynamic programming (DP) over a choice"),
    ("codeforces-392b", "DP with several states"),
    ("hackerrank-gena", "breadth-first search (BFS) over all positions"),
    ("luogu-p1242", "a case where the obvious way is not the shortest"),
    ("codeforces-2073d", "a segment tree over the disks"),
];

/// The step after this problem's. `None` if it is the last one, or not on the ladder.
pub fn after(name: &str) -> Option<(&'static str, &'static str)> {
    LADDER.into_iter().skip_while(|step| step.0 != name).nth(1)
}

#[cfg(test)]
mod tests {
    use super::LADDER;
    use crate::catalog::facts::Level;
    use crate::catalog::lookup::find;

    #[test]
    fn the_ladder_names_our_problems_and_ends_with_an_expert_step() {
        let problems = LADDER.map(|(name, _)| find(name, false).unwrap());
        assert_eq!(problems[problems.len() - 1].facts.level, Level::Expert);
    }
}
