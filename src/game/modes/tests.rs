//! The modes on a headless `App`, with saves in memory. Two apps on one storage are two windows.

use std::sync::Arc;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::state::app::StatesPlugin;

use super::arcade::ArcadeState;
use super::daily::Calendar;
use super::{course, loose, replay};
use crate::arcade::{Run, RunState, day_of};
use crate::drill::{Field, Instruction, Rank};
use crate::files::{Lesson, LessonSettings, Source, lesson_code};
use crate::game::actions::*;
use crate::game::flow::{Launched, Screen};
use crate::game::session::*;
use crate::game::soldiers::{Backlog, Drill, OrderIssued, Snapshot, Underway};
use crate::game::ui::dialog::Dialog;
use crate::game::ui::{Card, ModalTask, Play, Toast, task_plugin};
use crate::language::{Command, parse_line};
use crate::launch::Launch;
use crate::puzzle::{Day, Level};
use crate::saves::{Memory, Profile, ProfileData, Store};

/// Only a bound on waiting for something that must happen.
const PATIENCE: Duration = Duration::from_secs(120);

struct Window {
    app: App,
    disk: Arc<Memory>,
}

/// Every dialog that has been asked for.
#[derive(Resource, Default)]
struct Dialogs(Vec<Dialog>);

impl Window {
    fn new() -> Self {
        Self::on(Arc::default(), Some(3))
    }

    fn on(disk: Arc<Memory>, seed: Option<u64>) -> Self {
        let store = Store::on(disk.clone(), "data".into(), "config".into(), Profile::default());
        let mut app = App::new();
        app.insert_resource(Launched(Launch { seed, ..default() }));
        app.insert_resource(Preferences::new(default()));
        app.insert_resource(ActiveProfile(ProfileData::open(store))).init_resource::<Focus>();
        app.add_message::<PlayerAction>().add_message::<Toast>().add_message::<Play>().add_message::<Dialog>();
        app.add_plugins((StatesPlugin, crate::game::rules_plugin, task_plugin, games_plugin, super::plugin));
        app.init_resource::<Dialogs>().add_systems(
            Last,
            |mut asked: MessageReader<Dialog>, mut all: ResMut<Dialogs>| {
                all.0.extend(asked.read().cloned());
            },
        );
        Self { app, disk }
    }

    fn beside(&self) -> Self {
        Self::on(self.disk.clone(), Some(3))
    }

    fn reopened(self) -> Self {
        let disk = self.disk.clone();
        drop(self);
        Self::on(disk, Some(3))
    }

    fn until(&mut self, holds: impl Fn(&mut Self) -> bool) {
        let began = Instant::now();
        while !holds(self) {
            assert!(began.elapsed() < PATIENCE);
            std::thread::sleep(Duration::from_millis(2));
            self.app.update();
        }
    }

    /// Runs frames until several in a row have had nothing to wait for.
    fn settle(&mut self) {
        for _ in 0..4 {
            self.app.update();
            self.until(|it| {
                it.get::<ModalTask>().is_none()
                    && it.get::<Backlog>().is_none_or(|backlog| backlog.0.is_empty())
                    && it.get::<Underway>().is_none_or(Underway::is_idle)
            });
        }
    }

    fn get<C: Component>(&mut self) -> Option<&C> {
        let world = self.app.world_mut();
        world.query::<&C>().iter(world).next()
    }

    fn send(&mut self, message: impl Message) {
        self.app.world_mut().write_message(message);
        self.settle();
    }

    fn ask(&mut self, action: impl Into<PlayerAction>) {
        self.send(action.into());
    }

    /// As the drill screen does, it drops the card and the celebration of the last position.
    fn issue(&mut self, commands: impl IntoIterator<Item = Command>) {
        let world = self.app.world_mut();
        let game = world.query_filtered::<Entity, With<GameInfo>>().single(world).unwrap();
        world.entity_mut(game).remove::<(Card, Celebration)>();
        world.write_message_batch(commands.into_iter().map(OrderIssued::from));
        self.settle();
    }

    fn say(&mut self, line: &str) {
        self.issue(parse_line(line).unwrap());
    }

