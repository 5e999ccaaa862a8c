//! Linux's graphics device. Bevy makes its own with no display, and then OpenGL cannot draw to a window.

use std::sync::Arc;

use bevy::{
    prelude::*,
    render::{
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::{RenderCreation, WgpuSettings},
    },
    tasks::block_on,
    winit::DisplayHandleWrapper,
};
use wgpu::{Adapter, Backends, DeviceDescriptor, DeviceType, Instance, InstanceDescriptor};

/// Vulkan, or else OpenGL. Either on a real GPU comes before either in software.
pub(super) fn device(world: &World) -> Option<RenderCreation> {
    let allowed = Backends::from_env().unwrap_or(Backends::all());
    let is_gpu =
        |(_, adapter): &(Instance, Adapter)| adapter.get_info().device_type != DeviceType::Cpu;
    let (instance, adapter) = match adapter(world, allowed & Backends::VULKAN) {
        Some(vulkan) if is_gpu(&vulkan) => vulkan,
        software => adapter(world, allowed & Backends::GL)
            .filter(|open_gl| is_gpu(open_gl) || software.is_none())
            .or(software)?,
    };
    let wanted = DeviceDescriptor {
        required_features: adapter.features() & WgpuSettings::default().features,
        required_limits: adapter.limits(),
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

fn adapter(world: &World, backends: Backends) -> Option<(Instance, Adapter)> {
    let display = world
        .get_resource::<DisplayHandleWrapper>()
        .map(|display| Box::new(display.0.clone()) as _);
    let plain = InstanceDescriptor::new_without_display_handle();
    let instance = Instance::new(InstanceDescriptor { backends, display, ..plain });
    let power_preference = WgpuSettings::default().power_preference;
    let wanted = wgpu::RequestAdapterOptions { power_preference, ..default() };
    let adapter = block_on(instance.request_adapter(&wanted)).ok()?;
    Some((instance, adapter))
}
