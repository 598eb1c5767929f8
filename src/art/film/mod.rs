//! A run of orders as a looping GIF.

mod close_up;
mod far_view;
mod reel;
mod screen;

use std::io::{self, Write};

use super::{Choreography, Figure, Mood};
use crate::drill::{Dice, Field, Order, Promotion, Size};
use crate::language;
use crate::puzzle::Goal;
use close_up::CloseUp;
use reel::Reel;
use screen::Screen;

/// Fields with no longer side than this are shown with soldiers, and the rest as tiles.
const CLOSE_UP_SIDE: u16 = 24;
/// Fields with no longer side than this get pixels of double size.
const DOUBLED_SIDE: u16 = 12;
/// How many pixels may be painted for motion in one film. A film that would need more moves in coarser steps.
const MOTION_PIXELS: usize = 150_000_000;

// All in hundredths of a second, as GIF counts.
const FRAME: u16 = 4;
const OPENING: u16 = 110;
const SHOUT: u16 = 40;
const PAUSE: u16 = 55;
const CLOSING: u16 = 220;

#[derive(Debug, thiserror::Error)]
pub enum FilmError {
    #[error("a GIF of this field can show at most {most} orders, and there are {given}")]
    TooManyOrders { given: usize, most: usize },
    #[error("the GIF could not be written: {0}")]
    Write(#[from] io::Error),
}

#[derive(Clone, Debug)]
pub struct Film {
    pub start: Field,
    pub goal: Option<Goal>,
    pub title: String,
    pub commander: String,
    pub orders: Vec<Order>,
    pub promotion: Promotion,
    pub seed: u64,
    pub polite: bool,
}

impl Film {
    /// The most orders that a film of such a field may have: 500, falling to 25 on the largest.
    pub fn most_orders(size: Size) -> usize {
        (25_000_000 / size.area()).clamp(25, 500)
    }

    /// Writes nothing if there are too many orders.
    pub fn write_gif(&self, out: impl Write) -> Result<(), FilmError> {
        let (size, goal) = (self.start.size(), self.goal.as_ref());
        let (given, most) = (self.orders.len(), Self::most_orders(size));
        if given > most {
            return Err(FilmError::TooManyOrders { given, most });
        }
        let side = size.rows().max(size.columns());
        let close_up = (side <= CLOSE_UP_SIDE).then(|| CloseUp::new(self.start.ground(), goal));
        let still = |field: &Field| match &close_up {
            Some(view) => view.paint(field.soldiers().iter().copied().map(Figure::at_rest)),
            None => far_view::paint(field, goal),
        };
        let opening = still(&self.start);
        let title = if self.polite { language::polite(&self.title) } else { self.title.as_str().into() };
        let mut screen = Screen::new(&opening, &title, &self.commander);
        let mut reel = Reel::new(out, screen.picture(), if side <= DOUBLED_SIDE { 2 } else { 1 })?;
        let most_frames = MOTION_PIXELS / screen.picture().inks().len() / given.max(1);

        screen.say("Fall in!", Mood::Calm, 0);
        reel.show(screen.with_yard(&opening), OPENING)?;
        let (mut field, mut dice, mut score, mut yard) = (self.start.clone(), Dice::new(self.seed), 0, opening);
        for &order in &self.orders {
            let (report, fates) = match close_up {
                Some(_) => field.watch(order, self.promotion, &mut dice),
                None => (field.carry_out(order, self.promotion, &mut dice, &mut |_| {}), Vec::new()),
            };
            score += usize::from(report.is_step());
            let caption = report.order.wording(self.polite);
            screen.say(&caption, Mood::Shouting, score);
            reel.show(screen.with_yard(&yard), SHOUT)?;
            if let Some(view) = &close_up {
                let dance = Choreography::new(&report);
                for (seconds, delay) in moments(dance.seconds(), most_frames) {
                    let figures = fates.iter().filter_map(|fate| dance.figure(fate, seconds));
                    reel.show(screen.with_yard(&view.paint(figures)), delay)?;
                }
            }
            yard = still(&field);
            screen.say(&caption, Mood::Calm, score);
            reel.show(screen.with_yard(&yard), PAUSE)?;
        }
        if goal.is_some_and(|goal| goal.is_met(&field)) {
            screen.congratulate(score);
        }
        reel.show(screen.with_yard(&yard), CLOSING)?;
        Ok(reel.finish()?)
    }
}

/// The moments at which to draw a motion, each with how long it stays on screen.
fn moments(seconds: f32, most: usize) -> impl Iterator<Item = (f32, u16)> {
    let length = (seconds * 100.0).round() as usize;
    let delay = length.div_ceil(most + 1).max(FRAME.into());
    (delay..length).step_by(delay).map(move |at| (at as f32 / 100.0, delay as u16))
}
