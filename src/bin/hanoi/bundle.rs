//! Turns a solution into one file: its own text, then the library modules that it reaches.

macro_rules! library {
    ($($name:ident)*) => {
        &[
            $((stringify!($name), include_str!(concat!("../../", stringify!($name), ".rs"))),)*
            ("terminal", include_str!("terminal_stub.rs")),
        ]
    };
}

const LIBRARY: &[(&str, &str)] = library!(
    cases error input listing many_pegs natural numbered output piles position route solution
    template tower
);

/// The smallest source limit that we know of.
pub const TIGHTEST_SOURCE_LIMIT: usize = 16_000;

/// A public function of a module, or the lines between two of them.
struct Paragraph {
    module: &'static str,
    text: String,
}

pub fn bundle(solution: &str) -> String {
    let mut reached = Vec::new();
    reach(solution, &mut reached);
    let modules = || LIBRARY.iter().filter(|module| reached.contains(&module.0));
    let mut paragraphs: Vec<_> = modules().flat_map(|&(name, text)| split(name, text)).collect();
    drop_unused_functions(&mut paragraphs, &code(solution).collect::<String>());

    let mut text: String = solution.lines().flat_map(|line| [line, "\n"]).collect();
    text += "\n// From the hanoi-solutions library:\nextern crate self as hanoi;\n";
    for (name, _) in modules() {
        text += &format!("\n#[allow(unused)]\nmod {name} {{\n");
        for paragraph in paragraphs.iter().filter(|paragraph| paragraph.module == *name) {
            // A function that was dropped leaves its empty line behind.
            let repeats = text.ends_with("\n\n") && paragraph.text.starts_with('\n');
            text += &paragraph.text[usize::from(repeats)..];
        }
        text += "}\n";
    }
    text
}

/// The lines before the tests, without those that mean nothing within one file.
fn code(source: &str) -> impl Iterator<Item = &str> {
    let lines = source.lines().take_while(|&line| line != "#[cfg(test)]");
    lines.filter(|line| !line.trim_start().starts_with("//") && *line != "#[non_exhaustive]")
}

/// Makes each public function a paragraph of its own, and indents with tabs. It relies on
/// rustfmt, which closes a function at the indentation at which it opened.
fn split(module: &'static str, source: &str) -> Vec<Paragraph> {
    let (mut paragraphs, mut text, mut closing) = (Vec::new(), String::new(), None);
    for line in code(source).skip_while(|line| line.is_empty()) {
        let unindented = line.trim_start();
        let tabs = "\t".repeat((line.len() - unindented.len()) / 4);
        let line = format!("{tabs}{}\n", unindented.replace("pub(crate) ", "pub "));
        if public_function(&line).is_some() && !line.ends_with("}\n") {
            paragraphs.push(Paragraph { module, text: std::mem::take(&mut text) });
            closing = Some(format!("{tabs}}}\n"));
        }
        text += &line;
        if closing.take_if(|closing| *closing == line).is_some() {
            paragraphs.push(Paragraph { module, text: std::mem::take(&mut text) });
        }
    }
    paragraphs.push(Paragraph { module, text });
    paragraphs
}

fn public_function(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches('\t').strip_prefix("pub ")?.trim_start_matches("const ");
    rest.strip_prefix("fn ")?.split(['(', '<']).next()
}

fn drop_unused_functions(paragraphs: &mut Vec<Paragraph>, solution: &str) {
    loop {
        let is_unused = |at: &usize| {
            let text = &paragraphs[*at].text;
            let Some(name) = public_function(text).filter(|_| text.ends_with("}\n")) else {
                return false;
            };
            let others = paragraphs.iter().map(|p| &p.text[..]).filter(|other| other != text);
            let uses = match (name, text.starts_with('\t')) {
                ("write_fmt", _) => vec!["write!(".into(), "writeln!(".into()],
                (_, true) => vec![format!(".{name}("), format!("::{name}")],
                (_, false) => vec![name.into()],
            };
            !others.chain([solution]).any(|other| uses.iter().any(|used| other.contains(used)))
        };
        match (0..paragraphs.len()).find(is_unused) {
            Some(at) => paragraphs.remove(at),
            None => return,
        };
    }
}

/// Follows `use` lines only, since a sample's text in a string could look like any path.
fn reach(source: &str, reached: &mut Vec<&str>) {
    for line in code(source) {
        let line = line.trim_start_matches("pub ");
        let path = line.strip_prefix("use hanoi::").or(line.strip_prefix("use crate::"));
        let used = path.and_then(|path| path.split([':', ';']).next());
        if let Some(&(name, source)) = LIBRARY.iter().find(|module| Some(module.0) == used) {
            if !reached.contains(&name) {
                reached.push(name);
                reach(source, reached);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_checkout_with_crlf_gives_the_same_bundle() {
        let solution = include_str!("../classic.rs");
        assert_eq!(bundle(&solution.replace('\n', "\r\n")), bundle(solution));
        let module = "a\r\n// b\r\n#[cfg(test)]\r\nc\r\n";
        assert_eq!(code(module).collect::<Vec<_>>(), ["a"]);
    }
}
