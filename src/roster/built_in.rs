//! The two rosters that come with the game.

use super::Roster;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BuiltIn {
    #[default]
    Classic,
    Super,
}

impl BuiltIn {
    pub const ALL: [Self; 2] = [Self::Classic, Self::Super];

    pub fn name(self) -> &'static str {
        ["classic", "super"][self as usize]
    }

    /// In any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|roster| roster.name().eq_ignore_ascii_case(name))
    }

    pub fn roster(self) -> Roster {
        let rows: &[[&str; 6]] = match self {
            Self::Classic => &[
                ["Ryu", "E.Honda", "Blanka", "Guile", "Balrog", "Vega"],
                ["Ken", "Chun Li", "Zangief", "Dhalsim", "Sagat", "M.Bison"],
            ],
            Self::Super => &[
                ["", "Ryu", "E.Honda", "Blanka", "Guile", ""],
                ["Balrog", "Ken", "Chun Li", "Zangief", "Dhalsim", "Sagat"],
                ["Vega", "T.Hawk", "Fei Long", "Deejay", "Cammy", "M.Bison"],
            ],
        };
        let slot = |name: &str| (!name.is_empty()).then(|| name.to_owned());
        Roster { rows: rows.iter().map(|row| row.map(slot).to_vec()).collect() }
    }
}
