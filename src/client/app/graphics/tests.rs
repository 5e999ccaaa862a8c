use bevy::{
    log::LogPlugin,
    render::{
        RenderSystems,
        pipelined_rendering::PipelinedRenderingPlugin,
        render_asset::RenderAssets,
        render_resource::{BufferInitDescriptor, BufferUsages, PollType},
        texture::GpuImage,
    },
    winit::WinitPlugin,
};

use super::GraphicsPlugin;
use crate::client::{
    app::graphics::*,
    text::{Language, Localization},
};

/// It panics on a lost device.
fn make_buffer(device: &RenderDevice) -> u64 {
    let usage = BufferUsages::VERTEX;
    device
        .create_buffer_with_data(&BufferInitDescriptor { label: None, contents: &[7; 4], usage })
        .size()
}

fn lose_device(device: Res<RenderDevice>) {
    device.wgpu_device().destroy();
    _ = device.poll(PollType::wait_indefinitely());
    make_buffer(&device);
}

#[test]
#[ignore = "needs a graphics driver; run scripts/test"]
fn a_device_that_is_lost_within_a_frame_is_replaced_and_gets_every_picture() {
    let engine = DefaultPlugins.build().disable::<WinitPlugin>().disable::<LogPlugin>();
    let engine = engine.disable::<PipelinedRenderingPlugin>().disable::<RenderPlugin>();
    let mut app = App::new();
    app.insert_resource(Localization::new(Language::English))
        .add_plugins(engine.add_before::<RenderPlugin>(GraphicsPlugin));
    app.sub_app_mut(RenderApp)
        .add_systems(Render, lose_device.run_if(run_once).in_set(RenderSystems::ExtractCommands));
    app.finish();
    app.cleanup();
    let mut pictures = Vec::new();
    for _ in 0..10 {
        pictures.push(app.world_mut().resource_mut::<Assets<Image>>().add(Image::default()));
        app.update();
        assert_eq!(app.should_exit(), None);
    }
    assert_eq!(app.world().resource::<Failures>().0.len(), 1);
    assert_eq!(make_buffer(app.world().resource()), 4);
    let sent = app.sub_app(RenderApp).world().resource::<RenderAssets<GpuImage>>();
    assert!(pictures.iter().all(|picture| sent.get(picture).is_some()));
}
