//! Versus as sprites, for the window and for GIFs: the men at rest, in a go and after the end, and their commanders' faces.

use super::{Character, Emote, Ink, Layer, Line, Mood, Occasion, Pose, Scenery, Sprite, Stamp, Stop};
use crate::drill::{Cell, Facing, Ground, Rank};
use crate::versus::computer::Runner;
use crate::versus::{Fate, Forecast, Man, Obstacle, Position, Side, Stage};

const GLOATS: [&str; 4] = ["Got him!", "Mind the gap.", "One for the guardhouse!", "Too slow!"];
const LAMENTS: [&str; 4] = ["My man!", "Close the ranks!", "Who left that open?", "I saw that coming. Nearly."];

/// The sides wear two ranks' uniforms, which differ in the hat's shape as well as in colour.
pub fn man_sprite(side: Side, facing: Facing, pose: Pose) -> Sprite {
    Sprite::Soldier([Rank::Corporal, Rank::Sergeant][side as usize], facing, pose)
}

pub fn side_ink(side: Side) -> Ink {
    [Ink::SKY, Ink::RED][side as usize]
}

pub fn scenery(stage: Stage) -> Scenery {
    [Scenery::Parade, Scenery::Autumn, Scenery::Beach, Scenery::Snow][stage as usize]
}

/// Stamps for one picture of the field.
#[derive(Default)]
pub struct Tableau(Vec<Stamp>);

impl Tableau {
    pub fn of_ground(ground: &Ground, scenery: Scenery) -> Self {
        let squares =
            ground.size().cells().map(|cell| Stamp::on(cell, Sprite::ground_at(scenery, cell), Layer::Ground));
        let sandbags = ground.sandbags().iter().map(|&cell| Stamp::on(cell, Sprite::Sandbag, Layer::Body));
        Self(squares.chain(sandbags).collect())
    }

    /// From back to front.
    pub fn stamps(mut self) -> Vec<Stamp> {
        self.0.sort_by(|one, other| one.layer.cmp(&other.layer).then(one.row.total_cmp(&other.row)));
        self.0
    }

    pub fn spotlight(&mut self, cell: Cell) {
        self.0.push(Stamp::on(cell, Sprite::Spotlight, Layer::Light));
    }

    fn man(&mut self, man: Man, pose: Pose, ahead: f32, opacity: f32) {
        let body = Stamp::on(man.cell, man_sprite(man.side, man.facing, pose), Layer::Body).moved(man.facing, ahead);
        self.0.push(Stamp { opacity, ..body });
        self.0.push(Stamp { sprite: Sprite::Pointer(man.facing), layer: Layer::Sign, opacity, ..body });
    }

    fn emote(&mut self, cell: Cell, emote: Emote) {
        self.0.push(Stamp::on(cell, Sprite::Emote(emote), Layer::Emote).moved(Facing::North, 0.3));
    }

    pub fn at_rest(&mut self, men: impl IntoIterator<Item = Man>) {
        for man in men {
            self.man(man, Pose::Stand, 0.0, 1.0);
        }
    }

