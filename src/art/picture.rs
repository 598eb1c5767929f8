//! A rectangle of inks, and the few ways in which pictures are combined.

use super::Ink;
use crate::drill::Facing;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Picture {
    width: u32,
    height: u32,
    /// In reading order.
    inks: Vec<Ink>,
}

impl Picture {
    pub fn filled(width: u32, height: u32, ink: Ink) -> Self {
        Self { width, height, inks: vec![ink; width as usize * height as usize] }
    }

    /// Asks `ink_at(x, y)` for every pixel.
    pub fn from_fn(width: u32, height: u32, mut ink_at: impl FnMut(i32, i32) -> Ink) -> Self {
        let places = (0..height as i32).flat_map(|y| (0..width as i32).map(move |x| (x, y)));
        Self { width, height, inks: places.map(|(x, y)| ink_at(x, y)).collect() }
    }

    pub fn width(&self) -> u32 {
        self.width
    }

    pub fn height(&self) -> u32 {
        self.height
    }

    /// In reading order.
    pub fn inks(&self) -> &[Ink] {
        &self.inks
    }

    /// Four bytes for each pixel, in reading order: sRGB, not premultiplied.
    pub fn rgba(&self) -> Vec<u8> {
        self.inks.iter().flat_map(|ink| ink.rgba()).collect()
    }

    fn place(&self, x: i32, y: i32) -> Option<usize> {
        let inside = (0..self.width as i32).contains(&x) && (0..self.height as i32).contains(&y);
        inside.then(|| y as usize * self.width as usize + x as usize)
    }

    /// Clear outside the picture.
    pub fn ink_at(&self, x: i32, y: i32) -> Ink {
        self.place(x, y).map_or(Ink::CLEAR, |place| self.inks[place])
    }

    /// Lays ink on one pixel, if it is inside the picture.
    pub fn dot(&mut self, x: i32, y: i32, ink: Ink) {
        if let Some(place) = self.place(x, y) {
            self.inks[place] = ink.over(self.inks[place]);
        }
    }

    pub fn fill(&mut self, left: i32, top: i32, width: u32, height: u32, ink: Ink) {
        for y in top..top + height as i32 {
            (left..left + width as i32).for_each(|x| self.dot(x, y, ink));
        }
    }

    /// Lays another picture on this one. What falls outside is lost.
    pub fn draw(&mut self, other: &Self, left: i32, top: i32) {
        for (row, y) in other.inks.chunks(other.width.max(1) as usize).zip(top..) {
            row.iter().zip(left..).for_each(|(&ink, x)| self.dot(x, y, ink));
        }
    }

    /// Left for right.
    pub fn mirrored(&self) -> Self {
        Self::from_fn(self.width, self.height, |x, y| self.ink_at(self.width as i32 - 1 - x, y))
    }

    /// A picture that was drawn for north, turned to point another way.
    pub(super) fn turned(&self, way: Facing) -> Self {
        let quarter = |old: Self| Self::from_fn(old.height, old.width, |x, y| old.ink_at(y, old.height as i32 - 1 - x));
        (0..way as usize).fold(self.clone(), |picture, _| quarter(picture))
    }

    pub fn enlarged(&self, times: u32) -> Self {
        Self::from_fn(self.width * times, self.height * times, |x, y| self.ink_at(x / times as i32, y / times as i32))
    }

    /// Each symbol of `from` becomes the one at its place in `to`.
    pub(super) fn reinked(&self, from: &[u8], to: &[u8]) -> Self {
        let swap = |ink: &Ink| from.iter().zip(to).find(|(old, _)| **old == ink.0).map_or(*ink, |(_, &new)| Ink(new));
        Self { inks: self.inks.iter().map(swap).collect(), ..*self }
    }

    /// With a line round all that is drawn, and so one pixel larger on every side.
    pub fn outlined(&self, line: Ink) -> Self {
        Self::from_fn(self.width + 2, self.height + 2, |x, y| {
            let touches = || (x - 2..=x).any(|x| (y - 2..=y).any(|y| self.ink_at(x, y) != Ink::CLEAR));
            match self.ink_at(x - 1, y - 1) {
                Ink::CLEAR if touches() => line,
                ink => ink,
            }
        })
    }
}
