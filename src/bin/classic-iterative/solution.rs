// Classic: Without recursion
//
// Disk 1 makes the moves 1, 3, 5, and so on. It always visits the pegs in the same order:
// A -> B -> C -> A for even n, and A -> C -> B -> A for odd n. Between two of its moves, only one
// other move is legal. Of the two other pegs, the smaller top disk goes onto the larger one, or
// onto the empty peg.
use std::io::{self, BufWriter, Write};

const NAMES: &[u8] = b"ABC";

pub fn print_moves(disks: usize, out: &mut impl Write) -> io::Result<()> {
    // Each pile stands on a floor that is wider than every disk.
    let floor = disks + 1;
    let mut piles = [(1..=floor).rev().collect(), vec![floor], vec![floor]];
    let labels: Vec<String> = (0..=disks).map(|disk| disk.to_string()).collect();
    // The pegs in the order in which disk 1 visits them, from the one that it is on.
    let mut circle = if disks % 2 == 1 { [0, 2, 1] } else { [0, 1, 2] };
    let mut is_turn_of_disk_1 = true;
    while piles[2].len() < floor {
        let [here, ahead, behind] = circle;
        let (from, to) = if is_turn_of_disk_1 {
            circle = [ahead, behind, here];
            (here, ahead)
        } else if piles[ahead].last() < piles[behind].last() {
            (ahead, behind)
        } else {
            (behind, ahead)
        };
        let disk = piles[from].pop().unwrap();
        piles[to].push(disk);
        // Ready-made bytes are several times faster than `writeln!`.
        out.write_all(labels[disk].as_bytes())?;
        out.write_all(&[b' ', NAMES[from], b'-', b'>', NAMES[to], b'\n'])?;
        is_turn_of_disk_1 = !is_turn_of_disk_1;
    }
    Ok(())
}

fn main() -> io::Result<()> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    let mut out = BufWriter::new(io::stdout());
    print_moves(line.trim().parse().unwrap(), &mut out)?;
    out.flush()
}
