//! A list of orders that is pasted, dropped or opened.

use bevy::prelude::*;

use super::line::vet;
use super::log::Note;
use crate::art::Sound;
use crate::files::{Source, script_lines};
use crate::game::session::Preferences;
use crate::game::sound::Play;
use crate::game::toast::Toast;
use crate::game::yard::{Drill, OrderIssued};
use crate::game::{Phase, Screen};
use crate::language::parse_line;

/// Enough lines to tell a list of orders from a field or a roster.
const SAMPLE: usize = 8;

pub fn plugin(app: &mut App) {
    app.add_message::<RunScript>().add_systems(Update, run_scripts.in_set(Phase::Decide));
}

/// Runs the orders in turn: all of them, or none if a line is bad.
#[derive(Message)]
pub struct RunScript(String);

impl RunScript {
    /// `Some` if at least half of the first lines are orders, so that a list with a typo is still known for one.
    pub fn recognise(source: &Source) -> Option<Self> {
        let text = source.text();
        let lines: Vec<_> = script_lines(text.as_bytes()).take(SAMPLE).map_while(Result::ok).collect();
        let orders =
            lines.iter().filter(|(_, line)| parse_line(line).is_ok_and(|commands| !commands.is_empty())).count();
        // A field's row with a typo, such as `. s .`, can read as an order too.
        let is_list = orders == lines.len() || 2 * orders >= lines.len() && !source.resembles_field();
        (orders > 0 && is_list).then(|| Self(text.to_owned()))
    }

    fn orders(&self, drill: &Drill, polite: bool) -> Result<Vec<OrderIssued>, Note> {
        let refusal =
            |typed: String, cause: String| Note::fault(typed, format!("None of the list was carried out. {cause}"));
        let mut orders = Vec::new();
        for line in script_lines(self.0.as_bytes()) {
            let (number, line) = line.map_err(|error| refusal("A list of orders".into(), error.summary()))?;
            let commands = vet(&line, drill, polite)
                .map_err(|objection| refusal(line, format!("Line {number}: {}", objection.message)))?;
            orders.extend(commands.into_iter().map(OrderIssued::from));
        }
        Ok(orders)
    }
}

fn run_scripts(
    mut scripts: MessageReader<RunScript>,
    in_play: Query<&Drill>,
    screen: Res<State<Screen>>,
    preferences: Res<Preferences>,
    mut issued: MessageWriter<OrderIssued>,
    mut commands: Commands,
) {
    for script in scripts.read() {
        let drill = in_play.single().ok().filter(|_| **screen == Screen::Yard);
        match drill.map(|drill| script.orders(drill, preferences.polite)) {
            Some(Ok(orders)) => _ = issued.write_batch(orders),
            Some(Err(refusal)) => _ = commands.write_message(refusal).write_message(Play(Sound::Error)),
            None => _ = commands.write_message(Toast::warning("That is a list of orders. Start a drill first.")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_script(text: &str) -> bool {
        RunScript::recognise(&Source::from_text("sample", text).unwrap()).is_some()
    }

    #[test]
    fn orders_are_told_from_fields_and_rosters() {
        for script in ["turn east\nf2", "# notes\ntrun east\nr1 f"] {
            assert!(is_script(script), "{script}");
        }
        for other in ["", ".\n.\ns^", "s> .\n. s<", "Ryu\nKen", "| e | w |\n| n | s |", "field = '^'\ngoal = 'o'"] {
            assert!(!is_script(other), "{other}");
        }
    }

    #[test]
    fn a_field_with_a_typo_is_no_list_of_orders_but_terse_orders_are() {
        for field in [". ^\n. ? .", ". s .\n. ^ .", "^;.\n.;e", ". . .\n. w ."] {
            assert!(!is_script(field), "{field}");
        }
        for script in ["e.\ns.", "s\nx", "Turn East.\nGo forwrd."] {
            assert!(is_script(script), "{script}");
        }
    }
}
