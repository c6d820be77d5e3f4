//! A program with the mistakes that learners make. Its first argument names the mistake.
//!
//! The tests compile this file on its own; it is also a module only so that it is linted.

use std::io::{self, Write};
use std::process::{Command, Stdio};

fn stall() -> ! {
    io::stdout().flush().unwrap();
    loop {
        std::thread::park();
    }
}

pub fn carry(disks: u32, from: usize, to: usize) -> Vec<(u32, usize, usize)> {
    match (disks, 6 - from - to) {
        (0, _) => Vec::new(),
        (_, via) => {
            [carry(disks - 1, from, via), vec![(disks, from, to)], carry(disks - 1, via, to)]
                .concat()
        }
    }
}

fn print_pegs(moves: &[(u32, usize, usize)]) {
    print!("{}", moves.iter().map(|(_, from, to)| format!("{from} {to}\n")).collect::<String>());
}

fn letter(peg: usize) -> char {
    char::from(b'@' + peg as u8)
}

fn numbers() -> Vec<u32> {
    io::read_to_string(io::stdin()).unwrap().split_whitespace().flat_map(str::parse).collect()
}

/// The recursion, with `roles` choosing the pegs of its two calls.
fn recurse(disks: u32, pegs: [usize; 3], roles: fn([usize; 3]) -> [[usize; 3]; 2]) {
    if disks > 0 {
        recurse(disks - 1, roles(pegs)[0], roles);
        println!("{} {}", pegs[0], pegs[1]);
        recurse(disks - 1, roles(pegs)[1], roles);
    }
}

/// For cses-2165, boj-11729 and boj-1914.
fn count_and_list(fault: &str, n: u32) {
    let total = (1u128 << n) - 1;
    match fault {
        "float" if total >= 1_000_000 => println!("{:.5}e+06", total as f64 / 1e6),
        "32-bits" => println!("{}", total as i32),
        "64-bits" => println!("{}", total as u64),
        "no-minus-one" => println!("{}", total + 1),
        "counts-by-moving" if n > 30 => stall(),
        "joins-strings" if n > 9 => stall(),
        "endless-from-four" if n > 3 => stall(),
        "prompt" => println!("Enter the number of disks: {total}"),
        "prompt-line" => println!("How many disks?\n{total}"),
        _ => println!("{total}"),
    }
    match fault {
        "flushes" if n > 9 => {
            print_pegs(&carry(n, 1, 3)[..500]);
            stall()
        }
        "never-swaps" => recurse(n, [1, 3, 2], |pegs| [pegs; 2]),
        "spare-is-two" => recurse(n, [1, 3, 2], |[from, to, _]| [[from, 2, 2], [2, to, 2]]),
        "total-inside" => {
            (1..).zip(carry(n, 1, 3)).for_each(|(k, (_, f, t))| println!("{f} {t}\n{k}"))
        }
        "ignores-parity" => print_pegs(&carry(n, 1, 2 + n as usize % 2)),
        _ if n <= 20 || fault == "always-lists" => print_pegs(&carry(n, 1, 3)),
        _ => {}
    }
}

/// Never stops at zero disks.
#[allow(unconditional_recursion)]
fn descend(disks: u32) -> u64 {
    std::hint::black_box(descend(disks.wrapping_sub(1))) + 1
}

fn four_pegs(disks: u32) -> u128 {
    let mut counts = vec![0];
    for n in 1..=disks as usize {
        counts.push(
            (1..=n.min(99)).map(|rest| 2 * counts[n - rest] + (1 << rest) - 1).min().unwrap(),
        );
    }
    counts[disks as usize]
}

/// For luogu-p1242: each misplaced disk, the largest first, goes straight to its goal.
fn greedy(numbers: &[u32]) {
    fn bring(disk: usize, to: usize, pegs: &mut [usize], made: &mut u32) {
        let from = pegs[disk];
        if from != to {
            (1..disk).rev().for_each(|smaller| bring(smaller, 6 - from - to, pegs, made));
            println!("move {disk} from {} to {}", letter(from), letter(to));
            (pegs[disk], *made) = (to, *made + 1);
        }
    }
    let (disks, mut rest, mut made) = (numbers[0] as usize, numbers[1..].iter(), 0);
    let [mut pegs, goal] = [(); 2].map(|()| {
        let mut pegs = vec![0; disks + 1];
        for peg in 1..=3 {
            let height = *rest.next().unwrap() as usize;
            rest.by_ref().take(height).for_each(|&disk| pegs[disk as usize] = peg);
        }
        pegs
    });
    (1..=disks).rev().for_each(|disk| bring(disk, goal[disk], &mut pegs, &mut made));
    println!("{made}");
}

