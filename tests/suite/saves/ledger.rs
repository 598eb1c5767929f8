//! Random days at one computer, held against a plain ledger of what the player has.
//!
//! Two windows and two profiles open, order, leave, draft, export and import, while the disk fills and windows are
//! killed. All that was done must then be where the player can find it. The one excuse is a kill before any save has
//! succeeded since the disk was full.

use std::fs::TryLockError;
use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use fall_in::internal::arcade::Run;
use fall_in::internal::puzzle::Controller;
use fall_in::internal::roster::BuiltIn;
use fall_in::internal::saves::{Journal, LockGuard, ProfileData, Storage};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::*;

const DAYS: u64 = 150;
const DEEDS_IN_A_DAY: usize = 50;
const PROFILES: [&str; 2] = ["default", "Ada"];
const LINES: [&str; 9] = ["e", "s", "w", "f", "f", "undo", "undo", "delete 1", "restart"];
/// Each is won by a few of `LINES`.
const LEVELS: [&str; 2] = [
    "title = 'One'\nfield = 'c> . .'\ngoal = '. . o'",
    "format = 3\ntitle = 'Two'\n[[squad]]\nfield = 'c> . .'\ngoal = '. o .'\n[[squad]]\nfield = 'c> .'\ngoal = '. o'",
];

/// One thing that a player has.
#[derive(Clone, Debug, PartialEq)]
enum Thing {
    /// A game, by its name, with these steps or more.
    Game(String, Vec<Step>),
    Medal {
        level: usize,
        score: u32,
    },
    /// Every change adds to a draft's title, so a later state of it starts with this.
    Draft(String),
    LevelFile(String),
    ArcadeWins(usize),
}

#[derive(Default)]
struct Ledger {
    /// Each with its profile, and with the window that could still lose it if that were killed.
    things: Vec<(usize, Thing, Option<usize>)>,
    /// The steps of games that were won, in any profile. A win leaves a medal in their place.
    won: Vec<(String, Vec<Step>)>,
    /// For each window, the games that it has given up since it last saved: their profile, name and steps.
    given_up: [Vec<(usize, String, Vec<Step>)>; 2],
}

impl Ledger {
    /// An import may bring a game back, only for the window to write over it once it can.
    fn strike_given_up(&mut self, window: usize) {
        for (profile, name, steps) in &self.given_up[window] {
            let is_gone =
                |thing: &Thing| matches!(thing, Thing::Game(own, start) if own == name && steps.starts_with(start));
            self.things.retain(|(owner, thing, _)| owner != profile || !is_gone(thing));
        }
    }
}

/// The disk as one window sees it. Once the window is killed, it writes nothing more.
#[derive(Debug)]
struct Cable(Arc<Memory>, AtomicBool);

impl Cable {
    fn disk(&self) -> io::Result<&Memory> {
        if self.1.load(Ordering::Relaxed) { Err(io::ErrorKind::BrokenPipe.into()) } else { Ok(&self.0) }
    }
}

impl Storage for Cable {
    fn read(&self, path: &Path) -> io::Result<Option<Vec<u8>>> {
        self.0.read(path)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.disk()?.write(path, bytes)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.disk()?.remove(path)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.0.list(folder)
    }

    fn append(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.disk()?.append(path, bytes)
    }

    fn try_lock(&self, path: &Path) -> Result<LockGuard, TryLockError> {
        self.0.try_lock(path)
    }
}

struct Window {
    cable: Arc<Cable>,
    data: ProfileData,
    game: Option<(String, Controller, Journal)>,
    bench: (DraftSaver, Draft),
    /// As it was when this window last looked.
    run: Run,
}

impl Window {
    fn start(disk: &Arc<Memory>) -> Self {
        let cable = Arc::new(Cable(disk.clone(), false.into()));
        let store = Store::on(cable.clone(), "data".into(), "config".into(), Profile::default());
        Self::on(cable, store.with_profile(store.chosen_profile()))
    }

