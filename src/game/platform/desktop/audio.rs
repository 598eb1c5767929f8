//! Sound, on a thread that holds the device only while it is needed.
//!
//! A device that is unplugged reports errors in a tight loop until it is dropped. So the first error drops it, and a
//! later sound opens whichever device is then the default.

use std::collections::HashMap;
use std::num::NonZero;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Once};
use std::time::Duration;

use bevy::prelude::*;
use rodio::buffer::SamplesBuffer;
use rodio::cpal::StreamError;
use rodio::mixer::{Mixer, mixer};
use rodio::source::{LimitSettings, Zero};
use rodio::{DeviceSinkBuilder, MixerDeviceSink, Player, Source};

use crate::art::{SAMPLE_RATE, Sound};
use crate::game::platform::clock::Instant;
use crate::game::platform::{Channel, loudness};

/// An open device keeps a thread mixing silence.
const CLOSE_AFTER: Duration = Duration::from_secs(30);
const RETRY_AFTER: Duration = Duration::from_secs(5);
const MONO: NonZero<u16> = NonZero::<u16>::MIN;
const RATE: NonZero<u32> = NonZero::new(SAMPLE_RATE).unwrap();

enum Request {
    Play(Channel, f32),
    Stop(Channel),
    DeviceLost,
}

#[derive(Resource)]
pub struct Audio(Sender<Request>);

impl Default for Audio {
    fn default() -> Self {
        let (requests, inbox) = channel();
        let errors = requests.clone();
        std::thread::spawn(move || {
            // With no sound device, ALSA would print a page of errors about what is no error here.
            #[cfg(target_os = "linux")]
            let _unread = alsa::Output::local_error_handler();
            serve(&inbox, || open_device(errors.clone()));
        });
        Self(requests)
    }
}

impl Audio {
    /// `volume` is from 0 to 10.
    pub fn play(&self, channel: Channel, volume: u8) {
        _ = self.0.send(if volume == 0 { Request::Stop(channel) } else { Request::Play(channel, loudness(volume)) });
    }
}

trait Speaker {
    fn play(&mut self, channel: Channel, loudness: f32);
    fn stop(&mut self, channel: Channel);
    fn has_music(&self) -> bool;
}

struct Device {
    playing: HashMap<Channel, Player>,
    mixer: Mixer,
    _sink: MixerDeviceSink,
}

/// Where sounds go in, and their sum. Each is under half of full scale, but a few at once would clip.
fn limited_mixer() -> (Mixer, impl Source) {
    let (input, sum) = mixer(MONO, RATE);
    // A mixer ends as soon as it has nothing to play.
    input.add(Zero::new(MONO, RATE));
    (input, sum.limit(LimitSettings::default().with_attack(Duration::ZERO)))
}

fn on_error(requests: Sender<Request>) -> impl FnMut(StreamError) + Clone + Send {
    let once = Arc::new(Once::new());
    move |error| {
        if !matches!(error, StreamError::BufferUnderrun) {
            once.call_once(|| _ = requests.send(Request::DeviceLost));
        }
    }
}

fn open_device(requests: Sender<Request>) -> Option<Device> {
    let builder = DeviceSinkBuilder::from_default_device().ok()?.with_error_callback(on_error(requests));
    let mut sink = builder.open_sink_or_fallback().ok()?;
    sink.log_on_drop(false);
    let (mixer, sum) = limited_mixer();
    sink.mixer().add(sum);
    Some(Device { playing: HashMap::new(), mixer, _sink: sink })
}

impl Speaker for Device {
    fn play(&mut self, channel: Channel, loudness: f32) {
        if let Some(music) = self.playing.get(&channel).filter(|_| channel == Channel::Music) {
            return music.set_volume(loudness);
        }
        let mono = |samples| SamplesBuffer::new(MONO, RATE, samples);
        let player = Player::connect_new(&self.mixer);
        player.set_volume(loudness);
        match channel {
            Channel::Effect(sound) => player.append(mono(sound.samples())),
            Channel::Music => player.append(mono(Sound::Tune.samples()).repeat_infinite()),
        }
        self.playing.insert(channel, player);
    }

    fn stop(&mut self, channel: Channel) {
        self.playing.remove(&channel);
    }

    fn has_music(&self) -> bool {
        self.playing.contains_key(&Channel::Music)
    }
}

fn serve<S: Speaker>(inbox: &Receiver<Request>, mut open: impl FnMut() -> Option<S>) {
    let (mut speaker, mut failed): (Option<S>, Option<Instant>) = (None, None);
    loop {
        let request = match &speaker {
            Some(open) if !open.has_music() => inbox.recv_timeout(CLOSE_AFTER),
            _ => inbox.recv().map_err(RecvTimeoutError::from),
        };
        match request {
            Ok(Request::Play(channel, loudness)) => {
                if speaker.is_none() && failed.is_none_or(|failed| failed.elapsed() >= RETRY_AFTER) {
                    speaker = open();
                    failed = speaker.is_none().then(Instant::now);
                }
                speaker.iter_mut().for_each(|speaker| speaker.play(channel, loudness));
            }
            Ok(Request::Stop(channel)) => speaker.iter_mut().for_each(|speaker| speaker.stop(channel)),
            Ok(Request::DeviceLost) | Err(RecvTimeoutError::Timeout) => speaker = None,
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Mock(Sender<&'static str>);

    impl Speaker for Mock {
        fn play(&mut self, _: Channel, _: f32) {
            self.0.send("play").unwrap();
        }

        fn stop(&mut self, _: Channel) {}

        fn has_music(&self) -> bool {
            false
        }
    }

    impl Drop for Mock {
        fn drop(&mut self) {
            self.0.send("close").unwrap();
        }
    }

    /// The loudest sample in the first second of these sounds at once, as a plain sum and as it is played.
    fn peaks(sounds: &[Sound]) -> [f32; 2] {
        let ((plain, sum), (limited, played)) = (mixer(MONO, RATE), limited_mixer());
        for sound in sounds {
            plain.add(SamplesBuffer::new(MONO, RATE, sound.samples()));
            limited.add(SamplesBuffer::new(MONO, RATE, sound.samples()));
        }
        let peak = |samples: &mut dyn Iterator<Item = f32>| {
            samples.take(SAMPLE_RATE as usize).fold(0.0, |peak, sample| sample.abs().max(peak))
        };
        [peak(&mut { sum }), peak(&mut { played })]
    }

    #[test]
    fn sounds_together_never_clip_and_one_alone_is_as_it_was() {
        let [plain, played] = peaks(&Sound::ALL);
        assert!(plain > 1.0 && (0.5..0.95).contains(&played), "{plain} became {played}");
        let [plain, played] = peaks(&[Sound::Bump]);
        assert!((plain - played).abs() < 0.001, "{plain} became {played}");
    }

    #[test]
    fn a_lost_device_is_closed_at_its_first_error_and_the_next_sound_opens_another() {
        let ((requests, inbox), (log, logged)) = (channel(), channel());
        let play = || Request::Play(Channel::Effect(Sound::Cursor), 1.0);
        requests.send(play()).unwrap();
        let mut report = on_error(requests.clone());
        report(StreamError::BufferUnderrun);
        requests.send(play()).unwrap();
        (0..1000).for_each(|_| report(StreamError::DeviceNotAvailable));
        requests.send(play()).unwrap();
        drop((requests, report));
        serve(&inbox, || Some(Mock(log.clone())));
        assert_eq!(logged.try_iter().collect::<Vec<_>>(), ["play", "play", "close", "play", "close"]);
    }
}
