//! Runs the searches that the hint ladder asks for in the background, and shows what it tells.

use bevy::prelude::*;

use super::card::Card;
use super::notes::Note;
use crate::art::Ink;
use crate::drill::Field;
use crate::game::actions::{LineAction, SheetAction};
use crate::game::flow::Phase;
use crate::game::platform::{Job, Workers};
use crate::game::session::{Aim, GameInfo, HintTerms, OrderGivenAway, Preferences};
use crate::game::soldiers::{Drill, Requested, Snapshot};
use crate::language::{Command, Voice};
use crate::puzzle::{Asked, Found, HintLadder, Told};
use crate::requests::Hint;

pub fn plugin(app: &mut App) {
    app.register_required_components::<Drill, Hints>();
    app.add_systems(Update, (follow_position, ask, answer).chain().in_set(Phase::React));
}

#[derive(Component, Default)]
pub struct Hints {
    /// From the first asking on.
    ladder: Option<HintLadder>,
    search: Option<Job<Found>>,
}

impl Hints {
    pub fn is_thinking(&self) -> bool {
        self.search.is_some()
    }

    pub fn call_off(&mut self) {
        self.search = None;
        if let Some(ladder) = &mut self.ladder {
            ladder.call_off();
        }
    }
}

fn follow_position(mut hints: Single<&mut Hints, Changed<Snapshot>>) {
    hints.search = None;
    if let Some(ladder) = &mut hints.ladder {
        ladder.position_changed();
    }
}

fn ask(
    mut requests: MessageReader<Requested>,
    game: Single<(Entity, &Drill, &Aim, &GameInfo, &HintTerms, &mut Hints)>,
    preferences: Res<Preferences>,
    workers: Res<Workers>,
    mut commands: Commands,
) {
    let (entity, drill, aim, info, terms, mut hints) = game.into_inner();
    for _ in requests.read().filter(|request| request.0 == Command::Hint) {
        let Some(level) = drill.level().filter(|_| !preferences.no_hints) else {
            let why = if preferences.no_hints { "Hints are switched off." } else { "There is no goal here." };
            commands.write_message(Note::advice("Hint", why));
            continue;
        };
        let proved_par = if let Aim::Par(par) = *aim { Some(par) } else { None };
        let ladder =
            hints.ladder.get_or_insert_with(|| HintLadder::new(level.trusting_only(proved_par).into(), info.helped));
        ladder.set_helped(info.helped);
        let fields: Vec<&Field> = drill.fields().collect();
        match ladder.ask(&drill.sheet().instructions(), &fields, preferences.voice()) {
            Asked::Tell(told) => show(told, terms, preferences.voice(), commands.entity(entity)),
            Asked::Search(search) => hints.search = Some(workers.request(Hint::from(search), |found| found)),
            Asked::Wait => {}
        }
    }
}

fn answer(game: Single<(Entity, &HintTerms, &mut Hints)>, preferences: Res<Preferences>, mut commands: Commands) {
    let (entity, terms, mut hints) = game.into_inner();
    let Some(ended) = hints.search.as_ref().and_then(Job::take) else { return };
    match (ended, &mut hints.ladder) {
        (Ok(found), Some(ladder)) => {
            let told = ladder.tell(found, preferences.voice());
            show(told, terms, preferences.voice(), commands.entity(entity));
        }
        (Err(crashed), _) => _ = commands.write_message(Note::advice("Hint", crashed.to_string())),
        (Ok(_), None) => {}
    }
    hints.call_off();
}

fn show(told: Told, terms: &HintTerms, voice: Voice, mut game: EntityCommands) {
    if let Some(question) = terms.question.as_ref().filter(|_| told.order.is_some()) {
        game.commands().write_message(question.clone());
        return;
    }
    if let Some(order) = told.order.map(|order| order.wording(voice)) {
        game.insert(Card::new(told.title, Ink::SKY, &order).or_on_enter("Put it on the line", LineAction::Fill(order)));
        game.commands().write_message(OrderGivenAway);
    } else if let Some(back) = told.back {
        let label =
            if back.keep == 0 { "Go back to the start".to_owned() } else { format!("Go back to line {}", back.keep) };
        let card = Card::new(told.title, Ink::ORANGE, "There is a known solution further back.");
        game.insert(card.or_on_enter(&label, SheetAction::KeepOnly(back.keep)));
    }
    let mut text = told.text;
    if let Some(more) = told.more {
        text += &format!("\n{more}");
    }
    if told.warns {
        text += &format!(" {}", terms.warning);
    }
    game.commands().write_message(Note::advice("Hint", text));
}
