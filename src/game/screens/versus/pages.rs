//! What the player asks of the match in play: to go on, to choose the stage, to undo or resign, and to share it.

use bevy::prelude::*;
use serde_json::json;

use super::line::OrderLine;
use super::{Page, Played, Sequence, Showing, Turn};
use crate::art::Sound;
use crate::game::actions::{Ask, Asked, CopyText, MatchAction, ProfileAction, VersusAction};
use crate::game::platform::{Traced, code_or_link, files, shareable};
use crate::game::session::ActiveProfile;
use crate::game::two_sides::{GoGiven, Muster};
use crate::game::ui::dialog::{Dialog, Item};
use crate::game::ui::{Announce, Play, Tasks, Toast, deliver};
use crate::requests::VersusGif;
use crate::versus::computer::Runner;
use crate::versus::{Entry, GoLine, Match, Misreading, Mode, Sitting, Stage, read_entry};

/// Stands the men where the game now has them.
fn muster(played: &Played, showing: &mut Showing, commands: &mut Commands) {
    *showing = Showing::default();
    commands.write_message(Muster(played.game().position().clone()));
}

pub fn go_on(
    mut wishes: Asked<MatchAction>,
    table: Single<(&mut Played, &mut Page, &mut Showing, &mut OrderLine)>,
    mut commands: Commands,
) {
    // A second in one frame would act on a screen that the player has not seen.
    if wishes.read().filter(|wish| **wish == MatchAction::GoOn).count() == 0 {
        return;
    }
    let (mut played, mut page, mut showing, mut line) = table.into_inner();
    match (*page, played.turn(&showing)) {
        (Page::Game, Turn::Person) => return submit(&played, &mut showing, &mut line, &mut commands),
        (Page::Game, Turn::Computer | Turn::RunningHome) => return,
        (Page::Game, Turn::Absent) => return commands.ask(MatchAction::CopyCode),
        (Page::Game, Turn::Replay) => {}
        (Page::Game, Turn::Over) => match &mut *played {
            Played::Match(sitting) if sitting.is_finished() => *page = Page::Result,
            Played::Match(sitting) => {
                sitting.go_on();
                *page = Page::Card;
            }
            Played::Lesson(lesson, game) => {
                let due = if lesson.verdict(game) == Some(true) { lesson.next() } else { Some(*lesson) };
                let Some(due) = due else { return commands.ask(VersusAction::ShowMenu) };
                *played = Played::Lesson(due, due.start());
            }
        },
        (Page::Stages, _) => *page = Page::Card,
        (Page::Card, _) => *page = Page::Game,
        (Page::Result, _) => match &mut *played {
            Played::Match(sitting) if sitting.mode() != Mode::Ladder => {
                *sitting = sitting.rematch();
                *page = Page::Card;
            }
            Played::Match(_) | Played::Lesson(..) => return commands.ask(VersusAction::ShowMenu),
        },
    }
    line.rewrite(String::new());
    commands.write_message(Play(if *page == Page::Result { Sound::Whistle } else { Sound::Choose }));
    muster(&played, &mut showing, &mut commands);
}

fn submit(played: &Played, showing: &mut Showing, line: &mut OrderLine, commands: &mut Commands) {
    let position = played.game().position();
    let entry = read_entry(&line.text).and_then(|entry| match entry {
        Entry::Go(go) => position.check(go).map(|_| entry).map_err(Misreading::from),
        _ => Ok(entry),
    });
    match entry {
        Ok(Entry::Blank) if offers_run(played) => showing.sequence = Some(Sequence::RunHome),
        Ok(Entry::Blank) => {}
        Ok(Entry::Go(go)) => _ = commands.write_message(GoGiven(go)),
        Ok(Entry::Undo) => commands.ask(MatchAction::Undo { is_agreed: false }),
        Ok(Entry::Resign) => commands.ask(MatchAction::Resign { is_sure: false }),
        Ok(Entry::Help) => commands.ask(VersusAction::ShowRules),
        Ok(Entry::Quit) => commands.ask(ProfileAction::Quit),
        // The offer is put on the line, where its preview shows, and is not given until Enter is pressed again.
        Err(Misreading { suggestion: Some(go), .. }) => return line.rewrite(go.to_string()),
        Err(fault) => {
            line.refused = Some(line.text.clone());
            commands.write_message(Announce(fault.message)).write_message(Play(Sound::Error));
            return;
        }
    }
    line.rewrite(String::new());
}

/// Whether one key may play out the rest of the game. The lesson's first go is left to the learner.
pub fn offers_run(played: &Played) -> bool {
    let position = played.game().position();
    position.goes() > 0 && Runner::of(position).is_some()
}

