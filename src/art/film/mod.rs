//! A run of orders as a looping GIF.

mod close_up;
mod reel;
mod screen;
mod versus;

use std::io::{self, Write};

use super::choreography::{Acts, length, order_of, tempo};
use super::{Act, Layout, Mood, Picture, Scenery, far_view};
use crate::drill::{Account, Book, Field, Instruction, Position, Promotion, Refusal, Size};
use crate::language;
use crate::language::Voice;
use crate::puzzle::{Goal, Level};
use close_up::CloseUp;
use reel::Reel;
use screen::Screen;
pub use versus::write_versus_gif;

/// The most pixels along a side of the fields that are shown as tiles, and those round each.
const FAR_SIDE: u32 = 512;
const FAR_MARGIN: u32 = 8;
/// How many pixels may be painted for motion in one film. A film that would need more moves in coarser steps.
const MOTION_PIXELS: usize = 150_000_000;

// All in hundredths of a second, as GIF counts.
const FRAME: u16 = 4;
const OPENING: u16 = 110;
const SHOUT: u16 = 40;
/// For each order of a routine that is taught.
const READING: u16 = 50;
const PAUSE: u16 = 55;
const CLOSING: u16 = 220;

#[derive(Debug, thiserror::Error)]
pub enum FilmError {
    #[error("a GIF of this field can show at most {most} orders, and there are {given}")]
    TooManyOrders { given: usize, most: usize },
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("the GIF could not be written: {0}")]
    Write(#[from] io::Error),
}

#[derive(Clone, Debug)]
pub struct Film {
    /// One for each squad.
    pub starts: Vec<Field>,
    /// One for each squad, or none on a bare field.
    pub goals: Vec<Goal>,
    /// The highest score that wins.
    pub limit: Option<u32>,
    pub scenery: Scenery,
    pub title: String,
    pub commander: String,
    pub orders: Vec<Instruction>,
    pub promotion: Promotion,
    pub seed: u64,
    pub voice: Voice,
}

impl Film {
    /// With no orders or words yet. `bare` makes the field of a game that has no level.
    pub fn of(level: Option<&Level>, bare: impl FnOnce() -> Field) -> Self {
        let squads = level.map_or(&[][..], |level| &level.squads);
        let fields = squads.iter().map(|squad| squad.field.clone());
        Self {
            starts: if squads.is_empty() { vec![bare()] } else { fields.collect() },
            goals: squads.iter().map(|squad| squad.goal.clone()).collect(),
            limit: level.and_then(|level| level.limit),
            scenery: level.map(Scenery::of_level).unwrap_or_default(),
            title: level.map(|level| level.title.clone()).unwrap_or_default(),
            commander: String::new(),
            orders: Vec::new(),
            promotion: Promotion::Off,
            seed: 0,
            voice: Voice::default(),
        }
    }

    /// The most orders that a film of fields with so many cells in all may have: 500, falling to 25 on the largest.
    pub fn most_orders(cells: usize) -> usize {
        (25_000_000 / cells.max(1)).clamp(25, 500)
    }

    /// Writes nothing if there are too many orders, or if one of them is refused.
    pub fn write_gif(&self, out: impl Write) -> Result<(), FilmError> {
        let given = self.orders.len();
        let most = Self::most_orders(self.starts.iter().map(|field| field.size().area()).sum());
        if given > most {
            return Err(FilmError::TooManyOrders { given, most });
        }
        let written_out = self.written_out()?;
        let close_up = CloseUp::new(self.scenery, &self.starts, &self.goals);
        let still = |positions: &[Position], last: &[Act]| {
            let fields: Vec<&Field> = positions.iter().map(|position| &position.field).collect();
            match &close_up {
                Some(view) => view.at_rest(&fields, last),
                None => self.far_picture(&fields),
            }
        };
        let mut positions: Vec<Position> = self.starts.iter().map(|it| Position::new(it.clone(), self.seed)).collect();
        let mut fields = still(&positions, &[]);
        let title = if self.voice.is_polite() { language::polite(&self.title) } else { self.title.as_str().into() };
        let mut screen = Screen::new(&fields, self.scenery, &title, &self.commander);
        let mut reel = Reel::new(out, screen.picture(), close_up.as_ref().map_or(1, |view| view.zoom))?;
        let acted = if written_out <= most { written_out } else { given };
        let most_frames = MOTION_PIXELS / screen.picture().inks().len() / acted.max(1);

        let mut score = 0;
        screen.say("Fall in!", Mood::Calm, score);
        reel.show(screen.with_fields(&fields), OPENING)?;
        for instruction in &self.orders {
            // Calls that would make the film too long are shown only by their results.
            let view = close_up.as_ref().filter(|_| written_out <= most || instruction.order().is_some());
            let motion = view.map(|view| (view, positions.clone()));
            let (cost, caption) = self.give(instruction, &mut positions)?;
            score += cost;
            let reading = if instruction.part().is_none() { READING * instruction.cost() as u16 } else { 0 };
            screen.say(&caption, Mood::Shouting, score);
            reel.show(screen.with_fields(&fields), SHOUT + reading)?;

            let mut last = Vec::new();
            if let Some((view, before)) = motion {
                for (acts, done) in Acts::new(before, std::slice::from_ref(instruction), self.promotion).zip(0..) {
                    if let Some(words) = self.inside_a_call(&acts) {
                        screen.say(&words, Mood::Shouting, score);
                    }
                    for (seconds, delay) in moments(length(&acts), tempo(done), most_frames) {
                        reel.show(screen.with_fields(&view.in_motion(&acts, seconds)), delay)?;
                    }
                    last = acts;
                }
            }
            screen.say(&caption, Mood::Calm, score);
            reel.show(screen.with_fields(&still(&positions, &last)), PAUSE)?;
            fields = still(&positions, &[]);
        }
        if !self.goals.is_empty() && self.goals.iter().zip(&positions).all(|(goal, it)| goal.is_met(&it.field)) {
            match self.limit.filter(|&limit| score > limit) {
                Some(limit) => screen.say(&format!("{} over the limit!", score - limit), Mood::Calm, score),
                None => screen.congratulate(score),
            }
        }
        reel.show(screen.with_fields(&fields), CLOSING)?;
        Ok(reel.finish()?)
    }

