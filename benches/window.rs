//! The real window with a million soldiers: frame times, processor use at rest and peak memory.
//!
//! `xvfb-run -s "-screen 0 1280x720x24" cargo bench --bench window`, or without `xvfb-run` on a desktop.
//!
//! A director on another thread types into the whole game, and a system times each frame from start to start.
#![allow(clippy::unwrap_used)]

mod usage;

use std::process::Command;
use std::sync::{Arc, Mutex};
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitSettings, WinitUserEvent};
use bevy_egui::egui::Key;
use fall_in::internal::drill::{Field, Rank};
use fall_in::internal::game::actions::{ParadeAction, PlayerAction};
use fall_in::internal::game::platform::keyboard::{Press, Typed};
use fall_in::internal::game::soldiers::{Backlog, Snapshot, Underway};
use fall_in::internal::launch::{Launch, Opening};

const REST: Duration = Duration::from_secs(20);
/// Enough for a key to be handed out and its work to begin.
const FRAMES_TO_REACT: usize = 6;

#[derive(Default)]
struct Stage {
    presses: Vec<Press>,
    actions: Vec<PlayerAction>,
    /// In milliseconds.
    frames: Vec<f64>,
    last_frame: Option<Instant>,
    /// The window draws only on demand, as it does for a player. Otherwise it draws without pause, to be timed.
    resting: bool,
    busy: bool,
    soldiers: usize,
}

#[derive(Resource, Clone)]
struct Director {
    stage: Arc<Mutex<Stage>>,
    window: EventLoopProxy<WinitUserEvent>,
}

fn main() {
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    // The benchmark must not touch the player's saves, so it runs again with folders of its own.
    if std::env::var_os("FALL_IN_BENCH").is_none() {
        let home = tempfile::tempdir().unwrap();
        let folders = ["FALL_IN_BENCH", "XDG_DATA_HOME", "XDG_CONFIG_HOME"].map(|name| (name, home.path()));
        assert!(
            Command::new(std::env::current_exe().unwrap()).arg("--bench").envs(folders).status().unwrap().success()
        );
        return;
    }
    let opening = Opening::Field("Squad".into(), Field::training(Rank::Sergeant));
    let mut app = fall_in::internal::game::app(Launch { opening, seed: Some(1), ..default() });
    let director =
        Director { stage: Arc::default(), window: (**app.world().resource::<EventLoopProxyWrapper>()).clone() };
    app.insert_resource(director.clone()).add_systems(First, serve_director);
    thread::spawn(move || {
        director.direct();
        std::process::exit(0);
    });
    app.run();
}

fn serve_director(
    director: Res<Director>,
    game: Query<(&Underway, &Backlog, &Snapshot)>,
    mut settings: ResMut<WinitSettings>,
    mut players_settings: Local<Option<WinitSettings>>,
    mut typed: MessageWriter<Typed>,
    mut actions: MessageWriter<PlayerAction>,
) {
    let mut stage = director.stage.lock().unwrap();
    let frame = stage.last_frame.replace(Instant::now()).map(|last| last.elapsed().as_secs_f64() * 1e3);
    stage.frames.extend(frame);
    let on_demand = players_settings.get_or_insert_with(|| settings.clone());
    *settings = if stage.resting { on_demand.clone() } else { WinitSettings::continuous() };
    stage.busy = game.iter().any(|(underway, backlog, _)| !underway.is_idle() || !backlog.0.is_empty());
    stage.soldiers = game.iter().map(|(.., present)| present.field().soldiers().len()).sum();
    typed.write_batch(stage.presses.drain(..).map(Typed::Press));
    actions.write_batch(stage.actions.drain(..));
}

impl Director {
    fn with<T>(&self, work: impl FnOnce(&mut Stage) -> T) -> T {
        work(&mut self.stage.lock().unwrap())
    }

    fn wait_until(&self, done: impl Fn(&Stage) -> bool) {
        while !self.with(|stage| done(stage)) {
            sleep(Duration::from_millis(10));
        }
    }

    fn wait_frames(&self, frames: usize) {
        let before = self.with(|stage| stage.frames.len());
        self.wait_until(|stage| stage.frames.len() >= before + frames);
    }

