//! What a player can ask for. Keys, buttons and menus all give an [`PlayerAction`], and one table says which key gives which.
//!
//! Actions come in groups, and one system handles each group. A screen asks for another screen by an action too.

mod classroom;
mod focus;
mod groups;
mod router;
mod sheet;
mod table;
mod versus;

use std::marker::PhantomData;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
pub use classroom::{ClassroomAction, MakerAction, MarksAction};
pub use focus::{Focus, Place, Wait};
pub use groups::*;
pub use router::{KeyQueue, TextInput, one_line};
pub use sheet::{SheetAction, SheetRow, TimelineAction};
pub use table::{Binding, Chord, binding, bindings, bound_to};
pub use versus::{GoAction, MatchAction, PairingAction, VersusAction};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PlayerAction>().add_plugins((focus::plugin, router::plugin));
}

/// One group of [`PlayerAction`].
pub trait Group: Send + Sync + 'static {
    fn within(action: &PlayerAction) -> Option<&Self>;
}

macro_rules! actions {
    ($($variant:ident($group:ty),)*) => {
        #[derive(Message, Clone, Debug, PartialEq)]
        pub enum PlayerAction {
            $($variant($group),)*
        }
        $(
            impl From<$group> for PlayerAction {
                fn from(action: $group) -> Self {
                    Self::$variant(action)
                }
            }

            impl Group for $group {
                fn within(action: &PlayerAction) -> Option<&Self> {
                    if let PlayerAction::$variant(action) = action { Some(action) } else { None }
                }
            }
        )*
    };
}

actions! {
    Arcade(ArcadeAction),
    Bar(BarAction),
    BeginAgain(BeginAgain),
    CancelTask(CancelTask),
    Classroom(ClassroomAction),
    CopyText(CopyText),
    Course(ShowCourse),
    Cursor(MoveCursor),
    Daily(DailyAction),
    Dialog(DialogAction),
    Drill(DrillAction),
    Edit(EditDraft),
    Ending(ShowEnding),
    Generate(GenerateAction),
    Go(GoAction),
    Line(LineAction),
    Maker(MakerAction),
    Map(MapAction),
    Marks(MarksAction),
    Match(MatchAction),
    NextLevel(NextLevel),
    Open(OpenAction),
    Page(ShowPage),
    Pairing(PairingAction),
    Parade(ParadeAction),
    Play(PlayAction),
    Profile(ProfileAction),
    Select(SelectAction),
    Setting(ChangeSetting),
    Share(ShareAction),
    SkipCelebration(SkipCelebration),
    StopWatching(StopWatching),
    Training(TrainingAction),
    Transfer(TransferAction),
    Sheet(SheetAction),
    Timeline(TimelineAction),
    Versus(VersusAction),
    View(ViewAction),
    Workshop(WorkshopAction),
}

/// The actions of one group that have arrived since the system last ran.
#[derive(SystemParam)]
pub struct Asked<'w, 's, G: Group> {
    actions: MessageReader<'w, 's, PlayerAction>,
    group: PhantomData<G>,
}

impl<G: Group> Asked<'_, '_, G> {
    pub fn read(&mut self) -> impl Iterator<Item = &G> {
        self.actions.read().filter_map(G::within)
    }
}

/// Lets a system ask for an action, as a key would.
pub trait Ask {
    fn ask(&mut self, action: impl Into<PlayerAction>);
}

impl Ask for Commands<'_, '_> {
    fn ask(&mut self, action: impl Into<PlayerAction>) {
        self.write_message(action.into());
    }
}
