//! Temporary files.

use crate::error::{Error, Result};
use crate::{files, system};
use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

/// A folder that goes away with this value.
pub struct Scratch(pub PathBuf);

impl Scratch {
    pub fn new() -> Result<Scratch> {
        create_new(std::process::id(), "", |path| system::private_folder().create(path))
            .map(Scratch)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

/// In bytes. With less room than this, any build or run may have failed for the lack of it.
pub const LITTLE_ROOM: usize = 1 << 20;
/// A linker that fails deletes what it has written, so the folder is no longer full afterwards.
pub const ROOM_FOR_LINKER: usize = 16 << 20;

/// Fails if the folder cannot take this many bytes. Then a failure there is not the program's.
pub fn require_room(folder: &Path, bytes: usize) -> Result<()> {
    let path = folder.join("room");
    let written = fs::write(&path, vec![1; bytes]);
    let _ = fs::remove_file(&path);
    written.map_err(|cause| {
        let folder = folder.parent().unwrap_or(folder).display();
        Error::new(format!("the temporary folder {folder} has too little room: {cause}"))
    })
}

/// Saves an input for the user to keep. The same input gets the same file again.
pub fn save_input(text: &str) -> Result<PathBuf> {
    let hash = text.bytes().fold(0u32, |hash, byte| (hash * 31 + u32::from(byte)) % 1_000_003);
    create_new(hash, ".in", |path| match fs::symlink_metadata(path) {
        Ok(old)
            if old.is_file()
                && old.len() == text.len() as u64
                && fs::read(path).is_ok_and(|old| old == text.as_bytes()) =>
        {
            Ok(())
        }
        _ => files::create_new(path)?.write_all(text.as_bytes()),
    })
}

fn create_new(
    mut number: u32,
    ending: &str,
    create: impl Fn(&PathBuf) -> io::Result<()>,
) -> Result<PathBuf> {
    let folder = std::env::current_dir().unwrap_or_default().join(std::env::temp_dir());
    loop {
        let path = folder.join(format!("hanoi-{number}{ending}"));
        match create(&path) {
            Ok(()) => return Ok(path),
            Err(cause) if cause.kind() == ErrorKind::AlreadyExists => number += 1,
            Err(cause) => return Err(Error::with_file("create", &path)(cause)),
        }
    }
}
