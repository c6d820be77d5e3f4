//! Calls the function as the site does. The answer goes to a file, apart from what it prints.

struct Solution;

include!("solution.rs");

fn main() {
    let mut text = String::new();
    std::io::Read::read_to_string(&mut std::io::stdin(), &mut text).unwrap();
    let mut a: Vec<i32> = text.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect();
    let mut c = Vec::new();
    Solution::hanota(&mut a, &mut Vec::new(), &mut c);
    let answer = format!("{:?}\n", c).replace(' ', "");
    std::fs::write(std::env::var("OUTPUT_PATH").unwrap(), answer).unwrap();
}