    fn on(cable: Arc<Cable>, store: Store) -> Self {
        let (bench, run) = (DraftSaver::open(&store), store.arcade().run.unwrap());
        Self { cable, data: ProfileData::open(store), game: None, bench, run }
    }

    fn profile(&self) -> usize {
        PROFILES.iter().position(|name| *name == self.data.store.profile().name()).unwrap()
    }

    fn play(&mut self, (game, journal): (SavedGame, Journal)) {
        self.game = Some((game.name, Controller::new(game.level, game.history), journal));
    }
}

struct Day {
    dice: ChaCha8Rng,
    disk: Arc<Memory>,
    is_full: bool,
    levels: Vec<Level>,
    windows: Vec<Window>,
    ledger: Ledger,
    /// The last one made, with what it must hold.
    export: Option<(Vec<u8>, Vec<Thing>)>,
    diary: Vec<String>,
}

impl Day {
    fn new(seed: u64) -> Self {
        let disk = Arc::new(Memory::default());
        // A browser has no locks.
        if seed % 2 == 1 {
            disk.refuse_locks(37);
        }
        for name in PROFILES {
            let run = Run::new(1, "Ryu", &BuiltIn::default().roster());
            window_on(&disk).with_profile(Profile::new(name).unwrap()).begin_run(&run);
        }
        Self {
            dice: ChaCha8Rng::seed_from_u64(seed),
            windows: vec![Window::start(&disk), Window::start(&disk)],
            levels: LEVELS.map(|text| Source::from_text("level", text).unwrap().level().unwrap().value).into(),
            disk,
            is_full: false,
            ledger: Ledger::default(),
            export: None,
            diary: Vec::new(),
        }
    }

    fn do_something(&mut self) {
        let window = self.dice.random_range(0..2);
        let (deed, did_save): (&str, bool) = match self.dice.random_range(0..40) {
            0..6 => ("opens", self.open(window)),
            6..8 => ("resumes", self.resume(window)),
            8..24 => ("orders", self.order(window)),
            24 => ("leaves", self.leave(window)),
            25..27 => ("switches profile", self.switch_profile(window)),
            27..30 => ("drafts", self.draft(window)),
            30 => ("saves a level", self.save_level(window)),
            31 => ("wins a bout", self.win_bout(window)),
            32..34 => ("exports", self.export(window)),
            34..36 => ("imports", self.import(window)),
            36..39 => ("fills or frees the disk", self.set_full(!self.is_full)),
            _ => ("is killed", self.kill(window)),
        };
        let game = self.windows[window].game.as_ref().map(|(_, controller, journal)| {
            format!("{:?} at {} of {:?}", journal.slot(), controller.history().done(), controller.history().steps())
        });
        self.diary.push(format!("window {window} {deed}; full: {}; {}", self.is_full, game.unwrap_or_default()));
        if did_save {
            self.after_save(window);
        }
    }

    /// One save that succeeds writes all that its window has held up.
    fn after_save(&mut self, window: usize) {
        if self.is_full {
            return;
        }
        self.ledger.strike_given_up(window);
        self.ledger.given_up[window].clear();
        for (.., holder) in &mut self.ledger.things {
            holder.take_if(|holder| *holder == window);
        }
    }

    fn gain(&mut self, window: usize, thing: Thing) {
        self.ledger.things.push((self.windows[window].profile(), thing, Some(window)));
    }

    fn open(&mut self, window: usize) -> bool {
        let (level, window) = (self.levels.get(self.dice.random_range(0..3)), &mut self.windows[window]);
        let new = level.cloned().map_or_else(training_game, fresh);
        let slot = if level.is_some() { SaveSlot::of(&new) } else { SaveSlot::Training };
        window.game = None;
        window.play(window.data.store.carry_on(slot, new));
        true
    }

    fn leave(&mut self, window: usize) -> bool {
        self.windows[window].game = None;
        false
    }

