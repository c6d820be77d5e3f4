//! Generates a listing in Java 8.

use super::listing::{
    escape, is_peg, printf_flags, variable, Code, Program, IDEA, IN_FRAME, IN_MOVE, LOOP_IDEA,
};
use crate::catalog::format::Naming;
use hanoi::cases::Cases;
use hanoi::internal::template::{parse, Field, Piece, NO_PADDING};

pub fn generate(program: &Program) -> String {
    let (format, mut code) = (program.format, Code::default());
    code.add("import java.io.*;\nimport java.util.*;\n\npublic class Main {");
    let mut shared = program.case_fields_in_moves();
    shared.extend(format.is_numbered().then_some(Field::Step));
    let fields = shared
        .iter()
        .map(|&field| format!("static {} {};", kind(program, field), variable(field, IN_MOVE)));
    code.add_if(!shared.is_empty(), fields.collect::<Vec<_>>().join("\n") + "\n");
    if !format.is_count() {
        carry(program, &mut code);
    }
    main(program, &shared, &mut code);
    let encoding = match code.text.is_ascii() {
        true => "",
        false => "// This file is UTF-8. Before Java 18, compile it with: javac -encoding UTF-8 Main.java\n",
    };
    format!("// {}\n{encoding}{}", program.heading(), code.text)
}

fn kind(program: &Program, field: Field) -> &'static str {
    match field {
        Field::Total if program.format.is_count() => "java.math.BigInteger",
        Field::Step | Field::Total => "long",
        _ => "int",
    }
}

fn carry(program: &Program, code: &mut Code) {
    let format = program.format;
    if format.is_iterative {
        code.add(format!("// {}\n// {}", LOOP_IDEA[0], LOOP_IDEA[1]));
        code.add("static void carry(int disks, String start, String goal, String spare, Writer out)\n        throws IOException {");
        code.add("String[] circle = {start, goal, spare};\nfor (long step = 1; step < 1L << disks; step++) {");
        code.add("int n = Long.numberOfTrailingZeros(step) + 1;");
        code.add("int hops = (int) ((step >> n) % 3), turn = 1 + (disks - n) % 2;");
        code.add("String from = circle[hops * turn % 3], to = circle[(hops + 1) * turn % 3];");
        code.add_all(write(&format.line, IN_MOVE));
        return code.add("}\n}\n");
    }
    let separator = || write(&format.separator, IN_MOVE).map(|write| format!("if (n > 1) {write}"));
    code.add(format!("// {IDEA}"));
    code.add("static void carry(int n, String from, String to, String spare, Writer out) throws IOException {");
    code.add("if (n == 0) return;\ncarry(n - 1, from, spare, to, out);");
    code.add_if(format.is_numbered(), "step++;");
    code.add_all([separator(), write(&format.line, IN_MOVE), separator()].into_iter().flatten());
    code.add("carry(n - 1, spare, to, from, out);\n}\n");
}

