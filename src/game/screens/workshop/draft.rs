//! A level in the making. Unlike a [`Level`] it may be unsound, so it has a JSON form of its own, which is a save format.

use std::path::PathBuf;

use serde::{Deserialize, Deserializer, Serialize};

use crate::drill::{Allowed, Cell, Facing, Field, Ground, Instruction, MOST_ROUTINES, Rank, Size, Soldier, Terrain};
use crate::game::actions::Tool;
use crate::language::parse_instruction;
use crate::puzzle::{Goal, Level, Mark};

/// The largest field that stays legible when all of it is in view.
pub const MOST_SIDE: u16 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recruit {
    pub facing: Facing,
    pub rank: Rank,
    pub frozen: bool,
}

/// What a mark asks for, beyond a soldier.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Demand {
    pub facing: Option<Facing>,
    pub rank: Option<Rank>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Fixture {
    Plate,
    Gate,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Square {
    pub sandbag: bool,
    pub fixture: Option<Fixture>,
    pub soldier: Option<Recruit>,
    pub mark: Option<Demand>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    /// A rectangle, of at least one square.
    #[serde(deserialize_with = "rectangle")]
    squares: Vec<Vec<Square>>,
    pub title: String,
    pub brief: String,
    pub hint: String,
    /// The author's own, which counts only while it still solves the level.
    solution: Vec<String>,
    /// The file that saving writes over.
    pub file: Option<PathBuf>,
    /// Of that file, as it was opened or last saved.
    #[serde(default)]
    pub file_checksum: Option<u32>,
    pub unsaved: bool,
    #[serde(default)]
    pub routines: u8,
    #[serde(default)]
    pub standing_orders: bool,
}

fn rectangle<'de, D: Deserializer<'de>>(saved: D) -> Result<Vec<Vec<Square>>, D::Error> {
    let rows = Vec::<Vec<Square>>::deserialize(saved)?;
    let fits = |length: usize| (1..=MOST_SIDE.into()).contains(&length);
    let is_sound = fits(rows.len()) && rows.iter().all(|row| fits(row.len()) && row.len() == rows[0].len());
    if is_sound { Ok(rows) } else { Err(serde::de::Error::custom("the squares are not a field")) }
}

impl Default for Draft {
    fn default() -> Self {
        let [title, brief, hint] = Default::default();
        Self {
            squares: vec![vec![Square::default(); 7]; 7],
            title,
            brief,
            hint,
            solution: Vec::new(),
            file: None,
            file_checksum: None,
            unsaved: false,
            routines: 0,
            standing_orders: false,
        }
    }
}

impl Draft {
    /// `None` if the level is too large for the workshop.
    pub fn of(level: &Level) -> Option<Self> {
        let size = Some(level.first().field.size()).filter(|size| size.rows().max(size.columns()) <= MOST_SIDE)?;
        let (title, brief, hint) = (level.title.clone(), level.brief.clone(), level.first_hint().to_owned());
        let Allowed { routines, standing_orders } = level.allowed;
        let mut draft = Self { title, brief, hint, routines, standing_orders, ..Self::default() };
        draft.resize(size);
        let ground = level.first().field.ground();
        ground.sandbags().iter().for_each(|&cell| draft.square(cell).sandbag = true);
        ground.plates().iter().for_each(|&cell| draft.square(cell).fixture = Some(Fixture::Plate));
        ground.gates().iter().for_each(|&cell| draft.square(cell).fixture = Some(Fixture::Gate));
        for &Soldier { cell, facing, rank, frozen, .. } in level.first().field.soldiers() {
            draft.square(cell).soldier = Some(Recruit { facing, rank, frozen });
        }
        draft.set_goal(&level.first().goal, &level.solution);
        Some(draft)
    }

    pub fn belonging_to(self, file: Option<PathBuf>, file_checksum: Option<u32>) -> Self {
        Self { file, file_checksum, ..self }
    }

    pub fn changed(self) -> Self {
        Self { unsaved: true, ..self }
    }

    pub fn size(&self) -> Size {
        Size::clamped(self.squares.len() as u16, self.squares[0].len() as u16)
    }

    pub fn resize(&mut self, size: Size) {
        self.squares.resize(size.rows().min(MOST_SIDE).into(), Vec::new());
        self.squares.iter_mut().for_each(|row| row.resize(size.columns().min(MOST_SIDE).into(), Square::default()));
    }

    fn square(&mut self, cell: Cell) -> &mut Square {
        &mut self.squares[usize::from(cell.row)][usize::from(cell.column)]
    }

    pub fn apply(&mut self, tool: Tool, cell: Cell) {
        if self.size().contains(cell) {
            self.square(cell).apply(tool);
        }
    }

    /// Gives `to` what the tool governs of the square at `from`.
    pub fn spread(&mut self, tool: Tool, from: Cell, to: Cell) {
        if self.size().contains(to) {
            let pattern = *self.square(from);
            self.square(to).copy(tool, pattern);
        }
    }

    /// Marks outside the field or on sandbags are left out.
    pub fn set_goal(&mut self, goal: &Goal, solution: &[Instruction]) {
        for cell in self.size().cells() {
            let square = self.square(cell);
            square.mark =
                goal.mark_at(cell).filter(|_| !square.sandbag).map(|Mark { facing, rank, .. }| Demand { facing, rank });
        }
        self.solution = solution.iter().map(Instruction::to_string).collect();
    }

    fn cells(&self) -> impl Iterator<Item = (Cell, &Square)> {
        self.size().cells().zip(self.squares.iter().flatten())
    }

    pub fn field(&self) -> Field {
        let terrain = |square: &Square| match square.fixture {
            _ if square.sandbag => Terrain::Sandbag,
            Some(Fixture::Plate) => Terrain::Plate,
            Some(Fixture::Gate) => Terrain::Gate,
            None => Terrain::Open,
        };
        let ground = Ground::with_terrain(self.size(), self.cells().map(|(cell, square)| (cell, terrain(square))));
        let soldiers = self.cells().filter(|(_, square)| !square.sandbag).filter_map(|(cell, square)| {
            let Recruit { facing, rank, frozen } = square.soldier?;
            Some(Soldier { frozen: frozen && rank.freezes(), ..Soldier::new(cell, facing, rank) })
        });
        Field::from_drilled(ground.into(), soldiers.collect())
    }

    pub fn goal(&self) -> Goal {
        Goal::new(
            self.cells()
                .filter_map(|(cell, square)| square.mark.map(|Demand { facing, rank }| Mark { cell, facing, rank })),
        )
    }

    /// The level as it stands, with the author's solution if that still works, or what is wrong with it.
    pub fn level(&self) -> Result<Level, String> {
        let level = Level::new(self.field(), self.goal()).map_err(|error| error.to_string())?;
        if level.first().field.soldiers().is_empty() {
            return Err("there are no soldiers yet".into());
        }
        let allowed = Allowed { routines: self.routines.min(MOST_ROUTINES), standing_orders: self.standing_orders };
        let level = Level { allowed, ..level };
        let solution: Vec<Instruction> =
            self.solution.iter().filter_map(|order| parse_instruction(order).ok()).collect();
        let works = level.score(&solution) == Some(solution.iter().map(Instruction::cost).sum());
        let solution = if works { solution } else { Vec::new() };
        Ok(Level {
            title: self.title.clone(),
            brief: self.brief.clone(),
            solution,
            ..level.with_hint(self.hint.clone())
        })
    }

    /// The level, if it is fit to hand to a player.
    pub fn puzzle(&self) -> Result<Level, String> {
        match self.level()? {
            level if level.first().goal.marks().is_empty() => Err("there are no goal marks yet".into()),
            level if level.first().goal.is_met(&level.first().field) => Err("the goal is met at the start".into()),
            level => Ok(level),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::campaign::chapters;
    use crate::files::{write_goal, write_grid};

    #[test]
    fn every_campaign_level_survives_the_workshop_and_its_save() {
        for level in chapters().iter().flat_map(|chapter| &chapter.levels) {
            let json = serde_json::to_string(&Draft::of(level).unwrap()).unwrap();
            assert_eq!(
                serde_json::from_str::<Draft>(&json).unwrap().puzzle().unwrap(),
                Level { par: None, ..level.clone() }
            );
        }
    }

    #[test]
    fn a_draft_of_format_1_opens() {
        let sample: serde_json::Value = serde_json::from_str(include_str!(
            "../../../../tests/cases/saves/format-1/profiles/zo-17a3b76d1a6f5cbc/draft.json"
        ))
        .unwrap();
        let level = Draft::deserialize(&sample["draft"]).unwrap().puzzle().unwrap();
        let words = |text: String| text.split_whitespace().map(str::to_owned).collect::<Vec<_>>();
        assert_eq!(words(write_grid(&level.first().field)), ["s>*", ".", "#"]);
        assert_eq!(words(write_goal(level.first()))[1], ">");
        assert_eq!((level.title.as_str(), level.solution.len()), ("Half done", 2));
    }

    #[test]
    fn a_draft_that_is_no_rectangle_counts_as_damaged() {
        let mut json = serde_json::to_value(Draft::default()).unwrap();
        for squares in ["[]", "[[]]", "[[{}], [{}, {}]]"] {
            json["squares"] = serde_json::from_str(squares).unwrap();
            assert!(Draft::deserialize(&json).is_err(), "{squares}");
        }
    }

    #[test]
    fn the_authors_solution_is_dropped_once_it_no_longer_works() {
        let mut draft = Draft::of(&chapters()[0].levels[0]).unwrap();
        let first_mark = draft.goal().marks()[0].cell;
        draft.apply(Tool::Sandbag, first_mark);
        assert_eq!(draft.level().unwrap().solution, []);
    }
}
