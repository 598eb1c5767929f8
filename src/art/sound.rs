//! A small sound chip that plays the note lists of `assets/sounds.txt`.

use std::f32::consts::TAU;

use super::sheet::blocks;

/// Samples to the second, in every sound.
pub const SAMPLE_RATE: u32 = 44_100;
/// Every note fades in for this long, and out to nothing, so none clicks.
const ATTACK_SECONDS: f32 = 0.003;
/// How far the output follows the chip in one sample: a low-pass filter that takes the edge off square waves.
const SMOOTHING: f32 = 0.35;
/// Silence at the end, in which the filter settles.
const TAIL_SAMPLES: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    Cursor,
    Choose,
    Boots,
    Pivot,
    Bump,
    /// The gates open or shut.
    Gate,
    /// A new man appears in a tent.
    Recruit,
    Puzzled,
    Error,
    Undo,
    Promotion,
    Win,
    /// For a greater occasion than one level.
    Fanfare,
    /// For the passing-out parade.
    Whistle,
    /// Fife and drum. It ends on a full bar, so it can be played in a loop.
    Tune,
}

impl Sound {
    pub const ALL: [Self; 15] = [
        Self::Cursor,
        Self::Choose,
        Self::Boots,
        Self::Pivot,
        Self::Bump,
        Self::Gate,
        Self::Recruit,
        Self::Puzzled,
        Self::Error,
        Self::Undo,
        Self::Promotion,
        Self::Win,
        Self::Fanfare,
        Self::Whistle,
        Self::Tune,
    ];

    /// One channel at [`SAMPLE_RATE`], from -1 to 1.
    pub fn samples(self) -> Vec<f32> {
        let name = format!("{self:?}").to_lowercase();
        let scores = blocks(include_str!("../../assets/sounds.txt"));
        let lines =
            scores.iter().filter(|(heading, _)| *heading == name).flat_map(|(_, lines)| lines.chunk_by(goes_on));
        let mut mix = Vec::new();
        for line in lines.map(|lines| lines.join(" ")) {
            let voice = play_voice(&line).unwrap_or_else(|| panic!("sounds.txt: cannot read `{line}`"));
            mix.resize(mix.len().max(voice.len() + TAIL_SAMPLES), 0.0);
            mix.iter_mut().zip(voice).for_each(|(sum, sample)| *sum += sample);
        }
        let smooth = |level: &mut f32, sample: f32| {
            *level += SMOOTHING * (sample - *level);
            Some(*level)
        };
        mix.into_iter().scan(0.0, smooth).collect()
    }
}

/// A line that starts with a bar line continues the voice above it.
fn goes_on(_: &&str, line: &&str) -> bool {
    line.starts_with('|')
}

/// A voice is an instrument, a loudness in percent, and notes.
fn play_voice(line: &str) -> Option<Vec<f32>> {
    let mut words = line.split_whitespace().filter(|&word| word != "|");
    let instrument = Instrument::named(words.next()?)?;
    let loudness = words.next()?.parse::<f32>().ok()? / 100.0;
    let (rate, mut samples, mut milliseconds) = (SAMPLE_RATE as f32, Vec::new(), "");
    for note in words {
        let pitches;
        (pitches, milliseconds) = note.split_once(':').unwrap_or((note, milliseconds));
        let length = milliseconds.parse::<usize>().ok()? * SAMPLE_RATE as usize / 1000;
        if pitches == "-" {
            samples.resize(samples.len() + length, 0.0);
            continue;
        }
        let (from, to) = pitches.split_once('>').unwrap_or((pitches, pitches));
        let (from, to, mut cycles) = (hertz(from)?, hertz(to)?, 0.0);
        samples.extend((0..length).map(|sample| {
            let progress = sample as f32 / length as f32;
            let fading = ((1.0 - progress) / instrument.fade).min(1.0);
            let envelope = (sample as f32 / rate / ATTACK_SECONDS).min(1.0) * fading;
            cycles += (from + (to - from) * progress) / rate;
            (instrument.wave)(cycles) * envelope * loudness
        }));
    }
    Some(samples)
}

struct Instrument {
    /// The height after so many cycles, with a mean of zero.
    wave: fn(f32) -> f32,
    /// The share of a note over which it dies away.
    fade: f32,
}

impl Instrument {
    fn named(name: &str) -> Option<Self> {
        let struck = |wave| Self { wave, fade: 1.0 };
        let blown = |wave| Self { wave, fade: 0.3 };
        Some(match name {
            "square" => struck(|cycles| if cycles.fract() < 0.5 { 1.0 } else { -1.0 }),
            "pulse" => struck(|cycles| if cycles.fract() < 0.25 { 1.5 } else { -0.5 }),
            "triangle" => struck(triangle),
            "noise" => struck(noise),
            "fife" => blown(|cycles| triangle(cycles) + 0.06 * noise(4.0 * cycles)),
            // The pea goes round once in 80 cycles, and both bends and chokes the note.
            "whistle" => blown(|cycles| {
                let pea = (cycles / 80.0 * TAU).sin();
                (cycles * TAU + 3.0 * pea).sin() * (0.7 + 0.3 * pea)
            }),
            _ => return None,
        })
    }
}

fn triangle(cycles: f32) -> f32 {
    4.0 * (cycles.fract() - 0.5).abs() - 1.0
}

fn noise(cycles: f32) -> f32 {
    crc32fast::hash(&(cycles as u64).pow(3).to_le_bytes()) as i32 as f32 / i32::MAX as f32
}

/// Reads a pitch such as `A4` or `F#5`.
fn hertz(pitch: &str) -> Option<f32> {
    const NOTES: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
    let (note, octave) = pitch.split_at_checked(pitch.len().checked_sub(1)?)?;
    let semitone = NOTES.iter().position(|&name| name == note)? as f32;
    Some(440.0 * (octave.parse::<f32>().ok()? - 4.0 + (semitone - 9.0) / 12.0).exp2())
}
