//! The keys of a level, or of one of its squads.

use std::ops::Range;

use toml::de::DeTable;

use super::OUTLINE;
use super::keys::Key;
use super::value::Value;
use crate::files::error::{Complaint, Fault};

pub struct Table<'a> {
    pub parsed: &'a DeTable<'a>,
    /// The whole file as the TOML parser saw it.
    pub toml: &'a str,
    /// Such as `the level` or `squad 2`.
    pub name: String,
    /// Where a missing key is reported.
    pub place: Range<usize>,
}

impl<'a> Table<'a> {
    pub fn get(&self, key: Key) -> Option<Value<'a>> {
        self.parsed.get(key.name()).map(|parsed| Value { key, parsed, toml: self.toml })
    }

    /// The key's value as `reader` takes it, if the key is there.
    pub fn read<T>(&self, key: Key, reader: fn(Value<'a>) -> Result<T, Fault>) -> Result<Option<T>, Fault> {
        self.get(key).map(reader).transpose()
    }

    pub fn required(&self, key: Key) -> Result<Value<'a>, Fault> {
        let missing = || Complaint::new(format!("{} has no `{}`", self.name, key.name()), OUTLINE);
        self.get(key).ok_or_else(|| missing().at(self.place.clone()))
    }

    /// Refuses the first key that is unknown, or that does not belong here.
    pub fn check_keys(&self, belongs: fn(Key) -> bool) -> Result<(), Fault> {
        let mut names: Vec<_> = self.parsed.keys().collect();
        names.sort_by_key(|name| name.span().start);
        for name in names {
            match Key::named(name.get_ref()).filter(|key| key.name() == name.get_ref()) {
                None => return Err(Key::unknown(name.get_ref()).at(name.span())),
                Some(key) if !belongs(key) => {
                    let message = format!("`{}` is a key of the whole level, and not of one squad", key.name());
                    return Err(Complaint::new(message, "move it above the first [[squad]]").at(name.span()));
                }
                Some(_) => {}
            }
        }
        Ok(())
    }
}
