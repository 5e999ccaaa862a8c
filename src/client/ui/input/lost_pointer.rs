//! Cancels a press whose release the window will never see.

use bevy::{
    picking::{
        PickingSystems,
        pointer::{PointerAction, PointerId, PointerInput, PointerLocation},
    },
    prelude::*,
    window::{AppLifecycle, WindowEvent, WindowFocused},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, (cancel_lost_presses, announce).chain().after(PickingSystems::Input));
}

/// Any drag by this pointer is over, and drops nothing. Bevy sends no `DragEnd` then.
#[derive(Event)]
pub(crate) struct DragCancelled(pub PointerId);

fn cancel_lost_presses(
    mut events: MessageReader<WindowEvent>,
    mut inputs: MessageWriter<PointerInput>,
    pointers: Query<(&PointerId, &PointerLocation)>,
    mut mouse_is_down: Local<bool>,
) {
    let (mut mouse_lost, mut touches_lost) = (false, false);
    for event in events.read() {
        match event {
            WindowEvent::MouseButtonInput(input) if input.button == MouseButton::Left => {
                (*mouse_is_down, mouse_lost) = (input.state.is_pressed(), false);
            }
            WindowEvent::CursorLeft(_) => mouse_lost |= std::mem::take(&mut *mouse_is_down),
            WindowEvent::WindowFocused(WindowFocused { focused: false, .. })
            | WindowEvent::AppLifecycle(AppLifecycle::Suspended) => {
                mouse_lost |= std::mem::take(&mut *mouse_is_down);
                touches_lost = true;
            }
            _ => {}
        }
    }
    for (&pointer, place) in &pointers {
        let is_lost = if pointer.is_mouse() { mouse_lost } else { touches_lost };
        if let Some(location) = place.location.clone().filter(|_| is_lost) {
            inputs.write(PointerInput::new(pointer, location, PointerAction::Cancel));
        }
    }
}

/// A new press also shows that the one before it is over.
fn announce(mut commands: Commands, mut inputs: MessageReader<PointerInput>) {
    for input in inputs.read() {
        if let PointerAction::Cancel | PointerAction::Press(PointerButton::Primary) = input.action {
            commands.trigger(DragCancelled(input.pointer_id));
        }
    }
}
