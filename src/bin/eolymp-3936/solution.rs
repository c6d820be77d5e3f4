// Eolymp 3936: Towers of Hanoi
// https://basecamp.eolymp.com/en/problems/3936
//
// The largest disk can move only while all the others wait on the spare peg. Carrying those n - 1
// disks is the same puzzle, one disk smaller, so the function calls itself.
use std::collections::HashMap;
use std::io::{self, BufWriter, Write};

/// Carries the top `n` disks from peg `from` to peg `to`.
fn carry(n: u32, from: char, to: char, spare: char, out: &mut impl Write) -> io::Result<()> {
    if n == 0 {
        return Ok(()); // the base case: nothing to do
    }
    // The smaller disks get out of the way.
    carry(n - 1, from, spare, to, out)?;
    // The largest disk moves.
    writeln!(out, "{} {}", from, to)?;
    // The smaller disks come back onto it.
    carry(n - 1, spare, to, from, out)
}

/// The same, but faster. Towers of 12 disks come again and again, so their text is made only once.
fn carry_fast(
    n: u32,
    from: char,
    to: char,
    spare: char,
    cache: &mut HashMap<(char, char), Vec<u8>>,
    out: &mut impl Write,
) -> io::Result<()> {
    if n <= 12 {
        // In one run of the recursion, n is always the same here. So the two pegs name the text.
        let text = cache.entry((from, to)).or_default();
        if text.is_empty() {
            carry(n, from, to, spare, text)?;
        }
        return out.write_all(text);
    }
    carry_fast(n - 1, from, spare, to, cache, out)?;
    writeln!(out, "{} {}", from, to)?;
    carry_fast(n - 1, spare, to, from, cache, out)
}

fn main() -> io::Result<()> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    let disks: u32 = line.trim().parse().unwrap();
    let mut out = BufWriter::with_capacity(1 << 18, io::stdout());
    carry_fast(disks, '1', '2', '3', &mut HashMap::new(), &mut out)?;
    out.flush()
}
