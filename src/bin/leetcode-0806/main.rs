//! LeetCode 08.06: 汉诺塔问题
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

use hanoi::solution::{run, Input, Output, Result};

/// The real moves of more disks would take too long.
const MAX_DISKS: usize = 26;

struct Solution;

include!("solution.rs");

/// Reads a list such as `[2, 1, 0]`, in which no disk lies on a smaller one.
pub fn read_list(input: &mut Input, name: char) -> Result<Vec<i32>> {
    let what = format!("the list {}, such as [2,1,0]", name);
    let mut text = input.word(&what)?;
    while text.starts_with('[') && !text.ends_with(']') && text.len() < 1000 {
        text = text + " " + &input.word(&what)?;
    }
    let disks = parse_list(&text);
    let disks = disks.ok_or_else(|| input.error(format!("expected {}, found {:?}", what, text)))?;
    if disks.len() > MAX_DISKS {
        return Err(input.error(format!("a list may have at most {} disks", MAX_DISKS)));
    }
    if disks.windows(2).any(|pair| pair[0] <= pair[1]) {
        return Err(input.error("each disk must be smaller than the one before it"));
    }
    Ok(disks)
}

fn parse_list(text: &str) -> Option<Vec<i32>> {
    let items = text.strip_prefix('[')?.strip_suffix(']')?;
    if items.trim().is_empty() {
        return Some(Vec::new());
    }
    items.split(',').map(|item| item.trim().parse().ok()).collect()
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let mut a = read_list(input, 'A')?;
    let mut b = read_list(input, 'B')?;
    let mut c = read_list(input, 'C')?;
    if !b.is_empty() || !c.is_empty() {
        return Err(input.error("the lists B and C must be empty"));
    }
    Solution::hanota(&mut a, &mut b, &mut c);
    let items: Vec<_> = c.iter().map(i32::to_string).collect();
    writeln!(out, "[{}]", items.join(","))
}

fn main() {
    run(solve)
}
