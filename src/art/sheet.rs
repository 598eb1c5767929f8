//! Reads sheets of named pixel maps, as `docs/art.md` describes them.

use super::{Ink, Picture};

/// The symbols that stand for a part's own colour, from light to dark, until it is given one.
pub const TINT: &[u8] = b"5678";

/// The lines of a source that are neither blank nor comments.
pub fn source_lines(source: &str) -> impl Iterator<Item = &str> {
    source.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with(';'))
}

/// Each `=` line without its sign, and the lines under it.
pub fn blocks(source: &str) -> Vec<(&str, Vec<&str>)> {
    let mut blocks: Vec<(&str, Vec<&str>)> = Vec::new();
    for line in source_lines(source) {
        match (line.strip_prefix("= "), blocks.last_mut()) {
            (Some(heading), _) => blocks.push((heading, Vec::new())),
            (None, Some((_, lines))) => lines.push(line),
            (None, None) => panic!("`{line}` comes before any `=` line"),
        }
    }
    blocks
}

/// What follows the first word, on the line that starts with `key`.
pub fn entry<'a>(lines: &[&'a str], key: &str) -> Option<&'a str> {
    lines.iter().filter_map(|line| line.split_once(' ')).find(|(first, _)| *first == key).map(|(_, rest)| rest.trim())
}

/// A pixel map, and where it lies in the picture that it belongs to.
pub struct Part {
    pub name: &'static str,
    pub picture: Picture,
    pub left: i32,
    pub top: i32,
}

impl Part {
    /// `label` is `name` or `name@left,top`.
    fn read(label: &'static str, rows: &[&str]) -> Self {
        let placed = || {
            let (name, place) = label.rsplit_once('@')?;
            let (left, top) = place.split_once(',')?;
            Some((name, left.parse().ok()?, top.parse().ok()?))
        };
        let (name, left, top) = placed().unwrap_or((label, 0, 0));
        let width = rows.first().map_or(0, |row| row.len());
        assert!(width > 0 && rows.iter().all(|row| row.len() == width), "the rows of `{name}` differ in length");
        let ink_at = |x: i32, y: i32| Ink(rows[y as usize].as_bytes()[x as usize]);
        Self { name, picture: Picture::from_fn(width as u32, rows.len() as u32, ink_at), left, top }
    }

    pub fn draw_on(&self, canvas: &mut Picture) {
        canvas.draw(&self.picture, self.left, self.top);
    }

    /// Draws it with each symbol of `from` replaced by the one at its place in `to`.
    pub fn draw_reinked(&self, canvas: &mut Picture, from: &[u8], to: &[u8]) {
        canvas.draw(&self.picture.reinked(from, to), self.left, self.top);
    }
}

pub struct Sheet {
    parts: Vec<Part>,
}

impl Sheet {
    pub fn read(sources: &[&'static str]) -> Self {
        let mut parts = Vec::new();
        for (heading, lines) in sources.iter().flat_map(|source| blocks(source)) {
            for (place, label) in heading.split_whitespace().enumerate() {
                let rows = lines.iter().map(|line| line.split_whitespace().nth(place).unwrap_or_default());
                parts.push(Part::read(label, &rows.collect::<Vec<_>>()));
            }
        }
        Self { parts }
    }

    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    pub fn find(&self, name: &str) -> Option<&Part> {
        self.parts.iter().find(|part| part.name == name)
    }

    pub fn part(&self, name: &str) -> &Part {
        self.find(name).unwrap_or_else(|| panic!("no pixel map in assets/ is named `{name}`"))
    }
}
