//! The floor, and the ways in which solutions are usually written.

use std::fs::File;
use std::io::{self, BufWriter, Write};

pub fn run(method: &str, format: &str) {
    let number: usize = io::read_to_string(io::stdin()).unwrap().trim().parse().unwrap();
    match method {
        "floor" => floor(number),
        "flush" => formatted(number, format, io::stdout().lock()),
        "bufwriter" => formatted(number, format, BufWriter::new(io::stdout().lock())),
        "buffer" => hand_kept(number, format),
        _ => panic!("no baseline {method}"),
    }
}

fn raw_stdout() -> File {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdout()).try_clone_to_owned();
    handle.unwrap().into()
}

/// Only calls `write`, from a fixed buffer.
fn floor(bytes: usize) {
    let buffer = vec![b'x'; 256 * 1024];
    let mut out = raw_stdout();
    for start in (0..bytes).step_by(buffer.len()) {
        out.write_all(&buffer[..buffer.len().min(bytes - start)]).unwrap();
    }
}

fn carry(disks: usize, [from, to, spare]: [u8; 3], print: &mut impl FnMut(usize, u8, u8)) {
    if disks > 0 {
        carry(disks - 1, [from, spare, to], print);
        print(disks, from, to);
        carry(disks - 1, [spare, to, from], print);
    }
}

fn pegs(format: &str) -> [u8; 3] {
    match format {
        "classic" => *b"ABC",
        "classic-steps" => *b"acb",
        _ => *b"ACB",
    }
}

fn formatted(disks: usize, format: &str, mut out: impl Write) {
    let numbered = format == "classic-steps";
    let mut step = 0u64;
    carry(disks, pegs(format), &mut |disk, from, to| {
        let (from, to) = (char::from(from), char::from(to));
        step += 1;
        if numbered {
            writeln!(out, "{step}: {from}---->{to}").unwrap()
        } else {
            writeln!(out, "{disk} {from}->{to}").unwrap()
        }
    });
    out.flush().unwrap();
}

fn hand_kept(disks: usize, format: &str) {
    let mut buffer = Vec::with_capacity(64 * 1024 + 8);
    let mut out = raw_stdout();
    carry(disks, pegs(format), &mut |disk, from, to| {
        if disk >= 10 {
            buffer.push(b'0' + (disk / 10) as u8);
        }
        buffer.extend_from_slice(&[b'0' + (disk % 10) as u8, b' ', from, b'-', b'>', to, b'\n']);
        if buffer.len() >= 64 * 1024 {
            out.write_all(&buffer).unwrap();
            buffer.clear();
        }
    });
    out.write_all(&buffer).unwrap();
}
