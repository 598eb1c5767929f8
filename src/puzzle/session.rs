//! A game without a window: the position, its history, and the lines of orders that change them. Whatever plays or marks
//! a script does so through it, so that all count and refuse alike.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::Level;
use crate::drill::{
    Account, Field, History, Instruction, Part, Permitted, Position, Progress, Promotion, Refusal, Routine,
};
use crate::language::Voice;
use crate::language::{Command, Context, LineError, read_line};

/// It is asked after every stage and beat whether to go on.
type Watch<'a> = &'a mut dyn FnMut(Progress) -> ControlFlow<()>;

#[derive(Clone)]
pub struct Session {
    level: Option<Arc<Level>>,
    history: History,
    now: Arc<Position>,
    last: Option<Part>,
}

/// What a command did to the game. Undo, redo and restart tell whether there was anything to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Given(Account),
    Retaught(Arc<Routine>),
    Undo(bool),
    Redo(bool),
    Restart(bool),
    /// Nothing has changed. [`Session::read`] foresees this, unless an undo on the same line has misled it.
    Refused(Refusal),
    /// The watcher broke it off, and nothing has changed.
    Interrupted,
}

impl Event {
    /// The canonical wording of what was done; `None` if nothing was.
    pub fn wording(&self, voice: Voice) -> Option<String> {
        let command = match self {
            Self::Given(account) => Command::Give(account.instruction()),
            Self::Retaught(routine) => Command::Reteach(routine.clone()),
            Self::Undo(_) => Command::Undo,
            Self::Redo(_) => Command::Redo,
            Self::Restart(_) => Command::Restart(None),
            Self::Refused(_) | Self::Interrupted => return None,
        };
        Some(command.wording(voice))
    }
}

impl Session {
    pub fn of_field(field: Field, seed: u64, promotion: Promotion) -> Self {
        let now = Arc::new(Position::new(field.clone(), seed));
        Self { level: None, history: History::new(field, seed, promotion), now, last: None }
    }

    pub fn of_level(level: Arc<Level>) -> Self {
        Self { level: Some(level.clone()), ..Self::of_field(level.first().field.clone(), 0, Promotion::Off) }
    }

    pub fn level(&self) -> Option<&Arc<Level>> {
        self.level.as_ref()
    }

    pub fn permitted(&self) -> Permitted {
        self.level.as_ref().map_or(Permitted::BareField, |level| level.permitted())
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn position(&self) -> &Arc<Position> {
        &self.now
    }

    pub fn field(&self) -> &Field {
        &self.now.field
    }

    pub fn is_solved(&self) -> bool {
        self.level.as_ref().is_some_and(|level| level.first().goal.is_met(self.field()))
    }

    pub fn score(&self) -> u32 {
        self.history.score()
    }

    /// The line's commands, if every one of them is understood and allowed here.
    pub fn read(&self, line: &str) -> Result<Vec<Command>, LineError> {
        read_line(line, Context { history: &self.history, permitted: self.permitted(), last: self.last })
    }

    /// Carries out a command from [`Session::read`]. `help`, `hint` and `quit` are the caller's business.
    pub fn apply(&mut self, command: &Command) -> Option<Event> {
        self.apply_watched(command, &mut |_| ControlFlow::Continue(()))
    }

    /// As [`Session::apply`], for a caller who shows progress or may break off.
    pub fn apply_watched(&mut self, command: &Command, watch: Watch) -> Option<Event> {
        let done = self.history.done();
        Some(match command {
            Command::Give(instruction) => {
                self.last = instruction.part().or(self.last);
                self.give(instruction, watch).map_or_else(|stop| stop, Event::Given)
            }
            Command::Reteach(routine) => self.reteach(routine, watch).unwrap_or_else(|stop| stop),
            Command::Undo => Event::Undo(done.checked_sub(1).is_some_and(|before| self.seek(before))),
            Command::Redo => Event::Redo(self.seek(done + 1)),
            Command::Restart(rank) => Event::Restart(self.history.restart(*rank) && self.seek(done + 1)),
            Command::Edit(_) | Command::Cut | Command::Sheet | Command::Help | Command::Hint | Command::Quit => {
                return None;
            }
        })
    }

    /// The error is the event that says why nothing has changed.
    #[allow(clippy::result_large_err, reason = "an account is as large")]
    fn give(&mut self, instruction: &Instruction, watch: Watch) -> Result<Account, Event> {
        self.permitted().check(instruction, &self.now.book).map_err(Event::Refused)?;
        let after = self.now.after(instruction, self.history.promotion(), watch).map_err(Event::Refused)?;
        let (position, account) = after.ok_or(Event::Interrupted)?;
        if account.is_step() {
            self.history.record(account.instruction());
            self.settle_on(position);
        }
        Ok(account)
    }

    /// The history is touched only once all is worked out, so that the game is as it was if that is broken off.
    #[allow(clippy::result_large_err, reason = "the other event is as large")]
    fn reteach(&mut self, routine: &Arc<Routine>, watch: Watch) -> Result<Event, Event> {
        let revision = self.history.revise(routine.clone(), self.permitted()).map_err(Event::Refused)?;
        let (mut position, mut steps) = (self.history.position_at(revision.back_to), Vec::new());
        for instruction in &revision.instructions {
            let after = position.after(instruction, self.history.promotion(), watch).map_err(Event::Refused)?;
            let (next, account) = after.ok_or(Event::Interrupted)?;
            steps.extend(account.is_step().then(|| account.instruction()));
            position = next;
        }
        self.seek(revision.back_to);
        steps.into_iter().for_each(|step| self.history.record(step));
        self.settle_on(position);
        Ok(Event::Retaught(routine.clone()))
    }

    fn settle_on(&mut self, position: Position) {
        self.now = Arc::new(position);
        self.history.checkpoint(self.now.clone());
    }

    /// Goes to the position after `done` steps, if there are that many.
    fn seek(&mut self, done: usize) -> bool {
        let exists = done <= self.history.steps().len();
        if exists {
            let replayed = self.history.replay_to(done).run();
            self.now = self.history.arrive(replayed);
        }
        exists
    }
}
