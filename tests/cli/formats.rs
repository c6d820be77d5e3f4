//! Judges' formats, printed without our code.

pub const ABC: [&str; 3] = ["A", "B", "C"];

fn carry(disks: u32, from: usize, to: usize) -> Vec<(u32, usize, usize)> {
    match (disks, 6 - from - to) {
        (0, _) => Vec::new(),
        (_, via) => {
            [carry(disks - 1, from, via), vec![(disks, from, to)], carry(disks - 1, via, to)]
                .concat()
        }
    }
}

/// From the first peg to the third. `<s>`, `<d>`, `<f>` and `<t>` are step, disk, from and to.
pub fn moves(disks: u32, line: &str, pegs: [&str; 3]) -> Vec<String> {
    let fill = |(step, (disk, from, to)): (u32, (u32, usize, usize))| {
        let line = line
            .replace("<s>", &step.to_string())
            .replace("<s3>", &format!("{step:3}"))
            .replace("<s4>", &format!("{step:4}"));
        line.replace("<d>", &disk.to_string())
            .replace("<f>", pegs[from - 1])
            .replace("<t>", pegs[to - 1])
    };
    (1..).zip(carry(disks, 1, 3)).map(fill).collect()
}

pub fn list(disks: u32, line: &str) -> String {
    moves(disks, line, ABC).concat()
}

/// The size of the sample, and the judge's input and output for any size.
pub type JudgeFormat = (u32, fn(u32) -> (String, String));

pub const FORMATS: &[JudgeFormat] = &[
    // With three moves, part of a name could pass for wording, and wording for part of a name.
    (2, |n| (format!("{n}\n"), moves(n, "peg<t> <d> <f>\n", ["1", "2", "3"]).concat())),
    (2, |n| (format!("{n}\n"), moves(n, "<t> <- <f>\n", ["start", "via", "end"]).concat())),
    (2, |n| (format!("{n}\n"), list(n, "<f><t>\n"))),
    (3, |n| {
        (
            format!("{n}\n"),
            moves(n, "第<s>步：<d>号盘从<f>柱移至<t>柱 \n", ["甲", "丙", "乙"]).concat(),
        )
    }),
    (7, |n| {
        (
            format!("{n}\n"),
            format!("{n} disks\n{}Total: {}\n", list(n, "<s3>. <d> to <t>\n"), (1 << n) - 1),
        )
    }),
    (2, |n| {
        (format!("n = {n}\n"), format!("[{}]\n", moves(n, "[<f>,<t>]", ["1", "2", "3"]).join(", ")))
    }),
    (2, |n| {
        (
            format!("{n}\n"),
            list(
                n,
                "<f> \"\\n\\\" {disk} {} $move @end */ /* \u{202e} % %d ??/ \\u0022 ' \x07 <t>\n",
            ),
        )
    }),
    (3, |n| {
        let [start, spare, goal] = if n == 3 { ABC } else { ["north", "7", "x"] };
        let output = format!(
            "{start} to {goal}:\n{}",
            moves(n, "<f>=><t>\n", [start, spare, goal]).concat()
        );
        (format!("\"{goal}\", {n}, \"{start}\", \"{spare}\"\n"), output)
    }),
    (4, |n| {
        let pegs = if n == 4 { ["1", "3", "2"] } else { ["3", "2", "1"] };
        (format!("{n} {} {}\n", pegs[0], pegs[2]), moves(n, "<d> <f> <t>\n", pegs).concat())
    }),
    (3, |n| (format!("2\n{n}\n1\n"), format!("Case 1:\n{}\nCase 2:\nA C\n", list(n, "<f> <t>\n")))),
    (2, |n| {
        (
            format!("1\n{n}\n0\n"),
            format!("1 A C\n1\n{}{}\n", list(n, "<s> <f> <t>\n"), (1 << n) - 1),
        )
    }),
    (2, |n| (format!("{n}\n{n}\n"), list(n, "take <d> from <f>\nput it on <t>\n").repeat(2))),
    (3, |n| {
        (
            format!("{n}\n"),
            format!("total: {:4}\n{}", (1 << n) - 1, list(n, "[STEP<s4>] <f>-><t>\n")),
        )
    }),
    (3, |n| {
        (
            format!("{n}\n"),
            list(
                n,
                &format!(
                    "Move <s> of {}: disk <d> of {n} goes from the tower <f> to the tower <t>\n",
                    (1 << n) - 1
                ),
            ),
        )
    }),
    (3, |n| {
        let pegs = if n == 3 { ["a", "b", "c"] } else { ["P", "Q", "R"] };
        let closing =
            format!("It takes a total of {} moves from {} to {}\n", (1 << n) - 1, pegs[0], pegs[2]);
        (format!("{n} {}\n", pegs.join(" ")), moves(n, "<f> <t>\n", pegs).concat() + &closing)
    }),
    (3, |n| {
        (
            format!("{n}\n"),
            moves(n, "<f> <t>\n", ["1", "2", "3"]).concat()
                + &format!("All {n} disks are on peg 3\n"),
        )
    }),
    (4, |n| {
        let pegs = if n == 4 { ["L", "M", "R"] } else { ["R", "L", "M"] };
        (
            format!("n = {n}, from = {}, to = {}\n", pegs[0], pegs[2]),
            format!("[{}]\n", moves(n, "(<f>,<t>)", pegs).join(", ")),
        )
    }),
    (4, |n| {
        let pegs = if n == 4 { ["left", "mid", "right"] } else { ["right", "left", "mid"] };
        (format!("{}\n{}\n{n}\n", pegs[0], pegs[2]), moves(n, "<f> to <t>\n", pegs).concat())
    }),
    // Several words in a case, until the end of the input.
    (3, |n| {
        let case = |n, number| format!("Case {number}:\n{}", list(n, "<f> <t>\n"));
        (format!("n = {n}\nn = 2\n"), case(n, 1) + &case(2, 2))
    }),
    (3, |n| {
        let case = |n, pegs| moves(n, "<f> <t>\n", pegs).concat();
        (format!("{n} a b c\n2 z x y\n"), case(n, ["a", "b", "c"]) + &case(2, ["z", "x", "y"]))
    }),
    // The count alone.
    (3, |n| (format!("{n}\n"), format!("{}\n", (1u128 << n) - 1))),
    (3, |n| {
        (format!("2\n1\n{n}\n"), format!("Case #1: 1 步\n\nCase #2: {} 步\n", (1u128 << n) - 1))
    }),
];

/// For a quick run: text that looks like code, and names in quotes.
pub const FEW_FORMATS: &[JudgeFormat] = &[FORMATS[6], FORMATS[7]];
