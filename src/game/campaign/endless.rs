//! Generated levels: Endless, and the Daily drill.

use bevy::prelude::*;

use crate::game::dialog::{Dialog, Item};
use crate::game::errand::{Errands, deliver};
use crate::game::look::{capitalised, sentence};
use crate::game::session::{Origin, StartGame};
use crate::game::{Launched, Phase};
use crate::puzzle::{self, Company, Day, Level};

const DIFFICULTIES: [(u32, &str); 5] = [(2, "Easy"), (3, "Fair"), (4, "Firm"), (5, "Hard"), (6, "Harsh")];

pub fn plugin(app: &mut App) {
    app.world_mut().spawn(EndlessChoice { company: Company::Corporal, par: 3, levels_made: 0 });
    app.add_message::<Generate>().add_systems(Update, generate.in_set(Phase::Decide));
}

#[derive(Component)]
pub struct EndlessChoice {
    company: Company,
    par: u32,
    levels_made: u64,
}

#[derive(Message, Clone, Copy)]
pub enum Generate {
    ChooseCompany(Company),
    ChoosePar(u32),
    AsChosen,
    Endless(Company, u32),
    Daily,
}

impl Generate {
    /// Another level of the same company and par.
    pub fn like(level: &Level) -> Self {
        let is_all =
            |company: &Company| level.field.soldiers().iter().all(|soldier| Some(soldier.rank) == company.rank());
        Self::Endless(
            Company::ALL.into_iter().find(is_all).unwrap_or(Company::Mixed),
            level.par.unwrap_or(DIFFICULTIES[0].0),
        )
    }
}

pub fn endless_dialog(choice: &EndlessChoice) -> Dialog {
    let rank = |company: Company| (capitalised(company.name()), Generate::ChooseCompany(company));
    let difficulty = |(par, name): (u32, &str)| (format!("{name}, par {par}"), Generate::ChoosePar(par));
    let current = DIFFICULTIES.into_iter().find(|&(par, _)| par == choice.par).unwrap_or(DIFFICULTIES[0]);
    let items = [
        Item::choice("Rank", Company::ALL, &choice.company, rank),
        Item::choice("Difficulty", DIFFICULTIES, &current, difficulty),
        Item::action("Fall in!", Generate::AsChosen),
    ];
    Dialog::new("Endless", items).saying("New levels for as long as you like, each with a proved par.")
}

fn generate(
    mut wishes: MessageReader<Generate>,
    mut choice: Single<&mut EndlessChoice>,
    launched: Res<Launched>,
    mut errands: Errands,
) {
    for &wish in wishes.read() {
        match wish {
            Generate::ChooseCompany(company) => choice.company = company,
            Generate::ChoosePar(par) => choice.par = par,
            Generate::Endless(company, par) => (choice.company, choice.par) = (company, par),
            Generate::AsChosen | Generate::Daily => {}
        }
        if matches!(wish, Generate::ChooseCompany(_) | Generate::ChoosePar(_)) {
            continue;
        }
        let EndlessChoice { company, par, levels_made } = **choice;
        let seed = launched.seed.map_or_else(|| rand::random::<u32>().into(), |seed| seed.wrapping_add(levels_made));
        choice.levels_made += 1;
        errands.offer("Drawing up a level…", move |cancel| {
            let start = match wish {
                Generate::Daily => puzzle::daily(Day::today(), Some(cancel))
                    .map(|level| StartGame::level(level, Origin::Daily).or_carry_on()),
                _ => puzzle::generate(company, par, seed, Some(cancel)).map(|level| {
                    let brief = format!("{} (Seed {seed}.)", level.brief);
                    StartGame::level(Level { brief, ..level }, Origin::Endless)
                }),
            };
            start.map_or_else(|error| deliver(Dialog::fault("No level", sentence(&error.to_string()))), deliver)
        });
    }
}
