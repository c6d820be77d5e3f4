//! Programs that test the judge itself. They are not attempts at a solution.

use crate::support::{moves, numbers};
use std::io::{self, Write};
use std::process::{Command, Stdio};

fn sleep_forever() -> ! {
    loop {
        std::thread::park();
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

/// Uses about a kilobyte of stack for each level.
fn descend(levels: u32) -> u8 {
    let frame = std::hint::black_box([levels as u8; 1000]);
    if levels == 0 {
        0
    } else {
        descend(levels - 1) ^ std::hint::black_box(&frame)[999]
    }
}

fn print_moves(ending: &str) {
    moves(numbers()[0], 1, 3)
        .iter()
        .for_each(|(disk, from, to)| print!("{disk} {from} {to}{ending}"));
}

#[allow(clippy::zombie_processes)]
pub fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    match &arguments[1][..] {
        "damage" => damage(&arguments[2], &arguments[3]),
        "endless-output" => flood(io::stdout(), "1 A->C\n1 C->A\n"),
        "endless-line" => flood(io::stdout(), "x"),
        "error-flood" => flood(io::stderr(), "debug\n"),
        "bad-bytes" => io::stdout().write_all(b"\xff\x1b[2J\x07\n").unwrap(),
        "exit-code" => {
            eprintln!("oh \x1b[2J no");
            std::process::exit(7)
        }
        "sleep" => sleep_forever(),
        "endless-memory" => loop {
            std::hint::black_box(vec![1u8; 1 << 20]).leak();
        },
        // These five print the answer to mccme-3050.
        "crlf" => print_moves(" \r\n"),
        "nap" => {
            std::thread::sleep(std::time::Duration::from_millis(500));
            print_moves("\n")
        }
        "forty-megabytes" => {
            std::hint::black_box(vec![1u8; 40 << 20]);
            print_moves("\n")
        }
        "deep-stack" => {
            std::hint::black_box(descend(30_000));
            print_moves("\n")
        }
        "right-but-exit-code" => {
            print_moves("\n");
            std::process::exit(3)
        }
        // The test learns that this child is gone when its connection closes.
        "hold" => {
            let _connection = std::net::TcpStream::connect(&arguments[2]).unwrap();
            let _ = std::fs::write(&arguments[3], "");
            sleep_forever()
        }
        kind => {
            Command::new(&arguments[0]).arg("hold").args(&arguments[2..]).spawn().unwrap();
            while std::fs::remove_file(&arguments[3]).is_err() {
                std::thread::yield_now();
            }
            if kind == "sleep-with-child" {
                sleep_forever()
            }
        }
    }
}