    fn send(&self, press: Press) {
        self.with(|stage| stage.presses.push(press));
        self.wait_frames(1);
    }

    fn press(&self, keys: impl IntoIterator<Item = Key>) {
        keys.into_iter().for_each(|key| self.send(Press { key: Some(key), ..default() }));
    }

    /// A letter to a frame, so that each has its preview.
    fn type_text(&self, text: &str) {
        text.chars().for_each(|letter| self.send(Press { text: letter.into(), ..default() }));
    }

    fn give(&self, lines: &[&str]) {
        for line in lines {
            self.type_text(line);
            self.press([Key::Enter]);
            self.wait_frames(FRAMES_TO_REACT);
            self.wait_until(|stage| !stage.busy);
            self.wait_frames(2);
        }
    }

    /// The frames drawn during `play`, from the shortest.
    fn frames_of(&self, play: impl FnOnce()) -> Vec<f64> {
        let before = self.with(|stage| stage.frames.len());
        play();
        let mut frames = self.with(|stage| stage.frames[before..].to_vec());
        frames.sort_by(f64::total_cmp);
        frames
    }

    fn rest(&self, what: &str) {
        self.type_text("odd rows turn we");
        self.with(|stage| stage.resting = true);
        sleep(Duration::from_secs(4));
        let (before, frames) = (usage::processor_time(), self.frames_of(|| sleep(REST)).len());
        let used =
            usage::processor_time().zip(before).map_or(f64::NAN, |(now, then)| (now - then).div_duration_f64(REST));
        println!("at rest, {what}: {frames} frames, {:.2}% of one core (target: under 5%)", used * 100.0);
        self.with(|stage| (stage.resting, stage.last_frame) = (false, None));
        self.window.send_event(WinitUserEvent::WakeUp).unwrap();
        self.press(vec![Key::Backspace; 16]);
    }

    fn direct(&self) {
        self.wait_until(|stage| stage.soldiers == 9);
        self.wait_frames(30);
        let mut squad = Vec::new();
        for _ in 0..10 {
            self.give(&["b"]);
            self.type_text("f4");
            self.press([Key::Enter]);
            squad.extend(self.frames_of(|| sleep(Duration::from_millis(400))));
        }
        squad.sort_by(f64::total_cmp);
        let usual = squad[squad.len() / 2];
        println!("median frame of a march on 7 × 7: {usual:.1} ms");
        self.rest("7 × 7");

        let parade = [ParadeAction::Soldiers(1_000_000), ParadeAction::Begin];
        self.with(|stage| stage.actions.extend(parade.map(PlayerAction::from)));
        self.wait_until(|stage| stage.soldiers == 1_000_000);
        self.wait_frames(10);
        for (zoom, stops) in [("whole field", 0), ("tiles", 4), ("soldiers", 2)] {
            self.press(vec![Key::PageUp; stops]);
            self.wait_frames(10);
            let report = |what: &str, frames: Vec<f64>| {
                let (median, longest) = (frames[frames.len() / 2], frames[frames.len() - 1]);
                println!(
                    "{zoom:12}{what:10} median {median:6.1} ms, longest {longest:6.1} ms: {:.1}× (target: at most 5×)",
                    longest / usual
                );
            };
            report("turning", self.frames_of(|| self.give(&["odd rows, turn east", "even columns, turn left"])));
            report(
                "marching",
                self.frames_of(|| self.give(&["forward 3", "turn south", "go forward 1000000000 steps"])),
            );
            report("scatter", self.frames_of(|| self.give(&["scatter"])));
            report("undoing", self.frames_of(|| self.give(&["undo"; 6])));
        }
        self.give(&["teach jig: at a wall, turn left; f3; odd rows, turn right"]);
        let frames = self.frames_of(|| self.give(&["do jig 20 times"]));
        println!("a long call: longest frame {:.1} ms", frames[frames.len() - 1]);
        self.rest("1,000,000");

        self.press(vec![Key::PageDown; 6]);
        self.give(&["scatter; or e; f3; ec l"; 50]);
        self.give(&["undo; undo; undo; undo; undo"; 40]);
        let peak = usage::megabytes(usage::peak_memory());
        println!("peak memory after 200 orders and undoing them: {peak} (target: under 700 MB)");
    }
}
