//! Puts a known solution into the terms of the routines that the player has taught.

use crate::drill::{Address, Allowed, Book, Call, Instruction, Name, Part, Routine};
use crate::puzzle::solver::unused_name;

/// Orders that do, with the book `ours`, what `orders` do with the book `theirs`. A call uses an equal routine of any
/// name, or else teaches one, or else is written out. `None` if that is needed of a call with an address.
pub fn translate(orders: &[Instruction], theirs: &Book, ours: &Book, allowed: Allowed) -> Option<Vec<Instruction>> {
    let theirs = orders.iter().try_fold(theirs.clone(), |book, order| book.after(order)).ok()?;
    let mut translation = Translation { theirs, ours: ours.clone(), allowed, orders: Vec::new() };
    orders.iter().filter_map(Instruction::part).try_for_each(|part| translation.add(part))?;
    Some(translation.orders)
}

struct Translation {
    theirs: Book,
    ours: Book,
    allowed: Allowed,
    orders: Vec<Instruction>,
}

impl Translation {
    fn add(&mut self, part: Part) -> Option<()> {
        match (self.renamed(part), part) {
            (Some(part), _) => self.orders.push(part.into()),
            (None, Part::Call(Call { address: Address::Everybody, name, times })) => {
                let routine = self.theirs.get(name)?.clone();
                (0..times).flat_map(|_| &routine.parts).try_for_each(|&part| self.add(part))?;
            }
            (None, _) => return None,
        }
        Some(())
    }

    fn renamed(&mut self, part: Part) -> Option<Part> {
        match part {
            Part::Order(_) => Some(part),
            Part::Call(call) => Some(Part::Call(Call { name: self.our_name(call.name)?, ..call })),
        }
    }

    /// Teaches the routine if need be.
    fn our_name(&mut self, name: Name) -> Option<Name> {
        let routine = self.theirs.get(name)?.clone();
        let parts = routine.parts.iter().map(|&part| self.renamed(part)).collect::<Option<Vec<Part>>>()?;
        if let Some(equal) = self.ours.routines().iter().find(|ours| ours.parts == parts) {
            return Some(equal.name);
        }
        let name = if self.ours.get(name).is_some() { unused_name(&self.ours) } else { name };
        let teaching = Instruction::from(Routine { name, parts });
        self.allowed.check(&teaching, &self.ours).ok()?;
        self.ours = self.ours.after(&teaching).ok()?;
        self.orders.push(teaching);
        Some(name)
    }
}
