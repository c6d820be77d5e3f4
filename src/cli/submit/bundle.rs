//! Makes one Rust file from a solution: its own text, the few library items that it uses, and a
//! short prelude in place of the library's input and output.

use super::items::used_items;

/// Not a module of this program. It is only ever compiled as part of a submission.
const PRELUDE: &str = include_str!("prelude.rs");

/// The library's files whose items a solution may use.
const LIBRARY: [&str; 4] = [
    include_str!("../../puzzle/tower.rs"),
    include_str!("../../puzzle/position.rs"),
    include_str!("../../puzzle/piles.rs"),
    include_str!("../../puzzle/natural.rs"),
];

pub fn bundle(source: &str, url: &str) -> String {
    let (mut header, mut imports, mut body) = (String::new(), Vec::new(), String::new());
    for line in source.lines().take_while(|&line| line != "fn main() {") {
        if line.starts_with("//!") {
            header += &format!("{line}\n");
        } else if line.starts_with("use std::") {
            imports.push(line.to_string());
        } else if !line.starts_with("use hanoi::") && !line.contains("input.prompt(") {
            body += &case_loop(line, source).unwrap_or_else(|| format!("{line}\n"));
        }
    }
    if !url.is_empty() {
        header = header.replacen('\n', &format!("\n//! {url}\n"), 1);
    }
    let mut body = body.trim().replace("pub ", "").replace("out.bytes(", "out.write_all(");
    body = body.replace(", _: u64", "") + "\n";

    let mut prelude = PRELUDE.replace("\r\n", "\n");
    let mut io_items = "self, BufRead, Error, ErrorKind::*, Result, Write";
    if body.contains("(_: &mut Input, ") {
        body = body.replace("(_: &mut Input, ", "(");
        prelude = prelude.replace("&mut Input(words().peekable()), ", "");
        io_items = "self, ErrorKind::*, Result, Write";
    } else {
        imports.push("use std::fmt::Display;".to_string());
    }
    if !body.contains(".peek()") {
        prelude = prelude.replace("std::iter::Peekable<Box", "Box").replace(">>>);", ">>);");
        prelude = prelude.replace("words().peekable()", "words()");
    }
    imports.push(format!("use std::io::{{{io_items}}};"));
    imports.sort();

    let library = used_items(&LIBRARY.join("\n").replace("\r\n", "\n"), &body);
    let (title, items) = prelude.split_once("\n\n").unwrap_or_default();
    let prelude = used_items(items, &format!("{body}{library}main()"));
    format!("{header}\n{}\n\n{body}{library}\n{title}\n{prelude}", imports.join("\n"))
}

/// For a line such as `Cases::Counted.each(input, out, solve_case)`, gives the plain loop.
fn case_loop(line: &str, source: &str) -> Option<String> {
    let layout = line.strip_prefix("    Cases::")?.split('.').next()?;
    let is_numbered = !source.contains(", _: u64");
    let call = format!("solve_case(input, out{})?;", if is_numbered { ", case" } else { "" });
    let condition = match layout {
        "Counted" => {
            let case = if is_numbered { "case" } else { "_" };
            let call = call.replace(", case", ", case.into()");
            return Some(format!(
                "    for {case} in 1..=input.number(\"the number of cases\", 0..=u32::MAX)? {{\n        \
                 {call}\n    }}\n    Ok(())\n"
            ));
        }
        "UntilEnd" => "input.0.peek().is_some()",
        _ => "input.0.peek().unwrap_or(&\"0\").parse() != Ok(0u8)",
    };
    let [start, count] = match is_numbered {
        true => ["    let mut case = 0;\n", "        case += 1;\n"],
        false => ["", ""],
    };
    let closing = match layout {
        "UntilTwoZeros" => concat!(
            "    if input.0.next().is_some() && input.0.peek().is_some() {\n",
            "        input.number(\"the second 0 of the closing 0 0\", 0..=0)?;\n    }\n"
        ),
        _ => "",
    };
    Some(format!(
        "{start}    while {condition} {{\n{count}        {call}\n    }}\n{closing}    Ok(())\n"
    ))
}

#[cfg(test)]
mod tests {
    use super::bundle;

    #[test]
    fn a_checkout_with_crlf_gives_the_same_bundle() {
        let source = include_str!("../../bin/hdu-1997/main.rs");
        assert_eq!(bundle(&source.replace('\n', "\r\n"), ""), bundle(source, ""));
    }
}
