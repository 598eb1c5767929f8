//! A field from far out: one picture of the part in view, with a tile for each soldier, coloured by facing.

use bevy::image::ImageSampler;
use bevy::prelude::*;

use super::tiles::{Tile, Tiles};
use super::{Draw, Pane, Panes, Source, Squads};
use crate::game::flow::Screen;
use crate::game::soldiers::SoldierQuery;
use crate::game::ui::{Atlas, Frame};
use crate::puzzle::MOST_SQUADS;

pub fn plugin(app: &mut App) {
    for squad in 0..MOST_SQUADS {
        app.world_mut().spawn((FarView { squad, painted: None }, Sprite::default(), Visibility::Hidden));
    }
    app.add_systems(PostUpdate, (hide, repaint.run_if(in_state(Screen::Drill))).chain().in_set(Draw::Sprites));
}

#[derive(Component)]
struct FarView {
    squad: usize,
    /// What it shows, unless that is out of date. The number counts the showings of an unfinished march.
    painted: Option<(Pane, Source, u32)>,
}

fn far_pane(panes: &Panes, squad: usize) -> Option<&Pane> {
    panes.shown.iter().find(|pane| pane.squad == squad && !pane.lens.is_close())
}

fn hide(views: Query<(&mut FarView, &mut Visibility)>, panes: Query<&Panes>, screen: Res<State<Screen>>) {
    let panes = panes.single().ok().filter(|_| **screen == Screen::Drill);
    for (mut view, mut visibility) in views {
        if panes.is_some_and(|panes| far_pane(panes, view.squad).is_some()) {
            visibility.set_if_neq(Visibility::Inherited);
        } else {
            visibility.set_if_neq(Visibility::Hidden);
            view.painted = None;
        }
    }
}

fn repaint(
    views: Query<(&mut FarView, &mut Sprite, &mut Transform)>,
    squads: Squads,
    panes: Single<&Panes>,
    men: Query<SoldierQuery>,
    frame: Res<Frame>,
    mut images: ResMut<Assets<Image>>,
) {
    for (mut view, mut sprite, mut transform) in views {
        let Some(pane) = far_pane(&panes, view.squad) else { continue };
        if squads.is_changed() {
            view.painted = None;
        }
        let wanted = Some((*pane, squads.source(), squads.underway.times_shown()));
        if view.painted == wanted || squads.underway.is_half_done() {
            continue;
        }
        view.painted = wanted;

        let (lens, [rows, columns]) = (&pane.lens, pane.lens.field_in_view());
        let picture = tiles_of(&squads, pane, &men).paint(lens.cell);
        let size = picture.size.as_vec2() * picture.pixels_to_a_texel;
        let middle = lens.pixel(rows.start.into(), columns.start.into()) + size / 2.0 - frame.pixels / 2.0;
        let image = images.add(Atlas::image(picture.size, picture.rgba, ImageSampler::nearest()));
        *sprite = Sprite { image, custom_size: Some(size), ..default() };
        // In front of the verge, which another squad's close view may have laid.
        *transform = Transform::from_xyz(middle.x, -middle.y, 500.0);
    }
}

fn tiles_of(squads: &Squads, pane: &Pane, men: &Query<SoldierQuery>) -> Tiles {
    let (field, [rows, columns]) = (squads.field(pane.squad), pane.lens.field_in_view());
    let mut tiles = Tiles::new(rows, columns);
    field.ground().features().for_each(|(cell, terrain)| tiles.set(cell, Tile::terrain(terrain)));
    squads.goal(pane.squad).iter().flat_map(|goal| goal.marks()).for_each(|mark| tiles.set(mark.cell, Tile::MARK));
    if pane.lens.shows_goal {
        return tiles;
    }
    if squads.source() != Source::Entities {
        field.soldiers().iter().for_each(|&soldier| tiles.set(soldier.cell, Tile::soldier(soldier, false)));
        return tiles;
    }
    let (preview, formation) = (&*squads.preview, squads.present_formation(pane.squad));
    let singles_out = preview.first.is_some();
    // A lone army is spared a look at a million indices.
    let is_alone = squads.count() == 1;
    men.iter().for_each(|man| {
        if let Some(soldier) = man.on_field().filter(|_| is_alone || man.squad.index() == pane.squad) {
            tiles.set(soldier.cell, Tile::soldier(soldier, singles_out && !preview.addresses(formation, soldier)));
        }
    });
    tiles
}
