//! The fast writers against the textbook recursion and `format!`.

use crate::support::{recursion, Rng, Step};
use hanoi::listing::Listing;
use hanoi::solution::{run_on, Error, Output};
use hanoi::tower::{Peg, Transfer};
use std::io::{self, Write};

/// Step, disk, from and to.
type Line = fn(usize, u32, &str, &str) -> String;

fn lines(
    moves: &[Step],
    pegs: [&str; 3],
    line: impl Fn(usize, u32, &str, &str) -> String,
) -> Vec<String> {
    (1..)
        .zip(moves)
        .map(|(step, &(disk, from, to))| line(step, disk, pegs[from], pegs[to]))
        .collect()
}

#[test]
fn the_closed_form_replays_legally_between_any_pegs() {
    for (from, to) in Peg::ALL.into_iter().flat_map(|from| Peg::ALL.map(|to| (from, to))) {
        for disks in (0..=12).filter(|_| from != to) {
            let tower: Vec<u32> = (1..=disks).rev().collect();
            let mut stacks: [Vec<u32>; 3] = Default::default();
            stacks[from as usize].clone_from(&tower);
            let mut made = 0;
            for next in (Transfer { disks, from, to }).moves() {
                assert_eq!(stacks[next.from as usize].pop(), Some(next.disk));
                assert!(stacks[next.to as usize].last().is_none_or(|&top| top > next.disk));
                stacks[next.to as usize].push(next.disk);
                made += 1;
            }
            assert_eq!((&stacks[to as usize], made), (&tower, (1 << disks) - 1));
        }
    }
}

#[test]
#[should_panic(expected = "the goal must be B or C")]
fn the_start_peg_is_refused_as_the_goal() {
    let _ = Listing::new("").goal(Peg::A);
}

#[test]
#[should_panic(expected = "the goal must be B or C")]
fn the_start_peg_is_also_refused_in_the_field() {
    let mut listing = Listing::new("{to}");
    listing.goal = Peg::A;
    let _ = run_on(&mut io::empty(), &mut io::sink(), |_, out| listing.write(2, out));
}

/// Takes a few bytes at a time, and is often interrupted.
struct Trickle(Vec<u8>, Rng);

impl Write for Trickle {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self.1.pick(&[0, 1, 3, 7, 50, 5000]) {
            0 => Err(io::ErrorKind::Interrupted.into()),
            most => self.0.write(&bytes[..most.min(bytes.len())]),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn odd_templates_and_long_names_survive_a_slow_writer() {
    try_templates(0..=14);
}

#[test]
#[ignore = "slow"]
fn so_do_many_more_with_taller_towers() {
    try_templates((0..=18).cycle().take(114));
}

fn try_templates(sizes: impl Iterator<Item = u32>) {
    let parts: [(&str, Line); 12] = [
        ("{step}", |s, _, _, _| format!("{s}")),
        ("{step:6}", |s, _, _, _| format!("{s:6}")),
        ("{step:03}", |s, _, _, _| format!("{s:03}")),
        ("{step:<7}", |s, _, _, _| format!("{s:<7}")),
        ("{disk}", |_, d, _, _| format!("{d}")),
        ("{disk:2}", |_, d, _, _| format!("{d:2}")),
        ("{from}", |_, _, f, _| f.into()),
        ("{to}", |_, _, _, t| t.into()),
        ("{{disk}}", |_, _, _, _| "{disk}".into()),
        ("{what} ", |_, _, _, _| "{what} ".into()),
        ("步10", |_, _, _, _| "步10".into()),
        ("\n", |_, _, _, _| "\n".into()),
    ];
    let long = "long name ".repeat(20);
    let mut rng = Rng(2);
    for (round, disks) in (0..).zip(sizes) {
        let chosen: Vec<_> = (0..rng.below(6)).map(|_| rng.pick(&parts)).collect();
        let template: String = chosen.iter().map(|part| part.0).collect();
        let pegs = rng.pick(&[["A", "B", "C"], ["", "{to}", "中"], ["left", &long, "1"]]);
        let separator = rng.pick(&["", ", ", "\n"]);
        let goal = rng.pick(&[Peg::B, Peg::C]);
        let listing = Listing::new(&template).separator(separator).pegs(pegs).goal(goal);
        let listing = listing.before("#{case} {n} to {to}[").after("]{total:4}\n").case(7);

        let moves = recursion(disks, 0, goal as usize);
        let line = |s, d, f: &str, t: &str| chosen.iter().map(|part| part.1(s, d, f, t)).collect();
        let body = lines(&moves, pegs, line).join(separator);
        let name = pegs[goal as usize];
        let expected = format!("#7 {disks} to {name}[{body}]{:4}\n", moves.len());
        let one_by_one = |l: &Listing, disks, out: &mut Output| {
            l.write_moves(disks, Transfer { disks, from: Peg::A, to: l.goal }.moves(), out)
        };
        for write in [one_by_one, |l: &Listing, disks, out: &mut Output| l.write(disks, out)] {
            let mut sink = Trickle(Vec::new(), Rng(round));
            run_on(&mut io::empty(), &mut sink, |_, out| write(&listing, disks, out)).unwrap();
            assert!(sink.0 == expected.as_bytes(), "{listing:?}, n = {disks}");
        }
    }
}

#[test]
fn a_writer_that_takes_nothing_is_an_error() {
    let outcome = run_on(&mut io::empty(), &mut &mut [0u8; 100][..], |_, out| {
        Listing::new("{to}").write(20, out)
    });
    assert!(matches!(outcome, Err(Error::Output(_))));
}

#[test]
fn characters_split_between_reads_are_put_together() {
    struct ByteByByte<'a>(&'a [u8]);
    impl io::Read for ByteByByte<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }
    let text = "\u{feff}\u{3000}２\u{a0}🗼\n";
    for bytes in [text.into(), text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()] {
        let read = run_on(&mut ByteByByte(&bytes), &mut io::sink(), |input, _| {
            assert_eq!((input.number("n", 0..=9)?, input.word("a name")?), (2, "🗼".to_string()));
            Ok(())
        });
        read.unwrap();
    }
}