fn main(program: &Program, shared: &[Field], code: &mut Code) {
    let format = program.format;
    let declared = |field| {
        let name = variable(field, IN_MOVE);
        if shared.contains(&field) {
            name.to_string()
        } else {
            format!("{} {name}", kind(program, field))
        }
    };
    let marks: String = format.shape.punctuation.chars().flat_map(|mark| ['\\', mark]).collect();
    let delimiter = format!(".useDelimiter({})", literal(&format!("[\\s{marks}]+")));
    code.add("public static void main(String[] args) throws IOException {");
    code.add(format!(
        "Scanner in = new Scanner(System.in, \"UTF-8\"){};",
        if marks.is_empty() { "" } else { &delimiter }
    ));
    code.add(
        "try (Writer out = new BufferedWriter(new OutputStreamWriter(System.out, \"UTF-8\"))) {",
    );
    let goes_on = match program.cases {
        Cases::Counted => "test <= tests",
        Cases::UntilEnd => "in.hasNext()",
        _ => "in.hasNext() && !in.hasNext(\"0\")",
    };
    code.add_if(program.cases == Cases::Counted, "int tests = in.nextInt();");
    if program.counts_cases() || program.cases == Cases::Counted {
        code.add(format!("for ({} = 1; {goes_on}; test++) {{", declared(Field::Case)));
    } else {
        code.add_if(program.cases != Cases::One, format!("while ({goes_on}) {{"));
    }
    let mut label = String::new();
    for variable in program.variables() {
        match variable {
            None => label += "in.next(); ",
            Some("disks") => code.add(format!(
                "{}{} = in.nextInt();",
                std::mem::take(&mut label),
                declared(Field::Disks)
            )),
            Some(name) => {
                code.add(format!("{}String {name} = in.next();", std::mem::take(&mut label)))
            }
        }
    }
    // A `long` counts the moves of 62 disks, and nobody can list more.
    let most = if !format.is_count() && (format.is_iterative || program.prints(Field::Total)) {
        62
    } else {
        64
    };
    code.add(format!("if (disks < 0 || disks > {most}) throw new InputMismatchException();"));
    if program.naming == Naming::Picked {
        let all: Vec<_> = format.pegs.iter().map(|name| literal(name)).collect();
        code.add(format!(
            "List<String> others = new ArrayList<>(Arrays.asList({}));",
            all.join(", ")
        ));
        code.add("if (!others.remove(start) || !others.remove(goal)) throw new InputMismatchException();");
        code.add("String spare = others.get(0);");
    }
    code.add_if(
        !format.between.is_empty(),
        format!("if (test > 1) out.write({});", literal(&format.between)),
    );
    code.add_if(format.is_numbered() && program.cases != Cases::One, "step = 0;");
    if format.is_count() {
        code.add("java.math.BigInteger one = java.math.BigInteger.ONE;");
        code.add("java.math.BigInteger total = one.shiftLeft(disks).subtract(one); // 2^n - 1");
    } else {
        code.add_if(
            program.prints(Field::Total),
            format!("{} = (1L << disks) - 1;", declared(Field::Total)),
        );
    }
    code.add_all(write(&format.before, IN_FRAME));
    code.add_if(
        !format.is_count(),
        format!("carry(disks, {}, out);", program.pegs(literal).join(", ")),
    );
    code.add_all(write(&format.after, IN_FRAME));
    code.add_if(program.cases != Cases::One, "}");
    code.add("} catch (NoSuchElementException error) {");
    code.add(format!(
        "System.err.println(\"error: {}\");\nSystem.exit(2);\n}}\n}}\n}}",
        program.expected(most)
    ));
}

fn literal(text: &str) -> String {
    // Java reads `\u000d` before it reads the string, so low characters are written in octal.
    let hidden = |c: char| {
        if (c as u32) < 256 {
            format!("\\{:03o}", c as u32)
        } else {
            format!("\\u{:04x}", c as u32)
        }
    };
    format!("\"{}\"", escape(text, hidden))
}

/// The statement that prints a template, unless that is empty.
fn write(template: &str, pegs: [&'static str; 3]) -> Option<String> {
    let pieces = parse(template);
    let term = |piece: &Piece<&str>| match *piece {
        Piece::Text(text) => literal(text),
        Piece::Field(field, NO_PADDING) => variable(field, pegs).to_string(),
        Piece::Field(field, padding) => {
            format!("String.format(\"%{}d\", {})", printf_flags(padding), variable(field, pegs))
        }
    };
    // `+` joins text only if one of its first two terms is text.
    let is_number =
        |piece: &Piece<&str>| matches!(*piece, Piece::Field(field, NO_PADDING) if !is_peg(field));
    let start = if pieces.iter().take(2).all(is_number) { "\"\" + " } else { "" };
    let terms: Vec<_> = pieces.iter().map(term).collect();
    (!terms.is_empty()).then(|| format!("out.write({start}{});", terms.join(" + ")))
}
