//! One player among several on a shared computer.

use super::SaveError;
use super::fingerprint::Fingerprint;

/// In characters.
pub const LONGEST_NAME: usize = 100;
const DEFAULT_NAME: &str = "default";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Profile(String);

impl Default for Profile {
    fn default() -> Self {
        Self(DEFAULT_NAME.into())
    }
}

impl Profile {
    /// Any text in any script; white space around it is dropped.
    pub fn new(name: &str) -> Result<Self, SaveError> {
        let name = name.trim();
        let fits = (1..=LONGEST_NAME).contains(&name.chars().count());
        fits.then(|| Self(name.into())).ok_or(SaveError::ProfileName)
    }

    /// As it was typed, so it needs `language::plain` before it is shown.
    pub fn name(&self) -> &str {
        &self.0
    }

    pub fn is_default(&self) -> bool {
        self.0 == DEFAULT_NAME
    }

    /// The letters are only a help to whoever looks in the folder. The fingerprint keeps profiles apart, also on disks
    /// that ignore letter case.
    pub(super) fn folder_name(&self) -> String {
        if self.is_default() {
            return DEFAULT_NAME.into();
        }
        let letters: String = self.0.chars().filter(char::is_ascii_alphanumeric).take(16).collect();
        let letters = if letters.is_empty() { "profile".into() } else { letters.to_ascii_lowercase() };
        format!("{letters}-{}", Fingerprint::of(self.0.bytes()))
    }
}
