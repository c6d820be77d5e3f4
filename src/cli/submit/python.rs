//! Generates a listing in Python 3.6.

use super::listing::{escape, variable, Code, Program, IDEA, IN_FRAME};
use crate::catalog::format::Naming;
use hanoi::cases::Cases;
use hanoi::internal::template::{parse, Field, Piece};

/// `from` is a keyword.
const IN_MOVE: [&str; 3] = ["source", "target", "spare"];

pub fn generate(program: &Program) -> String {
    let (format, mut code) = (program.format, Code::default());
    let remembers = !format.is_numbered() && !format.is_count();
    let imports = [
        ("functools", remembers && !format.is_iterative),
        ("itertools", format.is_numbered() || format.is_iterative),
        ("re", !format.shape.punctuation.is_empty()),
        ("sys", true),
    ];
    code.add(format!("# {}", program.heading()));
    code.add_all(
        imports.iter().filter(|import| import.1).map(|import| format!("import {}", import.0)),
    );
    code.add("\n");
    let shared = program.case_fields_in_moves().into_iter().map(|field| variable(field, IN_MOVE));
    let shared: String = shared.flat_map(|name| [", ", name]).collect();
    if !format.is_count() {
        carry(program, &shared, &mut code);
    }
    // The list of chunks grows with the output, and nobody can list more than 30 disks.
    let most = if remembers { 30 } else { 64 };
    code.add("def solve(words, out):");
    solve(program, &shared, most, &mut code);
    code.depth = 0;
    let marks: String = format.shape.punctuation.chars().flat_map(|mark| ['\\', mark]).collect();
    let split = match marks.is_empty() {
        true => "line.split()".to_string(),
        false => format!("re.findall(r\"[^\\s{marks}]+\", line)"),
    };
    code.add("\n\nlines = (line.decode(\"utf-8-sig\") for line in sys.stdin.buffer)");
    code.add("with open(sys.stdout.fileno(), \"w\", encoding=\"utf-8\", closefd=False) as stdout:\n    try:");
    code.add(format!("        solve((word for line in lines for word in {split}), stdout)"));
    code.add("    except (StopIteration, ValueError):");
    code.add(format!(
        "        print(\"error: {}\", file=sys.stderr)\n        sys.exit(2)",
        program.expected(most)
    ));
    code.text
}

fn carry(program: &Program, shared: &str, code: &mut Code) {
    let format = program.format;
    let mut line = text(&format.line, IN_MOVE);
    if !format.separator.is_empty() {
        line = format!(
            "{line} if n == 1 else {}",
            text(&format!("{0}{1}{0}", format.separator, format.line), IN_MOVE)
        );
    }
    if format.is_numbered() {
        let rest = format!("{shared}, steps, out)");
        code.add(format!(
            "def carry(n, source, target, spare{rest}:\n    \"\"\"{IDEA}\"\"\"\n    if n > 0:"
        ));
        code.depth = 2;
        code.add(format!(
            "carry(n - 1, source, spare, target{rest}\nstep = next(steps)\nout.write({line})"
        ));
        code.add(format!("carry(n - 1, spare, target, source{rest}"));
    } else if format.is_iterative {
        code.add("def carry(disks, *pegs):");
        code.depth = 1;
        code.add(
            "\"\"\"Builds the moves of 1 disk, then of 2 disks, and so on, between all pegs.\"\"\"",
        );
        code.add("known = {order: [] for order in itertools.permutations(pegs)}");
        code.add("for n in range(1, disks + 1):\n    smaller = dict(known)\n    for source, target, spare in smaller:");
        code.add(format!("        move = {line}"));
        code.add("        chunks = smaller[source, spare, target] + [move] + smaller[spare, target, source]");
        code.add(
            "        known[source, target, spare] = [\"\".join(chunks)] if n <= 12 else chunks",
        );
        code.add("return known[pegs]");
    } else {
        code.add(format!(
            "@functools.lru_cache(maxsize=None)\ndef carry(n, source, target, spare{shared}):"
        ));
        code.depth = 1;
        code.add(format!("\"\"\"{IDEA}\"\"\"\nif n == 0:\n    return []\nmove = {line}"));
        code.add(format!(
            "chunks = carry(n - 1, source, spare, target{shared}) + [move] + carry(n - 1, spare, target, source{shared})"
        ));
        code.add("return [\"\".join(chunks)] if n <= 12 else chunks  # small towers repeat, and share one text");
    }
    code.depth = 0;
    code.add("\n");
}

fn solve(program: &Program, shared: &str, most: u32, code: &mut Code) {
    let format = program.format;
    code.depth = 1;
    let mut next = "next(words)";
    if program.cases == Cases::Counted {
        code.add("for test in range(1, int(next(words)) + 1):");
    } else if program.cases != Cases::One {
        code.add(if program.counts_cases() {
            "for test, first in enumerate(words, 1):"
        } else {
            "for first in words:"
        });
        code.add_if(program.cases != Cases::UntilEnd, "    if first == \"0\":\n        break");
        next = "first";
    }
    code.depth += usize::from(program.cases != Cases::One);
    let (mut names, mut values) = (Vec::new(), Vec::new());
    for variable in program.variables() {
        names.push(variable.unwrap_or("_"));
        values.push(if variable == Some("disks") {
            format!("int({next})")
        } else {
            next.to_string()
        });
        next = "next(words)";
    }
    for (names, values) in names.chunks(4).zip(values.chunks(4)) {
        code.add(format!("{} = {}", names.join(", "), values.join(", ")));
    }
    code.add(format!("if not 0 <= disks <= {most}:\n    raise ValueError"));
    let all: Vec<_> = format.pegs.iter().map(|name| literal(name)).collect();
    code.add_if(
        program.naming == Naming::Picked,
        format!("[spare] = {{{}}} - {{start, goal}}", all.join(", ")),
    );
    code.add_if(
        !format.between.is_empty(),
        format!("if test > 1:\n    out.write({})", literal(&format.between)),
    );
    code.add_if(program.prints(Field::Total), "total = 2 ** disks - 1");
    code.add_if(
        !format.before.is_empty(),
        format!("out.write({})", text(&format.before, IN_FRAME)),
    );
    let call = format!("carry(disks, {}{shared}", program.pegs(literal).join(", "));
    code.add_if(format.is_numbered(), format!("{call}, itertools.count(1), out)"));
    code.add_if(!format.is_numbered() && !format.is_count(), format!("out.writelines({call}))"));
    code.add_if(!format.after.is_empty(), format!("out.write({})", text(&format.after, IN_FRAME)));
}

fn inside_literal(text: &str) -> String {
    escape(text, |c| format!("\\u{:04x}", c as u32))
}

fn literal(text: &str) -> String {
    format!("\"{}\"", inside_literal(text))
}

/// An expression for a template: an f-string, or a plain string if it has no fields.
fn text(template: &str, pegs: [&'static str; 3]) -> String {
    let pieces = parse(template);
    let has_fields = pieces.iter().any(|piece| matches!(piece, Piece::Field(..)));
    let part = |piece: &Piece<&str>| match *piece {
        Piece::Text(text) if has_fields => {
            inside_literal(text).replace('{', "{{").replace('}', "}}")
        }
        Piece::Text(text) => inside_literal(text),
        Piece::Field(field, padding) => {
            format!("{{{}{}}}", variable(field, pegs), padding.suffix())
        }
    };
    format!(
        "{}\"{}\"",
        if has_fields { "f" } else { "" },
        pieces.iter().map(part).collect::<String>()
    )
}
