//! One game: its goes, and the position after each.

use super::{Go, Position, Refusal, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    goes: Vec<Go>,
    /// The start, and then one for each go.
    positions: Vec<Position>,
    /// The last position as a resignation has left it.
    resigned: Option<Position>,
}

impl Game {
    pub fn new(start: Position) -> Self {
        Self { goes: Vec::new(), positions: vec![start], resigned: None }
    }

    pub fn start(&self) -> &Position {
        &self.positions[0]
    }

    pub fn position(&self) -> &Position {
        self.resigned.as_ref().unwrap_or(&self.positions[self.goes.len()])
    }

    pub fn goes(&self) -> &[Go] {
        &self.goes
    }

    /// Each go, with the position that it was given in.
    pub fn steps(&self) -> impl DoubleEndedIterator<Item = (&Position, Go)> {
        self.positions.iter().zip(self.goes.iter().copied())
    }

    pub fn is_over(&self) -> bool {
        self.position().outcome().is_some()
    }

    pub fn is_resigned(&self) -> bool {
        self.resigned.is_some()
    }

    /// Returns the go as it is recorded, with `Last row` given its number.
    pub fn play(&mut self, go: Go) -> Result<Go, Refusal> {
        let go = Go { address: go.address.resolved(&self.position().formation()), ..go };
        self.positions.push(self.position().after(go)?);
        self.goes.push(go);
        Ok(go)
    }

    /// For the side that is to go.
    pub fn resign(&mut self) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::Ended);
        }
        self.resigned = Some(self.position().resigned(self.position().to_go()));
        Ok(())
    }

    /// Takes back a resignation, or else the last go by one of these sides with all that followed it. Returns whether
    /// there was anything to take back.
    pub fn undo(&mut self, is_asking: impl Fn(Side) -> bool) -> bool {
        if self.resigned.take().is_some() {
            return true;
        }
        let Some(kept) = (0..self.goes.len()).rfind(|&go| is_asking(self.positions[go].to_go())) else { return false };
        self.goes.truncate(kept);
        self.positions.truncate(kept + 1);
        true
    }
}
