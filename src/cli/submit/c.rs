//! Generates a listing that is both C89 and C++98.

use super::listing::{
    escape, is_peg, printf_flags, variable, Code, Program, IDEA, IN_FRAME, IN_MOVE, LOOP_IDEA,
};
use crate::catalog::format::Naming;
use hanoi::cases::Cases;
use hanoi::internal::template::{parse, Field, Piece};

/// C89 promises string literals of 509 bytes only.
const LONGEST_LITERAL: usize = 400;

pub fn generate(program: &Program) -> String {
    let (format, mut code) = (program.format, Code::default());
    let compares = program.naming == Naming::Picked || stops_at_name(program).is_some();
    code.add(format!("/* {} */\n#include <stdio.h>", program.heading()));
    code.add(if compares { "#include <string.h>\n" } else { "" });
    if format.is_count() {
        code.add(
            "/* Old Windows libraries do not know %llu. */\n#ifdef _WIN32\n#define U64 \"I64u\"",
        );
        code.add("#else\n#define U64 \"llu\"\n#endif\n");
    }
    let mut shared: Vec<_> = program.case_fields_in_moves();
    shared.extend(format.is_numbered().then_some(Field::Step));
    let names =
        |fields: &[Field]| fields.iter().map(|&field| variable(field, IN_MOVE)).collect::<Vec<_>>();
    code.add_if(!shared.is_empty(), format!("static int {};\n", names(&shared).join(", ")));
    if !format.shape.punctuation.is_empty() {
        // In a scanf set, `]` must come first.
        let marks = format.shape.punctuation.chars().filter(|&mark| mark != ']');
        let bracket = if format.shape.punctuation.contains(']') { "]" } else { "" };
        let set = inside_literal(&format!("{bracket}{} \t\r\n", String::from_iter(marks)));
        code.add("static int read_word(char *word) {");
        code.add(format!(
            "return scanf(\"%*[{set}]\") != EOF && scanf(\"%256[^{set}]\", word) == 1;\n}}\n"
        ));
    }
    if !format.is_count() {
        carry(program, &mut code);
    }
    let mut locals = vec![Field::Disks];
    locals.extend((program.prints(Field::Total) && !format.is_count()).then_some(Field::Total));
    locals
        .extend((program.counts_cases() || program.cases == Cases::Counted).then_some(Field::Case));
    locals.retain(|field| !shared.contains(field));
    let mut locals = names(&locals);
    locals.extend((program.cases == Cases::Counted).then_some("tests"));
    code.add("int main(void) {");
    code.add_if(!locals.is_empty(), format!("int {};", locals.join(", ")));
    code.add_if(format.is_count(), "unsigned long long total;");
    main(program, &mut code);
    code.add("return 0;\n}");
    code.text
}

fn carry(program: &Program, code: &mut Code) {
    let format = program.format;
    if format.is_iterative {
        code.add(format!("/* {}\n * {} */", LOOP_IDEA[0], LOOP_IDEA[1]));
        code.add("static void carry(int disks, const char *start, const char *goal, const char *spare) {");
        code.add("const char *circle[3];\nchar lines[3][3][32];\nint step, n, turn, from, to;");
        code.add("circle[0] = start, circle[1] = goal, circle[2] = spare;");
        code.add("/* A printf for each move would be slow, so each possible line is made once. */");
        code.add("for (from = 0; from < 3; from++) {\nfor (to = 0; to < 3; to++) {");
        let print = prints(program, &format.line, ["circle[from]", "circle[to]", ""]).concat();
        code.add(print.replacen("printf(", "sprintf(lines[from][to], ", 1) + "\n}\n}");
        code.add("for (step = 1; step < 1 << disks; step++) {");
        code.add("for (n = 1; (step >> (n - 1)) % 2 == 0;) n++;\nturn = 1 + (disks - n) % 2;");
        code.add("from = (step >> n) * turn % 3;\nfputs(lines[from][(from + turn) % 3], stdout);");
        return code.add("}\n}\n");
    }
    let separator = || {
        prints(program, &format.separator, IN_MOVE)
            .into_iter()
            .map(|print| format!("if (n > 1) {print}"))
    };
    code.add(format!("/* {IDEA} */"));
    code.add("static void carry(int n, const char *from, const char *to, const char *spare) {");
    code.add("if (n == 0) return;\ncarry(n - 1, from, spare, to);");
    code.add_if(format.is_numbered(), "step++;");
    code.add_all(separator().chain(prints(program, &format.line, IN_MOVE)).chain(separator()));
    code.add("carry(n - 1, spare, to, from);\n}\n");
}

/// The variable of a case's first value, if it is a name and a `0` there ends the input.
fn stops_at_name(program: &Program) -> Option<&'static str> {
    let first = program.variables().next().flatten();
    first.filter(|&first| first != "disks" && program.cases == Cases::UntilZero)
}

/// A condition that reads these variables.
fn reads(program: &Program, variables: &[Option<&str>]) -> String {
    let is_number = |name: &str| matches!(name, "disks" | "tests");
    if program.format.shape.punctuation.is_empty() {
        let names = || variables.iter().flatten();
        let kinds: Vec<_> =
            names().map(|name| if is_number(name) { "%d" } else { "%256s" }).collect();
        let places =
            names().map(|name| format!(", {}{name}", if is_number(name) { "&" } else { "" }));
        return format!(
            "scanf(\"{}\"{}) == {}",
            kinds.join(" "),
            String::from_iter(places),
            kinds.len()
        );
    }
    let read = |name: &Option<&str>| match name {
        Some(name) if is_number(name) => {
            format!("read_word(word) && sscanf(word, \"%d\", &{name}) == 1")
        }
        name => format!("read_word({})", name.unwrap_or("word")),
    };
    let (mut text, mut column) = (String::new(), 0);
    for part in variables.iter().map(read) {
        if !text.is_empty() {
            text += if column + part.len() > 80 { " &&\n    " } else { " && " };
        }
        text += &part;
        column = text.len() - text.rfind('\n').unwrap_or(0);
    }
    text
}

