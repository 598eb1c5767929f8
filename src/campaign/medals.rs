//! What a win is worth.

/// A score this far over par still earns the second medal.
const NEAR_PAR: u32 = 2;
const MOST_MEDALS: u8 = 3;

/// One for solving, two for coming near and three for reaching the score to beat, which is par or else the target. Only
/// one where there is neither.
pub fn medals(score: u32, to_beat: Option<u32>) -> u8 {
    match to_beat.map(|to_beat| score.saturating_sub(to_beat)) {
        Some(0) => MOST_MEDALS,
        Some(1..=NEAR_PAR) => 2,
        _ => 1,
    }
}

/// What a chapter, or the whole campaign, earns once every level in it is solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Honour {
    Finished,
    AllMedals,
}

impl Honour {
    /// Takes each level's medals, with 0 for one that is unsolved.
    pub fn of(medals: impl IntoIterator<Item = u8>) -> Option<Self> {
        match medals.into_iter().min()? {
            0 => None,
            MOST_MEDALS.. => Some(Self::AllMedals),
            _ => Some(Self::Finished),
        }
    }
}
