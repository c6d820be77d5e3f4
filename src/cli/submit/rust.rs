//! Generates a listing in Rust, already laid out as rustfmt would do it.

use super::listing::{escape, variable, Code, Program, IDEA, IN_FRAME, IN_MOVE};
use crate::catalog::format::Naming;
use hanoi::cases::Cases;
use hanoi::internal::template::{parse, Field, Piece};

const MOST_LINES: usize = 60;
/// rustfmt breaks a call whose arguments are wider than this.
const CALL_WIDTH: usize = 60;

pub fn generate(program: &Program) -> String {
    // Step numbers never repeat, so there is nothing to remember. A long format has no room for it.
    let remembers = !program.format.is_numbered() && !program.format.is_count();
    let is_short =
        |text: &String| text.lines().count() <= MOST_LINES || program.cases != Cases::One;
    Some(source(program, remembers)).filter(is_short).unwrap_or_else(|| source(program, false))
}

fn source(program: &Program, remembers: bool) -> String {
    let mut code = Code::default();
    code.add(format!("//! {}\n", program.heading()));
    code.add("use std::io::{self, BufRead, ErrorKind::*, Result, Write};\n");
    code.add_if(remembers, "/// The text of a small tower's moves, by its height and its pegs.");
    code.add_if(
        remembers,
        "type Known<'a> = std::collections::BTreeMap<(u32, [&'a str; 3]), Vec<u8>>;\n",
    );
    if !program.format.is_count() {
        carry(program, remembers, &mut code);
    }
    solve(program, remembers, &mut code);
    let marks = literal(&format!("\u{feff}\x1a{}", program.format.shape.punctuation));
    let replace = format!("replace(|c| {marks}.contains(c), \" \")");
    code.add(
        "/// The words of the input, without the byte-order mark and the Ctrl-Z of a Windows file.",
    );
    code.add("fn words() -> impl Iterator<Item = &'static str> {");
    code.add("let lines = io::BufReader::new(io::stdin()).split(b'\\n');");
    code.add("lines.take_while(Result::is_ok).flatten().flat_map(|line| {");
    code.add(match replace.len() <= 49 {
        true => format!("let line = String::from_utf8_lossy(&line).{replace};"),
        false => format!("let line = String::from_utf8_lossy(&line);\nlet line = line.{replace};"),
    });
    code.add("Box::leak(line.into_boxed_str()).split_whitespace()\n})\n}\n");
    code.add("fn main() {\nlet mut out = io::BufWriter::with_capacity(1 << 20, io::stdout());");
    code.add(
        "let (code, message) = match solve(&mut out).and(out.flush()).map_err(|e| e.kind()) {",
    );
    code.add(format!(
        "Ok(()) | Err(BrokenPipe) => return,\nErr(InvalidInput) => (2, {:?}),",
        program.expected(64)
    ));
    code.add("Err(_) => (1, \"cannot write the output\"),\n};");
    code.add("eprintln!(\"error: {}\", message);\nstd::process::exit(code)\n}");
    code.text
}

/// What `carry` takes between its pegs and `out`: each as a parameter, and its name.
fn extras(program: &Program, remembers: bool) -> Vec<(String, &'static str)> {
    let typed = |field| {
        let name = variable(field, IN_MOVE);
        (format!("{name}: {}", if field == Field::Disks { "u32" } else { "u64" }), name)
    };
    let mut extras: Vec<_> = program.case_fields_in_moves().into_iter().map(typed).collect();
    extras.extend(remembers.then(|| ("known: &Known".into(), "known")));
    extras.extend(program.format.is_numbered().then(|| ("step: &mut u64".into(), "step")));
    extras
}

