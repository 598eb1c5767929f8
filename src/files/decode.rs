//! The one way from bytes to text.

use std::fmt;
use std::sync::LazyLock;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::error::Complaint;

/// The detector is slow, so it sees only this many bytes from the first one that is not ASCII.
const SAMPLE: usize = 1 << 16;
/// The user's country, which tips a doubtful guess toward its own code page.
static REGION: LazyLock<String> = LazyLock::new(|| region_of(&sys_locale::get_locale().unwrap_or_default()));
/// Ctrl+Z, with which some Windows tools end a file.
const END_OF_FILE: char = '\u{1A}';
const SAVE_AS_TEXT: &str = "save it as plain text in UTF-8; from a spreadsheet, export CSV";

/// How the files begin that people hand in by mistake.
const NOT_PLAIN_TEXT: [(&[u8], &str); 6] = [
    (b"PK\x03\x04", "a Word document or another zipped file"),
    (b"\xD0\xCF\x11\xE0", "an old Word or Excel document"),
    (b"{\\rtf", "an RTF (rich text) document"),
    (b"%PDF-", "a PDF document"),
    (b"\xFF\xD8\xFF", "a JPEG picture"),
    (b"\x89PNG", "a PNG picture"),
];

/// The code page that a text was taken to be in. A short text cannot be told for certain, so every reader shows this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guess(&'static Encoding);

impl fmt::Display for Guess {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "read as {}, which is a guess; if a letter looks wrong, save the file as UTF-8", self.0.name())
    }
}

/// The text, [`normalised`], and the guess at its code page unless it is Unicode.
pub fn decode(bytes: &[u8]) -> Result<(String, Option<Guess>), Complaint> {
    if let Some((_, kind)) = NOT_PLAIN_TEXT.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(Complaint::new(format!("this is {kind}, not plain text"), SAVE_AS_TEXT));
    }
    let is_unicode = Encoding::for_bom(bytes).is_some() || str::from_utf8(bytes).is_ok();
    let guess = (!is_unicode).then(|| code_page(bytes));
    // A BOM overrules UTF-8.
    let (text, encoding, is_damaged) = guess.unwrap_or(UTF_8).decode(bytes);
    if text.contains('\0') {
        Err(Complaint::new("this is not a text file, or it is UTF-16 with no byte order mark", SAVE_AS_TEXT))
    } else if is_damaged {
        Err(Complaint::new(format!("this {} text is damaged or cut short", encoding.name()), "save it again, as UTF-8"))
    } else {
        Ok((normalised(&text), guess.map(Guess)))
    }
}

fn code_page(bytes: &[u8]) -> &'static Encoding {
    // A letter is judged by the two before it.
    let rest = &bytes[Encoding::ascii_valid_up_to(bytes).saturating_sub(2)..];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&rest[..rest.len().min(SAMPLE)], rest.len() <= SAMPLE);
    detector.guess(Some(REGION.as_bytes()), Utf8Detection::Deny)
}

/// `pl` for `pl-PL`. A locale that names no country, such as `C`, gives `eu`, which favours no one code page of Europe.
fn region_of(locale: &str) -> String {
    let is_country = |part: &&str| part.len() == 2 && part.bytes().all(|letter| letter.is_ascii_alphabetic());
    locale.split('-').skip(1).find(is_country).unwrap_or("eu").to_ascii_lowercase()
}

/// With no BOM, and with `\n` for every kind of line break.
fn normalised(text: &str) -> String {
    let text = text.trim_start_matches('\u{FEFF}').trim_end_matches(END_OF_FILE);
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.to_owned() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_region_is_the_country_of_the_locale() {
        let regions = ["pl-PL", "zh-Hant-TW", "es-419", "C", "", "x-É"].map(region_of);
        assert_eq!(regions, ["pl", "tw", "eu", "eu", "eu", "eu"]);
    }
}
