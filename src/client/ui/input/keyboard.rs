//! The keys pressed in this frame, in order, each named by its letter and its modifiers.

use bevy::{
    input::{
        InputSystems,
        keyboard::{Key, KeyboardFocusLost, KeyboardInput},
    },
    prelude::*,
};

pub(crate) const ENTER: &str = "Enter";
pub(crate) const TAB: &str = "Tab";
pub(crate) const BACK_TAB: &str = "Shift+Tab";
pub(crate) const ESCAPE: &str = "Escape";
/// Up, right, down, left.
pub(crate) const ARROWS: [&str; 4] = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Keystrokes>().add_systems(PreUpdate, collect.in_set(InputSystems));
}

/// Such as `R`, `Ctrl+R` or `Alt+Enter`. A key that is held down counts once.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Keystrokes(Vec<String>);

impl Keystrokes {
    pub fn has(&self, key: &str) -> bool {
        self.iter().any(|pressed| pressed == key)
    }
}

/// Whether it finds the way round the screens, and so cannot be given to a shortcut.
pub(crate) fn is_reserved(key: &str) -> bool {
    [ENTER, TAB, BACK_TAB, ESCAPE].contains(&key) || ARROWS.contains(&key) || key.starts_with("Pad")
}

/// It follows the modifiers itself, since a whole Ctrl+R can come and go within one frame.
fn collect(
    mut inputs: MessageReader<KeyboardInput>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    mut strokes: ResMut<Keystrokes>,
    mut modifiers: Local<Vec<(KeyCode, Key)>>,
) {
    strokes.clear();
    for input in inputs.read().filter(|input| !input.repeat) {
        modifiers.retain(|(place, _)| *place != input.key_code);
        match &input.logical_key {
            _ if !input.state.is_pressed() => {}
            key @ (Key::Control
            | Key::Alt
            | Key::Meta
            | Key::AltGraph
            | Key::Shift
            | Key::Super) => {
                modifiers.push((input.key_code, key.clone()));
            }
            key => strokes.extend(name(key, input.key_code, |modifier| {
                modifiers.iter().any(|(_, held)| *held == modifier)
            })),
        }
    }
    if focus_lost.read().count() > 0 {
        modifiers.clear();
    }
}

fn name(key: &Key, place: KeyCode, is_held: impl Fn(Key) -> bool) -> Option<String> {
    let by_place = name_of_place(place);
    // French keyboards type & é " on the row of digits.
    let is_digit_row = by_place.as_ref().is_some_and(|name| name.parse::<u8>().is_ok())
        && !is_held(Key::Shift)
        && !is_held(Key::AltGraph);
    let base = match key {
        Key::Character(text) if text.is_ascii() && !is_digit_row => text.to_uppercase(),
        // A letter of another script goes by the Latin one that shares its key.
        Key::Character(_) | Key::Dead(_) | Key::Process | Key::Unidentified(_) => by_place?,
        // Android's Back.
        Key::BrowserBack => ESCAPE.into(),
        Key::CapsLock | Key::NumLock => return None,
        named => format!("{named:?}"),
    };
    // For a sign or a digit, Shift is part of typing it.
    let shift_counts = base.starts_with(char::is_alphabetic);
    let prefixes = [
        ("Ctrl+", is_held(Key::Control)),
        ("Alt+", is_held(Key::Alt) || is_held(Key::Meta)),
        ("Cmd+", is_held(Key::Super)),
        ("Shift+", is_held(Key::Shift) && shift_counts),
    ];
    Some(
        prefixes.iter().filter(|(_, held)| *held).map(|(prefix, _)| *prefix).collect::<String>()
            + &base,
    )
}

/// What a US keyboard has there.
fn name_of_place(place: KeyCode) -> Option<String> {
    let name = format!("{place:?}");
    match place {
        KeyCode::BracketLeft => Some("[".into()),
        KeyCode::BracketRight => Some("]".into()),
        _ => name.strip_prefix("Key").or(name.strip_prefix("Digit")).map(String::from),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_named_by_its_letter_on_every_layout() {
        let cases = [
            ("German", "z", KeyCode::KeyY, None, "Z"),
            ("German", "[", KeyCode::Digit8, Some(Key::AltGraph), "["),
            ("French", "é", KeyCode::Digit2, None, "2"),
            ("French", "&", KeyCode::Digit1, None, "1"),
            ("French", "1", KeyCode::Digit1, Some(Key::Shift), "1"),
            ("Russian", "к", KeyCode::KeyR, None, "R"),
            ("Caps Lock", "R", KeyCode::KeyR, None, "R"),
            ("the number pad", "3", KeyCode::Numpad3, None, "3"),
            ("US", "R", KeyCode::KeyR, Some(Key::Shift), "Shift+R"),
            ("Mac", "®", KeyCode::KeyR, Some(Key::Alt), "Alt+R"),
            ("Mac", "h", KeyCode::KeyH, Some(Key::Super), "Cmd+H"),
        ];
        for (layout, text, place, held, expected) in cases {
            let found = name(&Key::Character(text.into()), place, |key| Some(key) == held);
            assert_eq!(found.as_deref(), Some(expected), "{layout}");
        }
    }
}
