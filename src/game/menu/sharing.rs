//! What leaves the window: text and share codes on the clipboard, and GIFs on disk.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;

use crate::art::Film;
use crate::files::{file_stem, share_code, write_atomically, write_grid};
use crate::game::Phase;
use crate::game::errand::{Errands, deliver};
use crate::game::input::Copy;
use crate::game::session::{Career, Posting, Preferences};
use crate::game::toast::Toast;
use crate::game::yard::{Drill, Present};
use crate::puzzle::Level;

pub fn plugin(app: &mut App) {
    app.add_message::<Share>().add_systems(Update, share.in_set(Phase::Open));
}

/// All but `CodeOf` are about the drill in play.
#[derive(Message, Clone)]
pub enum Share {
    Orders,
    Field,
    Code,
    CodeOf(Arc<Level>),
    Gif,
}

/// A file in `folder` named after the title, and numbered if that name is taken.
pub fn unused_path(folder: &Path, title: &str, ending: &str) -> PathBuf {
    let stem = file_stem(title);
    let numbered = (2..).map(|number| format!("{stem}-{number}"));
    let mut paths = [stem.clone()].into_iter().chain(numbered).map(|name| folder.join(format!("{name}.{ending}")));
    paths.find(|path| !path.exists()).unwrap_or_default()
}

fn share(
    mut wishes: MessageReader<Share>,
    in_play: Query<(&Posting, &Drill, &Present)>,
    career: Res<Career>,
    preferences: Res<Preferences>,
    mut copies: MessageWriter<Copy>,
    mut toasts: MessageWriter<Toast>,
    mut errands: Errands,
) {
    let code = |level: &Level| {
        share_code(level).map(|text| Copy { text, what: "the share code" }).map_err(|error| error.summary())
    };
    for wish in wishes.read() {
        let copy = match (wish, in_play.single()) {
            (Share::CodeOf(level), _) => code(level),
            (_, Err(_)) => continue,
            (Share::Code, Ok((_, drill, _))) => {
                drill.level.as_deref().map_or(Err("Only a level has a share code.".into()), code)
            }
            (Share::Field, Ok((.., present))) => Ok(Copy { text: write_grid(present.field()), what: "the field" }),
            (_, Ok((_, drill, _))) if drill.history.orders().is_empty() => Err("No order has been given yet.".into()),
            (Share::Orders, Ok((_, drill, _))) => {
                let text =
                    drill.history.orders().iter().map(|order| order.wording(preferences.polite) + "\n").collect();
                Ok(Copy { text, what: "the orders" })
            }
            (Share::Gif, Ok((posting, Drill { level, history }, _))) => {
                let film = Film {
                    start: history.origin(),
                    goal: level.as_ref().map(|level| level.goal.clone()),
                    title: posting.name.clone(),
                    commander: career.commander(),
                    orders: history.orders(),
                    promotion: history.promotion(),
                    seed: history.seed(),
                    polite: preferences.polite,
                };
                let path = unused_path(&career.store.exports(), &posting.name, "gif");
                errands.offer("Filming…", move |cancel| {
                    let wanted = || !cancel.load(std::sync::atomic::Ordering::Relaxed);
                    deliver(
                        export(&film, &path, wanted)
                            .map_or_else(Toast::warning, |()| Toast::news(format!("Saved {}", path.display()))),
                    )
                });
                continue;
            }
        };
        match copy {
            Ok(copy) => _ = copies.write(copy),
            Err(fault) => _ = toasts.write(Toast::warning(fault)),
        }
    }
}

fn export(film: &Film, path: &Path, still_wanted: impl Fn() -> bool) -> Result<(), String> {
    let mut gif = Vec::new();
    film.write_gif(&mut gif).map_err(|error| format!("The GIF could not be made: {error}"))?;
    let written = if still_wanted() { write_atomically(path, &gif) } else { Ok(()) };
    written.map_err(|error| format!("{} could not be written: {error}", path.display()))
}
