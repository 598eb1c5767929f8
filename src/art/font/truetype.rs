//! Writes pixel glyphs as the smallest TrueType file that font readers accept. Each run of pixels is one rectangle.

use std::collections::BTreeMap;

use super::{CAPITAL, DESCENT, FONT_GRID, GAP};
use crate::art::{Ink, Picture};

/// Font units to a pixel.
const PIXEL: i32 = 128;
const EM: i32 = FONT_GRID as i32 * PIXEL;
const TOP: i32 = CAPITAL as i32 * PIXEL;
const ASCENT: i32 = TOP + PIXEL;
const BOTTOM: i32 = -(DESCENT as i32) * PIXEL;

/// Nearly every field in the format is a big-endian 16-bit word, signed or not; a longer one is written as several.
fn words(values: &[i32]) -> Vec<u8> {
    values.iter().flat_map(|&value| (value as u16).to_be_bytes()).collect()
}

#[derive(Default)]
struct Glyph {
    /// Four to a rectangle, clockwise.
    corners: Vec<[i32; 2]>,
    advance: i32,
}

impl Glyph {
    fn trace(picture: &Picture) -> Self {
        let mut corners = Vec::new();
        for (row, y) in picture.inks().chunks(picture.width() as usize).zip(0..) {
            let (top, mut left) = (TOP - y * PIXEL, 0);
            for run in row.chunk_by(|one, other| one == other) {
                let right = left + run.len() as i32 * PIXEL;
                if run[0] != Ink::CLEAR {
                    corners.extend([[left, top], [right, top], [right, top - PIXEL], [left, top - PIXEL]]);
                }
                left = right;
            }
        }
        Self { corners, advance: (picture.width() + GAP) as i32 * PIXEL }
    }

    fn along(&self, axis: usize) -> impl Iterator<Item = i32> {
        self.corners.iter().map(move |corner| corner[axis])
    }

    fn least(&self, axis: usize) -> i32 {
        self.along(axis).min().unwrap_or(0)
    }

    /// Its entry in `glyf`.
    fn outline(&self) -> Vec<u8> {
        const ON_CURVE: u8 = 1;
        let (Some(right), Some(top)) = (self.along(0).max(), self.along(1).max()) else { return Vec::new() };
        let contours = self.corners.len() as i32 / 4;
        let mut bytes = words(&[contours, self.least(0), self.least(1), right, top]);
        bytes.extend((0..contours).flat_map(|contour| words(&[contour * 4 + 3])));
        bytes.extend(words(&[0])); // No instructions.
        bytes.extend(self.corners.iter().map(|_| ON_CURVE));
        for axis in 0..2 {
            let before = [0].into_iter().chain(self.along(axis));
            bytes.extend(self.along(axis).zip(before).flat_map(|(to, from)| words(&[to - from])));
        }
        bytes
    }
}