    fn give(&mut self, orders: &[Instruction]) {
        self.issue(orders.iter().cloned().map(Command::Give));
    }

    fn solve(&mut self) {
        let solution = self.level().solution.clone();
        self.give(&solution);
    }

    fn level(&mut self) -> Arc<Level> {
        self.get::<Drill>().unwrap().level().cloned().unwrap()
    }

    fn score(&mut self) -> u32 {
        self.get::<Drill>().unwrap().history().score()
    }

    fn is_helped(&mut self) -> bool {
        self.get::<GameInfo>().unwrap().helped
    }

    fn card(&mut self) -> Card {
        self.until(|it| it.get::<Card>().is_some());
        self.get::<Card>().unwrap().clone()
    }

    fn choose(&mut self, label: &str) {
        let action = self.card().choice(label).unwrap_or_else(|| panic!("no {label} on: {}", self.card().spoken()));
        self.ask(action);
    }

    fn last_dialog(&mut self) -> Dialog {
        self.app.world_mut().resource_mut::<Dialogs>().0.pop().unwrap()
    }

    fn profile(&self) -> &ActiveProfile {
        self.app.world().resource()
    }

    fn run(&self) -> Run {
        self.profile().store.arcade().run.unwrap()
    }

    fn in_a_bout() -> Self {
        let mut window = Self::new();
        window.ask(ArcadeAction::NewRun { is_sure: false });
        window.ask(ArcadeAction::Fight);
        window
    }

    fn play_campaign(&mut self, chapter: usize, place: usize) -> &'static Entry {
        let entry = &Course::campaign().chapters[chapter].entries[place];
        self.send(course::start(Course::campaign(), entry));
        entry
    }
}

/// Its true par is 2.
fn close_up(keys: &str) -> Level {
    let text = format!("{keys}\nrank = 'corporal'\nfield = '. ^ . . ^'\ngoal = 'o o . . .'\n");
    Source::from_text("level", &text).unwrap().level().unwrap().value
}

#[test]
fn a_bare_field_and_a_grand_parade_carry_on_where_they_were_left() {
    let opens: [fn(&mut Window); 2] = [
        |window| window.send(loose::field("field.txt", Field::training(Rank::Corporal))),
        |window| window.ask(ParadeAction::Begin),
    ];
    for open in opens {
        let mut window = Window::new();
        open(&mut window);
        window.say("e; s; w");
        open(&mut window);
        assert_eq!(window.score(), 3);
        let mut window = window.reopened();
        open(&mut window);
        assert_eq!(window.score(), 3);
        assert!(window.card().spoken().contains("your saved game, after 3 orders"));
    }
}

#[test]
fn another_seed_replaces_a_saved_field_only_when_the_player_asks() {
    let start = loose::field("field.txt", Field::training(Rank::Corporal));
    let mut first = Window::new();
    first.send(start.clone());
    first.say("e");
    let mut second = Window::on(first.reopened().disk, Some(4));
    second.send(start);
    assert_eq!(second.score(), 1);
    second.choose("Replace it, with seed 4");
    assert_eq!((second.score(), second.get::<Drill>().unwrap().history().seed()), (0, 4));
}

#[test]
fn a_restart_while_watching_the_best_leads_to_the_unfinished_attempt() {
    let mut window = Window::new();
    let entry = window.play_campaign(0, 0);
    window.solve();
    window.say("restart; e; s");
    let best = window.profile().records.best(&entry.level).unwrap().clone();
    window.send(replay::watch_best(Course::campaign(), entry, &best));
    assert_eq!(window.score(), 0);
    window.say("restart");
    assert_eq!((window.score(), window.get::<Origin>()), (2, Some(&Origin::Campaign)));
}

#[test]
fn a_restart_clears_a_hints_mark_only_after_a_win_and_undo_brings_it_back() {
    let mut window = Window::new();
    window.send(loose::level(close_up("")));
    window.send(OrderGivenAway);
    window.say("w; restart");
    assert!(window.is_helped());
    window.say("w; f3; restart");
    assert!(!window.is_helped());
    window.say("undo");
    assert!(window.is_helped());

    let mut window = window.reopened();
    window.ask(PlayAction::Continue);
    window.say("restart; w; f3");
    assert!(!window.profile().records.best(&close_up("")).unwrap().helped);
}

