//! Sound. The page keeps each one's samples from its first playing.

use bevy::prelude::*;

use super::page;
use crate::art::{SAMPLE_RATE, Sound};
use crate::game::platform::{Channel, loudness};

#[derive(Resource, Default)]
pub struct Audio;

impl Audio {
    /// `volume` is from 0 to 10.
    pub fn play(&self, channel: Channel, volume: u8) {
        let sound = match channel {
            Channel::Effect(sound) => sound,
            Channel::Music => Sound::Tune,
        };
        if volume > 0 && !page::has_sound(sound as u8) {
            page::add_sound(sound as u8, &sound.samples(), SAMPLE_RATE);
        }
        page::play_sound(sound as u8, loudness(volume), channel == Channel::Music);
    }
}
