//! Writes whole pictures as GIF frames that hold only what has changed.

use std::io::{self, BufWriter, Write};

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use crate::art::{Ink, Picture};

/// The colour number that leaves a pixel as it was.
const UNCHANGED: u8 = 0;

pub struct Reel<W: Write> {
    encoder: Encoder<BufWriter<W>>,
    /// Colour numbers by ink symbol.
    numbers: [u8; 256],
    zoom: u32,
    shown: Picture,
    /// Held back, since it stays longer if the next picture is the same.
    pending: Option<Frame<'static>>,
}

impl<W: Write> Reel<W> {
    /// For pictures of the sample's size.
    pub fn new(out: W, sample: &Picture, zoom: u32) -> io::Result<Self> {
        let (mut numbers, mut colours) = ([UNCHANGED; 256], vec![0; 3]);
        for (ink, number) in Ink::all().zip(1..) {
            numbers[usize::from(ink.0)] = number;
            colours.extend(ink.rgb());
        }
        let [width, height] = [sample.width(), sample.height()].map(|side| (side * zoom) as u16);
        let mut encoder = Encoder::new(BufWriter::new(out), width, height, &colours).map_err(cause)?;
        encoder.set_repeat(Repeat::Infinite).map_err(cause)?;
        let shown = Picture::filled(sample.width(), sample.height(), Ink::CLEAR);
        Ok(Self { encoder, numbers, zoom, shown, pending: None })
    }

    /// `delay` is in hundredths of a second.
    pub fn show(&mut self, picture: &Picture, delay: u16) -> io::Result<()> {
        if let Some(frame) = self.difference(picture) {
            self.write_pending()?;
            self.pending = Some(frame);
            self.shown.clone_from(picture);
        }
        if let Some(frame) = &mut self.pending {
            frame.delay = frame.delay.saturating_add(delay);
        }
        Ok(())
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.write_pending()?;
        self.encoder.into_inner().map_err(cause)?.flush()
    }

    fn write_pending(&mut self) -> io::Result<()> {
        self.pending.take().map_or(Ok(()), |frame| self.encoder.write_frame(&frame).map_err(cause))
    }

    /// The smallest frame that turns what is shown into `picture`, if they differ.
    fn difference(&self, picture: &Picture) -> Option<Frame<'static>> {
        let width = picture.width() as usize;
        let rows: Vec<_> = picture.inks().chunks(width).zip(self.shown.inks().chunks(width)).collect();
        let (top, bottom) = span(0..rows.len(), |y| rows[y].0 != rows[y].1)?;
        let rows = &rows[top..=bottom];
        let (left, right) = span(0..width, |x| rows.iter().any(|(new, old)| new[x] != old[x]))?;

        let (zoom, mut buffer) = (self.zoom as usize, Vec::new());
        for (new, old) in rows {
            let start = buffer.len();
            for x in left..=right {
                let number = if new[x] == old[x] { UNCHANGED } else { self.numbers[usize::from(new[x].0)] };
                buffer.resize(buffer.len() + zoom, number);
            }
            let line = start..buffer.len();
            (1..zoom).for_each(|_| buffer.extend_from_within(line.clone()));
        }
        let [left, top, width, height] = [left, top, right + 1 - left, rows.len()].map(|length| (length * zoom) as u16);
        let (dispose, transparent) = (DisposalMethod::Keep, Some(UNCHANGED));
        Some(Frame { left, top, width, height, dispose, transparent, buffer: buffer.into(), ..Frame::default() })
    }
}

/// The first and last of the lines that have changed.
fn span(mut lines: std::ops::Range<usize>, changed: impl Fn(usize) -> bool) -> Option<(usize, usize)> {
    let first = lines.find(|&line| changed(line))?;
    Some((first, lines.rfind(|&line| changed(line)).unwrap_or(first)))
}

/// Keeps the kind of a failed write, so that a closed pipe can still be told from a full disk.
fn cause(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(error) => error,
        error => io::Error::other(error),
    }
}