fn main(program: &Program, code: &mut Code) {
    let (format, variables) = (program.format, Vec::from_iter(program.variables()));
    let mut words: Vec<_> =
        variables.iter().flatten().copied().filter(|&name| name != "disks").collect();
    words.extend((!format.shape.punctuation.is_empty()).then_some("word"));
    code.add_if(!words.is_empty(), format!("char {}[257];", words.join("[257], ")));
    if program.naming == Naming::Picked {
        let all: Vec<_> = format.pegs.iter().map(|name| literal(name)).collect();
        code.add(format!("const char *pegs[] = {{{}}}, **other, *spare;", all.join(", ")));
    }
    code.add_if(!format.is_count(), "setvbuf(stdout, NULL, _IOFBF, 1 << 16);");
    // An `int` counts the moves of 30 disks, and nobody can list more.
    let counts = format.is_iterative || program.prints(Field::Step) || program.prints(Field::Total);
    let most = if counts && !format.is_count() { 30 } else { 64 };
    let (read, mut is_bad) = (reads(program, &variables), format!("disks < 0 || disks > {most}"));
    let negated = |read: &str| {
        if read.contains("&&") {
            format!("!({read})")
        } else {
            read.replace("==", "!=")
        }
    };
    match program.cases {
        Cases::One => {
            is_bad = format!(
                "{} ||{}{is_bad}",
                negated(&read),
                if read.len() > 60 { "\n    " } else { " " }
            )
        }
        Cases::Counted => {
            code.add(format!("if ({}) return 2;", negated(&reads(program, &[Some("tests")]))));
            code.add("for (test = 1; test <= tests; test++) {");
            is_bad = format!(
                "{} ||{}{is_bad}",
                negated(&read),
                if read.len() > 55 { "\n    " } else { " " }
            );
        }
        _ => {
            let goes_on = match (stops_at_name(program), program.cases, variables[0]) {
                (Some(name), ..) => format!("{read} && strcmp({name}, \"0\") != 0"),
                (_, Cases::UntilZero, Some(_)) => format!("{read} && disks != 0"),
                _ => read,
            };
            code.add_if(program.counts_cases(), format!("for (test = 1; {goes_on}; test++) {{"));
            code.add_if(!program.counts_cases(), format!("while ({goes_on}) {{"));
        }
    }
    code.add(format!(
        "if ({is_bad}) {{\nfputs(\"error: {}\\n\", stderr);\nreturn 2;\n}}",
        program.expected(most)
    ));
    if program.naming == Naming::Picked {
        code.add("for (other = pegs; !strcmp(*other, start) || !strcmp(*other, goal);) other++;\nspare = *other;");
    }
    code.add_if(
        !format.between.is_empty(),
        format!("if (test > 1) fputs({}, stdout);", literal(&format.between)),
    );
    code.add_if(format.is_numbered() && program.cases != Cases::One, "step = 0;");
    code.add_if(format.is_count(), "total = disks == 0 ? 0 : ~0ULL >> (64 - disks); /* 2^n - 1 */");
    code.add_if(program.prints(Field::Total) && !format.is_count(), "total = (1 << disks) - 1;");
    code.add_all(prints(program, &format.before, IN_FRAME));
    code.add_if(!format.is_count(), format!("carry(disks, {});", program.pegs(literal).join(", ")));
    code.add_all(prints(program, &format.after, IN_FRAME));
    code.add_if(program.cases != Cases::One, "}");
}

fn inside_literal(text: &str) -> String {
    let octal = |c: char| {
        c.to_string().bytes().map(|byte| format!("\\{byte:03o}")).collect::<Vec<_>>().concat()
    };
    // `??/` and its like are trigraphs.
    escape(text, |c| if c == '\r' { "\\r".into() } else { octal(c) })
        .replace("??", "?\\?")
        .replace("??", "?\\?")
}

fn literal(text: &str) -> String {
    format!("\"{}\"", inside_literal(text))
}

/// The statements that print a template: one, unless it is very long.
fn prints(program: &Program, template: &str, pegs: [&'static str; 3]) -> Vec<String> {
    let mut chunks = vec![(String::new(), String::new())];
    let mut push = |text: &str, argument: &str| {
        if chunks.last().is_some_and(|last| last.0.len() > LONGEST_LITERAL) {
            chunks.push(Default::default());
        }
        let last = chunks.len() - 1;
        chunks[last].0 += text;
        chunks[last].1 += argument;
    };
    for piece in parse(template) {
        match piece {
            Piece::Text(text) => {
                text.chars().for_each(|c| push(&c.to_string().replace('%', "%%"), ""))
            }
            Piece::Field(field, padding) => {
                let flags = printf_flags(padding);
                // No sample holds a zero byte, so it can stand for the macro until the text is escaped.
                let is_wide = field == Field::Total && program.format.is_count();
                let kind = if is_wide {
                    "\0"
                } else if is_peg(field) {
                    "s"
                } else {
                    "d"
                };
                push(&format!("%{flags}{kind}"), &format!(", {}", variable(field, pegs)));
            }
        }
    }
    let statement = |(text, arguments): &(String, String)| {
        let parts: Vec<_> = text.split('\0').map(literal).collect();
        format!("printf({}{arguments});", parts.join(" U64 "))
    };
    chunks.iter().filter(|chunk| !chunk.0.is_empty()).map(statement).collect()
}
