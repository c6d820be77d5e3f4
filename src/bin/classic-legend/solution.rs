// Classic: The legend
//
// The monks need 2^n - 1 seconds. A year is 365.25 days, so take the years off first, in seconds.
use std::io::{self, Write};

const MINUTE: u128 = 60;
const HOUR: u128 = 60 * MINUTE;
const DAY: u128 = 24 * HOUR;
const YEAR: u128 = 365 * DAY + DAY / 4;

pub fn answer(disks: u32, out: &mut impl Write) -> io::Result<()> {
    let moves = 2u128.pow(disks) - 1;
    let years = moves / YEAR;
    let rest = moves % YEAR;
    let days = rest / DAY;
    let hours = rest % DAY / HOUR;
    let minutes = rest % HOUR / MINUTE;
    let seconds = rest % MINUTE;
    writeln!(out, "{} moves", moves)?;
    writeln!(out, "{} years {} days {:02}:{:02}:{:02}", years, days, hours, minutes, seconds)
}

fn main() -> io::Result<()> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    answer(line.trim().parse().unwrap(), &mut io::stdout())
}
