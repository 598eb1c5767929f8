//! A small sound chip that plays the note lists of `assets/sounds.txt`.

use super::sheet::blocks;

const SAMPLES_PER_SECOND: u32 = 44_100;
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
    Puzzled,
    Error,
    Undo,
    Promotion,
    Win,
}

impl Sound {
    pub const ALL: [Self; 10] = [
        Self::Cursor,
        Self::Choose,
        Self::Boots,
        Self::Pivot,
        Self::Bump,
        Self::Puzzled,
        Self::Error,
        Self::Undo,
        Self::Promotion,
        Self::Win,
    ];

    pub fn name(self) -> &'static str {
        ["cursor", "choose", "boots", "pivot", "bump", "puzzled", "error", "undo", "promotion", "win"][self as usize]
    }

    /// A WAV file: 16 bits, one channel.
    pub fn wav(self) -> Vec<u8> {
        let samples: Vec<u8> = self.samples().into_iter().flat_map(i16::to_le_bytes).collect();
        let length = samples.len() as u32;
        let chunks: [&[u8]; 11] = [
            b"RIFF",
            &(36 + length).to_le_bytes(),
            b"WAVEfmt ",
            &16_u32.to_le_bytes(),
            &[1, 0, 1, 0], // Plain samples, one channel.
            &SAMPLES_PER_SECOND.to_le_bytes(),
            &(2 * SAMPLES_PER_SECOND).to_le_bytes(),
            &[2, 0, 16, 0], // Bytes and bits to a sample.
            b"data",
            &length.to_le_bytes(),
            &samples,
        ];
        chunks.concat()
    }

    fn samples(self) -> Vec<i16> {
        let scores = blocks(include_str!("../../assets/sounds.txt"));
        let mut mix = Vec::new();
        for line in scores.iter().filter(|(name, _)| *name == self.name()).flat_map(|(_, lines)| lines) {
            let voice = play_voice(line).unwrap_or_else(|| panic!("sounds.txt: cannot read `{line}`"));
            mix.resize(mix.len().max(voice.len() + TAIL_SAMPLES), 0.0);
            mix.iter_mut().zip(voice).for_each(|(sum, sample)| *sum += sample);
        }
        let smooth = |level: &mut f32, sample: f32| {
            *level += SMOOTHING * (sample - *level);
            Some((*level * f32::from(i16::MAX)) as i16)
        };
        mix.into_iter().scan(0.0, smooth).collect()
    }
}

/// A line is a wave, a loudness in percent, and notes.
fn play_voice(line: &str) -> Option<Vec<f32>> {
    let mut words = line.split_whitespace();
    let wave = wave(words.next()?)?;
    let loudness = words.next()?.parse::<f32>().ok()? / 100.0;
    let (rate, mut samples) = (SAMPLES_PER_SECOND as f32, Vec::new());
    for note in words {
        let (pitches, milliseconds) = note.split_once(':')?;
        let length = milliseconds.parse::<usize>().ok()? * SAMPLES_PER_SECOND as usize / 1000;
        if pitches == "-" {
            samples.resize(samples.len() + length, 0.0);
            continue;
        }
        let (from, to) = pitches.split_once('>').unwrap_or((pitches, pitches));
        let (from, to, mut cycles) = (hertz(from)?, hertz(to)?, 0.0);
        samples.extend((0..length).map(|sample| {
            let progress = sample as f32 / length as f32;
            let envelope = (sample as f32 / rate / ATTACK_SECONDS).min(1.0) * (1.0 - progress);
            cycles += (from + (to - from) * progress) / rate;
            wave(cycles) * envelope * loudness
        }));
    }
    Some(samples)
}

/// The wave's height after so many cycles. Each has a mean of zero.
fn wave(name: &str) -> Option<fn(f32) -> f32> {
    Some(match name {
        "square" => |cycles| if cycles.fract() < 0.5 { 1.0 } else { -1.0 },
        "pulse" => |cycles| if cycles.fract() < 0.25 { 1.5 } else { -0.5 },
        "triangle" => |cycles| 4.0 * (cycles.fract() - 0.5).abs() - 1.0,
        "noise" => |cycles| crc32fast::hash(&(cycles as u64).pow(3).to_le_bytes()) as i32 as f32 / i32::MAX as f32,
        _ => return None,
    })
}

/// Reads a pitch such as `A4` or `F#5`.
fn hertz(pitch: &str) -> Option<f32> {
    const NOTES: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
    let (note, octave) = pitch.split_at_checked(pitch.len().checked_sub(1)?)?;
    let semitone = NOTES.iter().position(|&name| name == note)? as f32;
    Some(440.0 * (octave.parse::<f32>().ok()? - 4.0 + (semitone - 9.0) / 12.0).exp2())
}
