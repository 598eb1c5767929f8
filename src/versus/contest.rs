//! A match: two commanders, a stage, and games in which they change sides.

use super::{Commander, Game, Side, Stage};

/// One of the two players, who keeps his seat while the sides change: 0 or 1.
pub type Seat = usize;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    /// By seat.
    pub commanders: [Commander; 2],
    pub stage: Stage,
    /// The most games: 1 or 3.
    pub length: usize,
    /// Who is West in the first game.
    pub opener: Seat,
    /// Never empty. All but the last are over.
    games: Vec<Game>,
}

impl Match {
    pub const BEST_OF: usize = 3;

    pub fn new(commanders: [Commander; 2], stage: Stage, length: usize, opener: Seat) -> Self {
        let mut contest = Self { commanders, stage, length, opener, games: Vec::new() };
        contest.add_game();
        contest
    }

    fn add_game(&mut self) {
        let lineups = Side::ALL.map(|side| self.commanders[self.seat_in(self.games.len(), side)].lineup);
        self.games.push(Game::new(self.stage.start(lineups)));
    }

    pub fn games(&self) -> &[Game] {
        &self.games
    }

    pub fn game(&self) -> &Game {
        &self.games[self.games.len() - 1]
    }

    pub fn game_mut(&mut self) -> &mut Game {
        let last = self.games.len() - 1;
        &mut self.games[last]
    }

    fn seat_in(&self, game: usize, side: Side) -> Seat {
        (self.opener + game + side as usize) % 2
    }

    /// Who has this side in the present game.
    pub fn seat(&self, side: Side) -> Seat {
        self.seat_in(self.games.len() - 1, side)
    }

    pub fn commander(&self, side: Side) -> &Commander {
        &self.commanders[self.seat(side)]
    }

    pub fn wins(&self, seat: Seat) -> usize {
        let winner = |(number, game): (usize, &Game)| Some(self.seat_in(number, game.position().outcome()?.winner?));
        self.games.iter().enumerate().filter_map(winner).filter(|&winner| winner == seat).count()
    }

    pub fn is_over(&self) -> bool {
        let games_left = self.length - self.games.len();
        self.game().is_over() && (games_left == 0 || self.wins(0).abs_diff(self.wins(1)) > games_left)
    }

    /// Who has won more games, once the match is over.
    pub fn winner(&self) -> Option<Seat> {
        (0..2).find(|&seat| self.is_over() && self.wins(seat) > self.wins(1 - seat))
    }

    /// Begins the next game if one is due, and returns whether it was.
    pub fn next_game(&mut self) -> bool {
        let is_due = self.game().is_over() && !self.is_over();
        if is_due {
            self.add_game();
        }
        is_due
    }

    /// The same again, begun by the other player.
    pub fn rematch(&self) -> Self {
        Self::new(self.commanders.clone(), self.stage, self.length, 1 - self.opener)
    }
}
