//! Chooses the graphics device, and finds another when it is lost.

#[cfg(test)]
mod tests;

use std::{
    panic::{AssertUnwindSafe, catch_unwind, resume_unwind},
    time::Duration,
};

use bevy::{
    diagnostic::FrameCount,
    ecs::schedule::{MultiThreadedExecutor, ScheduleLabel},
    prelude::*,
    render::{
        Render, RenderApp, RenderPlugin, RenderScheduleOrder,
        error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy},
        renderer::RenderDevice,
        settings::RenderCreation,
    },
};

use super::failure::give_up;
use crate::client::{
    account::Account,
    platform::graphics_device,
    text::{Localization, key},
};

/// More failures than this in a minute are not going to stop, and each makes the screen flash.
const MOST_RECOVERIES: usize = 3;
const MINUTE: Duration = Duration::from_secs(60);

/// Bevy compiles some regular expressions for its first shader. This does that ahead of it.
pub(super) fn warm_up() {
    Shader::from_wgsl("#import none", "");
}

/// Takes the place of Bevy's `RenderPlugin`, once there is a display to ask about.
pub(crate) struct GraphicsPlugin;

impl Plugin for GraphicsPlugin {
    fn build(&self, app: &mut App) {
        let render_creation = device(app.world());
        app.add_plugins(RenderPlugin { render_creation, ..default() })
            .insert_resource(RenderErrorHandler(recover))
            .init_resource::<Failures>()
            .add_systems(Update, send_pictures.run_if(device_was_replaced));
        let renderer = app.sub_app_mut(RenderApp).add_systems(GuardedRender, render);
        for label in &mut renderer.world_mut().resource_mut::<RenderScheduleOrder>().labels {
            if *label == Render.intern() {
                *label = GuardedRender.intern();
            }
        }
    }
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct GuardedRender;

/// Bevy looks for a lost device only between frames, and wgpu panics on one that is lost within a frame.
fn render(world: &mut World, mut failed_frames: Local<usize>) {
    let frame = world.schedule_scope(Render, |world, schedule| {
        // An executor that has panicked would skip the next frame.
        catch_unwind(AssertUnwindSafe(|| schedule.run(world)))
            .inspect_err(|_| _ = schedule.set_executor(MultiThreadedExecutor::new()))
    });
    match frame {
        Ok(()) => *failed_frames = 0,
        Err(panic) if *failed_frames == MOST_RECOVERIES => resume_unwind(panic),
        Err(_) => *failed_frames += 1,
    }
}

/// The time and the frame of each of the latest.
#[derive(Resource, Default)]
struct Failures(Vec<(Duration, u32)>);

fn recover(_: &RenderError, world: &mut World, _: &mut World) -> RenderErrorPolicy {
    // The next step may end the process.
    world.get_resource::<Account>().into_iter().for_each(|account| account.finish_writes());
    let (now, frame) = (world.resource::<Time<Real>>().elapsed(), world.resource::<FrameCount>().0);
    let failures = &mut world.resource_mut::<Failures>().into_inner().0;
    // The errors that a loss causes are reported in the frame after it.
    failures.retain(|&(then, earlier)| now - then < MINUTE && frame.wrapping_sub(earlier) > 1);
    failures.push((now, frame));
    if failures.len() > MOST_RECOVERIES {
        give_up(world.resource::<Localization>(), key!("graphics-lost"));
    }
    world.write_message(bevy::window::RequestRedraw);
    RenderErrorPolicy::Recover(device(world))
}

fn device_was_replaced(device: Res<RenderDevice>, frame: Res<FrameCount>) -> bool {
    device.is_changed() && frame.0 > 0
}

/// Bevy sends a new device only those that the old one had, and not any that were made in between.
fn send_pictures(mut pictures: ResMut<Assets<Image>>) {
    pictures.iter_mut().for_each(drop);
}

fn device(world: &World) -> RenderCreation {
    graphics_device(world)
        .unwrap_or_else(|| give_up(world.resource::<Localization>(), key!("no-graphics")))
}
