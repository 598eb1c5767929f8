//! One order as everybody on the field acts it out, gates and all.

use super::winding::Winding;
use super::{Choreography, Figure};
use crate::art::{Gate, Sound};
use crate::drill::{Scene, Soldier};

/// How long the gates take to follow the last step, in seconds.
const LAST_GATE: f32 = 0.2;

/// A pure function of the time since the order was given.
pub struct Act {
    scene: Scene,
    dance: Choreography,
    winding: Option<Winding>,
    /// Whether the gates are open before the order, in its last beat, and after it.
    open: [bool; 3],
    /// When the last step has been taken.
    stepped_at: f32,
}

impl Act {
    pub fn new(mut scene: Scene) -> Self {
        let ground = &scene.ground;
        let stays = scene.fates.iter().filter(|fate| !fate.reaction.deserted);
        let before = ground.opens_gates(scene.fates.iter().map(|fate| fate.before.cell));
        let after = ground.opens_gates(stays.map(|fate| fate.after.cell));
        // Plates with no gate open nothing that could be seen or heard.
        let is_seen = !ground.gates().is_empty();
        scene.beats.iter_mut().for_each(|beat| beat.gates_open &= is_seen);
        let open =
            [before, scene.beats.last().map_or(before, |beat| beat.gates_open), after].map(|open| open && is_seen);

        let winding = (!scene.beats.is_empty()).then(|| Winding::new(&scene.beats));
        let dance = Choreography::timed(&scene.report, winding.as_ref().map(Winding::seconds));
        Self { stepped_at: dance.acts_at + dance.moving, scene, dance, winding, open }
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// When everything is at rest again.
    pub fn seconds(&self) -> f32 {
        self.dance.seconds().max(if self.open[1] == self.open[2] { 0.0 } else { self.stepped_at + LAST_GATE })
    }

    pub fn promotion_at(&self) -> Option<f32> {
        self.dance.promotion_at()
    }

    /// Everybody who is in sight.
    pub fn figures(&self, seconds: f32) -> impl Iterator<Item = Figure> {
        let marching = self.winding.as_ref().filter(|_| (self.dance.acts_at..self.dance.acted_at).contains(&seconds));
        self.scene.fates.iter().enumerate().filter_map(move |(place, fate)| match marching {
            Some(winding) if fate.reaction.obeys() => {
                let after = Soldier { rank: fate.before.rank, ..fate.after };
                winding.figure(&self.scene.beats, place, fate, after, seconds - self.dance.acts_at)
            }
            _ => self.dance.figure(fate, seconds),
        })
    }

    pub fn gate(&self, seconds: f32) -> Gate {
        let [before, last_beat, after] = self.open;
        match &self.winding {
            _ if seconds >= self.stepped_at + LAST_GATE => Gate::at_rest(after),
            _ if seconds >= self.stepped_at && last_beat != after => Gate::Ajar,
            Some(winding) => winding.gate(&self.scene.beats, seconds - self.dance.acts_at),
            None => Gate::at_rest(before),
        }
    }

    /// What to play and when, in order of time.
    pub fn sounds(&self) -> Vec<(f32, Sound)> {
        let mut sounds = self.dance.sounds();
        if let Some(winding) = &self.winding {
            sounds.retain(|&(_, sound)| !matches!(sound, Sound::Boots | Sound::Bump));
            let beats = winding.sounds(&self.scene.beats).into_iter();
            sounds.extend(beats.map(|(at, sound)| (self.dance.acts_at + at, sound)));
            sounds.extend((self.scene.report.blocked > 0).then_some((self.stepped_at, Sound::Bump)));
        }
        sounds.extend((self.open[1] != self.open[2]).then_some((self.stepped_at, Sound::Gate)));
        sounds.sort_by(|one, other| one.0.total_cmp(&other.0));
        sounds
    }
}
