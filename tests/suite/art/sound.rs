//! The sounds.

use std::collections::HashSet;

use fall_in::internal::art::Sound;

#[test]
fn every_sound_is_a_short_quiet_wav_with_no_click_at_either_end() {
    for sound in Sound::ALL {
        let wav = sound.wav();
        let long = |at: usize| u32::from_le_bytes(wav[at..at + 4].try_into().unwrap()) as usize;
        assert_eq!((&wav[..4], &wav[8..16], &wav[36..40]), (&b"RIFF"[..], &b"WAVEfmt "[..], &b"data"[..]));
        assert_eq!((long(4), long(40)), (wav.len() - 8, wav.len() - 44));
        assert_eq!((wav[22], wav[34]), (1, 16), "one channel of 16 bits");

        let levels: Vec<u16> =
            wav[44..].as_chunks().0.iter().map(|&two| i16::from_le_bytes(two).unsigned_abs()).collect();
        let seconds = levels.len() as f32 / long(24) as f32;
        assert!((0.05..2.0).contains(&seconds), "{sound:?} lasts {seconds} s");
        assert!((2_000..16_384).contains(levels.iter().max().unwrap()), "{sound:?} is silent or loud");
        assert_eq!((levels[0], levels[levels.len() - 1]), (0, 0), "{sound:?}");
    }
    assert_eq!(HashSet::from(Sound::ALL.map(Sound::wav)).len(), Sound::ALL.len());
}
