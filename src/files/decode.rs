//! The one way from bytes to text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, IBM866, UTF_8, WINDOWS_1252};

use super::error::Complaint;

/// The detector is slow, so it sees only this many bytes from the first one that is not ASCII.
const SAMPLE: usize = 1 << 16;
/// Tips a doubtful guess toward Europe's code pages. Otherwise a no-break space before a letter is taken for Chinese.
const REGION: &[u8] = b"eu";
/// `très` in Windows-1252, which the detector reads first. A name or two is too little to tell code pages apart by,
/// and with this start the commonest of them wins where it is close.
const HEAD_START: &[u8] = b"tr\xE8s ";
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

/// The text, [`normalised`], and the encoding that it was read in.
pub fn decode(bytes: &[u8]) -> Result<(String, &'static Encoding), Complaint> {
    if let Some((_, kind)) = NOT_PLAIN_TEXT.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(Complaint::new(format!("this is {kind}, not plain text"), SAVE_AS_TEXT));
    }
    let guess = if str::from_utf8(bytes).is_ok() { UTF_8 } else { code_page(bytes) };
    // A BOM overrules the guess.
    let (text, encoding, is_damaged) = guess.decode(bytes);
    if text.contains('\0') {
        Err(Complaint::new("this is not a text file, or it is UTF-16 with no byte order mark", SAVE_AS_TEXT))
    } else if is_damaged {
        Err(Complaint::new(format!("this {} text is damaged or cut short", encoding.name()), "save it again, as UTF-8"))
    } else {
        Ok((normalised(&text), encoding))
    }
}

fn code_page(bytes: &[u8]) -> &'static Encoding {
    // A letter is judged by the two before it.
    let rest = &bytes[Encoding::ascii_valid_up_to(bytes).saturating_sub(2)..];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(HEAD_START, false);
    detector.feed(&rest[..rest.len().min(SAMPLE)], rest.len() <= SAMPLE);
    let guess = detector.guess(Some(REGION), Utf8Detection::Deny);
    // The detector cannot be told to leave out this DOS code page, whose letters are the curly quotes of Windows.
    if guess == IBM866 { WINDOWS_1252 } else { guess }
}

/// With no BOM, and with `\n` for every kind of line break.
fn normalised(text: &str) -> String {
    let text = text.trim_start_matches('\u{FEFF}').trim_end_matches(END_OF_FILE);
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.to_owned() }
}
