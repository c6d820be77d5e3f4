//! Draws the figures. They hold no sentences, because the English and the Chinese pages share them.

mod animation;
mod calls;
mod positions;
mod steps;

// The figures have no background. Each colour is readable on white, and on a dark page.
const GREY: &str = "#78828e";
const BLUE: &str = "#2f7de1";
const ORANGE: &str = "#c96a12";
/// Disk 1 has the first.
const DISK_FILLS: [&str; 4] = ["#d9453d", "#b07d05", "#2c9144", BLUE];

type Point = (i32, i32);

fn svg(title: &str, (width, height): Point, font_size: i32, body: &str) -> String {
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" font-family=\"sans-serif\" font-size=\"{font_size}\" \
         text-anchor=\"middle\">\n<title>{title}</title>\n{body}</svg>\n"
    )
}

fn text((x, y): Point, colour: &str, words: &str) -> String {
    format!("<text x=\"{x}\" y=\"{y}\" fill=\"{colour}\">{words}</text>\n")
}

fn line(from: Point, to: Point, colour: &str, width: i32) -> String {
    let ((x1, y1), (x2, y2)) = (from, to);
    format!("<path d=\"M{x1} {y1}L{x2} {y2}\" stroke=\"{colour}\" stroke-width=\"{width}\"/>\n")
}

/// A rounded box around its centre, with white words in it.
fn label((x, y): Point, (width, height): Point, fill: &str, words: &str) -> String {
    let (left, top, radius) = (x - width / 2, y - height / 2, height.min(22) / 2);
    format!(
        "<rect x=\"{left}\" y=\"{top}\" width=\"{width}\" height=\"{height}\" rx=\"{radius}\" \
         fill=\"{fill}\"/>{}",
        text((x, y + 5), "#fff", words)
    )
}