#[test]
fn a_claimed_par_is_a_target_until_it_is_proved_and_then_the_true_one_counts() {
    let level = close_up("par = 9");
    assert_eq!(Aim::as_claimed(&level), Aim::Target(9));
    let mut window = Window::new();
    window.send(loose::level(level));
    window.say("e; s; n; w; f3");
    window.until(|it| it.get::<Aim>() == Some(&Aim::Par(2)));
    window.settle();
    assert!(window.card().spoken().contains("5 orders. That is 3 over par."));
    assert_eq!(window.get::<Aim>().unwrap().medals(5), 1);
}

#[test]
fn the_medals_on_a_lessons_map_follow_the_true_par() {
    let mut window = Window::new();
    let world = window.app.world_mut();
    *world.query::<&mut Course>().single_mut(world).unwrap() =
        Course::new("Lesson", CourseKind::Lesson, vec![(None, close_up("par = 9"))]);
    assert_eq!(window.get::<Course>().unwrap().chapters[0].entries[0].aim, Aim::Target(9));
    window.until(|it| it.get::<Course>().unwrap().chapters[0].entries[0].aim == Aim::Par(2));
}

#[test]
fn a_second_window_does_not_wind_an_arcade_run_back() {
    let mut first = Window::in_a_bout();
    let mut second = first.beside();
    second.ask(ArcadeAction::ShowCard);
    first.solve();
    first.choose("Claim the win");

    second.ask(ArcadeAction::GiveUp { is_sure: true });
    assert_eq!((second.run().wins(), second.run().state()), (1, RunState::Playing));
    assert_eq!(second.get::<ArcadeState>().unwrap().saved.run, Some(first.run()));
    second.ask(ArcadeAction::Fight);
    assert!(second.level().title.starts_with("Bout 2"));
}

#[test]
fn a_bout_that_was_won_and_not_claimed_keeps_its_win_and_its_hint() {
    let mut window = Window::in_a_bout();
    window.send(OrderGivenAway);
    window.solve();
    window.ask(TrainingAction::Enter);
    let mut window = window.reopened();
    window.ask(ArcadeAction::Fight);
    assert!(window.get::<Snapshot>().unwrap().solved && window.is_helped());
    window.choose("Claim the win");
    assert_eq!((window.run().wins(), window.run().purse(), window.run().score()), (1, 3, 0));
}

#[test]
fn a_claimed_bout_and_a_dead_one_cannot_be_claimed() {
    for end in [ArcadeAction::Collect, ArcadeAction::GiveUp { is_sure: true }] {
        let mut window = Window::in_a_bout();
        window.solve();
        window.ask(end);
        let (run, mut window) = (window.run(), window.reopened());
        window.ask(PlayAction::Continue);
        assert_eq!(window.card().choice("Claim the win"), None);
        window.ask(ArcadeAction::Collect);
        assert_eq!(window.run(), run);
    }
}

#[test]
fn a_new_run_with_the_same_seed_begins_unwon() {
    let mut window = Window::in_a_bout();
    window.solve();
    window.choose("Claim the win");
    window.ask(ArcadeAction::NewRun { is_sure: true });
    window.ask(ArcadeAction::Fight);
    assert_eq!((window.run().wins(), window.score()), (0, 0));
}

#[test]
fn giving_up_and_a_new_run_ask_first() {
    let mut window = Window::in_a_bout();
    let run = window.run();
    window.ask(ArcadeAction::NewRun { is_sure: false });
    assert_eq!(window.last_dialog().click("Begin a new run"), [ArcadeAction::NewRun { is_sure: true }.into()]);
    window.ask(ArcadeAction::GiveUp { is_sure: false });
    assert_eq!(window.run(), run);
    let yes = window.last_dialog().click("Yes, give up").remove(0);
    window.ask(yes);
    assert_eq!(window.run().state(), RunState::Lost);
}

