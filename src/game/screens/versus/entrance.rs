//! The ways into Versus: its menu, a new match, a saved one, a code, and the lesson.

use bevy::prelude::*;

use super::{Page, Played, Sequence, Showing};
use crate::art::Ink;
use crate::game::actions::{Ask, Asked, MatchAction, PairingAction, VersusAction};
use crate::game::flow::{Launched, Screen};
use crate::game::platform::code_or_link;
use crate::game::session::ActiveProfile;
use crate::game::two_sides::Muster;
use crate::game::ui::dialog::{Dialog, Item};
use crate::game::ui::{Style, Widgets, sentence};
use crate::launch::Opening;
use crate::roster::Roster;
use crate::saves::SavedMatches;
use crate::versus::computer::Strength;
use crate::versus::{Commander, Ladder, Lesson, Match, Mode, ORDERS, RULES, Rival, Sitting, Stage};

pub fn open_at_launch(launched: Res<Launched>, mut commands: Commands) {
    if let Opening::Versus(code) = &launched.opening {
        commands.ask(VersusAction::Open(code.clone()));
    }
}

pub fn enter(
    mut wishes: Asked<VersusAction>,
    tables: Query<(Entity, &Played)>,
    profile: Res<ActiveProfile>,
    launched: Res<Launched>,
    shown: Res<State<Screen>>,
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let (store, mut opened) = (&profile.store, None);
    for wish in wishes.read() {
        match wish {
            VersusAction::ShowMenu => {
                let is_learning = tables.iter().any(|(_, played)| played.sitting().is_none());
                let has_match = **shown == Screen::Versus && !is_learning;
                commands.write_message(menu(&store.matches(), is_learning, has_match));
            }
            VersusAction::ShowRules => _ = commands.write_message(rules()),
            VersusAction::Strength(strength) => store.save_strength(*strength),
            VersusAction::Lesson => opened = Some((Played::Lesson(Lesson::Flank, Lesson::Flank.start()), Page::Game)),
            VersusAction::Begin(mode, names, roster) => {
                let seed = launched.seed.unwrap_or_else(|| rand::random::<u32>().into());
                let sitting = new_sitting(*mode, names, roster, store.matches().strength.unwrap_or_default(), seed);
                opened = Some((Played::Match(sitting), if *mode == Mode::Ladder { Page::Card } else { Page::Stages }));
            }
            VersusAction::Resume(mode) => {
                opened = store.matches().matches.remove(mode).map(|sitting| (Played::Match(sitting), Page::Game));
            }
            VersusAction::Open(text) => match Match::from_code(text) {
                Ok(contest) => opened = Some((Played::Match(received(contest, store.matches())), Page::Game)),
                Err(error) => {
                    commands.write_message(Dialog::fault("This match will not open", sentence(&error.to_string())));
                }
            },
        }
    }
    let Some((played, page)) = opened else { return };
    for (table, _) in &tables {
        commands.entity(table).despawn();
    }
    // Whoever comes back to a game, or gets one by link, is shown its last go again.
    let before_last = played.game().steps().next_back().map(|(before, _)| before);
    commands.write_message(Muster(before_last.unwrap_or(played.game().position()).clone()));
    let showing = Showing { sequence: before_last.map(|_| Sequence::Replay), ..Showing::default() };
    commands.spawn((Name::new("Versus"), played, page, showing));
    screen.set(Screen::Versus);
}

fn new_sitting(mode: Mode, names: &[String; 2], roster: &Roster, strength: Strength, seed: u64) -> Sitting {
    let commanders = names.each_ref().map(|name| Commander::named(name));
    let rival = match mode {
        Mode::Computer => Rival::Computer(strength),
        Mode::Keyboard => Rival::Keyboard,
        Mode::Link => Rival::Link(0),
        Mode::Ladder => {
            let [player, _] = commanders;
            return Sitting::on_ladder(player, Ladder::new(roster, &names[0], strength, seed), seed);
        }
    };
    Sitting { contest: Match::new(commanders, Stage::default(), Match::BEST_OF, 0), rival, seed }
}

/// A player who opens the link that he has just sent stays on his own side.
fn received(contest: Match, mut saved: SavedMatches) -> Sitting {
    saved.matches.remove(&Mode::Link).filter(|own| own.contest == contest).unwrap_or_else(|| Sitting::received(contest))
}

/// Whoever comes from the lesson finds the cursor on a first match.
fn menu(saved: &SavedMatches, is_learning: bool, has_match: bool) -> Dialog {
    let mut items = Vec::new();
    for (mode, sitting) in Mode::ALL.into_iter().filter_map(|mode| Some((mode, saved.unfinished(mode)?))) {
        let [one, other] = &sitting.contest.commanders;
        let (game, go) = (sitting.contest.games().len(), sitting.contest.game().position().goes() + 1);
        let resume =
            Item::action(VersusAction::Resume(mode)).labelled(format!("Resume: {}", mode.name().to_lowercase()));
        items.push(resume.noting(format!("{} against {}, at go {go} of game {game}.", one.name, other.name)));
    }
    let new = |mode: Mode, note: &str| {
        let warning = if saved.unfinished(mode).is_some() { " It replaces the unfinished one." } else { "" };
        Item::action(PairingAction::Enter(mode)).labelled(mode.name()).noting(format!("{note}{warning}"))
    };
    let strength = |it: Strength| (format!("{} {}", it.number(), it.name()), VersusAction::Strength(it));
    let by_link = code_or_link(
        "Send a friend a code after each go, and paste his answer.",
        "Send a friend a link after each go.",
    );
    let start = if is_learning { items.len() + 1 } else { 0 };
    items.extend([
        Item::action(VersusAction::Lesson).labelled("Learn to play").noting("Three positions teach the rules."),
        new(Mode::Computer, "The best of three. Undo is free."),
        new(Mode::Ladder, "One game against each commander, rising to the strength below. No undo."),
        Item::choice("Strength", Strength::ALL, &saved.strength.unwrap_or_default(), strength)
            .noting("Of the computer, in a new match or at the top of a new ladder."),
        new(Mode::Keyboard, "The best of three, against a friend beside you."),
        new(Mode::Link, by_link),
        Item::submenu(VersusAction::ShowRules),
    ]);
    items.extend(has_match.then(|| Item::action(MatchAction::CopyCode)));
    Dialog::new("Versus", items)
        .saying("Two commanders on one field. The first to march a man off the far edge wins.")
        .starting_at(start)
}

fn rules() -> Dialog {
    let text = Item::custom(|ui| {
        for rule in RULES {
            ui.words(rule, Style::body(Ink::TEXT));
            ui.add_space(6.0);
        }
        ui.section("Orders");
        for (example, shorthand) in ORDERS {
            ui.words(&format!("{shorthand}   {example}"), Style::body(Ink::GREEN));
        }
        let pointing = format!(
            "\"To me\" is north for both sides. \"Forward\" is the way that each man faces. Or {} a number or a man, and \
             then an arrow twice. A man marked ! can be taken next go.",
            if ui.is_narrow() { "tap" } else { "click" }
        );
        ui.words(&pointing, Style::body(Ink::DIM));
    });
    Dialog::new("The rules of Versus", [text, Item::back("Back")]).wide()
}
