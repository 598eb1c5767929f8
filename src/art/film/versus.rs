//! A game of Versus as a GIF.

use std::io::{self, Write};

use super::reel::Reel;
use crate::art::versus::{Tableau, reaction, scenery, side_ink};
use crate::art::{CELL, Ink, Mood, PORTRAIT, Picture, Sprite, lettering, portrait};
use crate::versus::{Forecast, Match, Position, Side};

const HEADER: u32 = PORTRAIT + 8;
/// The most letters of a name that fit beside the other's.
const LONGEST_NAME: usize = 14;

// In hundredths of a second, as GIF counts.
const FRAME: u16 = 6;
const PAUSE: u16 = 45;
const LONG_PAUSE: u16 = 150;

/// Films the present game of the match.
pub fn write_versus_gif(contest: &Match, out: impl Write) -> io::Result<()> {
    let (game, set) = (contest.game(), Set::new(contest));
    let still = |position: &Position, last: Option<&Forecast>, caption: &str| {
        set.frame(set.moods(position, last), caption, |tableau| tableau.at_rest(position.men().iter().copied()))
    };
    let mut reel = Reel::new(out, &set.backdrop, 2)?;
    reel.show(&still(game.start(), None, contest.stage.name()), LONG_PAUSE)?;
    for (before, go) in game.steps() {
        let (forecast, caption) = (before.forecast(go), go.to_string());
        let moods = Side::ALL.map(|side| if side == before.to_go() { Mood::Shouting } else { Mood::Calm });
        for step in 0..4_u8 {
            reel.show(&set.frame(moods, &caption, |it| it.in_motion(&forecast, f32::from(step) / 4.0)), FRAME)?;
        }
        if let Ok(after) = before.after(go) {
            reel.show(&still(&after, Some(&forecast), &caption), PAUSE)?;
        }
    }
    let end = game.position();
    if let Some(outcome) = end.outcome() {
        let caption = outcome.told(outcome.winner.map_or("", Side::name));
        for step in 0..30_u8 {
            let seconds = f32::from(step) / 10.0;
            reel.show(&set.frame(set.moods(end, None), &caption, |it| it.after_the_end(end, seconds)), 10)?;
        }
    }
    reel.finish()
}

struct Set<'a> {
    contest: &'a Match,
    /// All but the men, the faces and the caption.
    backdrop: Picture,
    /// By side and mood.
    faces: [[Picture; Mood::ALL.len()]; 2],
}

impl<'a> Set<'a> {
    /// Where the field's first cell lies.
    const ORIGIN: (i32, i32) = (CELL as i32, (HEADER + CELL / 2) as i32);

    fn new(contest: &'a Match) -> Self {
        let (ground, scenery) = (contest.game().start().ground(), scenery(contest.stage));
        let (rows, columns) = (u32::from(ground.size().rows()), u32::from(ground.size().columns()));
        let (width, (left, top)) = ((columns + 2) * CELL, Self::ORIGIN);
        let mut backdrop = Picture::filled(width, HEADER + (rows + 1) * CELL, scenery.verge());
        for row in 0..=rows as i32 {
            for column in 0..columns as i32 + 2 {
                let verge = Sprite::verge_at(scenery, row, column).picture();
                backdrop.draw(&verge, column * CELL as i32, HEADER as i32 + row * CELL as i32);
            }
        }
        backdrop.fill(left - 2, top - 2, columns * CELL + 4, rows * CELL + 4, scenery.kerb());
        backdrop.fill(left - 6, top, 4, rows * CELL, side_ink(Side::East));
        backdrop.fill(left + (columns * CELL) as i32 + 2, top, 4, rows * CELL, side_ink(Side::West));
        for stamp in Tableau::of_ground(ground, scenery).stamps() {
            stamp.draw_on(&mut backdrop, Self::ORIGIN);
        }
        backdrop.fill(0, 0, width, HEADER, Ink::PANEL);
        for side in Side::ALL {
            let name: String = contest.commander(side).name.chars().take(LONGEST_NAME).collect();
            let name = lettering(&name, side_ink(side));
            backdrop.draw(&name, from_own_edge(side, width, PORTRAIT + 10, name.width()), 8);
        }
        let faces = Side::ALL
            .map(|side| Mood::ALL.map(|mood| portrait(&contest.commander(side).name, mood).outlined(side_ink(side))));
        Self { contest, backdrop, faces }
    }

    fn moods(&self, position: &Position, last: Option<&Forecast>) -> [Mood; 2] {
        Side::ALL.map(|side| reaction(&self.contest.commander(side).name, side, position, last).mood)
    }

    fn frame(&self, moods: [Mood; 2], caption: &str, lay: impl FnOnce(&mut Tableau)) -> Picture {
        let (mut picture, mut tableau, width) = (self.backdrop.clone(), Tableau::default(), self.backdrop.width());
        lay(&mut tableau);
        for stamp in tableau.stamps() {
            stamp.draw_on(&mut picture, Self::ORIGIN);
        }
        for side in Side::ALL {
            let face = &self.faces[side as usize][moods[side as usize] as usize];
            picture.draw(face, from_own_edge(side, width, 3, face.width()), 3);
        }
        let caption = lettering(caption, Ink::TEXT);
        picture.draw(&caption, (width as i32 - caption.width() as i32) / 2, 32);
        picture
    }
}

/// The left edge of something that lies `gap` from this side's end of the picture.
fn from_own_edge(side: Side, picture_width: u32, gap: u32, width: u32) -> i32 {
    if side == Side::West { gap as i32 } else { picture_width as i32 - (gap + width) as i32 }
}
