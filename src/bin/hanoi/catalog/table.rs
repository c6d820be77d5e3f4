//! The one place where a problem is registered.

use super::inputs::*;
use super::Problem;
use super::Rules::*;
use hanoi::cases::Cases::{Counted, UntilEnd, UntilTwoZeros, UntilZero};

/// A row is the module, its file, a line on the task, the tests, and how an answer is checked.
macro_rules! problems {
    ($($module:ident $path:literal, $task:literal, $tests:expr, $rules:expr;)*) => {
        $(#[allow(dead_code)] #[clippy::msrv = "1.48"] #[path = $path] mod $module;)*

        pub static PROBLEMS: &[Problem] = &[$(Problem {
            path: $path,
            source: include_str!($path),
            solve: $module::solve,
            task: $task,
            tests: || $tests,
            rules: $rules,
        }),*];
    };
}

problems! {
    // The classic problem
    classic "../../classic.rs", "list the moves from A to B",
        sizes(&[2], 20), Tower(classic::LISTING);
    classic_arrows "../../classic-arrows.rs", "list the moves, without disks",
        sizes(&[3], 20), Tower(classic_arrows::LISTING);
    classic_targets "../../classic-targets.rs", "list where each disk lands",
        sizes(&[3], 20), Tower(classic_targets::LISTING);
    classic_steps "../../classic-steps.rs", "list and number the moves",
        sizes(&[3], 20), Tower(classic_steps::LISTING);
    classic_trace "../../classic-trace.rs", "list steps, disks and pegs",
        sizes(&[3], 20), Tower(classic_trace::LISTING);
    classic_narrated "../../classic-narrated.rs", "tell each move in a sentence",
        sizes(&[3], 20), Tower(classic_narrated::LISTING);
    classic_iterative "../../classic-iterative.rs", "list the moves by a simple rule",
        sizes(&[3], 20), Tower(classic_iterative::LISTING);
    classic_legend "../../classic-legend.rs", "time the monks at a move a second",
        wide_sizes(&[64], 4, &[100, 127]), Exact;
    classic_count "../../classic-count.rs", "count the moves, with every digit",
        wide_sizes(&[3], 4, &[128, 1000, 200_000]), Exact;

    // List the moves
    cses_2165 "../../cses-2165.rs", "count and list the moves",
        sizes(&[2], 16), Tower(cses_2165::LISTING);
    mccme_3050 "../../mccme-3050.rs", "list the moves with their disks",
        sizes(&[2], 10), Tower(mccme_3050::LISTING);
    boj_11729 "../../boj-11729.rs", "count and list a million moves",
        sizes(&[3], 20), Tower(boj_11729::LISTING);
    pta_7_17 "../../pta-7-17.rs", "list the moves without recursion",
        sizes(&[3], 20), Tower(pta_7_17::LISTING);
    openjudge_4147 "../../openjudge-4147.rs", "list the moves to the third named peg",
        named_pegs("3 a b c", 16), NamedPegs(openjudge_4147::LISTING);
    ybt_1205 "../../ybt-1205.rs", "list the moves to the second named peg",
        named_pegs("2 a b c", 19), NamedPegs(ybt_1205::LISTING);
    boj_1914 "../../boj-1914.rs", "count the moves, list them if few",
        wide_sizes(&[3], 21, &[70, 98, 100]), CountAbove(boj_1914::MOST_LISTED, boj_1914::LISTING);

    // Count them
    beecrowd_2251 "../../beecrowd-2251.rs", "count the moves, case by case",
        many_sizes(UntilZero, &[1, 2], 1, 30), Exact;
    hdu_1996 "../../hdu-1996.rs", "count the positions",
        many_sizes(Counted, &[1, 3, 29], 1, 29), Exact;
    hdu_1995 "../../hdu-1995.rs", "count the moves of one disk",
        disk_counts(), Exact;
    luogu_p1760 "../../luogu-p1760.rs", "count the moves of 15000 disks",
        wide_sizes(&[31, 15], 4, &[129, 1000, 15_000]), Exact;
    luogu_p1096 "../../luogu-p1096.rs", "count with two disks of each size",
        wide_sizes(&[1, 2], 4, &[126, 127, 128, 200]), Exact;
    poj_3601 "../../poj-3601.rs", "count with equal disks kept in order",
        equal_disks(), Exact;

    // Move k, and the position after it
    hdu_2175 "../../hdu-2175.rs", "name the disk of move k",
        many_steps(UntilTwoZeros, &["63 1", "63 2"], [1, 63], 1), Exact;
    lanqiao_1512 "../../lanqiao-1512.rs", "name move k and count all moves",
        one_step(&["3 2"], &[4, 15]), Exact;
    boj_23250 "../../boj-23250.rs", "name the pegs of move k",
        one_step(&[], &[4, 33, 59, 60]), Exact;
    hdu_2511 "../../hdu-2511.rs", "name the disk and pegs of move k",
        many_steps(Counted, &["3 2"], [1, 63], 1), Exact;
    uva_10017 "../../uva-10017.rs", "show each of the first k positions",
        printed_positions(), Exact;
    spoj_han01 "../../spoj-han01.rs", "show the piles after k moves",
        many_steps(Counted, &["3 6", "32 889397450", "31 16543"], [3, 60], 1), Exact;
    uva_254 "../../uva-254.rs", "count each pile after k moves",
        many_steps(UntilTwoZeros, &["3 5", "64 2", "8 45"], [1, 100], 0), Exact;

    // Is this position on the way?
    hdu_1997 "../../hdu-1997.rs", "say whether a position occurs",
        many_piles(), Exact;
    timus_1054 "../../timus-1054.rs", "say when a position occurs",
        pegs_of_disks(), Exact;
    kattis_thathanoi "../../kattis-thathanoi.rs", "count the moves left from a position",
        unsorted_piles(), Exact;

    // From any position
    poj_1920 "../../poj-1920.rs", "gather the disks on the best peg",
        gatherings(), Exact;
    uva_10795 "../../uva-10795.rs", "count the moves between positions",
        counted_routes(), Exact;
    luogu_p1242 "../../luogu-p1242.rs", "list the moves between positions",
        listed_routes(), AnyRoute(luogu_p1242::read, luogu_p1242::LISTING);

    // Other rules
    hdu_2064 "../../hdu-2064.rs", "count with neighbouring pegs only",
        many_sizes(UntilEnd, &[1, 3, 12], 1, 35), Exact;
    hdu_2077 "../../hdu-2077.rs", "neighbours only, the largest may climb",
        many_sizes(Counted, &[1, 10], 1, 20), Exact;
    eolymp_2170 "../../eolymp-2170.rs", "list with neighbouring pegs only",
        sizes(&[], 7), Neighbours(eolymp_2170::MAX_DISKS, eolymp_2170::LISTING);
    luogu_b4579 "../../luogu-b4579.rs", "count with clockwise moves only",
        sizes(&[2, 3], 20), Exact;
    codeforces_392b "../../codeforces-392b.rs", "find the cheapest way when moves cost",
        prices(), Exact;
    luogu_p4285 "../../luogu-p4285.rs", "count the moves of a ranked strategy",
        rankings(), Exact;

    // Four pegs and more
    acwing_96 "../../acwing-96.rs", "count on four pegs, up to 12 disks",
        none(), Exact;
    hdu_1207 "../../hdu-1207.rs", "count on four pegs, up to 64 disks",
        many_sizes(UntilEnd, &[1, 3, 12], 1, 64), Exact;
    boj_9942 "../../boj-9942.rs", "count on four pegs, up to 1000 disks",
        many_sizes(UntilEnd, &[], 1, 1000), Exact;
    boj_1607 "../../boj-1607.rs", "count on four pegs, modulo 9901",
        wide_sizes(&[], 7, &[693, 998_991, 1_000_000]), Exact;
    luogu_p1573 "../../luogu-p1573.rs", "count on four pegs, two billion disks",
        wide_sizes(&[2], 11, &[137, 1_999_996_635, 1_999_996_636, 2_000_000_000]), Exact;
    uva_10254 "../../uva-10254.rs", "count on four pegs, with every digit",
        many_sizes(UntilEnd, &[1, 2, 28, 64], 0, 10_000), Exact;
    hackerrank_gena "../../hackerrank-gena.rs", "gather any position on four pegs",
        four_rods(), Exact;
    sgu_202 "../../sgu-202.rs", "list the moves on up to 65 pegs",
        disks_and_pegs(), ManyPegs(sgu_202::read, sgu_202::fewest_moves);
}