/// For hdu-1997: an empty peg's array keeps the disks of an earlier case.
fn stale(numbers: &[u32]) {
    let (mut rest, mut piles) = (numbers[1..].iter().copied(), [[0; 66]; 3]);
    while let Some(disks) = rest.next() {
        for pile in &mut piles {
            for at in 0..rest.next().unwrap() as usize {
                (pile[at], pile[at + 1]) = (rest.next().unwrap(), 0);
            }
        }
        let (mut used, [mut from, mut spare, mut to]) = ([0; 3], [0, 1, 2]);
        let occurs = (1..=disks).rev().all(|disk| {
            let (peg, role) =
                if piles[from][used[from]] == disk { (from, &mut to) } else { (to, &mut from) };
            std::mem::swap(role, &mut spare);
            used[peg] += 1;
            piles[peg][used[peg] - 1] == disk
        });
        println!("{occurs}");
    }
}

/// Runs a right program and spoils its output.
fn damage(kind: &str, program: &str) {
    let mut text = Command::new(program).stdin(Stdio::inherit()).output().unwrap().stdout;
    let last = text.iter().rposition(u8::is_ascii_alphanumeric).unwrap();
    match kind {
        "changed" => text[last] ^= 1,
        "shortened" => text.truncate(last),
        _ => text.extend(text.clone()),
    }
    io::stdout().write_all(&text).unwrap();
}

fn flood(mut out: impl Write, text: &str) {
    while out.write_all(text.repeat(1000).as_bytes()).is_ok() {}
}

#[allow(clippy::zombie_processes)]
fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    match &arguments[1][..] {
        "damage" => damage(&arguments[2], &arguments[3]),
        "greedy" => greedy(&numbers()),
        "stale" => stale(&numbers()),
        "no-base-case" => numbers().into_iter().for_each(|n| match n {
            0 => println!("{}", descend(n)),
            _ => println!("{}", four_pegs(n)),
        }),
        "third-peg" => carry(numbers()[0], 1, 3).into_iter().for_each(|(disk, from, to)| {
            println!("{disk} {}->{}", letter(from), letter(to));
        }),
        "step-for-disk" => {
            let (n, k) = numbers().split_first().map(|(&n, k)| (n, k[0])).unwrap();
            let (_, from, to) = carry(n, 1, 3)[k as usize - 1];
            println!("#{k}: {}->{}\n{}", letter(from), letter(to), (1 << n) - 1);
        }
        "stalls-in-a-line" => {
            print!("Problem #1\n\nA=>   64 6");
            stall()
        }
        "endless-output" => flood(io::stdout(), "1 A->C\n1 C->A\n"),
        "endless-line" => flood(io::stdout(), "x"),
        "error-flood" => flood(io::stderr(), "debug\n"),
        "bad-bytes" => io::stdout().write_all(b"\xff\x1b[2J\x07\n").unwrap(),
        "exit-code" => {
            eprintln!("oh \x1b[2J no");
            std::process::exit(7)
        }
        "crlf" => carry(numbers()[0], 1, 3).iter().for_each(|(d, f, t)| print!("{d} {f} {t} \r\n")),
        // The test learns that this child is gone when its connection closes.
        "hold" => {
            let _connection = std::net::TcpStream::connect(&arguments[2]).unwrap();
            let _ = std::fs::write(&arguments[3], "");
            stall()
        }
        "leave-child" | "stall-with-child" => {
            Command::new(&arguments[0]).arg("hold").args(&arguments[2..]).spawn().unwrap();
            while std::fs::remove_file(&arguments[3]).is_err() {
                std::thread::yield_now();
            }
            if arguments[1] == "stall-with-child" {
                stall()
            }
        }
        fault => count_and_list(fault, numbers()[0]),
    }
}
