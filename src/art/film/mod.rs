//! A run of orders as a looping GIF.

mod close_up;
mod reel;
mod screen;

use std::io::{self, Write};

use super::choreography::{length, tempo};
use super::{Act, Mood, Picture, Scenery, far_view};
use crate::drill::{Book, Field, Instruction, Position, Promotion, Refusal, Rehearsal, Scene, Size};
use crate::language;
use crate::language::Voice;
use crate::puzzle::Goal;
use close_up::CloseUp;
use reel::Reel;
use screen::Screen;

/// Fields with no longer side than this are shown with soldiers, and the rest as tiles.
const CLOSE_UP_SIDE: u16 = 24;
/// Fields with no longer side than this get pixels of double size.
const DOUBLED_SIDE: u16 = 10;
/// The most pixels along a side of a field that is shown as tiles, and those round it.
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
    pub start: Field,
    pub goal: Option<Goal>,
    pub scenery: Scenery,
    pub title: String,
    pub commander: String,
    pub orders: Vec<Instruction>,
    pub promotion: Promotion,
    pub seed: u64,
    pub voice: Voice,
}

impl Film {
    /// The most orders that a film of such a field may have: 500, falling to 25 on the largest.
    pub fn most_orders(size: Size) -> usize {
        (25_000_000 / size.area()).clamp(25, 500)
    }

    /// Writes nothing if there are too many orders, or if one of them is refused.
    pub fn write_gif(&self, out: impl Write) -> Result<(), FilmError> {
        let (size, goal) = (self.start.size(), self.goal.as_ref());
        let (given, most) = (self.orders.len(), Self::most_orders(size));
        if given > most {
            return Err(FilmError::TooManyOrders { given, most });
        }
        let written_out = self.written_out()?;
        let side = size.rows().max(size.columns());
        let close_up = (side <= CLOSE_UP_SIDE).then(|| CloseUp::new(self.scenery, self.start.ground(), goal));
        let still = |field: &Field, last: Option<&Scene>| match &close_up {
            Some(view) => view.at_rest(field, last),
            None => self.far_picture(field),
        };
        let mut soldiers = still(&self.start, None);
        let title = if self.voice.is_polite() { language::polite(&self.title) } else { self.title.as_str().into() };
        let mut screen = Screen::new(&soldiers, self.scenery, &title, &self.commander);
        let mut reel = Reel::new(out, screen.picture(), if side <= DOUBLED_SIDE { 2 } else { 1 })?;
        let acts = if written_out <= most { written_out } else { given };
        let most_frames = MOTION_PIXELS / screen.picture().inks().len() / acts.max(1);

        screen.say("Fall in!", Mood::Calm, 0);
        reel.show(screen.with_yard(&soldiers), OPENING)?;
        let (mut position, mut score) = (Position::new(self.start.clone(), self.seed), 0);
        for instruction in &self.orders {
            // Calls that would make the film too long are shown only by their results.
            let view = close_up.as_ref().filter(|_| written_out <= most || instruction.order().is_some());
            let scenes = view.map(|_| Rehearsal::new(&position, instruction, self.promotion)).transpose()?;
            let account = position.give(instruction, self.promotion)?;
            score += account.cost();
            let caption = account.instruction().wording(self.voice);
            let reading = if instruction.part().is_none() { READING * instruction.cost() as u16 } else { 0 };
            screen.say(&caption, Mood::Shouting, score);
            reel.show(screen.with_yard(&soldiers), SHOUT + reading)?;

            let mut last = None;
            for (view, (scene, done)) in view.into_iter().cycle().zip(scenes.into_iter().flatten().zip(0..)) {
                if let Some(words) = self.inside_a_call(&scene) {
                    screen.say(&words, Mood::Shouting, score);
                }
                let act = last.insert(Act::new(scene));
                for (seconds, delay) in moments(length(act), tempo(done), most_frames) {
                    reel.show(screen.with_yard(&view.in_motion(act.figures(seconds), act.gate(seconds))), delay)?;
                }
            }
            screen.say(&caption, Mood::Calm, score);
            reel.show(screen.with_yard(&still(&position.field, last.as_ref().map(Act::scene))), PAUSE)?;
            soldiers = still(&position.field, None);
        }
        if goal.is_some_and(|goal| goal.is_met(&position.field)) {
            screen.congratulate(score);
        }
        reel.show(screen.with_yard(&soldiers), CLOSING)?;
        Ok(reel.finish()?)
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
    fn inside_a_call(&self, scene: &Scene) -> Option<String> {
        let (call, order) = (scene.place.last()?, scene.report.order.wording(self.voice));
        Some(format!("{} {}/{}: {order}", call.name, call.round, call.times))
    }

    fn far_picture(&self, field: &Field) -> Picture {
        let tiles = far_view::field(field, self.goal.as_ref(), self.scenery, [FAR_SIDE; 2]);
        let [width, height] = [tiles.width(), tiles.height()].map(|side| side + 2 * FAR_MARGIN);
        let mut soldiers = Picture::filled(width, height, self.scenery.verge());
        soldiers.draw(&tiles, FAR_MARGIN as i32, FAR_MARGIN as i32);
        soldiers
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
