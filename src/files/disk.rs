//! Naming and writing files safely.

use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

/// A file name without its ending, made of a title's letters and digits. It is never empty, hidden, a path or a device.
pub fn file_stem(title: &str) -> String {
    const MOST_BYTES: usize = 60;
    let start = title.chars().take(1000).collect::<String>().to_lowercase().replace(['\'', '’'], "");
    let words: Vec<&str> = start.split(|mark: char| !mark.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let joined = words.join("-");
    match joined[..joined.floor_char_boundary(MOST_BYTES)].trim_end_matches('-') {
        "" => "level".to_owned(),
        stem if is_windows_device(stem) => format!("{stem}-level"),
        stem => stem.to_owned(),
    }
}

fn is_windows_device(stem: &str) -> bool {
    matches!(stem, "con" | "prn" | "aux" | "nul") || matches!(stem.strip_suffix(char::is_numeric), Some("com" | "lpt"))
}

/// Afterwards the file holds all of `bytes`, or is as it was. A link is followed; a pipe or a device is written to.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if path.metadata().is_ok_and(|about| !about.is_file()) {
        return std::fs::write(path, bytes);
    }
    let mut file = AtomicWriteFile::open(path.canonicalize().unwrap_or_else(|_| path.to_owned()))?;
    file.write_all(bytes)?;
    file.commit()
}