    /// Gives it to every squad, and returns what it cost and its caption.
    fn give(&self, instruction: &Instruction, positions: &mut [Position]) -> Result<(u32, String), Refusal> {
        let accounts = positions.iter_mut().map(|position| position.give(instruction, self.promotion));
        let accounts = accounts.collect::<Result<Vec<Account>, Refusal>>()?;
        // With several squads, `Last row` has no one number.
        let worded = if let [only] = &accounts[..] { only.instruction() } else { instruction.clone() };
        Ok((accounts.iter().map(Account::cost).max().unwrap_or(0), worded.wording(self.voice)))
    }

    /// How many plain orders the film comes to, with every call written out in full.
    fn written_out(&self) -> Result<usize, Refusal> {
        let (mut book, mut orders) = (Book::default(), 0);
        for instruction in &self.orders {
            book = book.after(instruction)?;
            orders += instruction.part().map_or(Ok(0), |part| book.length(part))? as usize;
        }
        Ok(orders)
    }

    /// `stair 2/4: Go forward!`
    fn inside_a_call(&self, acts: &[Act]) -> Option<String> {
        let (call, order) = (acts.first()?.scene().place.last()?, order_of(acts).wording(self.voice));
        Some(format!("{} {}/{}: {order}", call.name, call.round, call.times))
    }

    fn far_picture(&self, fields: &[&Field]) -> Picture {
        let sizes: Vec<Size> = fields.iter().map(|field| field.size()).collect();
        let gap = [FAR_MARGIN as f32; 2];
        let layout = Layout::best(&sizes, [(FAR_SIDE + FAR_MARGIN) as f32; 2], gap);
        let cell = if layout.cell() < 1.0 { layout.cell() } else { layout.cell().floor() };
        let mut placed = Vec::new();
        let [mut width, mut height] = [0; 2];
        for (squad, (field, plot)) in fields.iter().zip(layout.plots(cell, gap)).enumerate() {
            let room =
                [field.size().columns(), field.size().rows()].map(|it| (f32::from(it) * plot.cell).ceil() as u32);
            let tiles = far_view::field(field, self.goals.get(squad), self.scenery, room);
            let [left, top] = [plot.left, plot.top].map(|edge| edge as u32 + FAR_MARGIN);
            width = width.max(left + tiles.width() + FAR_MARGIN);
            height = height.max(top + tiles.height() + FAR_MARGIN);
            placed.push((tiles, left as i32, top as i32));
        }
        let mut picture = Picture::filled(width, height, self.scenery.verge());
        for (tiles, left, top) in &placed {
            picture.draw(tiles, *left, *top);
        }
        picture
    }
}

/// The moments at which to draw a motion that is played at some speed, each with how long it stays on screen. The last is
/// its end, so that the quickest order of a call is still seen.
fn moments(seconds: f32, speed: f32, most: usize) -> impl Iterator<Item = (f32, u16)> {
    let length = (seconds / speed * 100.0).round() as usize;
    let delay = length.div_ceil(most.max(1)).max(FRAME.into());
    let frames = length.div_ceil(delay);
    (1..=frames).map(move |frame| (seconds * (frame as f32 / frames as f32), delay as u16))
}
