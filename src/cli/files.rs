//! Reading the user's files, and writing files that are either whole or absent.

use crate::error::{Error, Result};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// Far more than any judge sends, and a bound on our memory.
const LARGEST_INPUT: u64 = 64 << 20;

/// `-` is standard input.
pub fn open(path: &Path) -> Result<Box<dyn Read>> {
    if path.as_os_str() == "-" {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).map_err(Error::with_file("read", path))?))
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = open(path)?.take(LARGEST_INPUT + 1).read_to_end(&mut bytes);
    if read.map_err(Error::with_file("read", path))? as u64 > LARGEST_INPUT {
        return Err(Error::new(format!("{} is over 64 MB", path.display())));
    }
    Ok(bytes)
}

/// The files in a folder, sorted by name.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).map_err(Error::with_file("read the folder", folder))?;
    let mut files: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    // Archives from a Mac hold a hidden twin of each file.
    files.retain(|path| path.is_file() && !name(path).starts_with("._"));
    files.sort();
    Ok(files)
}

pub fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// In lower case, and empty if there is none.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub fn is_executable(path: &Path) -> io::Result<bool> {
    let about = fs::metadata(path)?;
    #[cfg(unix)]
    let has_mark = {
        let may_run = std::os::unix::fs::PermissionsExt::mode(&about.permissions()) & 0o111 != 0;
        // On a disk from Windows every file may be run, so it must also be a script or binary.
        let mut start = Vec::new();
        if may_run && about.is_file() {
            File::open(path)?.take(64).read_to_end(&mut start)?;
        }
        start.starts_with(b"#!") || start.contains(&0)
    };
    #[cfg(not(unix))]
    let has_mark = ["exe", "bat", "cmd"].contains(&&extension(path)[..]);
    Ok(about.is_file() && has_mark)
}

pub fn create_new(path: &Path) -> io::Result<File> {
    File::options().write(true).create_new(true).open(path)
}

/// Stands in for a file. It hands what is written to a function, and fails once that gives false.
pub struct Sink<F>(pub F);

impl<F: FnMut(&[u8]) -> bool> io::Write for Sink<F> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0(bytes).then_some(bytes.len()).ok_or(io::ErrorKind::Other.into())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Files written under temporary names. `commit` gives them their real names; without it they go.
#[derive(Default)]
pub struct Drafts(Vec<(PathBuf, PathBuf)>);

impl Drafts {
    pub fn add(
        &mut self,
        path: &Path,
        fill: impl FnOnce(&mut File) -> io::Result<()>,
    ) -> Result<()> {
        let draft = path.with_file_name(format!(".hanoi-{}-{}", std::process::id(), self.0.len()));
        let mut file = create_new(&draft).map_err(Error::with_file("write", path))?;
        self.0.push((draft, path.to_path_buf()));
        // A file that is replaced keeps its mode.
        if let Ok(old) = fs::metadata(path) {
            file.set_permissions(old.permissions()).map_err(Error::with_file("write", path))?;
        }
        fill(&mut file).map_err(Error::with_file("write", path))
    }

    /// As `commit`, but it fails if a name is taken, even by a run at the same time.
    pub fn commit_as_new(self) -> Result<()> {
        for (claimed, (_, path)) in self.0.iter().enumerate() {
            if let Err(cause) = create_new(path) {
                for (_, ours) in &self.0[..claimed] {
                    let _ = fs::remove_file(ours);
                }
                return Err(Error::with_file("create", path)(cause));
            }
        }
        self.commit()
    }

    pub fn commit(self) -> Result<()> {
        self.0.iter().try_for_each(|(draft, path)| {
            fs::rename(draft, path).map_err(Error::with_file("write", path))
        })
    }
}

impl Drop for Drafts {
    fn drop(&mut self) {
        for (draft, _) in &self.0 {
            let _ = fs::remove_file(draft);
        }
    }
}

/// Writes or replaces one file. If that fails, the file is as it was before.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    // A device or a pipe cannot be replaced, and a link keeps pointing to its file.
    if fs::metadata(path).is_ok_and(|old| !old.is_file()) {
        return fs::write(path, bytes).map_err(Error::with_file("write", path));
    }
    let target = if path.is_symlink() { fs::canonicalize(path).ok() } else { None };
    let mut drafts = Drafts::default();
    drafts.add(target.as_deref().unwrap_or(path), |file| io::Write::write_all(file, bytes))?;
    drafts.commit()
}
