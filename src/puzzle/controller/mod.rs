//! The one owner of a game's sheet and history, and of what each command does to them.
//!
//! [`Controller::begin`] turns a command into a [`Plan`]. The console runs the plan on plain fields, and the window
//! runs it through its components. [`Controller::commit`] is the only place where the sheet changes, so a plan that is
//! dropped half way leaves the game as it was.

mod event;
mod on_the_way;
mod plan;
mod went_wrong;

use std::ops::ControlFlow;
use std::sync::Arc;

pub use event::{Event, Given};
pub use on_the_way::MetOnTheWay;
pub use plan::Plan;
use plan::Purpose;

use super::Level;
use crate::drill::{
    Edit, Field, History, Instruction, Part, Permitted, Position, Positions, Promotion, Refusal, Refused, Revision,
    Sheet, Step, Watch,
};
use crate::language::{Command, Context, LineError, read_line};

#[derive(Clone, Debug)]
pub struct Controller {
    level: Option<Arc<Level>>,
    history: History,
    /// Where the sheet leads.
    now: Positions,
    /// What `again` gives.
    last: Option<Part>,
}

/// What is to be done about a command.
#[allow(clippy::large_enum_variant, reason = "it is taken apart at once")]
pub enum Begun {
    Work(Plan),
    /// It has ended already, with no change.
    Ended(Event),
    /// `help`, `hint`, `sheet` and `quit` are the caller's business.
    Request,
}

impl Controller {
    /// Carries on with a history, which for an army takes a while.
    pub fn new(level: Option<Arc<Level>>, mut history: History) -> Self {
        Self { level, now: history.present(), history, last: None }
    }

    pub fn of_field(field: Field, seed: u64, promotion: Promotion) -> Self {
        Self::new(None, History::new(field, seed, promotion))
    }

    pub fn of_level(level: Arc<Level>) -> Self {
        let history = level.new_history();
        Self::new(Some(level), history)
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

    pub fn sheet(&self) -> &Sheet {
        self.history.sheet()
    }

    /// One for each squad.
    pub fn positions(&self) -> &[Arc<Position>] {
        &self.now
    }

    /// One for each squad.
    pub fn fields(&self) -> impl Iterator<Item = &Field> {
        self.now.iter().map(|position| &position.field)
    }

    /// The first squad's.
    pub fn field(&self) -> &Field {
        &self.now[0].field
    }

    /// Whether one order may take longer than a frame.
    pub fn is_army(&self) -> bool {
        self.history.starts().iter().any(|field| field.is_army())
    }

    pub fn score(&self) -> u32 {
        self.history.score()
    }

    /// Every squad is on its marks, whatever the score.
    pub fn is_on_marks(&self) -> bool {
        self.level.as_ref().is_some_and(|level| level.is_met(self.fields()))
    }

    /// Every squad is on its marks, within the limit.
    pub fn is_solved(&self) -> bool {
        self.is_on_marks() && self.level.as_ref().is_some_and(|level| level.over_limit(self.score()).is_none())
    }

    /// What a line is read against.
    pub fn context(&self) -> Context<'_> {
        Context { history: &self.history, permitted: self.permitted(), last: self.last }
    }

    /// The line's commands, if every one of them is understood and allowed here.
    pub fn read(&self, line: &str) -> Result<Vec<Command>, LineError> {
        self.read_after(line, self.last)
    }

    /// As [`Controller::read`], for a caller who has orders waiting. `last` is what `again` gives.
    pub fn read_after(&self, line: &str, last: Option<Part>) -> Result<Vec<Command>, LineError> {
        let commands = read_line(line, Context { last, ..self.context() })?;
        if needs_trial(&commands) && !self.is_army() {
            let mut trial = self.clone();
            for command in &commands {
                if let Some(Event::Refused(why)) = trial.apply(command) {
                    return Err(LineError::refused(line, why));
                }
            }
        }
        Ok(commands)
    }

    /// Carries out a command on plain fields. It is `None` for a [`Begun::Request`].
    pub fn apply(&mut self, command: &Command) -> Option<Event> {
        self.apply_watched(command, &mut |_| ControlFlow::Continue(()))
    }

    /// As [`Controller::apply`], for a caller who shows progress or may break off.
    pub fn apply_watched(&mut self, command: &Command, watch: Watch) -> Option<Event> {
        match self.begin(command) {
            Begun::Work(plan) => Some(plan.run(watch).map_or(Event::Interrupted, |plan| self.commit(plan))),
            Begun::Ended(event) => Some(event),
            Begun::Request => None,
        }
    }

