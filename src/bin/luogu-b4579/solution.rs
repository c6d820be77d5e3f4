// Luogu B4579: 新汉诺塔
// https://www.luogu.com.cn/problem/B4579
//
// Count two jobs together: taking a tower one peg forward, and taking it two pegs forward. For one
// peg, the smaller disks go two forward, the largest moves, and they go two forward again. For two
// pegs, the largest moves twice, and between its moves they go one forward.
//
//   one(n) = two(n-1) + 1 + two(n-1)
//   two(n) = two(n-1) + 1 + one(n-1) + 1 + two(n-1)
//
// C is two pegs forward from A, so the answer is two(n).
use std::io;

pub fn fewest_moves(disks: u32) -> u128 {
    let (mut one, mut two) = (0, 0);
    for _ in 0..disks {
        let next_one = two + 1 + two;
        let next_two = two + 1 + one + 1 + two;
        one = next_one;
        two = next_two;
    }
    two
}

fn main() {
    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    println!("{}", fewest_moves(line.trim().parse().unwrap()));
}
