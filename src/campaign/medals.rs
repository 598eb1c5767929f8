//! What a win is worth.

/// A score this far over par still earns the second medal.
const NEAR_PAR: u32 = 2;

/// One for solving, two for coming near par and three for par. Only one where no par is proved.
pub fn medals(score: u32, par: Option<u32>) -> u8 {
    match par.map(|par| score.saturating_sub(par)) {
        Some(0) => 3,
        Some(1..=NEAR_PAR) => 2,
        _ => 1,
    }
}
