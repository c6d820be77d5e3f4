//! Temporary files.

use super::system;
use crate::trouble::{Result, Trouble};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;

/// A folder that goes away with this value.
pub struct Scratch(pub PathBuf);

impl Scratch {
    pub fn new() -> Result<Scratch> {
        create_new("", |path| system::private_folder().create(path)).map(Scratch)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

/// Saves a test's input for the user to keep.
pub fn save_input(text: &str) -> Result<PathBuf> {
    create_new(".in", |path| File::create_new(path)?.write_all(text.as_bytes()))
}

fn create_new(ending: &str, create: impl Fn(&PathBuf) -> io::Result<()>) -> Result<PathBuf> {
    let folder = std::env::temp_dir();
    let folder = std::path::absolute(&folder).unwrap_or(folder);
    let mut number = std::process::id();
    loop {
        let path = folder.join(format!("hanoi-{number}{ending}"));
        match create(&path) {
            Ok(()) => return Ok(path),
            Err(cause) if cause.kind() == ErrorKind::AlreadyExists => number += 1,
            Err(cause) => return Err(Trouble::with_file("create", &path)(cause)),
        }
    }
}
