//! Versus by self-play: `cargo bench --no-default-features --bench versus [-- PART...]`.
//!
//! The parts are `formations`, `stages`, `strengths`, `weakest`, `strongest` and `styles`. Every game is seeded and every
//! search is counted in positions, so the scores are the same on any machine. Only the times differ.

mod usage;

use std::time::Duration;

use fall_in::internal::drill::Facing;
use fall_in::internal::versus::computer::bits::{Board, State, each};
use fall_in::internal::versus::computer::{Computer, Effort, Strength, Style, march, mix};
use fall_in::internal::versus::{Ending, Fate, Forecast, Go, LAST_GO, Lineup, Position, Side, Stage};

#[derive(Clone, Copy)]
enum Player {
    Computer(Effort, Style),
    /// In each style by turns, as a player meets it.
    Commanders(Strength),
    /// Alpha-beta to this depth, with men and their distance as its only knowledge.
    Plain(u32),
    /// Always sends the most men forward.
    Rush,
}

impl From<Strength> for Player {
    fn from(strength: Strength) -> Self {
        Self::Commanders(strength)
    }
}

impl Player {
    fn choose(self, position: &Position, seed: u64) -> Option<Go> {
        match self {
            Self::Computer(effort, style) => Some(Computer { effort, style, seed }.choose(position, &|| false)?.0),
            Self::Commanders(strength) => {
                Self::Computer(strength.effort(), Style::ALL[seed as usize / 2 % Style::ALL.len()])
                    .choose(position, seed)
            }
            Self::Plain(depth) => plain_choice(position, depth, seed),
            Self::Rush => {
                let onward = |forecast: &Forecast| stepping(forecast, &[position.to_go().onward()]);
                let goes = position.accepted().zip(0..);
                let best = goes.max_by_key(|((_, forecast), index)| (onward(forecast), dice(seed, position, *index)));
                best.map(|((go, _), _)| go)
            }
        }
    }
}

fn dice(seed: u64, position: &Position, index: u64) -> u64 {
    mix(mix(seed) ^ u64::from(position.goes()) << 8 ^ index)
}

fn stepping(forecast: &Forecast, ways: &[Facing]) -> usize {
    forecast.men.iter().filter(|(man, fate)| fate.steps() && ways.contains(&man.facing)).count()
}

const WON: i32 = 100_000;

fn plain_choice(position: &Position, depth: u32, seed: u64) -> Option<Go> {
    let (board, state) = (Board::of(position)?, State::of(position));
    let mut goes = Vec::new();
    for ((go, forecast), index) in position.accepted().zip(0..) {
        if forecast.count(|fate| fate == Fate::BreaksThrough) > 0 {
            return Some(go);
        }
        let after = board.after(&state, march(go, &forecast))?;
        if goes.iter().all(|&(_, known, _)| known != after) {
            goes.push((go, after, (dice(seed, position, index) % 33) as i32 - 16));
        }
    }
    let mut refutations = [0; LAST_GO as usize + 1];
    let mut search = |state: &State, depth, beta| plain_search(&board, state, depth, -2 * WON, beta, &mut refutations);
    goes.sort_by_cached_key(|(_, after, noise)| search(after, depth.saturating_sub(3), 2 * WON) - noise);
    let (mut best, mut choice) = (-2 * WON, None);
    for (go, after, noise) in goes {
        let value = noise - search(&after, depth - 1, noise - best);
        if value > best {
            best = value;
            choice = Some(go);
        }
    }
    choice
}

/// Values are in 200ths of a man. The order in which goes are tried saves time, and changes no value.
fn plain_search(board: &Board, state: &State, depth: u32, mut alpha: i32, beta: i32, refutations: &mut [u8]) -> i32 {
    let lost = state.goes as i32 - WON;
    if state.own() == 0 {
        return lost;
    } else if state.goes >= LAST_GO {
        return -lost * state.own().count_ones().cmp(&state.enemy().count_ones()) as i32;
    } else if board.is_won(state) {
        return -lost - 1;
    } else if depth == 0 {
        return plain_value(board, state);
    }
    let (takers, refutation) = (board.takers(state), refutations[state.goes as usize]);
    let (mut marches, onward) = (Vec::with_capacity(64), state.to_go().onward() as u8);
    state.marches(|march| marches.push(march));
    let mut has_a_go = false;
    for round in 0..4 {
        for &march in &marches {
            let takes = march.named & takers[usize::from(march.way)] != 0;
            if [takes, march.id == refutation, march.way == onward, true].iter().position(|&it| it) != Some(round) {
                continue;
            }
            let Some(next) = board.after(state, march) else { continue };
            has_a_go = true;
            alpha = alpha.max(-plain_search(board, &next, depth - 1, -beta, -alpha, refutations));
            if alpha >= beta {
                if !takes {
                    refutations[state.goes as usize] = march.id;
                }
                return alpha;
            }
        }
    }
    if has_a_go { alpha } else { lost }
}

fn plain_value(board: &Board, state: &State) -> i32 {
    const MAN: [i32; 8] = [290, 272, 254, 239, 227, 215, 206, 200];
    let total = |side: Side| -> i32 {
        each(state.men[side as usize]).map(|cell| MAN[usize::from(board.distance[side as usize][cell])]).sum()
    };
    total(state.to_go()) - total(state.to_go().other())
}

