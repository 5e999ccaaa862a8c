//! Puts the saved settings into effect.

use bevy::{prelude::*, window::WindowMode};

use super::{
    Frame, account::Account, keyboard::Keystrokes, kit::OnTap, localization::Localization,
    options::Options,
};
use crate::profile::{Settings, Shortcut};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Preferences>().add_systems(
        Update,
        (switch_full_screen, apply).chain().run_if(resource_exists::<Account>).in_set(Frame::React),
    );
}

#[derive(Resource, Default, Deref, PartialEq)]
pub(super) struct Preferences(Settings);

pub(super) fn switch_language() -> OnTap {
    OnTap::run(|world| {
        let other = world.resource::<Localization>().language.other();
        // `--lang` holds only until the player chooses.
        world.resource_mut::<Options>().lang = None;
        world
            .resource_mut::<Account>()
            .adjust(|settings| settings.language = Some(other.tag().into()));
    })
}

fn switch_full_screen(keys: Res<Keystrokes>, options: Res<Options>, mut account: ResMut<Account>) {
    let bindings = &account.profile().settings.keys;
    if keys.iter().any(|key| bindings.shortcut_of(key) == Some(Shortcut::FullScreen))
        && !options.device.is_phone()
    {
        account.adjust(|settings| settings.full_screen ^= true);
    }
}

fn apply(
    account: Res<Account>,
    options: Res<Options>,
    mut preferences: ResMut<Preferences>,
    mut words: ResMut<Localization>,
    mut window: Single<&mut Window>,
) {
    let settings = &account.profile().settings;
    if *settings == preferences.0 && !options.is_changed() {
        return;
    }
    let language = options.language(settings.language.as_deref());
    if language != words.language {
        *words = Localization::new(language);
        window.title = words.get("title");
    }
    if !options.device.is_phone() {
        window.mode = if settings.full_screen {
            WindowMode::BorderlessFullscreen(MonitorSelection::Current)
        } else {
            WindowMode::Windowed
        };
    }
    preferences.0 = settings.clone();
}
