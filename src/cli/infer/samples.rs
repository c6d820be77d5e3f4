//! Reads a folder of samples, as people save them.

use crate::catalog::Sample;
use crate::error::{Error, Result};
use crate::files::{self, name};
use crate::text::is_hidden;
use hanoi::internal::decode::{as_utf8, decode, plain_lines};
use std::path::{Path, PathBuf};

const LARGEST_SAMPLE: u64 = 16 << 20;
/// Of a larger folder, only the smallest samples are read.
const LARGEST_FOLDER: u64 = 8 << 20;
const MOST_SAMPLES: usize = 1000;

pub struct SampleFile {
    /// The output file's name.
    pub name: String,
    pub input: String,
    /// With no blanks at line ends, and one final line break.
    pub output: String,
    /// The output with its blanks.
    pasted: String,
}

impl SampleFile {
    pub fn new(name: String, input: &str, output: &str) -> SampleFile {
        let pasted = from_first_line(&plain(output)).to_string();
        let input = trimmed(&decode(plain(input).as_bytes())).replace('\t', " ");
        SampleFile { name, input, output: trimmed(&pasted), pasted }
    }

    pub fn sample(&self) -> Sample {
        Sample { input: self.input.clone(), output: self.output.clone() }
    }

    /// The blanks that each line of the output ended with.
    pub fn line_ends(&self) -> impl Iterator<Item = &str> + Clone {
        self.pasted.split('\n').map(|line| &line[line.trim_end_matches(BLANKS).len()..])
    }

    pub fn ends_with_empty_line(&self) -> bool {
        self.pasted.ends_with("\n\n")
    }

    /// No right output is longer than this.
    pub fn size_bound(&self) -> usize {
        self.pasted.len() + 1024
    }
}

/// The number and the text of the line that holds this byte.
pub fn line_at(text: &str, offset: usize) -> (usize, &str) {
    let breaks = text.as_bytes()[..offset].iter().filter(|&&byte| byte == b'\n').count();
    (breaks + 1, text.split('\n').nth(breaks).unwrap_or_default())
}

const BLANKS: [char; 2] = [' ', '\t'];

/// Web pages often have no-break spaces in place of spaces, and invisible marks at line ends.
fn plain(text: &str) -> String {
    let is_invisible =
        |c: char| c.is_whitespace() || !c.is_control() && is_hidden(c) || c == '\u{ad}';
    let without_marks = |line: &str| {
        let visible = line.trim_end_matches(is_invisible);
        // Where the line's other spaces are no-break spaces, one at its end is a real space too.
        let is_real = |c: char| c.is_ascii() || c == '\u{a0}' && visible.contains(c);
        let blanks = line[visible.len()..].chars().take_while(|&c| is_real(c));
        String::from_iter(visible.chars().chain(blanks))
    };
    let lines = Vec::from_iter(plain_lines(text).split('\n').map(without_marks));
    lines.join("\n").replace(['\u{a0}', '\u{2007}', '\u{202f}'], " ")
}

/// Pasting often leaves empty lines before the first one.
fn from_first_line(text: &str) -> &str {
    let blank = &text[..text.len() - text.trim_start().len()];
    &text[blank.rfind('\n').map_or(0, |end| end + 1)..]
}

/// Pasting may also leave one space before the first line. If any other line of any sample starts
/// with a space too, it is padding.
fn drop_stray_spaces(samples: &mut [SampleFile]) {
    let is_padded = |text: &str| text.starts_with("  ") || text.contains("\n ");
    if samples.iter().any(|sample| is_padded(&sample.output)) {
        return;
    }
    for sample in samples.iter_mut().filter(|sample| sample.output.starts_with(' ')) {
        sample.output.remove(0);
        sample.pasted.remove(0);
    }
}

pub fn trimmed(text: &str) -> String {
    let lines = text.trim_end_matches([' ', '\t', '\n']).lines();
    lines.flat_map(|line| [line.trim_end_matches(BLANKS), "\n"]).collect()
}

