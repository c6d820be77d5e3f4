//! The fast writers against the textbook recursion and `format!`.

use crate::support::{answer, mount, recursion, Dice, Step};
use hanoi::listing::Listing;
use hanoi::numbered::write_numbered;
use hanoi::solution::{run_on, Error, Input, Output, Result};
use hanoi::tower::{Peg, Transfer};
use std::io::{self, Write};

mount! {
    classic "../../src/bin/classic.rs"
    arrows "../../src/bin/classic-arrows.rs"
    iterative "../../src/bin/classic-iterative.rs"
    narrated "../../src/bin/classic-narrated.rs"
    steps "../../src/bin/classic-steps.rs"
    targets "../../src/bin/classic-targets.rs"
    trace "../../src/bin/classic-trace.rs"
    boj_11729 "../../src/bin/boj-11729.rs"
    boj_1914 "../../src/bin/boj-1914.rs"
    cses "../../src/bin/cses-2165.rs"
    mccme "../../src/bin/mccme-3050.rs"
    openjudge "../../src/bin/openjudge-4147.rs"
    pta "../../src/bin/pta-7-17.rs"
    ybt "../../src/bin/ybt-1205.rs"
}

type Solve = fn(&mut Input, &mut Output) -> Result<()>;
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
fn every_format_equals_the_recursion_up_to_18_disks() {
    let (upper, lower) = (["A", "B", "C"], ["a", "b", "c"]);
    let formats: [(Solve, _, _, Line); 11] = [
        (classic::solve, upper, 1, |_, d, f, t| format!("{d} {f}->{t}\n")),
        (arrows::solve, upper, 2, |_, _, f, t| format!("{f} --> {t}\n")),
        (iterative::solve, upper, 2, |_, d, f, t| format!("{d} {f}->{t}\n")),
        (narrated::solve, upper, 2, |s, d, f, t| {
            format!("第{s}次移动 Move {d}: Move from {f} to {t} !\n")
        }),
        (steps::solve, lower, 2, |s, _, f, t| format!("{s}: {f}---->{t}\n")),
        (targets::solve, upper, 2, |_, d, _, t| format!("{d}——>{t}\n")),
        (trace::solve, upper, 2, |s, d, f, t| format!("{s}: {d} from {f} ——> {t} \n")),
        (mccme::solve, ["1", "2", "3"], 2, |_, d, f, t| format!("{d} {f} {t}\n")),
        (pta::solve, lower, 2, |_, _, f, t| format!("{f} -> {t}\n")),
        (ybt::solve, ["x", "y", "z"], 1, |_, d, f, t| format!("{f}->{d}->{t}\n")),
        (openjudge::solve, ["x", "y", "z"], 2, |_, d, f, t| format!("{d}:{f}->{t}\n")),
    ];
    for (index, (solve, pegs, goal, line)) in formats.into_iter().enumerate() {
        for disks in 0..=18 {
            let expected = lines(&recursion(disks, 0, goal), pegs, line).concat();
            assert!(
                answer(solve, &format!("{disks} x y z")) == expected,
                "format {index}, n = {disks}"
            );
        }
    }
}

#[test]
fn counted_formats_equal_the_recursion_up_to_18_disks() {
    for disks in 0..=18 {
        let moves =
            lines(&recursion(disks, 0, 2), ["1", "2", "3"], |_, _, f, t| format!("{f} {t}\n"));
        let expected = format!("{}\n{}", moves.len(), moves.concat());
        for solve in [cses::solve, boj_11729::solve, boj_1914::solve] {
            assert!(answer(solve, &disks.to_string()) == expected, "n = {disks}");
        }
    }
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
fn the_iterative_rule_equals_the_closed_form() {
    for disks in 0..=14 {
        let closed = answer(|_, out| iterative::LISTING.write(disks, out), "");
        assert!(answer(iterative::solve, &disks.to_string()) == closed, "n = {disks}");
    }
}

/// Takes a few bytes at a time, and is often interrupted.
struct Trickle(Vec<u8>, Dice);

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
    let mut dice = Dice(2);
    for round in 0..114 {
        let disks = round % 19;
        let chosen: Vec<_> = (0..dice.below(6)).map(|_| dice.pick(&parts)).collect();
        let template: String = chosen.iter().map(|part| part.0).collect();
        let pegs = dice.pick(&[["A", "B", "C"], ["", "{to}", "中"], ["left", &long, "1"]]);
        let (separator, goal) = (dice.pick(&["", ", ", "\n"]), dice.pick(&[Peg::B, Peg::C]));
        let listing = Listing::new(&template).separator(separator).pegs(pegs).goal(goal);
        let listing = listing.before("#{case} {n} to {to}[").after("]{total:4}\n").case(7);

        let moves = recursion(disks, 0, goal as usize);
        let line = |s, d, f: &str, t: &str| chosen.iter().map(|part| part.1(s, d, f, t)).collect();
        let (body, name) = (lines(&moves, pegs, line).join(separator), pegs[goal as usize]);
        let expected = format!("#7 {disks} to {name}[{body}]{:4}\n", moves.len());
        for write in [|l: &Listing, n, out: &mut Output| l.write(n, out), write_numbered] {
            let mut sink = Trickle(Vec::new(), Dice(round.into()));
            run_on(&mut io::empty(), &mut sink, |_, out| write(&listing, disks, out)).unwrap();
            assert!(sink.0 == expected.as_bytes(), "{listing:?}, n = {disks}");
        }
    }
}

#[test]
fn a_writer_that_takes_nothing_is_an_error() {
    let outcome = run_on(&mut &b"20"[..], &mut &mut [0u8; 100][..], classic::solve);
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
