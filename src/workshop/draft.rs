//! A whole level in the making, and the level that it amounts to.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::SquadPlan;
use crate::drill::{Allowed, Instruction, MOST_ROUTINES, Size, stored};
use crate::puzzle::{Level, MOST_SQUADS, Squad};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredDraft")]
pub struct Draft {
    /// From 1 to [`MOST_SQUADS`].
    squads: Vec<SquadPlan>,
    pub title: String,
    pub brief: String,
    /// Those that are blank are left out of the level.
    pub hints: Vec<String>,
    pub routines: u8,
    pub standing_orders: bool,
    pub limit: Option<u32>,
    /// The one that the level came with. It holds until a field is changed or the author wins.
    target: Option<u32>,
    /// The author's own, which counts only while it still solves the level.
    solution: Vec<String>,
    /// The file that saving writes over.
    pub file: Option<PathBuf>,
    /// Of that file, as it was opened or last saved.
    pub file_checksum: Option<u32>,
    pub unsaved: bool,
}

/// Formats 1 and 2 have one squad's `squares` and one `hint`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct StoredDraft {
    squares: Option<SquadPlan>,
    squads: Option<Vec<SquadPlan>>,
    title: String,
    brief: String,
    hint: String,
    hints: Vec<String>,
    routines: u8,
    standing_orders: bool,
    limit: Option<u32>,
    target: Option<u32>,
    solution: Vec<String>,
    file: Option<PathBuf>,
    file_checksum: Option<u32>,
    unsaved: bool,
}

impl TryFrom<StoredDraft> for Draft {
    type Error = &'static str;

    fn try_from(mut stored: StoredDraft) -> Result<Self, Self::Error> {
        let squads = stored.squads.or(stored.squares.map(|only| vec![only])).unwrap_or(Self::default().squads);
        if !stored.hint.is_empty() {
            stored.hints.push(stored.hint);
        }
        if !(1..=MOST_SQUADS).contains(&squads.len()) {
            return Err("there are too few or too many squads");
        }
        Ok(Self {
            squads,
            title: stored.title,
            brief: stored.brief,
            hints: stored.hints,
            routines: stored.routines,
            standing_orders: stored.standing_orders,
            limit: stored.limit,
            target: stored.target,
            solution: stored.solution,
            file: stored.file,
            file_checksum: stored.file_checksum,
            unsaved: stored.unsaved,
        })
    }
}

impl Default for Draft {
    fn default() -> Self {
        Self {
            squads: vec![SquadPlan::empty(Size::clamped(7, 7))],
            title: String::new(),
            brief: String::new(),
            hints: Vec::new(),
            routines: 0,
            standing_orders: false,
            limit: None,
            target: None,
            solution: Vec::new(),
            file: None,
            file_checksum: None,
            unsaved: false,
        }
    }
}

impl Draft {
    /// `None` if the level is too large for the workshop.
    pub fn of(level: &Level) -> Option<Self> {
        Some(Self {
            squads: level.squads.iter().map(SquadPlan::of).collect::<Option<_>>()?,
            title: level.title.clone(),
            brief: level.brief.clone(),
            hints: level.hints.clone(),
            routines: level.allowed.routines,
            standing_orders: level.allowed.standing_orders,
            limit: level.limit,
            target: level.target,
            solution: level.solution.iter().map(stored::write).collect(),
            ..Self::default()
        })
    }

    pub fn belonging_to(self, file: Option<PathBuf>, file_checksum: Option<u32>) -> Self {
        Self { file, file_checksum, ..self }
    }

    pub fn changed(self) -> Self {
        Self { unsaved: true, ..self }
    }

    /// Whether the two are the same level, wherever each is saved.
    pub fn has_same_work(&self, other: &Self) -> bool {
        self.clone().belonging_to(None, None).changed() == other.clone().belonging_to(None, None).changed()
    }

    pub fn squads(&self) -> &[SquadPlan] {
        &self.squads
    }

    pub fn change_squad(&mut self, squad: usize, change: impl FnOnce(&mut SquadPlan)) {
        let before = self.squads[squad].clone();
        change(&mut self.squads[squad]);
        if self.squads[squad] != before {
            self.target = None;
        }
    }

    pub fn can_add_squad(&self) -> bool {
        self.squads.len() < MOST_SQUADS
    }

    /// Unless there are as many as a level can have.
    pub fn add_squad(&mut self, plan: SquadPlan) {
        if self.can_add_squad() {
            self.squads.push(plan);
            self.target = None;
        }
    }

    /// Unless it is the only one.
    pub fn remove_squad(&mut self, squad: usize) {
        if self.squads.len() > 1 {
            self.squads.remove(squad);
            self.target = None;
        }
    }

    pub fn set_hint(&mut self, place: usize, text: &str) {
        self.hints.resize(self.hints.len().max(place + 1), String::new());
        self.hints[place] = text.into();
    }

    /// Its score is the target from now on.
    pub fn set_solution(&mut self, orders: &[Instruction]) {
        self.solution = orders.iter().map(stored::write).collect();
        self.target = None;
    }

    /// Keeps the author's win if it solves the level as it stands, and no shorter one is known.
    pub fn note_win(&mut self, orders: &[Instruction]) {
        let Ok(level) = self.level() else { return };
        let known = level.score(&level.solution).filter(|_| !level.solution.is_empty());
        if level.score(orders).is_some_and(|score| known.is_none_or(|known| score < known)) {
            self.set_solution(orders);
        }
    }

    /// The level as it stands, with the author's solution if that still works, or what is wrong with it.
    pub fn level(&self) -> Result<Level, String> {
        let mut squads = Vec::new();
        for (place, plan) in self.squads.iter().enumerate() {
            let squad = Squad::new(plan.field(), plan.goal()).map_err(|error| self.in_squad(place, error))?;
            if squad.field.soldiers().is_empty() {
                return Err(self.in_squad(place, "there are no soldiers yet"));
            }
            squads.push(squad);
        }
        let bare = Level::of_squads(squads).map_err(|error| error.to_string())?;
        let mut level = Level {
            allowed: Allowed { routines: self.routines.min(MOST_ROUTINES), standing_orders: self.standing_orders },
            title: self.title.clone(),
            brief: self.brief.clone(),
            hints: self.hints.iter().filter(|hint| !hint.trim().is_empty()).cloned().collect(),
            limit: self.limit,
            ..bare
        };
        let solution: Vec<Instruction> = self.solution.iter().filter_map(|order| stored::read(order)).collect();
        let cost: u32 = solution.iter().map(Instruction::cost).sum();
        let within_limit = |score: &u32| level.over_limit(*score).is_none();
        let won_with = level.score(&solution).filter(|&score| score == cost && score > 0).filter(within_limit);
        level.target = self.target.filter(within_limit).or(won_with);
        if won_with.is_some() {
            level.solution = solution;
        }
        Ok(level)
    }

    /// The level, if it is fit to hand to a player.
    pub fn puzzle(&self) -> Result<Level, String> {
        let level = self.level()?;
        if let Some(place) = level.squads.iter().position(|squad| squad.goal.marks().is_empty()) {
            Err(self.in_squad(place, "there are no goal marks yet"))
        } else if level.is_met(level.squads.iter().map(|squad| &squad.field)) {
            Err("the goal is met at the start".into())
        } else {
            Ok(level)
        }
    }

    fn in_squad(&self, place: usize, fault: impl ToString) -> String {
        let fault = fault.to_string();
        if self.squads.len() > 1 { format!("in squad {}, {fault}", place + 1) } else { fault }
    }
}