/// A run of games, as the first player saw it.
#[derive(Default)]
struct Tally {
    games: u32,
    /// Two for a win and one for a draw.
    points: u32,
    west_points: u32,
    draws: u32,
    on_time: u32,
    goes: u32,
    own_goes: u32,
    steps_onward: usize,
    sideways_goes: u32,
    thought: Duration,
    longest_thought: Duration,
}

impl Tally {
    fn report(&self, title: &str) {
        let share = |count: u32| 100.0 * f64::from(count) / f64::from(self.games);
        println!(
            "{title:34} {:5.1}% of {:4} games; West {:4.1}%, drawn {:4.1}%, to time {:4.1}%, {:2} goes each",
            share(self.points) / 2.0,
            self.games,
            share(self.west_points) / 2.0,
            share(self.draws),
            share(self.on_time),
            self.goes / self.games / 2,
        );
    }
}

/// After a random go by each side. Without it, good players would play a few favourite games over and over.
fn opened(mut position: Position, seed: u64) -> Position {
    for _ in Side::ALL {
        let goes: Vec<Go> = position.accepted().map(|(go, _)| go).collect();
        let go = goes[dice(seed, &position, 0) as usize % goes.len()];
        position = position.after(go).expect("it was accepted");
    }
    position
}

/// The players change sides after each game.
fn contest(players: [Player; 2], games: u32, start: impl Fn(Side) -> Position) -> Tally {
    let mut tally = Tally { games, ..Tally::default() };
    for game in 0..games {
        let side = Side::after(game);
        let mut position = opened(start(side), (game / 2).into());
        let outcome = loop {
            if let Some(outcome) = position.outcome() {
                break outcome;
            }
            let is_first = position.to_go() == side;
            let (time, go) = usage::timed(|| players[usize::from(!is_first)].choose(&position, game.into()));
            let go = go.expect("a game that goes on has a go");
            if is_first {
                let forecast = position.forecast(go);
                tally.own_goes += 1;
                tally.steps_onward += stepping(&forecast, &[side.onward()]);
                tally.sideways_goes += u32::from(stepping(&forecast, &[Facing::North, Facing::South]) > 0);
                tally.thought += time;
                tally.longest_thought = tally.longest_thought.max(time);
            }
            position = position.after(go).expect("players choose among accepted goes");
        };
        let points = |side| outcome.winner.map_or(1, |winner| 2 * u32::from(winner == side));
        tally.points += points(side);
        tally.west_points += points(Side::West);
        tally.draws += u32::from(outcome.winner.is_none());
        tally.on_time += u32::from(outcome.by == Ending::Time);
        tally.goes += position.goes();
    }
    tally
}

fn duel(one: impl Into<Player>, other: impl Into<Player>, games: u32) -> Tally {
    contest([one.into(), other.into()], games, |_| Stage::ParadeGround.start([Lineup::Line; 2]))
}

/// Who plays both sides where the ground or the formations are measured.
const JUDGE: Player = Player::Computer(Effort { depth: 8, positions: 2_000, noise: 8, temper: 0 }, Style::Steady);

fn formations() {
    for (place, &one) in Lineup::ALL.iter().enumerate() {
        for &other in &Lineup::ALL[place + 1..] {
            let start = |side| Stage::ParadeGround.start(if side == Side::West { [one, other] } else { [other, one] });
            contest([JUDGE; 2], 800, start).report(&format!("{} against {}", one.name(), other.name()));
        }
    }
    for lineup in Lineup::ALL {
        contest([JUDGE; 2], 400, |_| Stage::ParadeGround.start([lineup; 2]))
            .report(&format!("{} against itself", lineup.name()));
    }
}

fn stages() {
    for stage in Stage::ALL {
        contest([JUDGE; 2], 400, |_| stage.start([Lineup::Line; 2])).report(stage.name());
    }
}

fn strengths() {
    for (pair, games) in Strength::ALL.windows(2).zip([400, 200, 32]) {
        duel(pair[1], pair[0], games).report(&format!("{} against {}", pair[1].name(), pair[0].name()));
    }
}

fn weakest() {
    duel(Player::Rush, Strength::Recruit, 400).report("A rush against Recruit");
    for depth in [2, 3] {
        duel(Player::Plain(depth), Strength::Recruit, 400).report(&format!("Plain depth {depth} against Recruit"));
    }
}

fn strongest() {
    let tally = duel(Strength::Champion, Player::Plain(6), 64);
    tally.report("Champion against plain depth 6");
    println!(
        "Champion thinks for {:.0?} a go, and {:.0?} at most",
        tally.thought / tally.own_goes,
        tally.longest_thought
    );
}

fn styles() {
    for style in Style::ALL {
        let regular = |style| Player::Computer(Strength::Regular.effort(), style);
        let tally = duel(regular(style), regular(Style::Steady), 400);
        tally.report(&format!("{} against Steady, as Regulars", style.name()));
        let goes = f64::from(tally.own_goes);
        let (onward, sideways) = (tally.steps_onward as f64 / goes, 100.0 * f64::from(tally.sideways_goes) / goes);
        println!("    {onward:.1} men sent forward a go; {sideways:.0}% of goes sideways");
    }
}

fn main() {
    let asked: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let parts: [(&str, fn()); 6] = [
        ("formations", formations),
        ("stages", stages),
        ("strengths", strengths),
        ("weakest", weakest),
        ("strongest", strongest),
        ("styles", styles),
    ];
    for (name, part) in parts {
        if asked.is_empty() || asked.iter().any(|word| word == name) {
            part();
        }
    }
}
