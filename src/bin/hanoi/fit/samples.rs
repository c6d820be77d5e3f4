//! Reads a folder of samples, as people save them.

use crate::trouble::{Result, Trouble};
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

const LARGEST_FILE: u64 = 16 << 20;
const LARGEST_FOLDER: u64 = 4 * LARGEST_FILE;
const MOST_SAMPLES: usize = 1000;

pub struct Sample {
    /// The output file's name.
    pub name: String,
    pub input: String,
    /// With no blanks at line ends, and one final line break.
    pub output: String,
    /// The output with its blanks.
    pasted: String,
}

impl Sample {
    pub fn new(name: String, input: &str, output: &str) -> Sample {
        let pasted = plain(output);
        let input = trimmed(&plain(input)).replace(|c: char| c != '\n' && c.is_whitespace(), " ");
        Sample { name, input, output: trimmed(&pasted), pasted }
    }

    /// The blanks that each line of the output ended with.
    pub fn line_ends(&self) -> impl Iterator<Item = &str> + Clone {
        self.pasted.split('\n').map(|line| &line[line.trim_end_matches(BLANKS).len()..])
    }

    /// No right output is longer than this.
    pub fn size_bound(&self) -> usize {
        self.pasted.len() + 1024
    }

    /// Names the line of the output that holds this byte, and gives its text.
    pub fn line_at(&self, offset: usize) -> (String, &str) {
        let number = self.output.as_bytes()[..offset].iter().filter(|&&byte| byte == b'\n').count();
        let text = self.output.split('\n').nth(number).unwrap_or_default();
        (format!("{}, line {}", self.name, number + 1), text)
    }
}

const BLANKS: [char; 2] = [' ', '\t'];

fn plain(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\x1a');
    text.replace("\r\n", "\n").replace('\r', "\n").replace(['\u{a0}', '\u{2007}', '\u{202f}'], " ")
}

pub fn trimmed(text: &str) -> String {
    let lines = text.trim_end_matches([' ', '\t', '\n']).lines();
    lines.flat_map(|line| [line.trim_end_matches(BLANKS), "\n"]).collect()
}

pub fn read_folder(folder: &Path) -> Result<Vec<Sample>> {
    let listed = fs::read_dir(folder).map_err(Trouble::with_file("read the folder", folder))?;
    let mut files: Vec<PathBuf> = listed.flatten().map(|entry| entry.path()).collect();
    // Archives from a Mac hold a hidden twin of each file.
    files.retain(|path| path.is_file() && !name(path).starts_with("._"));
    files.sort();
    let inputs: Vec<_> = files.iter().filter(|path| has_ending(path, "in")).collect();
    if inputs.is_empty() || inputs.len() > MOST_SAMPLES {
        let count = if inputs.is_empty() { "no".into() } else { format!("over {MOST_SAMPLES}") };
        let advice = "a sample is a file X.in with X.out or X.ans";
        return Err(Trouble::new(format!("{} holds {count} samples: {advice}", folder.display())));
    }
    let pairs = inputs.into_iter().map(|input| {
        let twin = |ending| {
            files
                .iter()
                .find(|path| path.file_stem() == input.file_stem() && has_ending(path, ending))
        };
        // Beside an `.ans`, an `.out` is usually someone's own attempt.
        let output = twin("ans").or(twin("out")).ok_or_else(|| {
            let wanted = name(&input.with_extension("out"));
            Trouble::new(format!("{} has no output: save it as {wanted}", input.display()))
        })?;
        Ok([input, output])
    });
    let pairs = pairs.collect::<Result<Vec<_>>>()?;
    let size = |path: &&PathBuf| path.metadata().map_or(0, |file| file.len());
    if let Some(large) = pairs.iter().flatten().find(|path| size(path) > LARGEST_FILE) {
        return Err(Trouble::new(format!(
            "{} is over 16 MB; a small sample is enough",
            large.display()
        )));
    }
    if pairs.iter().flatten().map(size).sum::<u64>() > LARGEST_FOLDER {
        return Err(Trouble::new(format!(
            "{} holds over 64 MB; small samples are enough",
            folder.display()
        )));
    }
    pairs
        .iter()
        .map(|[input, output]| Ok(Sample::new(name(output), &read(input)?, &read(output)?)))
        .collect()
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(ending))
}

fn read(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(LARGEST_FILE).read_to_end(&mut bytes));
    read.map_err(Trouble::with_file("read", path))?;
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<_> = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
        String::from_utf16(&units).ok().filter(|_| 2 * units.len() == bytes.len())
    };
    let text = match bytes[..] {
        [0xFF, 0xFE, ..] => utf16(u16::from_le_bytes),
        [0xFE, 0xFF, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8(bytes).ok(),
    };
    text.filter(|text| !text.contains('\0')).ok_or_else(|| {
        let advice = "its encoding may be GBK or another; save it as UTF-8";
        Trouble::new(format!(
            "{} is not UTF-8, nor UTF-16 with a byte-order mark: {advice}",
            path.display()
        ))
    })
}
