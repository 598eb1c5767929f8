//! Plays the sounds that other systems ask for, and the tune on the screens that have it.

use bevy::prelude::*;

use crate::art::Sound;
use crate::game::flow::Phase;
use crate::game::platform::{Audio, Channel};

pub fn plugin(app: &mut App) {
    app.add_message::<Play>().init_resource::<Volume>().add_systems(Update, play_sounds.in_set(Phase::Tell));
}

#[derive(Message, Clone, Copy)]
pub struct Play(pub Sound);

/// Each from 0 to 10. `music` is 0 wherever the player is thinking.
#[derive(Resource, Default, PartialEq)]
pub struct Volume {
    pub effects: u8,
    pub music: u8,
}

fn play_sounds(mut asked: MessageReader<Play>, volume: Res<Volume>, audio: Res<Audio>) {
    let mut sounds: Vec<Sound> = asked.read().map(|play| play.0).collect();
    sounds.dedup();
    sounds.into_iter().for_each(|sound| audio.play(Channel::Effect(sound), volume.effects));
    if volume.is_changed() {
        audio.play(Channel::Music, volume.music);
    }
}