    fn resume(&mut self, window: usize) -> bool {
        let window = &mut self.windows[window];
        let slots: Vec<SaveSlot> = window.data.store.unfinished().map(|(slot, _)| slot).collect();
        let Some(&slot) = slots.get(self.dice.random_range(0..=slots.len())) else { return false };
        window.game = None;
        window.play(window.data.store.resume(slot).unwrap());
        true
    }

    fn order(&mut self, window: usize) -> bool {
        let (profile, Window { game, data, .. }) = (self.windows[window].profile(), &mut self.windows[window]);
        let Some((name, controller, journal)) = game else { return false };
        let (line, before) = (LINES[self.dice.random_range(0..LINES.len())], controller.history().steps());
        let Some(event) = controller.read(line).ok().and_then(|commands| controller.apply(&commands[0])) else {
            return false;
        };
        journal.follow(&event, controller.history());
        let (name, steps) = (name.clone(), controller.history().steps());
        let did_save = event.moved_the_history() || steps != before;
        let mut gains = vec![Thing::Game(name.clone(), steps.clone())];
        // An order after an undo gives up what could be redone.
        if !steps.starts_with(&before) {
            self.ledger.given_up[window].push((profile, name.clone(), before.clone()));
            self.ledger.strike_given_up(window);
        }
        if let Some(level) = controller.level().filter(|_| controller.is_solved()) {
            data.record(level, Best { orders: controller.history().orders(), helped: false });
            let level = self.levels.iter().position(|own| own.title == name).unwrap();
            gains.push(Thing::Medal { level, score: controller.score() });
            self.ledger.won.push((name, steps));
        }
        if did_save {
            for thing in gains {
                self.gain(window, thing);
            }
        }
        did_save
    }

    fn switch_profile(&mut self, window: usize) -> bool {
        let own = &self.windows[window];
        let store = own.data.store.with_profile(Profile::new(PROFILES[1 - own.profile()]).unwrap());
        store.choose_profile();
        self.windows[window] = Window::on(own.cable.clone(), store);
        true
    }

    fn draft(&mut self, window: usize) -> bool {
        let (saver, draft) = &mut self.windows[window].bench;
        draft.title += &format!("{},", self.diary.len());
        draft.unsaved = true;
        saver.set(draft.clone());
        saver.flush();
        let title = draft.title.clone();
        self.gain(window, Thing::Draft(title));
        true
    }

    fn save_level(&mut self, window: usize) -> bool {
        let Window { data, bench: (saver, draft), .. } = &mut self.windows[window];
        let file = data.store.my_levels().join(format!("{}.toml", self.diary.len()));
        if data.store.save_level(&file, &draft.title).is_err() {
            return false;
        }
        draft.unsaved = false;
        saver.set(draft.clone());
        saver.flush();
        let title = draft.title.clone();
        self.gain(window, Thing::LevelFile(title));
        true
    }

    fn win_bout(&mut self, window: usize) -> bool {
        let Window { data, run, .. } = &mut self.windows[window];
        let mut later = run.clone();
        later.finish_bout(1, false);
        let is_saved = data.store.change_run(run, &later).is_some();
        *run = data.store.arcade().run.unwrap();
        if is_saved {
            self.gain(window, Thing::ArcadeWins(later.wins()));
        }
        is_saved
    }

    fn export(&mut self, window: usize) -> bool {
        let own = &self.windows[window];
        let is_seen = |(profile, _, holder): &&(usize, Thing, Option<usize>)| {
            *profile == own.profile() && holder.is_none_or(|holder| holder == window)
        };
        let things = self.ledger.things.iter().filter(is_seen).map(|(_, thing, _)| thing.clone());
        self.export = Some((own.data.store.export().unwrap(), things.collect()));
        false
    }

