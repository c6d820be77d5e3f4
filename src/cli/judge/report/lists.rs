//! What is wrong with the three lists that a function moves the disks between.

use crate::catalog::function::Callee;
use crate::judge::code::tokens;
use crate::judge::function::{BadMove, Lists};
use crate::language::Language;
use crate::text::{escaped, shortened};
use hanoi::tower::Peg;

fn lines(lists: &Lists) -> String {
    let line = |peg| format!("  {peg} = {}\n", shortened(&escaped(&lists.0[peg as usize]), 70));
    Peg::ALL.map(line).concat()
}

/// For lists in which C is not the `tower` that A held at the start.
pub fn explain(lists: &Lists, tower: &[i64], cause: Option<String>) -> String {
    let [a, b, c] = Peg::ALL.map(|peg| lists.disks(peg));
    let wanted = format!("{tower:?}").replace(' ', "");
    let text = format!("After the call, C must be {wanted}. But the lists are:\n{}", lines(lists));
    let is_missing = |disk| [&a, &b, &c].iter().all(|list| !list.contains(disk));
    let sign = if a == tower && b.is_empty() && c.is_empty() {
        "No disk has moved, and C is still empty."
    } else if tower.iter().any(is_missing) {
        "Some disks are in none of the lists."
    } else if b == tower {
        return text + "The tower has ended on B, but the goal is C.\n";
    } else {
        return text;
    };
    format!("{text}{sign}\n{}", cause.unwrap_or_default())
}

/// Whole lines, if the source shows why the disks do not reach the caller's third list.
pub fn cause_in_source(source: &str, callee: &Callee) -> Option<String> {
    let tokens = tokens(source, callee.language());
    if callee.language() == Language::Cpp {
        let is_copied = |run: &[&str]| matches!(run, ["(" | ",", "vector", "<", "int", ">", name, "," | ")"] if *name != "&");
        let advice = "Pass the lists by reference, as `vector<int>&`. A copy changes nothing.\n";
        return tokens.windows(7).any(is_copied).then(|| advice.to_string());
    }
    // The third list is the last parameter, whatever the user calls it.
    let rest = &tokens[tokens.iter().position(|token| *token == callee.name())?..];
    let (heading, body) = rest.split_at(rest.iter().position(|token| *token == ")")?);
    let last = heading.rsplit(|token| *token == ",").next()?;
    let name = if callee.language() == Language::Java { last.last()? } else { last.first()? };
    let is_assigned = |run: &[&str]| run[0] != "." && run[1..3] == [*name, "="] && run[3] != "=";
    body.windows(4).any(is_assigned).then(|| {
        let name = escaped(name);
        format!("Change the lists in place: `{name} = ...` does not change the caller's list.\n")
    })
}

pub fn bad_move(bad: &BadMove) -> String {
    let BadMove { number, disk, smaller, peg, after } = bad;
    format!(
            "Move {number} puts disk {disk} on the smaller disk {smaller}, in {peg}. The lists after it are:\n{}",
            lines(after)
        )
}
