//! The outside of a code: `FALLIN`, the version, `X`, then base 32 of the deflated payload and its CRC-32 (little-endian).
//!
//! Base 32 has one letter case, so a code survives being typed from paper or passed through a case-folding program.

use data_encoding::BASE32_NOPAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use super::{COPY_AGAIN, version_1, version_2};
use crate::drill::MAX_SIDE;
use crate::files::error::Complaint;
use crate::language::count;

pub const PREFIX: &str = "FALLIN";
/// The newest that is read.
pub const VERSION: u32 = 3;
/// Ends the version's digits, since the rest may start with a digit too.
pub const VERSION_END: char = 'X';
/// In characters. It fits in one argument of a command on Linux.
pub const MAX_CODE: usize = 100_000;
const CHECKSUM_BYTES: usize = 4;

/// Of a payload.
pub fn most_bytes(version: u32) -> usize {
    if version == 1 { version_1::MAX_BYTES } else { version_2::MAX_BYTES }
}

pub fn seal(version: u32, payload: &[u8]) -> Result<String, Complaint> {
    let mut bytes = miniz_oxide::deflate::compress_to_vec(payload, 9);
    let mut checksum = new_checksum(version);
    checksum.update(&bytes);
    bytes.extend(checksum.finalize().to_le_bytes());
    let code = format!("{PREFIX}{version}{VERSION_END}{}", BASE32_NOPAD.encode(&bytes));
    if code.len() > MAX_CODE { Err(too_long()) } else { Ok(code) }
}

/// It starts from the version less one, so that a mistyped version is noticed too.
fn new_checksum(version: u32) -> crc32fast::Hasher {
    crc32fast::Hasher::new_with_initial(version.wrapping_sub(1))
}

pub fn is_digit(character: char) -> bool {
    matches!(character, 'A'..='Z' | '2'..='7')
}

/// The deflated payload of the code that ends at one of `ends`, which are places in `digits` in rising order.
///
/// The words after a code are made of its own alphabet, so only the checksum can tell where it ends.
pub fn deflated(version: u32, digits: &str, ends: &[usize]) -> Option<Vec<u8>> {
    let padded = digits.to_owned() + &"A".repeat(digits.len().next_multiple_of(8) - digits.len());
    let bytes = BASE32_NOPAD.decode(padded.as_bytes()).ok()?;
    let mut checksum = new_checksum(version);
    let mut summed = 0;
    for &end in ends {
        let Some((body, sum)) = bytes[..end * 5 / 8].split_last_chunk::<CHECKSUM_BYTES>() else { continue };
        checksum.update(&body[summed..]);
        summed = body.len();
        if checksum.clone().finalize().to_le_bytes() == *sum {
            // The strict reading also refuses a spare last character, and spare bits in it.
            return BASE32_NOPAD.decode(&digits.as_bytes()[..end]).ok().map(|_| body.to_vec());
        }
    }
    None
}

pub fn inflate(version: u32, deflated: &[u8]) -> Result<Vec<u8>, Complaint> {
    decompress_to_vec_with_limit(deflated, most_bytes(version)).map_err(|error| {
        if error.status != TINFLStatus::HasMoreOutput {
            return invalid();
        }
        let side = count(MAX_SIDE.into(), "row");
        Complaint::new(
            format!("this share code unpacks to more than a level at the limit of {side} and columns"),
            COPY_AGAIN,
        )
    })
}

pub fn invalid() -> Complaint {
    Complaint::new("this share code is damaged: it holds no valid level", COPY_AGAIN)
}

pub fn too_long() -> Complaint {
    let message = format!("the share code is longer than the limit of {}", count(MAX_CODE, "character"));
    Complaint::new(message, "share the files instead")
}
