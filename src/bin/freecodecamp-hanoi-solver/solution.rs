// freeCodeCamp: Implement the Tower of Hanoi Algorithm
// https://www.freecodecamp.org/learn/python-v9/lab-tower-of-hanoi/implement-the-tower-of-hanoi-algorithm
//
// Keep the rods as three lists, with the top disk last. Carry n - 1 disks to the spare rod, move
// the largest, and carry the n - 1 onto it. Note the position after each move.
//
// The site calls a function, and we know of no template in Rust. So this whole program is for
// practice: it reads n, and prints what the function returns.
use std::io;

type Rods = [Vec<u32>; 3];

fn position(rods: &Rods) -> String {
    format!("{:?} {:?} {:?}", rods[0], rods[1], rods[2])
}

fn carry(n: u32, from: usize, to: usize, spare: usize, rods: &mut Rods, lines: &mut Vec<String>) {
    if n == 0 {
        return;
    }
    carry(n - 1, from, spare, to, rods, lines);
    let disk = rods[from].pop().unwrap();
    rods[to].push(disk);
    lines.push(position(rods));
    carry(n - 1, spare, to, from, rods, lines);
}

pub fn hanoi_solver(n: u32) -> String {
    let mut rods = [(1..=n).rev().collect(), Vec::new(), Vec::new()];
    let mut lines = vec![position(&rods)];
    carry(n, 0, 2, 1, &mut rods, &mut lines);
    lines.join("\n")
}

fn main() {
    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    // `{:?}` adds the quotes, and writes each line break as \n.
    println!("{:?}", hanoi_solver(line.trim().parse().unwrap()));
}
