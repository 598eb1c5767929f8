//! The sounds.

use std::collections::HashSet;

use fall_in::internal::art::{SAMPLE_RATE, Sound};

#[test]
fn every_sound_is_its_own_and_quiet_with_no_click_at_either_end() {
    let mut heard = HashSet::new();
    for sound in Sound::ALL {
        let levels: Vec<u16> = sound.samples().iter().map(|sample| (sample.abs() * 32_768.0) as u16).collect();
        let seconds = levels.len() as f32 / SAMPLE_RATE as f32;
        let expected = if sound == Sound::Tune { 10.0..20.0 } else { 0.05..2.0 };
        assert!(expected.contains(&seconds), "{sound:?} lasts {seconds} s");
        assert!((2_000..16_384).contains(levels.iter().max().unwrap()), "{sound:?} is silent or loud");
        assert_eq!((levels[0], levels[levels.len() - 1]), (0, 0), "{sound:?}");
        assert!(heard.insert(levels), "{sound:?} repeats another");
    }
}

#[test]
fn the_tune_is_sixteen_whole_bars_so_that_it_loops_in_step() {
    let bars = Sound::Tune.samples().len() as f32 / SAMPLE_RATE as f32 / 0.96;
    assert!((bars - 16.0).abs() < 0.01, "{bars} bars");
}