pub fn build(pictures: &BTreeMap<char, Picture>) -> Vec<u8> {
    // Glyph 0 stands for what the face lacks. It is blank, so nothing ever shows as a box.
    let missing = Glyph { advance: EM / 2, ..Glyph::default() };
    let glyphs: Vec<Glyph> = [missing].into_iter().chain(pictures.values().map(Glyph::trace)).collect();
    let codes: Vec<i32> = pictures.keys().map(|&letter| letter as i32).collect();
    let count = glyphs.len() as i32;
    let widest = glyphs.iter().map(|glyph| glyph.advance).max().unwrap_or(0);
    let most_corners = glyphs.iter().map(|glyph| glyph.corners.len() as i32).max().unwrap_or(0);

    let (mut glyf, mut loca) = (Vec::new(), vec![0; 4]);
    for glyph in &glyphs {
        glyf.extend(glyph.outline());
        loca.extend((glyf.len() as u32).to_be_bytes());
    }
    let head = [
        &[1, 0, 1, 0, 0, 0, 0x5F0F, 0x3CF5][..], // Version, revision, checksum adjustment, magic number.
        &[0b11, EM],                             // The baseline and left bearing are at 0.
        &[0; 8],                                 // No dates.
        &[0, BOTTOM, widest - PIXEL, TOP],
        &[0, FONT_GRID as i32, 2, 1, 0], // Style, smallest size, direction, long offsets, glyph format.
    ];
    let hhea = [1, 0, ASCENT, BOTTOM, 0, widest, 0, PIXEL, widest - PIXEL, 1, 0, 0, 0, 0, 0, 0, 0, count];
    let maxp = [1, 0, count, most_corners, most_corners / 4, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0];
    let post = [3, 0, 0, 0, -PIXEL, PIXEL, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    assemble(&[
        (b"OS/2", windows_metrics(&codes)),
        (b"cmap", character_map(&codes)),
        (b"glyf", glyf),
        (b"head", words(&head.concat())),
        (b"hhea", words(&hhea)),
        (b"hmtx", glyphs.iter().flat_map(|glyph| words(&[glyph.advance, glyph.least(0)])).collect()),
        (b"loca", loca),
        (b"maxp", words(&maxp)),
        (b"name", names()),
        (b"post", words(&post)),
        // A program that does nothing (push, pop). Without one, readers hint the outlines by guesswork.
        (b"prep", vec![0xB0, 0, 0x21]),
    ])
}

fn windows_metrics(codes: &[i32]) -> Vec<u8> {
    let (first, last) = (codes.first().copied().unwrap_or(0), codes.last().copied().unwrap_or(0));
    let fields = [
        &[4, 6 * PIXEL, 400, 5, 0][..], // Version, mean width, weight, width class, free to embed.
        &[EM / 2, EM / 2, 0, PIXEL, EM / 2, EM / 2, 0, EM / 2], // Subscripts and superscripts.
        &[PIXEL, 3 * PIXEL],            // Strikeout.
        &[0; 6],                        // No family class.
        &[0, 1, 0, 0, 0, 0, 0, 0],      // Basic Latin.
        &[0x2020, 0x2020, 0x40, first, last], // No vendor; regular.
        &[ASCENT, BOTTOM, 0, ASCENT, -BOTTOM],
        &[0, 1, 0, 0], // Code page 1252.
        &[5 * PIXEL, TOP, 0, ' ' as i32, 0],
    ];
    words(&fields.concat())
}

/// The three fields that help a binary search among `count` records of `size` bytes.
fn search_hints(count: i32, size: i32) -> [i32; 3] {
    let range = size << count.ilog2();
    [range, count.ilog2() as i32, count * size - range]
}

/// Format 4, with a segment for each character.
fn character_map(codes: &[i32]) -> Vec<u8> {
    let ends = [codes, &[0xFFFF]].concat();
    let deltas: Vec<i32> = codes.iter().zip(1..).map(|(code, glyph)| glyph - code).chain([1]).collect();
    let segments = ends.len() as i32;
    let fields = [
        &[0, 1, 3, 1, 0, 12][..], // One subtable, for Windows Unicode, at byte 12.
        &[4, 16 + 8 * segments, 0, 2 * segments],
        &search_hints(segments, 2),
        &ends,
        &[0],
        &ends,
        &deltas,
        &vec![0; ends.len()],
    ];
    words(&fields.concat())
}

fn names() -> Vec<u8> {
    let names = [(1, "Fall In"), (2, "Regular"), (4, "Fall In"), (6, "FallIn")];
    let (mut table, mut text) = (words(&[0, names.len() as i32, 6 + 12 * names.len() as i32]), Vec::new());
    for (kind, name) in names {
        table.extend(words(&[3, 1, 0x409, kind, 2 * name.len() as i32, text.len() as i32]));
        text.extend(name.encode_utf16().flat_map(u16::to_be_bytes));
    }
    [table, text].concat()
}

fn checksum(bytes: &[u8]) -> u32 {
    bytes.as_chunks().0.iter().fold(0, |sum, &long| sum.wrapping_add(u32::from_be_bytes(long)))
}

/// The tables must be in the order of their tags.
fn assemble(tables: &[(&[u8; 4], Vec<u8>)]) -> Vec<u8> {
    let count = tables.len() as i32;
    let mut file = words(&[[1, 0, count], search_hints(count, 16)].concat());
    let start = file.len() + 16 * tables.len();
    let (mut body, mut adjustment) = (Vec::new(), 0);
    for &(tag, ref table) in tables {
        let offset = body.len();
        body.extend(table);
        body.resize(body.len().next_multiple_of(4), 0);
        file.extend(tag);
        let entry = [checksum(&body[offset..]), (start + offset) as u32, table.len() as u32];
        file.extend(entry.map(u32::to_be_bytes).concat());
        if tag == b"head" {
            adjustment = start + offset + 8;
        }
    }
    file.extend(body);
    let balance = 0xB1B0_AFBA_u32.wrapping_sub(checksum(&file));
    file[adjustment..adjustment + 4].copy_from_slice(&balance.to_be_bytes());
    file
}
