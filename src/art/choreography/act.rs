//! One order as everybody on the field acts it out, gates and all.

use super::winding::Winding;
use super::{Choreography, Figure};
use crate::art::{Gate, Sound};
use crate::drill::{Beat, Footstep, Scene, Soldier};

/// How long the gates take to follow the last step, in seconds.
const LAST_GATE: f32 = 0.2;
/// A straight march with more steps than this goes at its own pace, whatever other squads do.
const MOST_MADE_UP_STEPS: usize = 100_000;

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
    pub fn new(scene: Scene) -> Self {
        Self::in_step(vec![scene]).remove(0)
    }

    /// One order on several fields. Each beat starts at the same moment on all of them.
    pub fn in_step(mut scenes: Vec<Scene>) -> Vec<Self> {
        let any_winds = scenes.iter().any(|scene| !scene.beats.is_empty());
        for scene in &mut scenes {
            if any_winds && !scene.report.winding {
                scene.beats = straight_beats(scene);
            }
            // Plates with no gate open nothing that could be seen or heard.
            if scene.ground.gates().is_empty() {
                scene.beats.iter_mut().for_each(|beat| beat.gates_open = false);
            }
        }
        let longest_stride = scenes.iter().map(|scene| scene.report.longest_stride).max().unwrap_or(0);
        let shared = Winding::new(&scenes.iter().map(|scene| &scene.beats[..]).collect::<Vec<_>>());
        scenes.into_iter().map(|scene| Self::timed(scene, longest_stride, &shared)).collect()
    }

    fn timed(scene: Scene, longest_stride: u16, shared: &Winding) -> Self {
        let ground = &scene.ground;
        let stays = scene.fates.iter().filter(|fate| !fate.reaction.deserted);
        let before = ground.opens_gates(scene.fates.iter().map(|fate| fate.before.cell));
        let after = ground.opens_gates(stays.map(|fate| fate.after.cell));
        let last_beat = scene.beats.last().map_or(before, |beat| beat.gates_open);
        let open = [before, last_beat, after].map(|open| open && !ground.gates().is_empty());

        let winding = (!scene.beats.is_empty()).then(|| shared.first_beats(scene.beats.len()));
        let dance = Choreography::timed(&scene.report, longest_stride, winding.as_ref().map(Winding::seconds));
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
            let beats = winding.sounds(&self.scene.beats, &self.scene.fates).into_iter();
            sounds.extend(beats.map(|(at, sound)| (self.dance.acts_at + at, sound)));
            sounds.extend((self.scene.report.blocked > 0).then_some((self.stepped_at, Sound::Bump)));
        }
        sounds.extend((self.open[1] != self.open[2]).then_some((self.stepped_at, Sound::Gate)));
        sounds.sort_by(|one, other| one.0.total_cmp(&other.0));
        sounds
    }
}

/// A straight march has no beats of its own, but needs them to keep step with one that winds on another field.
fn straight_beats(scene: &Scene) -> Vec<Beat> {
    let beat = |number: u16| {
        let paces = scene.fates.iter().map(|fate| {
            let (Soldier { cell, facing, .. }, steps) = (fate.before, fate.reaction.stride.steps);
            let from = scene.ground.size().ahead(cell, facing, number.min(steps));
            Footstep {
                from: from.unwrap_or(cell),
                facing,
                turned: false,
                stepped: number < steps,
                on_field: from.is_some(),
            }
        });
        Beat { gates_open: false, paces: paces.collect() }
    };
    let is_modest = usize::from(scene.report.longest_stride) * scene.fates.len() <= MOST_MADE_UP_STEPS;
    (0..if is_modest { scene.report.longest_stride } else { 0 }).map(beat).collect()
}
