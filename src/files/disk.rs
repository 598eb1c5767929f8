//! Reading files within the limit, and naming them safely.

use std::io::Read;
use std::path::Path;

use super::error::{Complaint, FileError};
use super::volume;

/// The size of the largest file that is read.
pub const MAX_FILE_BYTES: usize = 64 << 20;

/// The bytes of a file, a pipe or a device.
pub fn read_file(path: &Path) -> Result<Vec<u8>, FileError> {
    let name = path.display().to_string();
    let (file, length) = volume::open(path).map_err(|error| Complaint::unreadable(&error).about(&name))?;
    within_limit(&name, length)?;
    read_all(&name, file)
}

/// Reads to the end, or to just past [`MAX_FILE_BYTES`] if there is none.
pub fn read_all(name: &str, reader: impl Read) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    let read = reader.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes);
    within_limit(name, read.map_err(|error| Complaint::unreadable(&error).about(name))? as u64)?;
    Ok(bytes)
}

pub fn within_limit(name: &str, bytes: u64) -> Result<(), FileError> {
    if bytes <= MAX_FILE_BYTES as u64 {
        return Ok(());
    }
    let message = format!("this is larger than the limit of {} MiB for a file", MAX_FILE_BYTES >> 20);
    Err(Complaint::new(message, "check that it is the right file: even the largest field fits in the limit")
        .about(name))
}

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
