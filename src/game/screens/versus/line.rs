//! The order line: what is typed or built with the pointer, and what it would do.

use bevy::prelude::*;

use super::{Played, Showing, Turn};
use crate::drill::{Address, Axis, Cell, Facing};
use crate::files::looks_like_share_code;
use crate::game::actions::{Ask, Asked, GoAction, MatchAction, OpenAction, TextInput};
use crate::game::platform::Awake;
use crate::game::two_sides::Arena;
use crate::versus::computer::Runner;
use crate::versus::{Entry, Fate, Forecast, Go, Man, Misreading, Position, Side, read_entry};

#[derive(Component, Default)]
pub struct OrderLine {
    pub text: String,
    /// The text was not typed, so the caret must go to its end.
    pub is_rewritten: bool,
    /// The text that was last given and refused.
    pub refused: Option<String>,
}

impl OrderLine {
    pub fn rewrite(&mut self, text: String) {
        *self = Self { text, is_rewritten: true, refused: None };
    }
}

/// What the line and the position come to. It is worked out again only when one of them has changed.
#[derive(Component, Default)]
pub struct Reading {
    text: String,
    pub address: Option<Address>,
    /// Whether or not it would be accepted.
    pub go: Option<(Go, Forecast)>,
    pub fault: Option<Misreading>,
    /// Where the men now stand who can be taken next go: after the go on the line, if it would be accepted.
    pub in_danger: Vec<Cell>,
    pub runner: Option<Runner>,
}

impl Reading {
    fn of(text: &str, position: &Position) -> Self {
        let mut reading = Self { text: text.to_owned(), runner: Runner::of(position), ..Self::default() };
        let mut after = None;
        match read_entry(text) {
            Ok(Entry::Go(go)) => {
                reading.address = Some(go.address.resolved(&position.formation()));
                reading.go = go.address.axis().map(|_| (go, position.forecast(go)));
                match position.after(go) {
                    Ok(position) => after = Some(position),
                    Err(refusal) => reading.fault = Some(refusal.into()),
                }
            }
            Ok(_) => {}
            Err(fault) => {
                reading.address = fault.address.map(|address| address.resolved(&position.formation()));
                reading.fault = Some(fault);
            }
        }
        reading.in_danger = match after {
            Some(after) if after.outcome().is_some() => Vec::new(),
            Some(after) => {
                let threatened = after.threatened_by(after.to_go());
                let ends_in_danger = |&&(man, fate): &&(Man, Fate)| {
                    fate.cell_after(position.ground(), man).is_some_and(|cell| threatened.contains(&cell))
                };
                reading
                    .go
                    .iter()
                    .flat_map(|(_, forecast)| &forecast.men)
                    .filter(ends_in_danger)
                    .map(|(man, _)| man.cell)
                    .collect()
            }
            None if position.outcome().is_some() => Vec::new(),
            None => Side::ALL.into_iter().flat_map(|side| position.threatened_by(side)).collect(),
        };
        reading
    }

    pub fn way(&self) -> Option<Option<Facing>> {
        if let Ok(Entry::Go(go)) = read_entry(&self.text) { Some(go.way) } else { None }
    }
}

pub fn read_line(arena: Single<Ref<Arena>>, table: Single<(&OrderLine, &mut Reading)>, mut awake: ResMut<Awake>) {
    let (line, mut reading) = table.into_inner();
    if arena.is_changed() || reading.text != line.text {
        *reading = Reading::of(&line.text, &arena);
        awake.stay();
    }
}

pub fn edit_line(
    mut wishes: Asked<GoAction>,
    table: Single<(&Played, &Showing, &mut OrderLine)>,
    mut text_box: TextInput,
    mut commands: Commands,
) {
    let (played, showing, mut line) = table.into_inner();
    for wish in wishes.read() {
        let position = played.game().position();
        let (reading, formation) = (Reading::of(&line.text, position), position.formation());
        // A new address starts a new order, unless a way has been waiting for one.
        let addressed = |address: Address| match (reading.address, reading.way()) {
            (Some(Address::Everybody), Some(way)) => Go { address, way }.to_string(),
            _ => format!("{address}, "),
        };
        match *wish {
            GoAction::Paste(ref text) if looks_like_share_code(text) => commands.ask(OpenAction::Text(text.clone())),
            _ if played.turn(showing) != Turn::Person => {}
            GoAction::Paste(ref text) => text_box.paste(text),
            GoAction::Clear => line.rewrite(String::new()),
            GoAction::Address(address) => line.rewrite(addressed(address)),
            GoAction::Man(cell) => {
                let own_line =
                    |axis, line| formation.number(axis, line).map(|number| Address::Nth(axis, number.into()));
                let row = own_line(Axis::Row, cell.row).filter(|&row| reading.address != Some(row));
                if let Some(address) = row.or(own_line(Axis::Column, cell.column)) {
                    line.rewrite(addressed(address));
                }
            }
            GoAction::Way(way) if reading.go.as_ref().is_some_and(|(go, _)| go.way == way) => {
                commands.ask(MatchAction::GoOn)
            }
            GoAction::Way(way) => line.rewrite(match reading.address.filter(|address| address.axis().is_some()) {
                Some(address) => Go { address, way }.to_string(),
                None => Go::action(way).to_owned(),
            }),
        }
    }
}
