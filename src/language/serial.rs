//! Instructions and routines' names as serde writes them, which is in words.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Voice;
use super::parse_instruction;
use crate::drill::{Instruction, Name};

/// In the polite wording, because a classroom may read the saves.
impl Serialize for Instruction {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(&self.wording(Voice::Polite))
    }
}

impl<'de> Deserialize<'de> for Instruction {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        parse_instruction(&String::deserialize(source)?).map_err(Error::custom)
    }
}

impl Serialize for Name {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(self.as_str())
    }
}

impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        Self::new(&String::deserialize(source)?).ok_or_else(|| Error::custom("this is no name for a routine"))
    }
}
