//! How soldiers act out an order: a pure function of time, shared by the window and the film.
//!
//! [`Choreography`] needs only a report and one man's fate, so it serves an army. [`Act`] adds what needs every beat: turns
//! at walls, and gates. [`Playback`] plays the acts of a call one after another.

mod act;
mod figure;
mod moves;
mod playback;
mod winding;

use std::f32::consts::PI;

use super::{Emote, Sound};
use crate::drill::{Action, Facing, Fate, Obedience, Promotion, Rank, Report, Skill, Soldier};
pub use act::Act;
pub use figure::Figure;
use moves::{bump, catch_on, ceremony, eased, pivot, run, wander};
pub use playback::Playback;
pub(super) use playback::{Acts, length, order_of, tempo};

// All in seconds.
const BEAT: f32 = 0.2;
const LONGEST_MARCH: f32 = 2.2;
const PIVOT: f32 = 0.24;
const SALUTE: f32 = 0.3;
const BUMP: f32 = 0.36;
const RUN: f32 = 0.8;
const WANDER: f32 = 0.55;
const PUZZLEMENT: f32 = 0.9;
const LOST: f32 = 0.6;
const CATCHING_ON: f32 = 0.25;
const CEREMONY: f32 = 1.1;
/// Legs and boots go no faster than this, however fast the march.
const QUICKEST_STEP: f32 = 0.1;

/// The timing of one order. First greenhorns puzzle over a new skill, then all act together, then come promotions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choreography {
    report: Report,
    /// The skill that greenhorns puzzle over, if it is new to any.
    news: Option<Skill>,
    beat: f32,
    acts_at: f32,
    /// How long anybody is on the way from one cell to another.
    moving: f32,
    acted_at: f32,
}

impl Choreography {
    pub fn new(report: &Report) -> Self {
        Self::timed(report, report.longest_stride, None)
    }

    /// One for each squad's report of the same order, all at one pace.
    pub fn in_step(reports: &[&Report]) -> Vec<Self> {
        let longest = reports.iter().map(|report| report.longest_stride).max().unwrap_or(0);
        reports.iter().map(|report| Self::timed(report, longest, None)).collect()
    }

    /// The pace is set by the longest stride on any field. `marching` is the length of a march that is acted beat by beat.
    fn timed(report: &Report, longest_of_all: u16, marching: Option<f32>) -> Self {
        let for_greenhorns = report.learned > 0 && report.order.lowest_rank() == Rank::Greenhorn;
        let news = Skill::taught_by(report.order, report.named > 0, Promotion::On).filter(|_| for_greenhorns);
        let acts_at = if news.is_some() { LOST + CATCHING_ON } else { 0.0 };
        let stride = f32::from(report.longest_stride);
        let beat = BEAT.min(LONGEST_MARCH / f32::from(longest_of_all.max(1)));
        let marching = marching.unwrap_or(stride * beat);
        let (moving, settling) = match report.order.action {
            _ if report.obeyed == 0 => (0.0, 0.0),
            Action::Forward | Action::Steps(_) if report.deserted > 0 => (marching, WANDER),
            Action::Forward | Action::Steps(_) if report.blocked > 0 => (marching, BUMP),
            Action::Forward | Action::Steps(_) => (marching, 0.0),
            Action::Scatter => (RUN, 0.0),
            Action::Face(_) | Action::Turn(_) | Action::Freeze | Action::Release => (0.0, PIVOT),
            Action::AtWall(_) => (0.0, SALUTE),
        };
        let ignoring = if report.named > report.obeyed { PUZZLEMENT } else { 0.0 };
        Self { report: *report, news, beat, acts_at, moving, acted_at: (acts_at + moving + settling).max(ignoring) }
    }

    /// When everybody is at rest again.
    pub fn seconds(&self) -> f32 {
        self.promotion_at().map_or(self.acted_at, |start| start + CEREMONY)
    }

    /// When the promotion starts, if there is one.
    pub fn promotion_at(&self) -> Option<f32> {
        self.report.promoted.iter().any(|&count| count > 0).then_some(self.acted_at)
    }

    /// One soldier, so long after the order. `None` once he has deserted and is out of sight.
    pub fn figure(&self, fate: &Fate, seconds: f32) -> Option<Figure> {
        let Fate { before, after, reaction } = *fate;
        let seconds = seconds.max(0.0);
        if seconds >= self.acted_at {
            let honoured = reaction.promoted && seconds < self.seconds();
            let figure = if honoured { ceremony(fate, seconds - self.acted_at) } else { Figure::at_rest(after) };
            return (!reaction.deserted).then_some(figure);
        }
        if reaction.recruited_in > 0 && seconds < self.acts_at {
            return None;
        }
        let waiting = Figure::at_rest(before);
        Some(match reaction.obedience {
            Obedience::NotUnderstood if seconds < PUZZLEMENT => waiting.wondering(seconds),
            Obedience::Frozen if seconds < PUZZLEMENT => waiting.showing(Emote::Snowflake),
            Obedience::Obeys if seconds >= self.acts_at => self.obey(fate, seconds - self.acts_at)?,
            Obedience::Obeys if self.is_news_to(before) => catch_on(before, seconds),
            _ => waiting,
        })
    }