fn carry(program: &Program, remembers: bool, code: &mut Code) {
    let (format, extras) = (program.format, extras(program, remembers));
    let mut parameters = vec!["n: u32", "pegs: [&str; 3]"];
    parameters.extend(extras.iter().map(|extra| &extra.0[..]).chain(["out: &mut impl Write"]));
    let signature = format!("fn carry({}) -> Result<()> {{", parameters.join(", "));
    code.add(format!("/// {IDEA}"));
    code.add(match signature.len() <= 100 {
        true => signature,
        false => format!("fn carry(\n    {},\n) -> Result<()> {{", parameters.join(",\n    ")),
    });
    let known = "if let Some(text) = known.get(&(n, pegs)) {\nout.write_all(text)?;\n} else ";
    let known = if remembers { known } else { "" };
    if format.is_iterative {
        code.add(
            "let mut stack = vec![(n, pegs, false)]; // what is left to do, in place of recursion",
        );
        code.add("while let Some((n, pegs, is_single_move)) = stack.pop() {");
        code.add("let [from, to, spare] = pegs;\nif is_single_move {");
        code.add_all(writes(&format.line, IN_MOVE));
        code.add(format!(
            "}} else {known}if n > 0 {{\nstack.push((n - 1, [spare, to, from], false));"
        ));
        code.add("stack.push((n, pegs, true));\nstack.push((n - 1, [from, spare, to], false));\n}");
    } else {
        let rest: String = extras.iter().flat_map(|extra| [extra.1, ", "]).collect();
        code.add(format!("let [from, to, spare] = pegs;\n{known}if n > 0 {{"));
        code.add(format!("carry(n - 1, [from, spare, to], {rest}out)?;"));
        code.add_if(format.is_numbered(), "*step += 1;");
        // The largest disk's move has neighbours, unless it is the only disk.
        let gap = format!("if n > 1 {{ {} }} else {{ \"\" }}", literal(&format.separator));
        if format.separator.is_empty() {
            code.add_all(writes(&format.line, IN_MOVE));
        } else if gap.len() <= 50 && !format.separator.contains(['{', '}']) {
            code.add(format!("let gap = {gap};"));
            code.add_all(writes(
                &format!("{{spare}}{}{{spare}}", format.line),
                ["from", "to", "gap"],
            ));
        } else {
            code.add("if n == 1 {");
            code.add_all(writes(&format.line, IN_MOVE));
            code.add("} else {");
            code.add_all(writes(&format!("{0}{1}{0}", format.separator, format.line), IN_MOVE));
            code.add("}");
        }
        code.add(format!("carry(n - 1, [spare, to, from], {rest}out)?;"));
    }
    code.add("}\nOk(())\n}\n");
}

fn solve(program: &Program, remembers: bool, code: &mut Code) {
    let format = program.format;
    code.add("fn solve(out: &mut impl Write) -> Result<()> {");
    let peeks = !matches!(program.cases, Cases::One | Cases::Counted);
    code.add(format!("let mut words = words(){};", if peeks { ".peekable()" } else { "" }));
    code.add_if(
        program.naming == Naming::Given,
        "let is_name = |word: &&str| !word.contains(char::is_control);",
    );
    if program.cases == Cases::Counted {
        code.add("let tests: Option<u32> = words.next().and_then(|word| word.parse().ok());");
        let test = if program.counts_cases() { "test" } else { "_" };
        code.add(format!("for {test} in 1..=u64::from(tests.ok_or(InvalidInput)?) {{"));
    } else if peeks {
        code.add_if(program.counts_cases(), "let mut test = 0u64;");
        code.add_if(program.cases == Cases::UntilEnd, "while words.peek().is_some() {");
        code.add_if(
            program.cases != Cases::UntilEnd,
            "while words.peek().unwrap_or(&\"0\").parse() != Ok(0u8) {",
        );
        code.add_if(program.counts_cases(), "test += 1;");
    }
    read_case(program, code);
    if !format.between.is_empty() {
        code.add("if test > 1 {");
        code.add_all(writes(&format.between.replace('{', "{{").replace('}', "}}"), IN_FRAME));
        code.add("}");
    }
    code.add_if(program.prints(Field::Total), "let total = ((1u128 << disks) - 1) as u64;");
    code.add_all(writes(&format.before, IN_FRAME));
    let argument = |extra: &(String, &'static str)| match extra.1 {
        "known" => ["&known", ", "],
        "step" => ["&mut 0", ", "],
        name => [name, ", "],
    };
    let rest: String = extras(program, remembers).iter().flat_map(argument).collect();
    if remembers {
        code.add("// A tower of this height travels only three routes, so each text is made once.");
        code.add("let (small, mut known) = (disks.min(12 + disks % 2), Known::new());");
        code.add("for pegs in [start, goal, spare, start, goal].windows(3) {");
        code.add("let (pegs, mut text) = ([pegs[0], pegs[1], pegs[2]], Vec::new());");
        code.add(format!(
            "carry(small, pegs, {rest}&mut text)?;\nknown.insert((small, pegs), text);\n}}"
        ));
    }
    code.add_if(!format.is_count(), format!("carry(disks, [start, goal, spare], {rest}out)?;"));
    code.add_all(writes(&format.after, IN_FRAME));
    code.add_if(program.cases != Cases::One, "}");
    // The last statement gives the function's result.
    match code.text.strip_suffix("?;\n") {
        Some(text) => code.text = format!("{text}\n"),
        None => code.add("Ok(())"),
    }
    code.add("}\n");
}

