//! What leaves the window: text and share codes on the clipboard, and GIFs on disk.

use std::sync::atomic::Ordering;

use bevy::prelude::*;

use crate::art::Film;
use crate::files::{share_code, write_grid};
use crate::game::actions::{Ask, Asked, CopyText, ShareAction};
use crate::game::flow::Phase;
use crate::game::platform::files;
use crate::game::session::{ActiveProfile, GameInfo, Preferences};
use crate::game::ui::{Tasks, Toast, deliver, nothing};
use crate::game::yard::{Drill, Present};
use crate::puzzle::Level;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, share.in_set(Phase::Open));
}

fn share(
    mut wishes: Asked<ShareAction>,
    in_play: Query<(&GameInfo, &Drill, &Present)>,
    profile: Res<ActiveProfile>,
    preferences: Res<Preferences>,
    mut tasks: Tasks,
    mut commands: Commands,
) {
    let code = |level: &Level| {
        share_code(level).map(|text| CopyText { text, what: "the share code" }).map_err(|it| it.summary())
    };
    for wish in wishes.read() {
        let copy = match (wish, in_play.single()) {
            (ShareAction::CodeOf(level), _) => code(level),
            (_, Err(_)) => continue,
            (ShareAction::Code, Ok((_, drill, _))) => {
                drill.level.as_deref().map_or(Err("Only a level has a share code.".into()), code)
            }
            (ShareAction::Field, Ok((.., present))) => {
                Ok(CopyText { text: write_grid(present.field()), what: "the field" })
            }
            (_, Ok((_, drill, _))) if drill.history.score() == 0 => Err("No order has been given yet.".into()),
            (ShareAction::Orders, Ok((_, drill, _))) => {
                let text =
                    drill.history.orders().iter().map(|order| order.wording(preferences.polite) + "\n").collect();
                Ok(CopyText { text, what: "the orders" })
            }
            (ShareAction::Gif, Ok((info, Drill { level, history }, _))) => {
                let film = Film {
                    start: history.origin(),
                    goal: level.as_ref().map(|level| level.goal.clone()),
                    scenery: info.scenery,
                    title: info.name.clone(),
                    commander: profile.commander(),
                    orders: history.orders(),
                    promotion: history.promotion(),
                    seed: history.seed(),
                    polite: preferences.polite,
                };
                let folder = profile.store.exports();
                tasks.cancellable("Filming…", move |cancel| {
                    let mut gif = Vec::new();
                    match film.write_gif(&mut gif) {
                        _ if cancel.load(Ordering::Relaxed) => nothing(),
                        Ok(_) => deliver(Toast::of(files::export(&folder, &film.title, "gif", &gif))),
                        Err(error) => deliver(Toast::warning(format!("The GIF could not be made: {error}"))),
                    }
                });
                continue;
            }
        };
        match copy {
            Ok(copy) => commands.ask(copy),
            Err(fault) => _ = commands.write_message(Toast::warning(fault)),
        }
    }
}
