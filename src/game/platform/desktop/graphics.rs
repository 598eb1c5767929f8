//! Bevy's renderer, on OpenGL where the machine has no Vulkan.
//!
//! Bevy 0.19.1 does not tell wgpu which display it is on. OpenGL needs to know, or it finds no way to show a frame.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::render::renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper};
use bevy::render::settings::{RenderCreation, WgpuSettings};
use bevy::tasks::block_on;
use bevy::winit::DisplayHandleWrapper;
use wgpu::{Backends, DeviceDescriptor, Instance, InstanceDescriptor, InstanceFlags, MemoryHints};

use crate::game::platform::renderer;

/// Takes the place of `RenderPlugin`, which must be set up before there is a display to ask for.
pub struct Graphics;

impl Plugin for Graphics {
    fn build(&self, app: &mut App) {
        let display = app.world().resource();
        // The default takes memory in blocks of 128 MB, which every new size of the window fills a little more.
        let settings = WgpuSettings { memory_hints: MemoryHints::MemoryUsage, ..default() };
        // `WGPU_BACKEND=gl` rules Vulkan out, for an old card on which only OpenGL is done in hardware.
        let vulkan = settings.backends.unwrap_or_default() & Backends::VULKAN;
        let creation = if !cfg!(target_os = "linux") {
            settings.into()
        } else if block_on(instance(vulkan, display).request_adapter(&default())).is_ok() {
            // Otherwise Bevy would load OpenGL's driver as well.
            WgpuSettings { backends: Some(Backends::VULKAN), ..settings }.into()
        } else {
            // Where there is no adapter at all, Bevy reports it.
            opengl(display, &settings).unwrap_or_else(|| settings.into())
        };
        app.add_plugins(renderer(creation));
    }
}

fn instance(backends: Backends, display: &DisplayHandleWrapper) -> Instance {
    let on_display = InstanceDescriptor::new_with_display_handle(Box::new(display.0.clone()));
    Instance::new(InstanceDescriptor { backends, flags: InstanceFlags::empty(), ..on_display })
}

fn opengl(display: &DisplayHandleWrapper, settings: &WgpuSettings) -> Option<RenderCreation> {
    let instance = instance(Backends::GL, display);
    let adapter = block_on(instance.request_adapter(&default())).ok()?;
    let wanted = DeviceDescriptor {
        required_features: adapter.features(),
        required_limits: adapter.limits(),
        memory_hints: settings.memory_hints.clone(),
        ..default()
    };
    let (device, queue) = block_on(adapter.request_device(&wanted)).ok()?;
    Some(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}
