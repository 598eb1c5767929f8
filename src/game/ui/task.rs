//! Work that the player waits for, such as reading a file. The window goes on drawing, and keys wait their turn.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Id, Modal};

use super::{Egui, Style, Toast, Widgets, card, colour};
use crate::art::palette::Ink;
use crate::game::actions::{Asked, CancelTask, Focus, PlayerAction, Wait};
use crate::game::flow::{Layer, Phase};
use crate::game::platform::clock::Instant;
use crate::game::platform::files::Choice;
use crate::game::platform::{Awake, Job, Workers};
use crate::requests::Request;

/// A shorter wait passes without a sign, which would only flicker.
const UNNOTICED: Duration = Duration::from_millis(250);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (hold_keys.in_set(Phase::Gather), finish_tasks.in_set(Phase::Navigate)));
    app.add_systems(EguiPrimaryContextPass, draw_sign.in_set(Layer::Notice));
}

/// What a task does to the world when it ends.
pub type Delivery = Box<dyn FnOnce(&mut World) + Send>;

/// A delivery that is one message.
pub fn deliver(message: impl Message) -> Delivery {
    Box::new(|world| _ = world.write_message(message))
}

pub fn nothing() -> Delivery {
    Box::new(|_| {})
}

/// A delivery that is one action.
pub fn ask(action: impl Into<PlayerAction>) -> Delivery {
    deliver(action.into())
}

/// The same delivery, with warnings for the player.
pub fn with_notices(delivery: Delivery, notices: Vec<String>) -> Delivery {
    Box::new(|world| {
        world.write_message_batch(notices.into_iter().map(Toast::warning));
        delivery(world);
    })
}

#[derive(Component)]
pub struct ModalTask {
    label: &'static str,
    began: Instant,
    job: Job<Delivery>,
    wait: Wait,
}

#[derive(SystemParam)]
pub struct Tasks<'w, 's> {
    workers: Res<'w, Workers>,
    commands: Commands<'w, 's>,
}

impl Tasks<'_, '_> {
    /// Work that Esc may abandon, since it changes nothing until it is delivered.
    pub fn cancellable(
        &mut self,
        label: &'static str,
        work: impl FnOnce(Arc<AtomicBool>) -> Delivery + Send + 'static,
    ) {
        self.wait_for(label, self.workers.start(work), Wait::Cancellable);
    }

    /// Slow work, which Esc may abandon.
    pub fn request<R: Request>(
        &mut self,
        label: &'static str,
        request: R,
        then: impl FnOnce(R::Answer) -> Delivery + Send + 'static,
    ) {
        self.wait_for(label, self.workers.request(request, then), Wait::Cancellable);
    }

    /// Lets the player choose with the system's own dialog.
    pub fn choose(&mut self, choice: Choice, then: impl FnOnce(PathBuf) -> Delivery + Send + 'static) {
        let job = self.workers.choose(choice, |path| path.map_or_else(nothing, then));
        self.wait_for("Choosing…", job, Wait::Cancellable);
    }

    /// Work that must finish.
    pub fn required(&mut self, label: &'static str, work: impl FnOnce() -> Delivery + Send + 'static) {
        self.wait_for(label, self.workers.start(|_| work()), Wait::Required);
    }

    fn wait_for(&mut self, label: &'static str, job: Job<Delivery>, wait: Wait) {
        self.commands.spawn(ModalTask { label, began: Instant::now(), job, wait });
    }
}

fn hold_keys(tasks: Query<&ModalTask>, mut focus: ResMut<Focus>) {
    tasks.iter().for_each(|task| focus.wait = task.wait);
}

fn finish_tasks(
    mut cancels: Asked<CancelTask>,
    tasks: Query<(Entity, &ModalTask)>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let is_cancelled = cancels.read().count() > 0;
    for (entity, task) in &tasks {
        if is_cancelled && task.wait == Wait::Cancellable {
            commands.entity(entity).despawn();
        } else if let Some(ended) = task.job.take() {
            commands.entity(entity).despawn();
            commands.queue(ended.unwrap_or_else(|crashed| deliver(Toast::warning(crashed))));
            awake.stay();
        } else if task.began.elapsed() < UNNOTICED {
            awake.stay();
        }
    }
}

fn draw_sign(egui: Res<Egui>, tasks: Query<&ModalTask>) {
    let Some(task) = tasks.iter().find(|task| task.began.elapsed() >= UNNOTICED) else { return };
    let sign = Modal::new(Id::new(task.label)).frame(card(Ink::GOLD, Ink::PANEL).inner_margin(20));
    sign.backdrop_color(colour(Ink::NIGHT).gamma_multiply(0.9)).show(&egui, |ui| {
        ui.set_width(400.0);
        ui.words(task.label, Style::heading(Ink::GOLD).centred());
        ui.vertical_centered(|ui| match task.wait {
            Wait::Cancellable => ui.key_button("Esc", "Cancel", CancelTask),
            _ => ui.words("One moment", Style::body(Ink::DIM)),
        });
    });
}

#[cfg(test)]
mod tests {
    use bevy::ecs::system::RunSystemOnce;

    use super::*;

    #[test]
    fn a_task_that_panics_lets_the_keys_go_and_says_so() {
        let mut app = App::new();
        app.add_plugins((crate::game::rules_plugin, plugin)).init_resource::<Focus>();
        app.add_message::<PlayerAction>().add_message::<Toast>();
        app.world_mut().run_system_once(|mut tasks: Tasks| tasks.required("", || panic!("on purpose"))).unwrap();
        while app.world_mut().query::<&ModalTask>().iter(app.world()).count() > 0 {
            app.update();
        }
        assert!(app.world_mut().resource_mut::<Messages<Toast>>().drain().any(|toast| toast.is_warning));
    }
}
