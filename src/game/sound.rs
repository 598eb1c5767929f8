//! Plays the sounds that other systems ask for.

use bevy::audio::Volume;
use bevy::prelude::*;

use super::Phase;
use super::session::Preferences;
use crate::art::Sound;

pub fn plugin(app: &mut App) {
    app.add_message::<Play>();
    app.add_systems(Startup, load_sounds).add_systems(Update, play_sounds.after(Phase::Show));
}

#[derive(Message, Clone, Copy)]
pub struct Play(pub Sound);

/// One for each sound. A sound cuts off its own last playing, so a held key cannot pile them up.
#[derive(Component)]
struct Voice {
    sound: Sound,
    source: Handle<AudioSource>,
    playing: Option<Entity>,
}

fn load_sounds(mut sources: ResMut<Assets<AudioSource>>, mut commands: Commands) {
    for sound in Sound::ALL {
        commands.spawn(Voice { sound, source: sources.add(AudioSource { bytes: sound.wav().into() }), playing: None });
    }
}

fn play_sounds(
    mut asked: MessageReader<Play>,
    mut voices: Query<&mut Voice>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    let sounds: Vec<Sound> = asked.read().map(|play| play.0).filter(|_| preferences.volume > 0).collect();
    // Squared, because the ear hears ratios.
    let volume = Volume::Linear((f32::from(preferences.volume) / 10.0).powi(2));
    for mut voice in voices.iter_mut().filter(|voice| sounds.contains(&voice.sound)) {
        let playing =
            commands.spawn((AudioPlayer(voice.source.clone()), PlaybackSettings::ONCE.with_volume(volume))).id();
        if let Some(earlier) = voice.playing.replace(playing) {
            commands.entity(earlier).despawn();
        }
    }
}
