// Classic: The legend
//
// The monks need 2^n - 1 seconds. A year is 365.25 days, so take the years off first, in seconds.
use std::io;

const MINUTE: u128 = 60;
const HOUR: u128 = 60 * MINUTE;
const DAY: u128 = 24 * HOUR;
const YEAR: u128 = 365 * DAY + DAY / 4;

pub fn fewest_moves(disks: u32) -> u128 {
    2u128.pow(disks) - 1
}

/// Such as `0 years 0 days 00:00:03`.
pub fn duration(total_seconds: u128) -> String {
    let years = total_seconds / YEAR;
    let rest = total_seconds % YEAR;
    let days = rest / DAY;
    let hours = rest % DAY / HOUR;
    let minutes = rest % HOUR / MINUTE;
    let seconds = rest % MINUTE;
    format!("{} years {} days {:02}:{:02}:{:02}", years, days, hours, minutes, seconds)
}

fn main() {
    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    let moves = fewest_moves(line.trim().parse().unwrap());
    println!("{} moves\n{}", moves, duration(moves));
}