#[test]
fn a_hint_that_the_purse_cannot_pay_for_comes_with_a_question() {
    let mut window = Window::in_a_bout();
    assert!(window.get::<HintTerms>().unwrap().question.is_none());
    let mut run = window.run();
    run.finish_bout(run.bout().unwrap().par + 4, false);
    window.profile().store.begin_run(&run);
    window.ask(ArcadeAction::ShowCard);
    window.ask(ArcadeAction::Fight);
    let question = window.get::<HintTerms>().unwrap().question.clone().unwrap();
    window.ask(question.click("Show it, and lose the run").remove(0));
    assert!(window.get::<HintTerms>().unwrap().question.is_none());
}

#[test]
fn a_calendar_that_was_opened_before_midnight_plays_the_new_day() {
    let mut window = Window::new();
    window.app.insert_resource(Calendar { today: || Day::new(2027, 2, 1).unwrap() });
    window.ask(DailyAction::ShowCalendar);
    let calendar = window.last_dialog();
    let play = calendar.clone().click("Play today's").remove(0);
    let open = window.app.world_mut().spawn(calendar).id();
    window.app.world_mut().resource_mut::<Focus>().dialog = Some(open);
    window.settle();
    window.app.insert_resource(Calendar { today: || Day::new(2027, 2, 2).unwrap() });
    window.settle();
    assert_eq!(window.last_dialog().click("Day: 2027-02-02"), []);
    window.ask(play);
    assert_eq!(day_of(&window.level()), Day::new(2027, 2, 2));
}

#[test]
fn the_greenhorns_promotion_leads_to_the_first_puzzle_and_so_does_skipping() {
    let mut window = Window::new();
    window.ask(PlayAction::Continue);
    let skip = window.get::<SidePanel>().unwrap().buttons[0].1.clone();
    window.say("e; s; w; n; f; f1; scatter");
    assert_eq!(window.card().on_enter(), Some(&skip));
    window.ask(skip);
    assert_eq!(window.level(), Course::campaign().chapters[0].entries[0].level);
    assert!(window.get::<Card>().is_none());
}

#[test]
fn a_chapter_offers_the_training_that_it_needs_once_and_that_leads_back() {
    let mut window = Window::new();
    window.ask(PlayAction::Continue);
    window.say("e; s; w; n; f; f1; scatter");
    let entry = window.play_campaign(1, 0);
    window.choose("Try it in Training");
    assert_eq!(*window.get::<Snapshot>().unwrap().field(), Field::training(Rank::Corporal));
    window.say("r1 e; c1 s; or w; er e; oc n; ec s");
    window.choose("Back to the puzzle");
    assert_eq!(window.level(), entry.level);
    assert!(window.get::<Card>().is_none());

    window.play_campaign(5, 0);
    window.choose("Try it in Training");
    let examples: Vec<Instruction> =
        window.get::<SidePanel>().unwrap().checklist.iter().map(|(example, _)| example.clone()).collect();
    assert!(matches!(examples[..], [Instruction::Teach(_), Instruction::Call(_)]));
    window.give(&examples);
    assert_eq!(window.get::<Celebration>().unwrap().headline, "WELL LEARNT!");
}

#[test]
fn the_end_of_training_gets_a_fanfare() {
    let mut window = Window::new();
    window.ask(PlayAction::Continue);
    window.say("restart as sergeants");
    for (example, _) in window.get::<SidePanel>().unwrap().checklist.clone() {
        assert!(window.get::<Celebration>().is_none());
        window.give(&[example]);
    }
    assert_eq!(window.get::<Celebration>().unwrap().headline, "TRAINING COMPLETE!");
}

#[test]
fn the_first_win_and_a_later_one_are_celebrated_differently_and_lead_on() {
    let mut window = Window::new();
    window.play_campaign(0, 0);
    window.solve();
    assert_eq!(window.get::<Celebration>().unwrap().headline, "YOUR FIRST WIN!");
    window.choose("Next level");
    window.solve();
    assert_eq!(window.get::<Celebration>().unwrap().headline, "PERFECT DRILL!");
    assert_eq!(**window.app.world().resource::<State<Screen>>(), Screen::Drill);
}

