//! What a score is held against.

use bevy::prelude::*;

use super::Figure;
use crate::art::Ink;
use crate::campaign::medals;
use crate::drill::Instruction;
use crate::language::count;
use crate::puzzle::Level;
use crate::saves::Best;

/// The score that earns all three medals.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Aim {
    /// Proved to be the least.
    Par(u32),
    /// A shorter drill may exist.
    Target(u32),
    #[default]
    Unknown,
}

/// The player's record on the level in play.
#[derive(Component, Default)]
pub struct BestSoFar(pub Option<Best>);

impl Aim {
    /// For the game's own levels, whose pars it has proved.
    pub fn as_stated(level: &Level) -> Self {
        level.par.map_or_else(|| Self::as_claimed(level), Self::Par)
    }

    /// Anybody can write a par into a file, so it is only a target until it is proved.
    pub fn as_claimed(level: &Level) -> Self {
        level.par.or(level.target).map_or(Self::Unknown, Self::Target)
    }

    pub fn score(self) -> Option<u32> {
        match self {
            Self::Par(score) | Self::Target(score) => Some(score),
            Self::Unknown => None,
        }
    }

    pub fn medals(self, score: u32) -> u8 {
        medals(score, self.score())
    }

    pub fn is_beaten_by(self, score: u32) -> bool {
        matches!(self, Self::Target(target) if score < target)
    }

    /// With none, it shows the score of the level's own solution.
    pub fn figure(self, level: &Level) -> Figure {
        let known = level.solution.iter().map(Instruction::cost).reduce(|sum, cost| sum + cost);
        let (name, score) = match self {
            Self::Par(par) => ("par", Some(par)),
            Self::Target(target) => ("target", Some(target)),
            Self::Unknown if known.is_some() => ("known", known),
            Self::Unknown => ("par", None),
        };
        (name, or_dash(score), Ink::GOLD)
    }

    /// How a winning score stands.
    pub fn verdict(self, score: u32) -> String {
        let standing = match self {
            Self::Par(par) if score <= par => "That is par: it cannot be done in fewer.".to_owned(),
            Self::Par(par) => format!("That is {} over par.", score - par),
            Self::Target(target) if score < target => format!("You beat the target of {target} by {}!", target - score),
            Self::Target(target) if score == target => "That meets the target.".to_owned(),
            Self::Target(target) => format!("That is {} over the target of {target}.", score - target),
            Self::Unknown => "No par is proved for this level.".to_owned(),
        };
        format!("{}. {standing}", count(score as usize, "order"))
    }
}

pub fn best_figure(best: Option<&Best>) -> Figure {
    let name = if best.is_some_and(|best| best.helped) { "hinted" } else { "best" };
    (name, or_dash(best.map(Best::score)), Ink::SKY)
}

fn or_dash(score: Option<u32>) -> String {
    score.map_or_else(|| "–".to_owned(), |score| score.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_par_is_called_the_least_and_a_beaten_target_is_named() {
        assert_eq!(Aim::Par(5).verdict(5), "5 orders. That is par: it cannot be done in fewer.");
        assert_eq!(Aim::Target(5).verdict(5), "5 orders. That meets the target.");
        assert_eq!(Aim::Target(9).verdict(5), "5 orders. You beat the target of 9 by 4!");
        assert_eq!(Aim::Target(4).verdict(5), "5 orders. That is 1 over the target of 4.");
        assert_eq!([4, 5, 7, 8].map(|score| Aim::Target(5).medals(score)), [3, 3, 2, 1]);
    }
}