    fn import(&mut self, window: usize) -> bool {
        let Some((bytes, things)) = self.export.clone() else { return false };
        let own = &mut self.windows[window];
        let store = own.data.store.clone();
        let Ok(mut imported) = store.import(Import::read(&bytes).unwrap()) else {
            assert!(self.is_full, "only a full disk may refuse an import");
            return false;
        };
        own.game = None;
        store.finish_import(&mut imported);
        *own = Window::on(own.cable.clone(), store);
        for thing in things {
            self.gain(window, thing);
        }
        true
    }

    /// A disk that is nearly full tears lines, and takes small files but not large ones.
    fn set_full(&mut self, is_full: bool) -> bool {
        let room = [0, 0, 15, 300][self.dice.random_range(0..4)];
        self.disk.set_capacity(if is_full { self.disk.used() + room } else { usize::MAX });
        self.is_full = is_full;
        false
    }

    fn kill(&mut self, window: usize) -> bool {
        self.windows[window].cable.1.store(true, Ordering::Relaxed);
        self.windows[window] = Window::start(&self.disk);
        self.ledger.strike_given_up(window);
        self.ledger.given_up[window].clear();
        self.ledger.things.retain(|(.., holder)| *holder != Some(window));
        false
    }

    /// What the ledger has, and a new window cannot find.
    fn missing(&self, profile: usize) -> Vec<&Thing> {
        let store = window_on(&self.disk).with_profile(Profile::new(PROFILES[profile]).unwrap());
        let slots = store.unfinished().map(|(slot, _)| slot).chain([SaveSlot::Training]);
        let games = slots.filter_map(|slot| store.peek(slot)).map(|game| (game.name, game.history.steps()));
        let games: Vec<(String, Vec<Step>)> = games.chain(self.ledger.won.clone()).collect();
        let read = |file: PathBuf| String::from_utf8(self.disk.read(&file).unwrap().unwrap()).unwrap();
        let files: Vec<String> = self.disk.list(&store.my_levels()).unwrap().into_iter().map(read).collect();
        let drafts = store.spare_drafts().into_iter().chain([DraftSaver::open(&store).1]).map(|draft| draft.title);
        let drafts: Vec<String> = drafts.chain(files.clone()).collect();
        let (records, run) = (store.records(), store.arcade().run.unwrap());
        assert_eq!(store.take_notices(), [""; 0]);

        let is_found = |thing: &Thing| match thing {
            Thing::Game(name, steps) => {
                games.iter().any(|(own, own_steps)| own == name && own_steps.starts_with(steps))
            }
            Thing::Medal { level, score } => records.best(&self.levels[*level]).is_some_and(|it| it.score() <= *score),
            Thing::Draft(title) => drafts.iter().any(|own| own.starts_with(title)),
            Thing::LevelFile(text) => files.contains(text),
            Thing::ArcadeWins(wins) => run.wins() >= *wins,
        };
        let own = self.ledger.things.iter().filter(|(owner, ..)| *owner == profile);
        own.map(|(_, thing, _)| thing).filter(|thing| !is_found(thing)).collect()
    }
}

#[test]
fn nothing_that_the_player_has_goes_missing() {
    let mut kinds_checked = std::collections::HashSet::new();
    for seed in 0..DAYS {
        let mut day = Day::new(seed);
        for _ in 0..DEEDS_IN_A_DAY {
            day.do_something();
        }
        // Neither window quits in good order, so one more save has to be enough.
        day.set_full(false);
        for window in 0..2 {
            day.windows[window].data.save_settings(&Default::default());
            day.after_save(window);
            day.kill(window);
        }
        for profile in 0..PROFILES.len() {
            let missing = day.missing(profile);
            assert!(missing.is_empty(), "seed {seed}, profile {profile} lacks {missing:?} after {:#?}", day.diary);
        }
        kinds_checked.extend(day.ledger.things.iter().map(|(_, thing, _)| std::mem::discriminant(thing)));
    }
    assert_eq!(kinds_checked.len(), 5);
}