pub fn choose_stage(mut wishes: Asked<MatchAction>, table: Single<(&mut Played, &Page)>, mut commands: Commands) {
    let (mut played, page) = table.into_inner();
    for wish in wishes.read().filter(|_| *page == Page::Stages) {
        let Played::Match(Sitting { contest, .. }) = &mut *played else { continue };
        let count = Stage::ALL.len();
        let stage = match *wish {
            MatchAction::Stage(stage) => stage,
            MatchAction::StepStage { later } => {
                Stage::ALL[(contest.stage as usize + if later { 1 } else { count - 1 }) % count]
            }
            _ => continue,
        };
        *contest = Match::new(contest.commanders.clone(), stage, contest.length, contest.opener);
        commands.write_message(Announce(stage.name().into())).write_message(Play(Sound::Cursor));
    }
}

pub fn take_back(
    mut wishes: Asked<MatchAction>,
    table: Single<(&mut Played, &Page, &mut Showing, &mut OrderLine)>,
    mut commands: Commands,
) {
    let (mut played, page, mut showing, mut line) = table.into_inner();
    for wish in wishes.read().filter(|_| *page == Page::Game) {
        let (mode, mut game) = (played.sitting().map(Sitting::mode), played.game().clone());
        match *wish {
            MatchAction::Undo { .. } if mode == Some(Mode::Ladder) => {
                commands.write_message(Toast::news("There is no undo on the ladder."));
            }
            MatchAction::Undo { .. } if !game.undo(|side| played.is_here(side)) => {
                commands.write_message(Toast::news("Nothing to undo."));
            }
            MatchAction::Undo { is_agreed: false } if matches!(mode, Some(Mode::Keyboard | Mode::Link)) => {
                let asker = game.position().to_go();
                commands.write_message(consent(played.name(asker), played.name(asker.other())));
            }
            MatchAction::Undo { .. } => {
                *played.game_mut() = game;
                commands.write_message(Play(Sound::Undo));
                report_change(&played, &mut showing, &mut line, &mut commands);
            }
            MatchAction::Resign { .. } if mode.is_none() || played.turn(&showing) != Turn::Person => {}
            MatchAction::Resign { is_sure: false } => {
                let resign = Item::action(MatchAction::Resign { is_sure: true }).labelled("Resign this game");
                let question = format!("{} would lose this game.", played.name(game.position().to_go()));
                commands.write_message(Dialog::new("Resign?", [Item::back("Play on"), resign]).saying(question));
            }
            MatchAction::Resign { is_sure: true } if played.game_mut().resign().is_ok() => {
                commands.write_message(Play(Sound::Whistle));
                report_change(&played, &mut showing, &mut line, &mut commands);
            }
            _ => {}
        }
    }
}

fn report_change(played: &Played, showing: &mut Showing, line: &mut OrderLine, commands: &mut Commands) {
    commands.write_message(Traced(json!(GoLine::new(None, played.game().position()))));
    line.rewrite(String::new());
    muster(played, showing, commands);
}

fn consent(asker: &str, other: &str) -> Dialog {
    let agree = Item::action(MatchAction::Undo { is_agreed: true }).labelled(format!("{other} agrees"));
    let question = format!("{asker} asks to take back a go. Only {other} can allow it.");
    Dialog::new("Undo?", [Item::back("No, play on"), agree]).saying(question)
}

pub fn share(
    mut wishes: Asked<MatchAction>,
    table: Single<(&Played, &mut Page, &mut Showing)>,
    profile: Res<ActiveProfile>,
    mut tasks: Tasks,
    mut commands: Commands,
) {
    let (played, mut page, mut showing) = table.into_inner();
    for wish in wishes.read() {
        let Some(Sitting { contest, .. }) = played.sitting() else { continue };
        match wish {
            MatchAction::Replay if contest.game().is_over() => {
                *page = Page::Game;
                *showing = Showing { sequence: Some(Sequence::Replay), ..Showing::default() };
                commands.write_message(Muster(contest.game().start().clone()));
            }
            MatchAction::CopyCode => match contest.code() {
                Ok(code) => {
                    commands.ask(CopyText { text: shareable(code), what: code_or_link("the code", "the link") })
                }
                Err(error) => _ = commands.write_message(Toast::warning(error.summary())),
            },
            MatchAction::Gif => {
                let [one, other] = &contest.commanders;
                let (folder, title) = (profile.store.exports(), format!("{} v {}", one.name, other.name));
                tasks.request("Filming…", VersusGif(contest.clone()), move |made| {
                    deliver(Toast::of(made.and_then(|gif| files::export(&folder, &title, "gif", &gif.0))))
                });
            }
            _ => {}
        }
    }
}
