//! The acting out of the latest order. It follows the state and never holds it up: whatever comes next ends it.

use std::time::Instant;

use bevy::prelude::*;

use crate::art::{Choreography, Sound};
use crate::drill::Report;
use crate::game::Phase;
use crate::game::session::Preferences;
use crate::game::sound::Play;
use crate::game::wake::Awake;
use crate::game::yard::{Drill, Outcome, Resolved};
use crate::saves::Pace;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (start_motion, advance_motion).chain().in_set(Phase::React));
}

#[derive(Component)]
pub struct Motion {
    pub choreography: Choreography,
    /// How far it has got, at normal pace.
    pub seconds: f32,
    /// Bevy's clock stands still while the window sleeps, and then jumps.
    began: Instant,
    speed: f32,
    /// Those still to come, latest first.
    sounds: Vec<(f32, Sound)>,
}

impl Motion {
    fn new(report: &Report, speed: f32) -> Self {
        let choreography = Choreography::new(report);
        let sounds = choreography.sounds().into_iter().rev().collect();
        Self { choreography, seconds: 0.0, began: Instant::now(), speed, sounds }
    }
}

fn start_motion(
    mut resolved: MessageReader<Resolved>,
    drill: Single<Entity, With<Drill>>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    let Some(resolved) = resolved.read().last() else { return };
    commands.entity(*drill).remove::<Motion>();
    let (Outcome::Order(report) | Outcome::Redo(Some(report))) = resolved.outcome else {
        commands.write_message(Play(if resolved.counted { Sound::Undo } else { Sound::Bump }));
        return;
    };
    let speed = match preferences.pace {
        Pace::Slow => Some(0.6),
        Pace::Normal => Some(1.0),
        Pace::Fast => Some(2.0),
        Pace::Instant => None,
    };
    match speed.filter(|_| !resolved.watched) {
        Some(speed) => _ = commands.entity(*drill).insert(Motion::new(&report, speed)),
        None => _ = Choreography::new(&report).sounds().pop().map(|(_, last)| commands.write_message(Play(last))),
    }
}

fn advance_motion(drill: Single<(Entity, &mut Motion)>, mut awake: ResMut<Awake>, mut commands: Commands) {
    let (drill, mut motion) = drill.into_inner();
    let seconds = motion.began.elapsed().as_secs_f32() * motion.speed;
    motion.seconds = seconds;
    while let Some((_, sound)) = motion.sounds.pop_if(|(at, _)| *at <= seconds) {
        commands.write_message(Play(sound));
    }
    if seconds >= motion.choreography.seconds() {
        commands.entity(drill).remove::<Motion>();
    }
    awake.stay();
}
