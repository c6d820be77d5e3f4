//! `hanoi show`.

use crate::support::{hanoi, one_line, stdout};
use predicates::str::contains;

#[test]
fn every_step_is_drawn_with_its_move() {
    hanoi(&["show", "1", "--to", "B"]).assert().success().stdout(
        "Start
   =1=   |    |
  --A----B----C--

Move 1 of 1: disk 1 from A to B
    |   =1=   |
  --A----B----C--
",
    );
}

#[test]
fn any_tower_fits_80_columns() {
    for disks in 1..=64 {
        let middle = (1u64 << (disks - 1)).to_string();
        let shown =
            stdout(hanoi(&["show", &disks.to_string(), "--at", &middle]).assert().success());
        assert!(shown.contains(&format!("disk {disks} from A to C")), "{shown}");
        assert!(shown.lines().all(|line| line.len() <= 80), "{shown}");
    }
    let end = hanoi(&["show", "64", "--at", &u64::MAX.to_string()]).assert().success();
    end.stdout(contains("  A:\n  B:\n  C: 64 63 62"));
}

#[test]
fn the_call_stack_fits_80_columns_and_ends_with_the_call_that_moves() {
    for disks in 1..=64 {
        let shown =
            stdout(hanoi(&["show", &disks.to_string(), "--calls", "--at", "1"]).assert().success());
        let to = if disks % 2 == 1 { "to C, spare B" } else { "to B, spare C" };
        assert!(
            shown.matches("carry(").count() == disks
                && shown.contains(&format!("> carry(1, from A, {to})")),
            "{shown}"
        );
        assert!(shown.lines().all(|line| line.len() <= 80), "{shown}");
    }
}

#[test]
fn off_a_terminal_the_animation_is_the_plain_steps() {
    hanoi(&["show", "3", "--play", "--delay", "60000"])
        .assert()
        .success()
        .stdout(stdout(hanoi(&["show", "3"]).assert().success()));
}

#[test]
fn values_out_of_range_are_refused() {
    for call in [&["65"][..], &["-1"], &["3", "--at", "8"], &["3", "--to", "A"]] {
        hanoi(&["show"]).args(call).assert().code(2).stdout("").stderr(one_line());
    }
}
