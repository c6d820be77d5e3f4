//! A problem's README.md, and its sections as a terminal shows them.

use crate::text::wrapped;

/// `refresh` writes the parts of a page that stand between these marks.
pub const MARKS: [&str; 2] = ["<!-- generated -->", "<!-- end -->"];

/// The Markdown text. A section that the page lacks is empty.
#[derive(Clone, Copy)]
pub struct Page(pub &'static str);

impl Page {
    /// The task, its input and its output, without the samples.
    pub fn task(self) -> String {
        plain(self.between("\n## Task\n", MARKS[0]))
    }

    /// A nudge that does not give the answer away.
    pub fn hint(self) -> String {
        plain(&format!("Hint: {}", self.between("<summary>Hint</summary>", "</details>")))
    }

    /// The idea with its cost, and the traps.
    pub fn explanation(self) -> String {
        let mut text = format!("Idea: {}", self.section("Idea"));
        for item in format!("\n{}", self.section("Traps")).split("\n- ").skip(1) {
            // A terminal cannot open the link at the end.
            let trap = item.split("([a wrong program]").next().unwrap_or(item);
            text += &format!("\n\nTrap: {}", trap.trim_end());
        }
        plain(&text)
    }

    /// What we could not confirm, as an item of a list.
    pub fn doubt(self) -> String {
        match self.section("Not certain") {
            "" => String::new(),
            doubt => plain(&format!("- Not certain: {doubt}")),
        }
    }

    fn section(self, heading: &str) -> &'static str {
        self.between(&format!("\n## {heading}\n"), "\n## ")
    }

    fn between(self, start: &str, end: &str) -> &'static str {
        let rest = self.0.split_once(start).map_or("", |(_, rest)| rest);
        rest.split_once(end).map_or(rest, |(text, _)| text).trim()
    }
}

/// Leaves out the drawn figures with their captions, and wraps the rest anew.
fn plain(markdown: &str) -> String {
    let paragraphs = markdown.split("\n\n").filter(|text| !text.starts_with("!["));
    Vec::from_iter(paragraphs.map(paragraph)).join("\n")
}

/// A text picture keeps its lines, and each item of a list is wrapped by itself.
fn paragraph(markdown: &str) -> String {
    if let Some(picture) = markdown.strip_prefix("```text\n") {
        return picture.replace("```", "");
    }
    let text = without_links(markdown).replace("**", "");
    text.replace("\n- ", "\0- ").split('\0').map(wrapped).collect()
}

/// Turns `[words](target)` into `words`.
fn without_links(markdown: &str) -> String {
    let mut text = String::new();
    let mut rest = markdown;
    while let Some((before, after)) = rest.split_once("](") {
        let (start, words) = before.rsplit_once('[').unwrap_or((before, ""));
        text.extend([start, words]);
        rest = after.split_once(')').map_or("", |(_, rest)| rest);
    }
    text + rest
}

#[cfg(test)]
mod tests {
    use super::Page;

    const PAGE: Page = Page(
        "# Title\n\n## Task\n\nCount.\n\n- Input: `[1]`,\n  as in [other](../other/README.md).\n\
         - Output: one.\n\n<!-- generated -->\nsample\n<!-- end -->\n\n\
         <details><summary>Hint</summary>\n\nThink.\n\n</details>\n\n\
         ## Idea\n\nIt is **3**.\n\n```text\n1\n2 . .\n```\n\n![Tree](calls.svg)<br>\nA caption.\n\n\
         **Cost:** O(1).\n\n## Traps\n\n- First.\n  ([a wrong program](wrong/a.rs))\n\
         - Second\n  one. ([a wrong program](wrong/b.rs))\n\n## Not certain\n\nA bound.\n",
    );

    #[test]
    fn each_section_becomes_plain_text() {
        assert_eq!(PAGE.task(), "Count.\n\n- Input: `[1]`, as in other.\n- Output: one.\n");
        assert_eq!(PAGE.hint(), "Hint: Think.\n");
        assert_eq!(
            PAGE.explanation(),
            "Idea: It is 3.\n\n1\n2 . .\n\nCost: O(1).\n\nTrap: First.\n\nTrap: Second one.\n"
        );
        assert_eq!(PAGE.doubt(), "- Not certain: A bound.\n");
    }
}
