//! A match as a share code, for links and saves. It holds no position: every go is played again when it is read.
//!
//! The bytes are the stage, the most games and the opener; for each seat the formation, the name's length in two bytes
//! and the name; and then a byte for each go, resignation and new game.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Commander, Go, Lineup, Match, Refusal, Stage};
use crate::drill::{Address, Axis, Parity};
use crate::files::{FileError, read_versus_code, versus_code};
use crate::roster::MAX_NAME;

const RESIGNS: u8 = 254;
const NEXT_GAME: u8 = 255;

#[derive(Debug, thiserror::Error)]
pub enum CodeError {
    #[error("{}; {}", .0.message(), .0.help())]
    Unreadable(#[from] FileError),
    #[error("this code holds no match of Versus that this version knows; copy it again, or update the game")]
    Invalid,
    #[error("go {number} of game {game} in this code, \"{go}\", is against the rules. {refusal}")]
    Illegal { game: usize, number: usize, go: Go, refusal: Refusal },
}

/// Every go on a stage, in the order of their bytes. This order never changes.
fn all_goes() -> impl Iterator<Item = Go> {
    let lines = Axis::ALL.into_iter().flat_map(|axis| (1..=8).map(move |number| Address::Nth(axis, number)));
    let parities =
        Axis::ALL.into_iter().flat_map(|axis| [Parity::Odd, Parity::Even].map(|it| Address::Alternate(axis, it)));
    lines.chain(parities).flat_map(|address| Go::WAYS.map(|way| Go { address, way }))
}

impl Match {
    pub fn code(&self) -> Result<String, FileError> {
        let mut bytes = vec![self.stage as u8, self.length as u8, self.opener as u8];
        for Commander { name, lineup, .. } in &self.commanders {
            let name: String = name.chars().take(MAX_NAME).collect();
            bytes.push(*lineup as u8);
            bytes.extend((name.len() as u16).to_le_bytes());
            bytes.extend(name.bytes());
        }
        for (number, game) in self.games().iter().enumerate() {
            bytes.extend((number > 0).then_some(NEXT_GAME));
            bytes.extend(
                game.goes().iter().filter_map(|&go| all_goes().position(|known| known == go)).map(|it| it as u8),
            );
            bytes.extend(game.is_resigned().then_some(RESIGNS));
        }
        versus_code(&bytes)
    }

    /// From a code, or any text or link that holds one.
    pub fn from_code(text: &str) -> Result<Self, CodeError> {
        let bytes = read_versus_code(text)?;
        let (mut contest, events) = read_heading(&bytes).ok_or(CodeError::Invalid)?;
        for &event in events {
            let is_due = match event {
                NEXT_GAME => contest.next_game(),
                RESIGNS => contest.game_mut().resign().is_ok(),
                _ => {
                    let go = all_goes().nth(event.into()).ok_or(CodeError::Invalid)?;
                    let (game, number) = (contest.games().len(), contest.game().goes().len() + 1);
                    contest.game_mut().play(go).map_err(|refusal| CodeError::Illegal { game, number, go, refusal })?;
                    true
                }
            };
            if !is_due {
                return Err(CodeError::Invalid);
            }
        }
        Ok(contest)
    }
}

/// The match at its start, and the bytes that follow.
fn read_heading(bytes: &[u8]) -> Option<(Match, &[u8])> {
    let (&[stage, length @ (1 | 3), opener @ (0 | 1)], rest) = bytes.split_first_chunk()? else { return None };
    let (first, rest) = read_commander(rest)?;
    let (second, rest) = read_commander(rest)?;
    Some((Match::new([first, second], *Stage::ALL.get(usize::from(stage))?, length.into(), opener.into()), rest))
}

fn read_commander(bytes: &[u8]) -> Option<(Commander, &[u8])> {
    let (&[lineup, low, high], rest) = bytes.split_first_chunk()?;
    let (name, rest) = rest.split_at_checked(u16::from_le_bytes([low, high]).into())?;
    let name = str::from_utf8(name).ok().filter(|name| name.chars().count() <= MAX_NAME)?;
    Some((Commander { lineup: *Lineup::ALL.get(usize::from(lineup))?, ..Commander::named(name) }, rest))
}

impl Serialize for Match {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(&self.code().map_err(serde::ser::Error::custom)?)
    }
}

impl<'de> Deserialize<'de> for Match {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        Self::from_code(&String::deserialize(source)?).map_err(Error::custom)
    }
}