fn read_case(program: &Program, code: &mut Code) {
    let mut labels = 0;
    for variable in program.variables() {
        let next =
            if labels == 0 { "words.next()".to_string() } else { format!("words.nth({labels})") };
        labels = if variable.is_none() { labels + 1 } else { 0 };
        match variable {
            None => {}
            Some("disks") => {
                code.add(format!("let number = {next}.and_then(|word| word.parse().ok());"));
                code.add("let disks: u32 = number.filter(|&n| n <= 64).ok_or(InvalidInput)?;");
            }
            Some(name) => {
                let filter = if program.naming == Naming::Given { ".filter(is_name)" } else { "" };
                code.add(format!("let {name} = {next}{filter}.ok_or(InvalidInput)?;"));
            }
        }
    }
    let pegs = program.pegs(literal);
    match program.naming {
        Naming::Fixed if program.format.is_count() => {}
        Naming::Fixed if pegs.join(", ").len() <= CALL_WIDTH => {
            code.add(format!("let (start, goal, spare) = ({});", pegs.join(", ")))
        }
        Naming::Fixed => code
            .add_all(IN_FRAME.iter().zip(pegs).map(|(role, name)| format!("let {role} = {name};"))),
        Naming::Picked => {
            let all: Vec<_> = program.format.pegs.iter().map(|name| literal(name)).collect();
            code.add(format!("let mut others = vec![{}];", all.join(", ")));
            code.add("others.retain(|&peg| peg != start && peg != goal);");
            code.add("let spare = others.pop().filter(|_| others.is_empty());");
            code.add("let spare = spare.ok_or(InvalidInput)?;");
        }
        Naming::Given => {}
    }
}

fn inside_literal(text: &str) -> String {
    escape(text, |c| c.escape_unicode().to_string())
}

fn literal(text: &str) -> String {
    format!("\"{}\"", inside_literal(text))
}

/// The statements that print a template. A long one is split, so that each fits on one line.
fn writes(template: &str, pegs: [&'static str; 3]) -> Vec<String> {
    let mut chunks: Vec<(String, String)> = Vec::new();
    let mut push = |text: String, argument: String| match chunks.last_mut() {
        Some(last)
            if "out, \"\"".len()
                + last.0.len()
                + last.1.len()
                + text.trim_end_matches("\\n").len()
                + argument.len()
                <= CALL_WIDTH =>
        {
            last.0 += &text;
            last.1 += &argument;
        }
        _ => chunks.push((text, argument)),
    };
    for piece in parse(template) {
        match piece {
            Piece::Text(text) => {
                for word in text.split_inclusive([' ', '\n']) {
                    let characters: Vec<_> = word.chars().collect();
                    for part in
                        characters.chunks(if inside_literal(word).len() > 40 { 4 } else { 40 })
                    {
                        let part = inside_literal(&String::from_iter(
                            part.iter().flat_map(|&c| vec![c; 1 + usize::from("{}".contains(c))]),
                        ));
                        push(part, String::new());
                    }
                }
            }
            Piece::Field(field, padding) => {
                let text = format!("{{{}}}", padding.suffix());
                push(text, format!(", {}", variable(field, pegs)));
            }
        }
    }
    let statement = |(text, arguments): &(String, String)| {
        // After an odd number of backslashes, the `n` is a line break.
        let body = text
            .strip_suffix('n')
            .filter(|body| (body.len() - body.trim_end_matches('\\').len()) % 2 == 1);
        match body.map(|body| &body[..body.len() - 1]) {
            Some("") => "writeln!(out)?;".to_string(),
            Some(body) => format!("writeln!(out, \"{body}\"{arguments})?;"),
            None => format!("write!(out, \"{text}\"{arguments})?;"),
        }
    };
    chunks.iter().map(statement).collect()
}
