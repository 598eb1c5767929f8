//! A march with turns at walls or with gates, acted beat by beat.

use super::moves::{appear, bump, eased, wander};
use super::{BUMP, Figure, QUICKEST_STEP, WANDER};
use crate::art::{Gate, Sound};
use crate::drill::{Beat, Fate, Soldier};

// All in seconds, before a long march is quickened.
const BEAT: f32 = 0.24;
/// Everybody waits this long while the gates move, so that the eye can follow.
const GATE: f32 = 0.2;
const LONGEST: f32 = 6.0;
/// The share of a beat in which a man turns, before he steps.
const TURN: f32 = 0.35;

#[derive(Clone, Debug, PartialEq)]
pub struct Winding {
    /// When each beat starts. Where the gates move, they do so just before.
    starts: Vec<f32>,
    beat: f32,
    gate: f32,
}

impl Winding {
    /// For the beats of each squad. Where the gates move on one field, all wait.
    pub fn new(squads: &[&[Beat]]) -> Self {
        let (mut starts, mut end) = (Vec::new(), 0.0);
        for number in 0..squads.iter().map(|beats| beats.len()).max().unwrap_or(0) {
            starts.push(end + if squads.iter().any(|beats| gates_move(beats, number)) { GATE } else { 0.0 });
            end = starts[number] + BEAT;
        }
        let scale = (LONGEST / end).min(1.0);
        Self { starts: starts.iter().map(|start| start * scale).collect(), beat: BEAT * scale, gate: GATE * scale }
    }

    /// For a squad whose march ends after so many.
    pub fn first_beats(&self, count: usize) -> Self {
        Self { starts: self.starts[..count].to_vec(), ..*self }
    }

    /// When the last beat ends.
    pub fn seconds(&self) -> f32 {
        self.starts.last().map_or(0.0, |start| start + self.beat)
    }

    /// The latest beat to have started.
    fn beat_at(&self, seconds: f32) -> usize {
        self.starts.partition_point(|&start| start <= seconds).saturating_sub(1)
    }

    pub fn gate(&self, beats: &[Beat], seconds: f32) -> Gate {
        let now = self.beat_at(seconds);
        let moving = seconds > self.starts[now] + self.beat && gates_move(beats, now + 1);
        if moving { Gate::Ajar } else { Gate::at_rest(beats[now].gates_open) }
    }

    /// The marcher at `place` among the paces. `after` is how he ends. `None` while he is out of sight.
    pub fn figure(&self, beats: &[Beat], place: usize, fate: &Fate, after: Soldier, seconds: f32) -> Option<Figure> {
        let now = self.beat_at(seconds);
        let first = usize::from(fate.reaction.recruited_in);
        if now < first {
            // He takes shape while the man before him steps out.
            let progress = (seconds - self.starts[now]) / self.beat;
            return (now + 1 == first).then(|| appear(fate.before, progress));
        }
        // His part is over once he has left the field.
        let now = first + beats[first..=now].partition_point(|beat| beat.paces[place].on_field).saturating_sub(1);
        let (pace, elapsed) = (beats[now].paces[place], seconds - self.starts[now]);
        let soldier = Soldier { cell: pace.from, facing: pace.facing, ..fate.before };
        let walker = Figure::walking(soldier, seconds / self.beat.max(2.0 * QUICKEST_STEP));
        let progress = elapsed / self.beat;
        if progress < 1.0 {
            let turning = if pace.turned { TURN } else { 0.0 };
            let step = eased(((progress - turning) / (1.0 - turning)).max(0.0));
            let figure = if pace.stepped { walker.moved(pace.facing, step) } else { Figure::at_rest(soldier) };
            return Some(if pace.turned { figure.hopping(0.08, progress / TURN) } else { figure });
        }
        let overtime = elapsed - self.beat;
        match beats.get(now + 1).map(|beat| beat.paces[place]) {
            Some(next) if next.on_field => Some(Figure::at_rest(Soldier { cell: next.from, ..soldier })),
            _ if fate.reaction.deserted => wander(walker.moved(pace.facing, 1.0), pace.facing, overtime / WANDER),
            _ if fate.reaction.stride.blocked => Some(bump(after, overtime / BUMP)),
            _ => Some(Figure::at_rest(after)),
        }
    }

    /// In order of time. However quick the march, no sound follows its like at once.
    pub fn sounds(&self, beats: &[Beat], fates: &[Fate]) -> Vec<(f32, Sound)> {
        let brings_recruit = |number| fates.iter().any(|fate| usize::from(fate.reaction.recruited_in) == number + 1);
        let mut sounds: Vec<(f32, Sound)> = Vec::new();
        for (number, (beat, &start)) in beats.iter().zip(&self.starts).enumerate() {
            let due = [
                (gates_move(beats, number), start - self.gate, Sound::Gate),
                (beat.paces.iter().any(|pace| pace.turned), start, Sound::Pivot),
                (beat.paces.iter().any(|pace| pace.stepped), start, Sound::Boots),
                (brings_recruit(number), start + self.beat / 2.0, Sound::Recruit),
            ];
            for (_, at, sound) in due.into_iter().filter(|(happens, ..)| *happens) {
                let mut recent = sounds.iter().rev().take_while(|(earlier, _)| at - earlier < QUICKEST_STEP);
                if recent.all(|(_, earlier)| *earlier != sound) {
                    sounds.push((at, sound));
                }
            }
        }
        sounds
    }
}

/// Whether they open or shut between this beat and the one before.
fn gates_move(beats: &[Beat], number: usize) -> bool {
    (1..beats.len()).contains(&number) && beats[number].gates_open != beats[number - 1].gates_open
}
