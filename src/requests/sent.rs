//! Levels, films and bytes on their way to a worker and back. Fields and goals are packed as in a saved game.

use std::sync::Arc;

use data_encoding::BASE64;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Gif;
use crate::art::{Film, Scenery};
use crate::drill::{Instruction, Promotion};
use crate::language::Voice;
use crate::puzzle::Level;
use crate::saves::{Packed, PackedField, PackedLevel};

const DAMAGED: &str = "a field or a goal cannot be unpacked";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SentLevel(pub Arc<Level>);

impl Serialize for SentLevel {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        (PackedField::new(&self.0.first().field), PackedLevel::new(&self.0, &self.0.first().field)).serialize(out)
    }
}

impl<'de> Deserialize<'de> for SentLevel {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let (field, level) = <(PackedField, PackedLevel)>::deserialize(source)?;
        let level = field.to_field().and_then(|field| level.into_level(&field));
        level.map(|level| Self(level.into())).ok_or_else(|| Error::custom(DAMAGED))
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct SentBytes(pub Vec<u8>);

impl Serialize for SentBytes {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(&BASE64.encode(&self.0))
    }
}

impl<'de> Deserialize<'de> for SentBytes {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        BASE64.decode(String::deserialize(source)?.as_bytes()).map(Self).map_err(Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
struct PackedFilm {
    starts: Vec<PackedField>,
    goals: Vec<Packed>,
    limit: Option<u32>,
    scenery: Scenery,
    title: String,
    commander: String,
    orders: Vec<Instruction>,
    promotion: Promotion,
    seed: u64,
    voice: Voice,
}

impl Serialize for Gif {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let Film { starts, goals, limit, scenery, title, commander, orders, promotion, seed, voice } = self.0.clone();
        let goals = goals.iter().zip(&starts).map(|(goal, start)| Packed::from_goal(goal, start.size())).collect();
        let starts = starts.iter().map(PackedField::new).collect();
        PackedFilm { starts, goals, limit, scenery, title, commander, orders, promotion, seed, voice }.serialize(out)
    }
}

impl<'de> Deserialize<'de> for Gif {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let PackedFilm { starts, goals, limit, scenery, title, commander, orders, promotion, seed, voice } =
            PackedFilm::deserialize(source)?;
        let damaged = || Error::custom(DAMAGED);
        let starts: Vec<_> = starts.iter().map(PackedField::to_field).collect::<Option<_>>().ok_or_else(damaged)?;
        let goals = goals.iter().zip(&starts).map(|(goal, start)| goal.to_goal(start.size()));
        let goals = goals.collect::<Option<_>>().ok_or_else(damaged)?;
        Ok(Self(Film { starts, goals, limit, scenery, title, commander, orders, promotion, seed, voice }))
    }
}
