// AcWing 96: 奇怪的汉诺塔
// https://www.acwing.com/problem/content/98/
//
// This is the Frame-Stewart method. Park some small disks using all four pegs, carry the others on
// three pegs, and bring the small ones back. The parked disks travel twice. The other m disks take
// 2^m - 1 moves. Try every number of parked disks, and keep the best.

/// The counts for 0 to `most_disks` disks.
pub fn fewest_moves(most_disks: usize) -> Vec<u32> {
    let mut fewest = vec![0; most_disks + 1];
    for disks in 1..=most_disks {
        let cost = |parked: usize| 2 * fewest[parked] + (1 << (disks - parked)) - 1;
        fewest[disks] = (0..disks).map(cost).min().unwrap();
    }
    fewest
}

fn main() {
    for moves in &fewest_moves(12)[1..] {
        println!("{}", moves);
    }
}
