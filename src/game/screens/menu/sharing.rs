//! What leaves the window: text and share codes on the clipboard, and GIFs on disk.

use bevy::prelude::*;

use crate::art::Film;
use crate::files::{share_code, write_grid};
use crate::game::actions::{Ask, Asked, CopyText, ShareAction};
use crate::game::flow::Phase;
use crate::game::platform::{code_or_link, files, shareable};
use crate::game::session::{ActiveProfile, GameInfo, Preferences};
use crate::game::soldiers::{Drill, Snapshot};
use crate::game::ui::{Tasks, Toast, deliver, nothing};
use crate::puzzle::Level;
use crate::requests::Gif;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, share.in_set(Phase::Open));
}

fn share(
    mut wishes: Asked<ShareAction>,
    in_play: Query<(&GameInfo, &Drill, &Snapshot)>,
    profile: Res<ActiveProfile>,
    preferences: Res<Preferences>,
    mut tasks: Tasks,
    mut commands: Commands,
) {
    let code = |level: &Level| {
        let what = code_or_link("the share code", "the link");
        share_code(level).map(|code| CopyText { text: shareable(code), what }).map_err(|it| it.summary())
    };
    for wish in wishes.read() {
        let copy = match (wish, in_play.single()) {
            (ShareAction::CodeOf(level), _) => code(level),
            (_, Err(_)) => continue,
            (ShareAction::Code, Ok((_, drill, _))) => drill.level().map_or(
                Err(code_or_link("Only a level has a share code.", "Only a level has a link.").into()),
                |level| code(level),
            ),
            (ShareAction::Field, Ok((.., snapshot))) => {
                let fields: Vec<String> = snapshot.squads.iter().map(|squad| write_grid(squad.field())).collect();
                Ok(CopyText {
                    text: fields.join("\n"),
                    what: if fields.len() == 1 { "the field" } else { "the fields" },
                })
            }
            (_, Ok((_, drill, _))) if drill.history().score() == 0 => Err("No order has been given yet.".into()),
            (ShareAction::Orders, Ok((_, drill, _))) => {
                let text =
                    drill.history().orders().iter().map(|order| order.wording(preferences.voice()) + "\n").collect();
                Ok(CopyText { text, what: "the orders" })
            }
            (ShareAction::Gif, Ok((info, drill, _))) => {
                let (level, history) = (drill.level(), drill.history());
                let film = Film {
                    scenery: info.scenery,
                    title: info.name.clone(),
                    commander: profile.commander(),
                    orders: history.orders(),
                    promotion: history.promotion(),
                    seed: history.seed(),
                    voice: preferences.voice(),
                    ..Film::of(level.map(|level| &**level), || history.start_positions()[0].field.clone())
                };
                let (folder, title) = (profile.store.exports(), film.title.clone());
                tasks.request("Filming…", Gif(film), move |made| match made {
                    None => nothing(),
                    Some(Ok(gif)) => deliver(Toast::of(files::export(&folder, &title, "gif", &gif.0))),
                    Some(Err(error)) => deliver(Toast::warning(format!("The GIF could not be made: {error}"))),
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
