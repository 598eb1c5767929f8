//! The cursor's moves on a roster: words, or a list in the style of JSON, Python or Ruby.

use super::error::{Fault, quoted};
use super::script::holds_no_orders;
use super::text::{Piece, is_blank, is_quote};
use crate::roster::Move;

pub fn read(text: Piece) -> Result<Vec<Move>, Fault> {
    let parts_moves = |mark| is_blank(mark) || is_quote(mark) || ",;:[](){}".contains(mark);
    let mut moves = Vec::new();
    for line in text.lines().filter(|line| !holds_no_orders(line.text)) {
        // A list that was copied from a program may come with its `moves =`.
        let start = line.text.find('=').filter(|_| moves.is_empty()).map_or(0, |sign| sign + 1);
        let mut rest = line.skip(start).skip_while(parts_moves);
        while !rest.is_empty() {
            let word = rest.take_until(parts_moves);
            moves.push(Move::named(word.text).ok_or_else(|| {
                let known = Move::ALL.map(Move::name).join(", ");
                Fault::new(word, format!("{} is not a move", quoted(word.text)), format!("use one of: {known}"))
            })?);
            rest = rest.from(word.end()).skip_while(parts_moves);
        }
    }
    Ok(moves)
}
