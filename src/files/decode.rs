//! The one way from bytes to text, for whole files and for scripts that arrive line by line.

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::error::Complaint;

const UTF_8_BOM: &[u8] = b"\xEF\xBB\xBF";
/// Ctrl+Z, with which some Windows tools end a file.
const END_OF_FILE: char = '\u{1A}';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    /// UTF-8, or Windows-1252 for a line that is not valid UTF-8.
    Bytes,
    Utf16LittleEndian,
    Utf16BigEndian,
}

impl Encoding {
    /// Tells the encoding from the first bytes. Two are enough where the text starts with a BOM or with ASCII.
    pub fn sniff(bytes: &[u8]) -> Self {
        let head = &bytes[..bytes.len().min(256)];
        let zeros = |side: usize| head.chunks_exact(2).filter(|unit| unit[side] == 0 && unit[1 - side] != 0).count();
        // Without a BOM, UTF-16 shows by the zero beside each ASCII character. One stray zero is damage.
        let many = head.len().div_ceil(8).max(1);
        match head {
            [0xFF, 0xFE, ..] => Self::Utf16LittleEndian,
            [0xFE, 0xFF, ..] => Self::Utf16BigEndian,
            _ if zeros(1) >= many && zeros(0) == 0 => Self::Utf16LittleEndian,
            _ if zeros(0) >= many && zeros(1) == 0 => Self::Utf16BigEndian,
            _ => Self::Bytes,
        }
    }

    /// The bytes in one code unit.
    pub fn unit(self) -> usize {
        if self == Self::Bytes { 1 } else { 2 }
    }

    /// The ASCII character that a code unit stands for, if it does.
    pub fn ascii(self, unit: &[u8]) -> Option<u8> {
        match (self, unit) {
            (Self::Bytes, &[byte]) | (Self::Utf16LittleEndian, &[byte, 0]) | (Self::Utf16BigEndian, &[0, byte]) => {
                Some(byte).filter(u8::is_ascii)
            }
            _ => None,
        }
    }

    /// The text, with no BOM and with `\n` for every kind of line break.
    pub fn decode(self, bytes: Vec<u8>) -> Result<String, Complaint> {
        let utf_16 = |encoding: &'static encoding_rs::Encoding| {
            let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes);
            let damaged = || Complaint::new("this UTF-16 text is damaged or cut short", "save it again, as UTF-8");
            text.map(String::from).ok_or_else(damaged)
        };
        let text = match self {
            Self::Utf16LittleEndian => utf_16(UTF_16LE)?,
            Self::Utf16BigEndian => utf_16(UTF_16BE)?,
            // Looked for first, so that a large binary file is not decoded only to be refused.
            Self::Bytes if bytes.contains(&0) => return Err(not_text()),
            Self::Bytes => String::from_utf8(bytes).unwrap_or_else(|error| decode_mixed(error.as_bytes())),
        };
        if text.contains('\0') { Err(not_text()) } else { Ok(normalised(text)) }
    }
}

pub fn not_text() -> Complaint {
    Complaint::new("this is not a text file", "save it as plain text in UTF-8; from a spreadsheet, export CSV")
}

/// Line by line, so that one line added in an old editor does not garble the UTF-8 of the rest.
fn decode_mixed(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for line in bytes.strip_prefix(UTF_8_BOM).unwrap_or(bytes).split_inclusive(|&byte| byte == b'\n') {
        match str::from_utf8(line) {
            Ok(line) => text.push_str(line),
            Err(_) => text.push_str(&WINDOWS_1252.decode_without_bom_handling(line).0),
        }
    }
    text
}

fn normalised(mut text: String) -> String {
    text.truncate(text.trim_end_matches(END_OF_FILE).len());
    text.drain(..text.len() - text.trim_start_matches('\u{FEFF}').len());
    if !text.contains('\r') {
        return text;
    }
    // In place: the text may be 64 MiB.
    let mut bytes = text.into_bytes();
    let mut after_return = false;
    bytes.retain_mut(|byte| {
        let ends_pair = after_return && *byte == b'\n';
        after_return = *byte == b'\r';
        if after_return {
            *byte = b'\n';
        }
        !ends_pair
    });
    String::from_utf8(bytes).unwrap_or_else(|error| decode_mixed(error.as_bytes()))
}
