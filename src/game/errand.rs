//! Work that the player waits for, such as reading a file. The window goes on drawing, and keys wait their turn.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Rect, vec2};

use super::Phase;
use super::look::{Easel, Layer, Style};
use super::toast::Toast;
use super::wake::{Awake, Job, Workers};
use crate::art::palette::Ink;

/// A shorter wait passes without a sign, which would only flicker.
const UNNOTICED: Duration = Duration::from_millis(250);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, finish_errands.in_set(Phase::Input));
    app.add_systems(EguiPrimaryContextPass, draw_sign.in_set(Layer::Sign));
}

/// What an errand does to the world when it returns.
pub type Delivery = Box<dyn FnOnce(&mut World) + Send>;

/// A delivery that is one message.
pub fn deliver(message: impl Message) -> Delivery {
    Box::new(|world| {
        world.write_message(message);
    })
}

/// The same delivery, with warnings for the player.
pub fn with_notices(delivery: Delivery, notices: Vec<String>) -> Delivery {
    Box::new(|world| {
        world.write_message_batch(notices.into_iter().map(Toast::warning));
        delivery(world);
    })
}

#[derive(Component)]
pub struct Errand {
    label: &'static str,
    began: Instant,
    job: Job<Delivery>,
    /// Whether Esc may abandon it.
    pub optional: bool,
}

#[derive(SystemParam)]
pub struct Errands<'w, 's> {
    workers: Res<'w, Workers>,
    commands: Commands<'w, 's>,
}

impl Errands<'_, '_> {
    /// Work that Esc may abandon, since it changes nothing until it is delivered.
    pub fn offer(&mut self, label: &'static str, work: impl FnOnce(Arc<AtomicBool>) -> Delivery + Send + 'static) {
        self.commands.spawn(Errand { label, began: Instant::now(), job: self.workers.start(work), optional: true });
    }

    /// Work that must finish.
    pub fn insist(&mut self, label: &'static str, work: impl FnOnce() -> Delivery + Send + 'static) {
        self.commands.spawn(Errand {
            label,
            began: Instant::now(),
            job: self.workers.start(|_| work()),
            optional: false,
        });
    }
}

fn finish_errands(errands: Query<(Entity, &Errand)>, mut awake: ResMut<Awake>, mut commands: Commands) {
    for (entity, errand) in &errands {
        if let Some(delivery) = errand.job.take() {
            commands.entity(entity).despawn();
            commands.queue(delivery);
            awake.stay();
        } else if errand.began.elapsed() < UNNOTICED {
            awake.stay();
        }
    }
}

fn draw_sign(mut easel: Easel, errands: Query<&Errand>) {
    let Some(errand) = errands.iter().next() else { return };
    let mut pen = easel.pen("errand");
    pen.block_pointer();
    if errand.began.elapsed() >= UNNOTICED {
        pen.shade();
        let sign = Rect::from_center_size(pen.window().center(), vec2(480.0, 92.0));
        pen.plate(sign, Ink::GOLD);
        pen.text(sign.center() - vec2(0.0, 12.0), Align2::CENTER_CENTER, errand.label, Style::heading(Ink::GOLD));
        let advice = if errand.optional { "Esc cancels" } else { "One moment" };
        pen.text(sign.center() + vec2(0.0, 18.0), Align2::CENTER_CENTER, advice, Style::body(Ink::DIM));
    }
}
