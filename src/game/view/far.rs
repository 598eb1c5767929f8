//! The field from far out: one picture of the part in view, with a tile for each soldier, coloured by facing.

use bevy::image::ImageSampler;
use bevy::prelude::*;

use super::tiles::{Tile, Tiles};
use super::{Draw, Lens, Preview};
use crate::game::flow::Screen;
use crate::game::soldiers::{Drill, Snapshot, SoldierQuery, Underway};
use crate::game::ui::{Atlas, Frame};

pub fn plugin(app: &mut App) {
    app.world_mut().spawn((FarView { stale: true, times_shown: 0 }, Sprite::default(), Visibility::Hidden));
    app.add_systems(
        PostUpdate,
        (notice_changes, repaint.run_if(in_state(Screen::Drill))).chain().in_set(Draw::Sprites),
    );
}

#[derive(Component)]
struct FarView {
    stale: bool,
    /// Of the unfinished march, when it was painted.
    times_shown: u32,
}

fn notice_changes(
    view: Single<(&mut FarView, &mut Visibility)>,
    drill: Option<Single<(Ref<Snapshot>, Ref<Preview>, &Underway)>>,
    lens: Single<Ref<Lens>>,
    screen: Res<State<Screen>>,
) {
    let (mut view, mut visibility) = view.into_inner();
    let drill = drill.filter(|_| **screen == Screen::Drill && !lens.is_close());
    visibility.set_if_neq(if drill.is_some() { Visibility::Inherited } else { Visibility::Hidden });
    let painted = view.times_shown;
    view.stale |= lens.is_changed()
        || drill.is_none_or(|drill| drill.0.is_changed() || drill.1.is_changed() || drill.2.times_shown() != painted);
}

fn repaint(
    view: Single<(&mut FarView, &mut Sprite, &mut Transform)>,
    drill: Single<(&Drill, &Snapshot, &Preview, &Underway)>,
    men: Query<SoldierQuery>,
    lens: Single<&Lens>,
    frame: Res<Frame>,
    mut images: ResMut<Assets<Image>>,
) {
    let ((mut view, mut sprite, mut transform), (drill, present, preview, underway)) = (view.into_inner(), *drill);
    if !view.stale || lens.is_close() || underway.is_half_done() {
        return;
    }
    *view = FarView { stale: false, times_shown: underway.times_shown() };

    let [rows, columns] = lens.field_in_view();
    let mut tiles = Tiles::new(rows.clone(), columns.clone());
    present.field().ground().features().for_each(|(cell, terrain)| tiles.set(cell, Tile::terrain(terrain)));
    drill.level.iter().flat_map(|level| level.first().goal.marks()).for_each(|mark| tiles.set(mark.cell, Tile::MARK));
    let singles_out = preview.first.is_some();
    men.iter().for_each(|man| {
        if let Some(soldier) = man.on_field().filter(|_| !lens.shows_goal) {
            tiles.set(soldier.cell, Tile::soldier(soldier, singles_out && !preview.addresses(present, soldier)));
        }
    });

    let picture = tiles.paint(lens.cell);
    let size = picture.size.as_vec2() * picture.pixels_to_a_texel;
    let middle = lens.pixel(rows.start.into(), columns.start.into()) + size / 2.0 - frame.pixels / 2.0;

    let image = images.add(Atlas::image(picture.size, picture.rgba, ImageSampler::nearest()));
    *sprite = Sprite { image, custom_size: Some(size), ..default() };
    *transform = Transform::from_xyz(middle.x, -middle.y, 0.0);
}
