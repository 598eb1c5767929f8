//! A private X server with the real game on it, a keyboard to press and a screen to look at.

use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use fall_in::internal::art::Picture;
use fall_in::internal::drill::Instruction;
use fall_in::internal::saves::{Profile, Store};
use serde_json::Value;
use tempfile::TempDir;

/// Only a bound on waiting for something that must happen: no test passes or fails by being quick.
const PATIENCE: Duration = Duration::from_secs(90);

/// Drawing in software takes every core, so windows take turns.
static ONE_WINDOW: Mutex<()> = Mutex::new(());

pub struct Desk {
    server: Child,
    game: Option<Child>,
    display: String,
    home: TempDir,
    /// How many lines of the trace have been taken.
    taken: usize,
    _turn: MutexGuard<'static, ()>,
}

impl Desk {
    pub fn new() -> Self {
        // The first window leaves room for a taskbar, so this is the least screen on which it is 1280 × 720.
        Self::with_screen("1320x840x24")
    }

    /// A first run, with the first commander chosen.
    pub fn in_training() -> Self {
        let mut desk = Self::new();
        desk.start(&[]);
        desk.press("Return");
        desk.expect("chosen", &["Ryu"]);
        desk
    }

    pub fn with_screen(screen: &str) -> Self {
        let (turn, home) = (ONE_WINDOW.lock().unwrap_or_else(PoisonError::into_inner), TempDir::new().unwrap());
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", screen, "-fbdir"])
            .arg(home.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("these tests need Xvfb; scripts/test installs it");
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { server, game: None, display: format!(":{number}"), home, taken: 0, _turn: turn }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    /// The saves of the game on this desk.
    pub fn store(&self) -> Store {
        Store::at(self.path("data/fall-in"), self.path("config/fall-in"), Profile::default())
    }

    /// Writes a file, and returns its path.
    pub fn file(&self, name: &str, text: &str) -> String {
        std::fs::write(self.path(name), text).unwrap();
        self.path(name).to_string_lossy().into_owned()
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.home.path())
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .env("LC_ALL", "C.UTF-8");
        command.env("XDG_DATA_HOME", self.path("data")).env("XDG_CONFIG_HOME", self.path("config"));
        command.env("XDG_RUNTIME_DIR", self.home.path()).env("WINIT_X11_SCALE_FACTOR", "1");
        command.env("FALL_IN_CONTROLS", self.path("controls"));
        command
    }

    pub fn fall_in(&self, arguments: &[&str]) -> Command {
        let mut command = self.command(env!("CARGO_BIN_EXE_fall-in"));
        command.args(arguments);
        command
    }

    /// What a program prints, or what it complains of if it fails.
    fn try_to_run(&self, program: &str, arguments: &[&str]) -> Result<String, String> {
        let output = self.command(program).args(arguments).output().map_err(|error| error.to_string())?;
        let [printed, complaint] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        if output.status.success() { Ok(printed) } else { Err(format!("{}: {complaint}", output.status)) }
    }

    #[track_caller]
    pub fn run(&self, program: &str, arguments: &[&str]) -> String {
        self.try_to_run(program, arguments).unwrap_or_else(|error| panic!("{program} {arguments:?}: {error}"))
    }

    /// What a subcommand of the game prints.
    pub fn console(&self, arguments: &[&str]) -> String {
        self.run(env!("CARGO_BIN_EXE_fall-in"), arguments)
    }

    pub fn start(&mut self, arguments: &[&str]) {
        self.start_as(self.fall_in(arguments));
    }

    /// Kills any game that is running, as a crash would, and starts this one.
    pub fn start_as(&mut self, mut game: Command) {
        self.kill();
        self.file("controls", "[]");
        let (trace, errors) = (self.file("trace", ""), std::fs::File::create(self.path("errors")).unwrap());
        (self.game, self.taken) = (Some(game.args(["--trace", &trace]).stderr(errors).spawn().unwrap()), 0);
        assert_eq!(self.next(), serde_json::json!({ "ready": true }));
        self.focus();
    }

    pub fn kill(&mut self) {
        if let Some(mut game) = self.game.take() {
            game.kill().and_then(|()| game.wait()).unwrap();
        }
    }

    /// Ends the game as a player does, which must be a success.
    pub fn quit(&mut self) {
        self.press("ctrl+q");
        let mut game = self.game.take().unwrap();
        assert!(self.wait_for("the game's end", |_| game.try_wait().unwrap()).success());
    }

    pub fn process_id(&self) -> u32 {
        self.game.as_ref().unwrap().id()
    }

    pub fn window(&self) -> String {
        self.run("xdotool", &["search", "--name", "^Fall In$"]).trim().to_owned()
    }

    pub fn focus(&self) {
        self.xdotool(&format!("windowfocus --sync {}", self.window()));
    }

    pub fn xdotool(&self, arguments: &str) {
        self.run("xdotool", &arguments.split(' ').collect::<Vec<_>>());
    }

    /// Keys by xdotool's names, parted by spaces.
    pub fn press(&self, keys: &str) {
        self.xdotool(&format!("key {keys}"));
    }

    /// A line break is Enter.
    pub fn type_text(&self, text: &str) {
        self.run("xdotool", &["type", "--delay", "1", "--", &text.replace('\n', "\r")]);
    }

    pub fn set_clipboard(&mut self, text: &str) {
        let mut xclip = self.command("xclip");
        let mut owner = xclip
            .args(["-selection", "clipboard"])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        owner.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
        assert!(owner.wait().unwrap().success());
        self.clipboard_when(|held| held == text);
    }

    pub fn clipboard_when(&mut self, wanted: impl Fn(&str) -> bool) -> String {
        self.wait_for("the clipboard", |desk| {
            // An empty clipboard is a failure to xclip.
            desk.try_to_run("xclip", &["-selection", "clipboard", "-o"]).ok().filter(|text| wanted(text))
        })
    }

    pub fn wait_for<T>(&mut self, what: &str, mut look: impl FnMut(&mut Self) -> Option<T>) -> T {
        let began = Instant::now();
        loop {
            if let Some(found) = look(self) {
                return found;
            }
            let ended = self.game.as_mut().and_then(|game| game.try_wait().unwrap());
            if ended.is_some() || began.elapsed() > PATIENCE {
                let [trace, errors] =
                    ["trace", "errors"].map(|name| std::fs::read_to_string(self.path(name)).unwrap_or_default());
                let trace: Vec<&str> = trace.lines().map(|line| &line[..line.floor_char_boundary(120)]).collect();
                let shown: Vec<String> = self.controls().into_iter().map(|control| control.label).collect();
                panic!("no sign of {what}; the game's exit is {ended:?}\n{trace:#?}\n{shown:?}\n{errors}");
            }
            std::thread::sleep(Duration::from_millis(30));
        }
    }

    /// The next line of the trace.
    pub fn next(&mut self) -> Value {
        let line = self.wait_for("the trace's next line", |desk| {
            let trace = std::fs::read_to_string(desk.path("trace")).unwrap();
            serde_json::from_str(trace.split_inclusive('\n').nth(desk.taken).filter(|line| line.ends_with('\n'))?).ok()
        });
        self.taken += 1;
        line
    }

    /// The next lines of the trace must have these values under `key`. Returns the last of them.
    #[track_caller]
    pub fn expect(&mut self, key: &str, values: &[&str]) -> Value {
        let mut line = Value::Null;
        for value in values {
            line = self.next();
            assert_eq!(line[key], *value, "in {line}");
        }
        line
    }

    /// Types a level's orders, and returns the trace's line for the last.
    pub fn give(&mut self, orders: &[Instruction]) -> Value {
        let orders: Vec<String> = orders.iter().map(ToString::to_string).collect();
        self.type_text(&(orders.join("\n") + "\n"));
        self.expect("order", &orders.iter().map(String::as_str).collect::<Vec<_>>())
    }

    /// The whole screen, from the file in which the server keeps it.
    pub fn screen(&self) -> Screen {
        let dump = std::fs::read(self.path("Xvfb_screen0")).unwrap();
        let word = |number: usize| u32::from_be_bytes(dump[number * 4..][..4].try_into().unwrap()) as usize;
        let (header, width, colours) = (word(0), word(4), word(19));
        Screen {
            width,
            pixels: dump[header + colours * 12..].chunks_exact(4).map(|bgr| [bgr[2], bgr[1], bgr[0]]).collect(),
        }
    }
}

impl Drop for Desk {
    fn drop(&mut self) {
        self.kill();
        // A polite signal, so that the server removes its socket.
        _ = self.try_to_run("kill", &[&self.server.id().to_string()]);
        self.server.wait().unwrap();
    }
}

pub struct Screen {
    width: usize,
    pixels: Vec<[u8; 3]>,
}

impl Screen {
    pub fn at(&self, x: usize, y: usize) -> [u8; 3] {
        self.pixels[y * self.width + x]
    }

    pub fn part(&self, [left, top, right, bottom]: [usize; 4]) -> Vec<[u8; 3]> {
        (top..bottom).flat_map(|y| (left..right).map(move |x| self.at(x, y))).collect()
    }

    /// Whether the picture is anywhere on the screen, enlarged so many times.
    pub fn shows(&self, picture: &Picture, times: usize) -> bool {
        let (rgba, [width, height]) = (picture.rgba(), [picture.width(), picture.height()].map(|side| side as usize));
        let is_at = |left: usize, top: usize| {
            let mut pixels = rgba.chunks(4).enumerate();
            pixels.all(|(at, pixel)| self.has(left + at % width * times, top + at / width * times, pixel))
        };
        let mut tops = (0..self.pixels.len() / self.width - height * times).step_by(times);
        tops.any(|top| (0..self.width - width * times).step_by(times).any(|left| is_at(left, top)))
    }

    /// Whether a pixel has this colour, give or take the rounding of a round trip through linear light.
    pub fn has(&self, x: usize, y: usize, colour: &[u8]) -> bool {
        self.at(x, y).iter().zip(colour).all(|(&seen, &wanted)| seen.abs_diff(wanted) <= 2)
    }
}
