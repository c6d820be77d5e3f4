// GeeksforGeeks: Tower Of Hanoi
// https://www.geeksforgeeks.org/problems/tower-of-hanoi-1587115621/1
//
// The smaller disks go to the spare rod, the largest moves, and they come back onto it. So the
// count is f(n) = f(n-1) + 1 + f(n-1), and f(0) = 0.
//
// The site calls a function, and we know of no template in Rust. So this whole program is for
// practice: it reads n, and prints what the function returns.
use std::io;

pub fn tower_of_hanoi(n: u32) -> u128 {
    if n == 0 {
        return 0;
    }
    // Both trips of the smaller disks are equally long, so one call is enough.
    2 * tower_of_hanoi(n - 1) + 1
}

fn main() {
    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    println!("{}", tower_of_hanoi(line.trim().parse().unwrap()));
}