#[test]
fn next_level_passes_over_extra_duty() {
    let entries: Vec<&Entry> = Course::campaign().entries().collect();
    let extra = entries.iter().position(|entry| entry.is_extra_duty).unwrap();
    let mut window = Window::new();
    window.play_campaign(0, 0);
    for entry in entries.iter().filter(|entry| !entry.is_extra_duty).take(extra + 1) {
        assert_eq!(window.level().title, entry.level.title);
        window.solve();
        assert_eq!(
            Some(&*window.get::<Celebration>().unwrap().closing_line),
            crate::campaign::closing_line(&entry.level)
        );
        window.choose("Next level");
    }
}

#[test]
fn each_finale_leads_to_its_own_ending_which_fills_the_screen() {
    let finales = Course::campaign().chapters.iter().filter(|chapter| chapter.ending.is_some());
    let mut headlines = Vec::new();
    for finale in finales.filter_map(|chapter| chapter.entries.last()) {
        let mut window = Window::new();
        window.play_campaign(finale.chapter, finale.place);
        window.solve();
        headlines.push(window.get::<Celebration>().unwrap().headline);
        let ending = window.card().on_enter().cloned().unwrap();
        window.ask(ending);
        assert!(window.get::<FillsScreen>().is_some() && window.score() > 0);
        headlines.push(window.get::<Celebration>().unwrap().headline);
    }
    assert_eq!(headlines, ["FIT FOR PARADE!", "PASSED OUT!", "TOP OF THE CLASS!", "COMMISSIONED!"]);
}

#[test]
fn a_drill_over_the_limit_earns_nothing_and_a_beaten_target_is_cheered() {
    let level = close_up("format = 3\ntarget = 3\nlimit = 3");
    let mut window = Window::new();
    window.send(loose::level(level.clone()));
    window.say("e; s; w; f3");
    assert!(window.get::<Celebration>().is_none() && window.profile().records.best(&level).is_none());
    window.say("restart; w; f3");
    assert_eq!(window.get::<Celebration>().unwrap().headline, "TARGET BEATEN!");
    assert!(window.card().spoken().contains("You beat the target of 3 by 1!"));
}

#[test]
fn a_lesson_of_campaign_levels_stays_that_lesson_with_its_settings_and_ends_in_handing_in() {
    let levels: Vec<Level> = crate::campaign::chapters()[0].levels[..2].into();
    let settings = LessonSettings { polite: true, hints: false };
    let code = lesson_code(&Lesson { title: "Week 1".into(), levels: levels.clone(), settings }).unwrap();
    let has_hints = |window: &Window| !window.app.world().resource::<Preferences>().no_hints;
    let mut window = Window::new();
    window.ask(ShowCourse::Code(code));

    let mut window = window.reopened();
    window.ask(PlayAction::Continue);
    let lesson = window.get::<Course>().unwrap().clone();
    assert_eq!((&*lesson.title, has_hints(&window)), ("Week 1", false));
    window.send(course::start(&lesson, &lesson.chapters[0].entries[0]));

    let mut window = window.reopened();
    window.ask(PlayAction::Continue);
    assert!(!has_hints(&window));
    window.give(&levels[0].solution);
    window.choose("Next level");
    window.give(&levels[1].solution);
    assert_eq!(window.card().on_enter(), Some(&ClassroomAction::ShowHandIn.into()));
    window.ask(ShowCourse::Current);
    assert_eq!(window.get::<Course>().unwrap().title, "Week 1");
    window.ask(ShowCourse::Campaign);
    assert!(has_hints(&window) && window.profile().store.settings() == default());
}

#[test]
fn a_watched_answer_earns_nothing_and_leads_back() {
    let (level, mut window) = (close_up(""), Window::new());
    window.send(replay::watch(level.clone().into(), Vec::new(), "Ada".into(), ShowCourse::Campaign));
    window.say("w; f3");
    assert!(window.card().spoken().starts_with("It wins") && window.profile().records.best(&level).is_none());
    window.choose("Back");
    assert_eq!(**window.app.world().resource::<State<Screen>>(), Screen::Map);
}
