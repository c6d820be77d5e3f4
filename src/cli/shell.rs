//! Writes commands that the user can paste into a shell.

use crate::text::escaped;
use std::ffi::{OsStr, OsString};

#[derive(Clone, Copy, PartialEq)]
enum Syntax {
    Posix,
    Cmd,
    PowerShell,
}

/// One word, for the usual shell of this system.
pub fn shell_word(word: &OsStr) -> String {
    quoted(word, if cfg!(windows) { Syntax::PowerShell } else { Syntax::Posix })
}

/// An indented line. On Windows there are two if cmd and PowerShell need different quotes.
pub fn command_lines(words: &[OsString]) -> String {
    let line = |shell| Vec::from_iter(words.iter().map(|word| quoted(word, shell))).join(" ");
    if !cfg!(windows) {
        return format!("  {}\n", line(Syntax::Posix));
    }
    let cmd = line(Syntax::Cmd);
    let power_shell = line(Syntax::PowerShell);
    if cmd == power_shell {
        format!("  {cmd}\n")
    } else {
        format!("in cmd:\n  {cmd}\nin PowerShell:\n  {power_shell}\n")
    }
}

fn quoted(word: &OsStr, shell: Syntax) -> String {
    // PowerShell takes these for quotes too.
    const SINGLE_QUOTES: [char; 5] = ['\'', '‘', '’', '‚', '‛'];
    const ACTIVE_IN_DOUBLE_QUOTES: [char; 6] = ['$', '`', '"', '“', '”', '„'];
    let word = escaped(word.as_encoded_bytes());
    let marks = if shell == Syntax::Posix { "_-./=:+," } else { "_-./=:+\\" };
    // PowerShell splits an option such as `-a.b`.
    let is_split = shell != Syntax::Posix && word.starts_with('-') && word.contains(['.', ':']);
    if word.chars().all(|c| c.is_alphanumeric() || marks.contains(c))
        && !word.is_empty()
        && !is_split
    {
        return word;
    }
    match shell {
        Syntax::Posix => format!("'{}'", word.replace('\'', "'\\''")),
        Syntax::Cmd => {
            // `%` stays active inside quotes, and a backslash before a quote would escape it.
            let in_quotes = |part: &str| {
                let backslashes = &part[part.trim_end_matches('\\').len()..];
                format!("\"{}{backslashes}\"", part.replace('"', "\"\""))
            };
            Vec::from_iter(word.split('%').map(in_quotes)).join("^%")
        }
        Syntax::PowerShell if word.contains(ACTIVE_IN_DOUBLE_QUOTES) => {
            let doubled =
                |word: String, quote: &char| word.replace(*quote, &format!("{quote}{quote}"));
            format!("'{}'", SINGLE_QUOTES.iter().fold(word, doubled))
        }
        Syntax::PowerShell => format!("\"{word}\""),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_shell_gets_its_own_quotes() {
        for (word, expected) in [
            ("a-1.c", ["a-1.c", "a-1.c", "a-1.c"]),
            (r"C:\my a.c", [r"'C:\my a.c'", r#""C:\my a.c""#, r#""C:\my a.c""#]),
            ("it's $5", [r"'it'\''s $5'", r#""it's $5""#, "'it''s $5'"]),
            ("%a%", ["'%a%'", r#"""^%"a"^%"""#, r#""%a%""#]),
            ("a,b", ["a,b", r#""a,b""#, r#""a,b""#]),
        ] {
            let shells = [Syntax::Posix, Syntax::Cmd, Syntax::PowerShell];
            assert_eq!(shells.map(|shell| quoted(word.as_ref(), shell)), expected);
        }
    }
}
