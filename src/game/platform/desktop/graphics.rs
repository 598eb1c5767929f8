//! Bevy's renderer, on OpenGL where the machine has no Vulkan.
//!
//! Bevy 0.19.1 does not tell wgpu which display it is on. OpenGL needs to know, or it finds no way to show a frame.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper};
use bevy::render::settings::RenderCreation;
use bevy::tasks::block_on;
use bevy::winit::DisplayHandleWrapper;
use wgpu::{Backends, DeviceDescriptor, Instance, InstanceDescriptor, InstanceFlags};

/// Takes the place of `RenderPlugin`, which must be set up before there is a display to ask for.
pub struct Graphics;

impl Plugin for Graphics {
    fn build(&self, app: &mut App) {
        let render_creation = opengl_fallback(app.world().resource()).unwrap_or_default();
        // Frames are drawn only on demand, so the first one must already be complete.
        app.add_plugins(RenderPlugin { render_creation, synchronous_pipeline_compilation: true, ..default() });
    }
}

/// `None` leaves the choice to Bevy, and with it the report that there is no adapter at all.
fn opengl_fallback(display: &DisplayHandleWrapper) -> Option<RenderCreation> {
    let instance = |backends| {
        let on_display = InstanceDescriptor::new_with_display_handle(Box::new(display.0.clone()));
        Instance::new(InstanceDescriptor { backends, flags: InstanceFlags::empty(), ..on_display })
    };
    if !cfg!(target_os = "linux") || block_on(instance(Backends::VULKAN).request_adapter(&default())).is_ok() {
        return None;
    }
    let instance = instance(Backends::GL);
    let adapter = block_on(instance.request_adapter(&default())).ok()?;
    let wanted =
        DeviceDescriptor { required_features: adapter.features(), required_limits: adapter.limits(), ..default() };
    let (device, queue) = block_on(adapter.request_device(&wanted)).ok()?;
    Some(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}