/// A file's name in lower case, as the usual `X.in`, `X.out` or `X.ans` if it stands for one.
fn usual_name(path: &Path) -> String {
    let name = name(path).to_lowercase();
    let Some(stem) = name.strip_suffix(".txt") else { return name };
    for (word, ending) in [("input", "in"), ("output", "out")] {
        if stem.contains(word) && !stem.contains('.') {
            return format!("{}.{ending}", stem.replacen(word, "*", 1));
        }
    }
    // Notepad adds `.txt` to a name such as `1.in`.
    if stem.contains('.') {
        stem.to_string()
    } else {
        format!("*.{stem}")
    }
}

fn without_samples(folder: &Path, files: &[PathBuf]) -> Error {
    let names: Vec<_> = files.iter().take(5).map(|path| name(path)).collect();
    let found = match files.len() {
        0 => String::new(),
        1..=5 => format!(", only {}", names.join(", ")),
        _ => format!(", only {} and more", names.join(", ")),
    };
    let folder = folder.display();
    Error::new(format!("{folder} holds no samples{found}: save a sample as 1.in and 1.out"))
}

/// The samples, and how many were too large to be read.
pub fn read_folder(folder: &Path) -> Result<(Vec<SampleFile>, usize)> {
    if folder.is_file() {
        return Err(Error::new(format!(
            "{} is a file; give a problem's name, or the folder that holds the samples",
            folder.display()
        )));
    }
    let files = files::list(folder)?;
    let pair = |input: &PathBuf| {
        let stem = usual_name(input).trim_end_matches("in").to_string();
        let twin = |ending| files.iter().find(|path| usual_name(path) == format!("{stem}{ending}"));
        // Beside an `.ans`, an `.out` is usually someone's own attempt.
        let output = twin("ans").or_else(|| twin("out")).ok_or_else(|| {
            let wanted = format!("{stem}out");
            let wanted =
                if stem.contains('*') { stem.replace('*', "output") + "txt" } else { wanted };
            Error::new(format!("{} has no output: save it as {wanted}", input.display()))
        })?;
        let size: u64 =
            [input, output].iter().flat_map(|path| path.metadata()).map(|file| file.len()).sum();
        Ok((size, input.clone(), output.clone()))
    };
    let inputs = files.iter().filter(|path| usual_name(path).ends_with(".in")).take(MOST_SAMPLES);
    let mut pairs = inputs.map(pair).collect::<Result<Vec<_>>>()?;
    pairs.sort();
    let count = pairs.len();
    let mut in_all = 0;
    let smallest = match pairs.first() {
        None => return Err(without_samples(folder, &files)),
        Some((LARGEST_SAMPLE.., _, path)) => {
            return Err(Error::new(format!(
                "{} is over 16 MB; a small sample is enough",
                path.display()
            )))
        }
        Some(smallest) => smallest.0,
    };
    pairs.retain(|pair| {
        in_all += pair.0;
        in_all <= LARGEST_FOLDER + smallest
    });
    pairs.sort_by(|a, b| a.1.cmp(&b.1));
    let samples = pairs
        .iter()
        .map(|(_, input, output)| Ok(SampleFile::new(name(output), &read(input)?, &read(output)?)));
    let mut samples = samples.collect::<Result<Vec<_>>>()?;
    drop_stray_spaces(&mut samples);
    Ok((samples, count - pairs.len()))
}

fn read(path: &Path) -> Result<String> {
    let text = String::from_utf8(as_utf8(files::read(path)?)).ok();
    text.filter(|text| !text.contains('\0')).ok_or_else(|| {
        let advice = "its encoding may be GBK; save it as UTF-8";
        Error::new(format!(
            "{} is not UTF-8, nor UTF-16 with a byte-order mark: {advice}",
            path.display()
        ))
    })
}
