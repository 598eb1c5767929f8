//! One generated level, of the rank and par that the player chooses.

use bevy::prelude::*;

use super::Follow;
use super::victory::Solved;
use crate::game::actions::{Asked, GenerateAction};
use crate::game::flow::{Launched, Phase};
use crate::game::session::{EarnsMedals, Keeping, Origin, StartGame};
use crate::game::soldiers::Drill;
use crate::game::ui::dialog::{Dialog, Item};
use crate::game::ui::{Delivery, Tasks, capitalised, deliver, sentence};
use crate::puzzle::{Company, GenerateError, Level, Mechanic, Recipe};
use crate::requests::{Generate, SentLevel};

pub const GENERATING: &str = "Drawing up a level…";

/// For each par in turn, from the lowest that is offered.
const DIFFICULTIES: [&str; 5] = ["Easy", "Fair", "Firm", "Hard", "Harsh"];
const MECHANICS: [(Option<Mechanic>, &str); 4] = [
    (None, "Plain orders"),
    (Some(Mechanic::Routines), "Routines"),
    (Some(Mechanic::StandingOrders), "Standing"),
    (Some(Mechanic::Gates), "Gates"),
];

pub fn plugin(app: &mut App) {
    let recipe = Recipe { company: Company::Corporal, par: 3, mechanic: None };
    app.world_mut().spawn(Choice { recipe, levels_made: 0 });
    app.add_systems(Update, (generate.in_set(Phase::Decide), offer_another.in_set(Follow)));
}

#[derive(Component)]
#[require(EarnsMedals)]
pub struct SingleLevel;

pub fn no_level(error: GenerateError) -> Delivery {
    deliver(Dialog::fault("No level", sentence(&error.to_string())))
}

#[derive(Component)]
struct Choice {
    recipe: Recipe,
    levels_made: u64,
}

/// The level may have been resumed from an earlier run of the game, so its recipe is read from it.
fn recipe_of(level: &Level) -> Recipe {
    let is_all = |company: &Company| level.first().field.soldiers().iter().all(|man| Some(man.rank) == company.rank());
    let has = |mechanic: &Mechanic| match mechanic {
        Mechanic::Routines => level.allowed.routines > 0,
        Mechanic::StandingOrders => level.allowed.standing_orders,
        Mechanic::Gates => level.first().field.ground().has_plates_or_gates(),
    };
    let company = Company::ALL.into_iter().find(is_all).unwrap_or(Company::Mixed);
    offered(Recipe { company, par: level.par.unwrap_or_default(), mechanic: Mechanic::ALL.into_iter().find(has) })
}

fn difficulties(recipe: Recipe) -> impl Iterator<Item = (u32, &'static str)> {
    recipe.pars().filter(|&par| par > 1).zip(DIFFICULTIES)
}

/// With the nearest par that the dialog offers for its rank and rules.
fn offered(recipe: Recipe) -> Recipe {
    let par = difficulties(recipe).map(|(par, _)| par).min_by_key(|par| par.abs_diff(recipe.par));
    Recipe { par: par.unwrap_or(recipe.par), ..recipe }
}

fn dialog(recipe: Recipe) -> Dialog {
    let choose = |changed| GenerateAction::Choose(offered(changed));
    let rank = |company: Company| (capitalised(company.name()), choose(Recipe { company, ..recipe }));
    let rules = |(mechanic, name): (_, &str)| (name.to_owned(), choose(Recipe { mechanic, ..recipe }));
    let difficulty = |(par, name): (u32, &str)| (format!("{name}, par {par}"), choose(Recipe { par, ..recipe }));
    let mechanic = MECHANICS.into_iter().find(|it| it.0 == recipe.mechanic).unwrap_or_default();
    let par = difficulties(recipe).find(|it| it.0 == recipe.par).unwrap_or_default();
    let items = [
        Item::choice("Rank", Company::ALL, &recipe.company, rank),
        Item::choice("Rules", MECHANICS, &mechanic, rules)
            .noting("A level with routines, standing orders or gates needs them for par."),
        Item::choice("Difficulty", difficulties(recipe), &par, difficulty),
        Item::action(GenerateAction::Begin).labelled("Fall in!"),
    ];
    Dialog::new("Single level", items).saying("New levels for as long as you like, each with a proved par.")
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
            GenerateAction::ShowDialog => _ = commands.write_message(dialog(choice.recipe)),
            // Rank and rules decide which pars there are, so the dialog is drawn up again.
            GenerateAction::Choose(recipe) => {
                choice.recipe = recipe;
                commands.write_message(dialog(recipe));
            }
            GenerateAction::Again => {
                if let Some(level) = in_play.iter().find_map(|drill| drill.level()) {
                    choice.recipe = recipe_of(level);
                }
            }
            GenerateAction::Begin => {}
        }
        if matches!(wish, GenerateAction::Begin | GenerateAction::Again) {
            let Choice { recipe, levels_made } = **choice;
            let seed =
                launched.seed.map_or_else(|| rand::random::<u32>().into(), |seed| seed.wrapping_add(levels_made));
            choice.levels_made += 1;
            tasks.request(GENERATING, Generate::Single { recipe, seed }, move |made| {
                made.map_or_else(no_level, |SentLevel(level)| {
                    let brief = format!("{} (Seed {seed}.)", level.brief);
                    deliver(StartGame::level(
                        Level { brief, ..(*level).clone() }.into(),
                        Origin::Endless,
                        Keeping::Attempt,
                    ))
                })
            });
        }
    }
}

fn offer_another(game: Single<(Entity, &Solved), (With<SingleLevel>, Changed<Solved>)>, mut commands: Commands) {
    let (entity, solved) = *game;
    solved.offer(solved.card().or_on_enter("Next level", GenerateAction::Again), &mut commands.entity(entity));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_of_rules_keeps_to_pars_that_can_be_made_and_the_next_level_keeps_the_rules() {
        let plain = Recipe { company: Company::Corporal, par: 6, mechanic: None };
        let taught = Recipe { par: 4, mechanic: Some(Mechanic::Routines), ..plain };
        assert_eq!(dialog(plain).click("Rules: more"), [GenerateAction::Choose(taught).into()]);
        let gated = Recipe { par: 3, mechanic: Some(Mechanic::Gates), ..plain };
        assert_eq!(recipe_of(&crate::puzzle::generate_with(gated, 1, None).unwrap()), gated);
    }
}
