// GeeksforGeeks: Help the Old Man!!!
// https://www.geeksforgeeks.org/problems/help-the-old-man3848/1
//
// The largest of N plates makes move 2^(N-1). Before that move, the other plates go to the spare
// box. After it, they come from the spare box. So keep only the half that holds move n.
//
// The site calls a function, and we know of no template in Rust. So this whole program is for
// practice: it reads N and n, and prints what the function returns.
use std::io::{self, Read};
use std::mem::swap;

pub fn shift_pile(plates: u32, mut n: u64) -> [u32; 2] {
    let (mut from, mut to, mut spare) = (1, 3, 2);
    let mut middle = 1 << (plates - 1);
    // The site's bounds allow an n after the last move. Then `middle > 1` ends the loop.
    while n != middle && middle > 1 {
        if n < middle {
            swap(&mut to, &mut spare);
        } else {
            swap(&mut from, &mut spare);
            n -= middle;
        }
        middle /= 2;
    }
    [from, to]
}

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    let plates = words[0].parse().unwrap();
    let n = words[1].parse().unwrap();
    let [from, to] = shift_pile(plates, n);
    println!("[{},{}]", from, to);
}
