//! Reads a folder of samples, as people save them.

use crate::error::{Error, Result};
use crate::files::{self, extension, name};
use hanoi::internal::decode::{decode, from_utf16, plain_lines};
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
        let pasted = plain(output);
        let input = trimmed(&decode(input.as_bytes())).replace('\t', " ");
        SampleFile { name, input, output: trimmed(&pasted), pasted }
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

/// Web pages often have no-break spaces in place of spaces.
fn plain(text: &str) -> String {
    plain_lines(text).replace(['\u{a0}', '\u{2007}', '\u{202f}'], " ")
}

pub fn trimmed(text: &str) -> String {
    let lines = text.trim_end_matches([' ', '\t', '\n']).lines();
    lines.flat_map(|line| [line.trim_end_matches(BLANKS), "\n"]).collect()
}

/// The samples, and how many were too large to be read.
pub fn read_folder(folder: &Path) -> Result<(Vec<SampleFile>, usize)> {
    let files = files::list(folder)?;
    let pair = |input: &PathBuf| {
        let twin = |ending| {
            files
                .iter()
                .find(|path| path.file_stem() == input.file_stem() && extension(path) == ending)
        };
        // Beside an `.ans`, an `.out` is usually someone's own attempt.
        let output = twin("ans").or_else(|| twin("out")).ok_or_else(|| {
            Error::new(format!(
                "{} has no output: save it as {}",
                input.display(),
                name(&input.with_extension("out"))
            ))
        })?;
        let size: u64 =
            [input, output].iter().flat_map(|path| path.metadata()).map(|file| file.len()).sum();
        Ok((size, input.clone(), output.clone()))
    };
    let inputs = files.iter().filter(|path| extension(path) == "in").take(MOST_SAMPLES);
    let mut pairs = inputs.map(pair).collect::<Result<Vec<_>>>()?;
    pairs.sort();
    let (count, mut in_all) = (pairs.len(), 0);
    let smallest = match pairs.first() {
        None => {
            return Err(Error::new(format!(
                "{} holds no samples: a sample is a file X.in with X.out or X.ans",
                folder.display()
            )))
        }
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
    Ok((samples.collect::<Result<_>>()?, count - pairs.len()))
}

fn read(path: &Path) -> Result<String> {
    let text = from_utf16(&files::read(path)?)
        .and_then(|bytes| String::from_utf8(bytes.into_owned()).ok());
    text.filter(|text| !text.contains('\0')).ok_or_else(|| {
        let advice = "its encoding may be GBK; save it as UTF-8";
        Error::new(format!(
            "{} is not UTF-8, nor UTF-16 with a byte-order mark: {advice}",
            path.display()
        ))
    })
}