    /// Says what a command takes. Until that has been committed or dropped, no other may begin.
    pub fn begin(&mut self, command: &Command) -> Begun {
        self.last = command.part().or(self.last);
        self.plan(command).unwrap_or_else(|refused| Begun::Ended(Event::Refused(refused)))
    }

    fn plan(&self, command: &Command) -> Result<Begun, Refused> {
        let (sheet, done) = (self.sheet(), self.history.done());
        let plan = match command {
            Command::Give(instruction) => match sheet.taught_again(instruction) {
                Some(routine) => return self.plan(&Command::Reteach(routine.clone())),
                None => {
                    self.permitted().check(instruction, sheet.book())?;
                    self.performing(Purpose::Give, instruction)
                }
            },
            Command::Reteach(routine) => self.editing(command, &sheet.reteaching(routine)?)?,
            Command::Edit(edit) => self.editing(command, edit)?,
            Command::Cut => {
                let met = self.goal_on_the_way(0).ok_or(Refusal::NothingToCut)?;
                self.revising(command, met.cut(sheet))
            }
            Command::Undo if done == 0 => return Ok(Begun::Ended(Event::Undo(false))),
            Command::Undo => Plan::replaying(Purpose::Undo, self.history.replay_to(done - 1), self),
            Command::Redo if done == self.history.step_count() => {
                return Ok(Begun::Ended(Event::Redo { moved: false, given: None }));
            }
            Command::Redo => match self.history.step_to(done + 1).0 {
                // Given again, so that the player sees it happen.
                Step::Give(instruction) => self.performing(Purpose::Redo, &instruction),
                _ => Plan::replaying(Purpose::Redo, self.history.replay_to(done + 1), self),
            },
            &Command::Restart(rank) => {
                self.permitted().check_restart(rank)?;
                if !self.history.would_restart(sheet, rank) {
                    return Ok(Begun::Ended(Event::Restart(false)));
                }
                let blank = Sheet::blank(rank.or(sheet.recruited()));
                Plan::replaying(Purpose::Restart(rank), self.history.replay_of(&blank), self)
            }
            Command::Help | Command::Hint | Command::Sheet | Command::Quit => return Ok(Begun::Request),
        };
        Ok(Begun::Work(plan))
    }

    fn performing(&self, purpose: Purpose, instruction: &Instruction) -> Plan {
        Plan::from_the_present(purpose, self).followed_by([instruction.clone()])
    }

    fn editing(&self, command: &Command, edit: &Edit) -> Result<Plan, Refused> {
        Ok(self.revising(command, self.sheet().revised(edit, self.permitted())?))
    }

    fn revising(&self, command: &Command, Revision { kept, rest }: Revision) -> Plan {
        let purpose = Purpose::Edit { command: command.clone(), keep: kept.len() };
        Plan::replaying(purpose, self.history.replay_of(&kept), self).followed_by(rest)
    }

    /// Makes a finished plan part of the game.
    pub fn commit(&mut self, plan: Plan) -> Event {
        let Plan { purpose, mut replayed, positions, mut given, .. } = plan;
        if let Some(replayed) = &mut replayed {
            self.history.keep_passed(replayed);
        }
        let done = self.history.done();
        let event = match purpose {
            Purpose::Give => {
                let Some(given) = given.pop() else { return Event::Interrupted };
                self.history.apply(given.step());
                if !given.is_step() {
                    return Event::Given(given);
                }
                Event::Given(given)
            }
            Purpose::Edit { command, keep } => {
                self.history.apply(Step::Edit { keep, lines: given.iter().map(Given::as_line).collect() });
                Event::Edited { command, first: keep }
            }
            Purpose::Undo => {
                self.history.seek(done - 1);
                Event::Undo(true)
            }
            Purpose::Redo => {
                self.history.seek(done + 1);
                Event::Redo { moved: true, given: given.pop() }
            }
            Purpose::Restart(rank) => {
                self.history.apply(Step::Restart(rank));
                Event::Restart(true)
            }
        };
        self.now = positions;
        self.history.checkpoint(self.now.clone());
        event
    }
}

/// Whether only playing can tell that a later command on the line is allowed. Reading knows neither where a cut falls,
/// nor how far an undo goes back after an order that may change nothing.
fn needs_trial(commands: &[Command]) -> bool {
    let is_undo = |command: &Command| matches!(command, Command::Undo | Command::Redo);
    let may_be_refused = |command: &Command| match command {
        Command::Give(instruction) => instruction.order().is_none(),
        other => matches!(other, Command::Edit(_) | Command::Reteach(_)),
    };
    let has_cut = commands.len() > 1 && commands.contains(&Command::Cut);
    has_cut || commands.iter().skip(1).skip_while(|command| !is_undo(command)).any(may_be_refused)
}
