//! One generated level, of the rank and par that the player chooses.

use bevy::prelude::*;

use super::{GENERATING, no_level};
use crate::game::actions::{Asked, GenerateAction};
use crate::game::flow::{Launched, Phase};
use crate::game::session::{Origin, StartGame};
use crate::game::ui::dialog::{Dialog, Item};
use crate::game::ui::{Tasks, capitalised, deliver};
use crate::game::yard::Drill;
use crate::puzzle::{self, Company, Level};

const DIFFICULTIES: [(u32, &str); 5] = [(2, "Easy"), (3, "Fair"), (4, "Firm"), (5, "Hard"), (6, "Harsh")];

pub fn plugin(app: &mut App) {
    app.world_mut().spawn(Choice { company: Company::Corporal, par: 3, levels_made: 0 });
    app.add_systems(Update, generate.in_set(Phase::Decide));
}

#[derive(Component)]
struct Choice {
    company: Company,
    par: u32,
    levels_made: u64,
}

impl Choice {
    /// The level may have been resumed from an earlier run of the game, so the choice is read from it.
    fn follow(&mut self, level: &Level) {
        let is_all = |company: &Company| level.field.soldiers().iter().all(|man| Some(man.rank) == company.rank());
        self.company = Company::ALL.into_iter().find(is_all).unwrap_or(Company::Mixed);
        self.par = level.par.unwrap_or(self.par);
    }

    fn dialog(&self) -> Dialog {
        let rank = |company: Company| (capitalised(company.name()), GenerateAction::Company(company));
        let difficulty = |(par, name): (u32, &str)| (format!("{name}, par {par}"), GenerateAction::Par(par));
        let current = DIFFICULTIES.into_iter().find(|&(par, _)| par == self.par).unwrap_or(DIFFICULTIES[0]);
        let items = [
            Item::choice("Rank", Company::ALL, &self.company, rank),
            Item::choice("Difficulty", DIFFICULTIES, &current, difficulty),
            Item::action(GenerateAction::Begin).labelled("Fall in!"),
        ];
        Dialog::new("Single level", items).saying("New levels for as long as you like, each with a proved par.")
    }
}

fn generate(
    mut wishes: Asked<GenerateAction>,
    mut choice: Single<&mut Choice>,
    in_play: Query<&Drill>,
    launched: Res<Launched>,
    mut tasks: Tasks,
    mut commands: Commands,
) {
    for &wish in wishes.read() {
        match wish {
            GenerateAction::ShowDialog => _ = commands.write_message(choice.dialog()),
            GenerateAction::Company(company) => choice.company = company,
            GenerateAction::Par(par) => choice.par = par,
            GenerateAction::Again => {
                in_play.iter().flat_map(|drill| &drill.level).for_each(|level| choice.follow(level))
            }
            GenerateAction::Begin => {}
        }
        if matches!(wish, GenerateAction::Begin | GenerateAction::Again) {
            let Choice { company, par, levels_made } = **choice;
            let seed =
                launched.seed.map_or_else(|| rand::random::<u32>().into(), |seed| seed.wrapping_add(levels_made));
            choice.levels_made += 1;
            tasks.cancellable(GENERATING, move |cancel| {
                puzzle::generate(company, par, seed, Some(cancel)).map_or_else(no_level, |level| {
                    let brief = format!("{} (Seed {seed}.)", level.brief);
                    deliver(StartGame::level(Level { brief, ..level }, Origin::Endless))
                })
            });
        }
    }
}