    /// Asks his sheet and not his reaction, since one who is about to desert is as lost as the rest but learns nothing.
    fn is_news_to(&self, soldier: Soldier) -> bool {
        soldier.rank == Rank::Greenhorn && self.news.is_some_and(|skill| !soldier.skills.has(skill))
    }

    fn obey(&self, fate: &Fate, seconds: f32) -> Option<Figure> {
        // A new uniform waits for the ceremony.
        let (before, after) = (fate.before, Soldier { rank: fate.before.rank, ..fate.after });
        Some(match self.report.order.action {
            // Without its beats, the way that he took is not known.
            Action::Forward | Action::Steps(_) if self.report.winding => self.cut_across(fate, after, seconds),
            Action::Forward | Action::Steps(_) => self.march(fate, after, seconds)?,
            Action::Scatter => run(before, after, seconds / RUN),
            Action::Face(_) | Action::Turn(_) => pivot(before, after, seconds / PIVOT),
            Action::AtWall(_) => {
                Figure::at_rest(if seconds < SALUTE / 3.0 { before } else { after }).hopping(0.1, seconds / SALUTE)
            }
            Action::Freeze | Action::Release if seconds < PIVOT && fate.reaction.affected => {
                let shiver = (seconds / PIVOT * 4.0 * PI).sin() * 0.06;
                let soldier = if seconds < PIVOT / 2.0 { before } else { after };
                Figure::at_rest(soldier).moved(Facing::East, shiver)
            }
            Action::Freeze | Action::Release => Figure::at_rest(after),
        })
    }

    fn march(&self, fate: &Fate, after: Soldier, seconds: f32) -> Option<Figure> {
        let (way, steps) = (fate.before.facing, f32::from(fate.reaction.stride.steps));
        let walker = Figure::walking(fate.before, seconds / self.beat.max(2.0 * QUICKEST_STEP));
        let overtime = seconds - steps * self.beat;
        if overtime < 0.0 {
            let beats = seconds / self.beat;
            // At a walk each beat is a step of its own; a compressed march just glides.
            let step = if self.beat < QUICKEST_STEP { beats.fract() } else { eased(beats.fract()) };
            Some(walker.moved(way, beats.floor() + step))
        } else if fate.reaction.deserted {
            wander(walker.moved(way, steps), way, overtime / WANDER)
        } else if fate.reaction.stride.blocked {
            Some(bump(after, overtime / BUMP))
        } else {
            Some(Figure::at_rest(after))
        }
    }

    fn cut_across(&self, fate: &Fate, after: Soldier, seconds: f32) -> Figure {
        let progress = if seconds < self.moving { seconds / self.moving } else { 1.0 };
        let figure = run(fate.before, after, progress);
        Figure { opacity: if fate.reaction.deserted { 1.0 - progress } else { 1.0 }, emote: None, ..figure }
    }

    /// What to play and when, in order of time.
    pub fn sounds(&self) -> Vec<(f32, Sound)> {
        let (report, mut sounds) = (&self.report, Vec::new());
        if self.news.is_some() || report.puzzled.iter().any(|&count| count > 0) {
            sounds.push((0.0, Sound::Puzzled));
        }
        let boots = |seconds: f32, apart: f32| {
            (0..(seconds / apart).round() as u32).map(move |step| (self.acts_at + step as f32 * apart, Sound::Boots))
        };
        match report.order.action {
            _ if report.obeyed == 0 => {}
            Action::Forward | Action::Steps(_) => {
                sounds.extend(boots(self.moving, self.beat.max(QUICKEST_STEP)));
                // The report tells only of those stopped at once and those stopped later.
                let bumps = [(report.stuck > 0, 0.0), (report.blocked > report.stuck, self.moving)];
                let heard = bumps.into_iter().filter(|&(happens, _)| happens);
                sounds.extend(heard.map(|(_, at)| (self.acts_at + at + BUMP / 4.0, Sound::Bump)));
            }
            Action::Scatter => sounds.extend(boots(RUN, QUICKEST_STEP)),
            _ => sounds.push((self.acts_at, Sound::Pivot)),
        }
        sounds.extend(self.promotion_at().map(|start| (start, Sound::Promotion)));
        sounds.sort_by(|one, other| one.0.total_cmp(&other.0));
        sounds
    }
}
