//! The comment that opens a solution's source, as a terminal shows it.

use crate::text::wrapped;

pub struct Header {
    /// The task, its input and its output, without the idea.
    pub task: String,
    /// The idea and the traps.
    pub explanation: String,
}

impl Header {
    /// Leaves out the title, and wraps the rest anew.
    pub fn of_source(source: &str) -> Header {
        let lines = source.lines().map_while(|line| line.strip_prefix("//!")).skip(2);
        let text =
            Vec::from_iter(lines.map(|line| line.strip_prefix(' ').unwrap_or(line))).join("\n");
        let text = Vec::from_iter(text.split("\n\n").map(paragraph)).join("\n");
        let (task, explanation) = text.split_at(text.find("\nIdea: ").unwrap_or(text.len()));
        Header { task: task.to_string(), explanation: explanation.to_string() }
    }
}

/// A picture keeps its lines, and each item of a list is wrapped by itself.
fn paragraph(text: &str) -> String {
    match text.strip_prefix("```text\n") {
        Some(picture) => picture.replace("```", ""),
        None => text.replace("\n- ", "\0- ").split('\0').map(wrapped).collect(),
    }
}