    /// The named men have turned, and signs tell who will step and who will stand.
    pub fn preview(&mut self, ground: &Ground, forecast: &Forecast) {
        for &(man, fate) in &forecast.men {
            self.man(man, Pose::Stand, 0.0, if fate == Fate::Taken { 0.6 } else { 1.0 });
            let between = |sprite, layer| Stamp::on(man.cell, sprite, layer).moved(man.facing, 0.5);
            match fate {
                Fate::Stays | Fate::Taken => continue,
                Fate::Steps | Fate::Takes(_) | Fate::BreaksThrough => {
                    self.0.push(Stamp::on(man.cell, Sprite::NextPointer(man.facing), Layer::Warning));
                    let is_free = |cell: &Cell| forecast.men.iter().all(|(other, _)| other.cell != *cell);
                    if let Some(cell) = fate.cell_after(ground, man).filter(is_free) {
                        let ghost = Stamp::on(cell, man_sprite(man.side, man.facing, Pose::Stand), Layer::Ghost);
                        self.0.push(Stamp { opacity: 0.5, ..ghost });
                    }
                }
                // The window writes the lengths of the two files there.
                Fate::Stopped(Obstacle::File(_)) => {}
                Fate::Stopped(obstacle) => {
                    let stop = match obstacle {
                        Obstacle::Comrade => Stop::Man,
                        Obstacle::Rival => Stop::Contender(man.facing),
                        Obstacle::Swap => Stop::HeadOn,
                        Obstacle::Sandbag | Obstacle::Edge | Obstacle::File(_) => Stop::Wall(man.facing),
                    };
                    self.0.push(between(Sprite::Stop(stop), Layer::Warning));
                }
            }
            self.spotlight(man.cell);
        }
    }

    /// A go, from 0 to 1 of the way through it.
    pub fn in_motion(&mut self, forecast: &Forecast, progress: f32) {
        let stride = [Pose::LeftStep, Pose::RightStep][(progress * 4.0) as usize % 2];
        for &(man, fate) in &forecast.men {
            match fate {
                Fate::Stays => self.man(man, Pose::Stand, 0.0, 1.0),
                Fate::Steps | Fate::Takes(_) => self.man(man, stride, progress, 1.0),
                Fate::BreaksThrough => self.man(man, stride, progress, 1.0 - progress.powi(4)),
                Fate::Stopped(_) => self.man(man, Pose::Stand, 0.3 * progress.min(1.0 - progress), 1.0),
                Fate::Taken => {
                    self.man(man, Pose::Stand, 0.0, (2.0 - 2.0 * progress).min(1.0));
                    self.emote(man.cell, if progress < 0.4 { Emote::Exclamation } else { Emote::Stars });
                }
            }
        }
    }

    /// The winners jump for joy, and the losers show the white flag.
    pub fn after_the_end(&mut self, position: &Position, seconds: f32) {
        let winner = position.outcome().and_then(|outcome| outcome.winner);
        for &man in position.men() {
            let body = Stamp::on(man.cell, man_sprite(man.side, Facing::South, Pose::Stand), Layer::Body);
            if winner == Some(man.side) {
                let beat = seconds * 2.5 + f32::from(man.cell.row + man.cell.column) * 0.2;
                self.0.push(body.moved(Facing::North, 0.2 * (beat * std::f32::consts::PI).sin().abs()));
                self.emote(man.cell, [Emote::Sparkles, Emote::Twinkles][(beat * 2.0) as usize % 2]);
            } else {
                self.0.push(body);
                self.0.extend(winner.map(|_| Stamp::on(man.cell, Sprite::Deserter, Layer::Warning)));
            }
        }
    }
}

/// What the commander of `side` makes of the position that `last` has left. He need not have words for it.
pub fn reaction(name: &str, side: Side, position: &Position, last: Option<&Forecast>) -> Line {
    let line = |mood, words| Line { mood, words };
    if let Some(outcome) = position.outcome() {
        return match outcome.winner {
            None => line(Mood::Puzzled, "Honours even."),
            Some(winner) if winner == side => Character::of(name).says(Occasion::Win),
            Some(_) => Character::of(name).says(Occasion::Defeat),
        };
    }
    let (has_taken, pick) =
        (last.is_some_and(|it| it.taken().count() > 0), position.goes() as usize / 2 % GLOATS.len());
    match Runner::of(position) {
        Some(runner) if runner.man.side == side => line(Mood::Pleased, "Run, lad! Run!"),
        Some(_) => line(Mood::Dismayed, "Somebody stop him!"),
        None if has_taken && position.to_go() == side => line(Mood::Cross, LAMENTS[pick]),
        None if has_taken => line(Mood::Smug, GLOATS[pick]),
        None => line(Mood::Calm, ""),
    }
}
