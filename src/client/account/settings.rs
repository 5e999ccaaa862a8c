//! Puts the saved settings into effect.

use bevy::{prelude::*, window::WindowMode};

use super::Account;
use crate::{
    client::{
        audio::Volumes,
        frame::Frame,
        platform::{Device, Platform},
        text::{LanguageFlag, Localization, key},
        ui::{DisplaySettings, Keystrokes, OnTap},
    },
    profile::{Settings, Shortcut, UI_SCALES},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (switch_full_screen, apply).chain().run_if(resource_exists::<Account>).in_set(Frame::React),
    );
}

pub(crate) fn switch_language() -> OnTap {
    OnTap::run(|world| {
        let other = world.resource::<Localization>().language.other();
        world.insert_resource(LanguageFlag(None));
        world
            .resource_mut::<Account>()
            .adjust(|settings| settings.language = Some(other.tag().into()));
    })
}

fn switch_full_screen(
    keys: Res<Keystrokes>,
    platform: Res<Platform>,
    mut account: ResMut<Account>,
) {
    let bindings = &account.profile().settings.keys;
    if keys.iter().any(|key| bindings.shortcut_of(key) == Some(Shortcut::FullScreen))
        && platform.device == Device::Desktop
    {
        account.adjust(|settings| settings.full_screen ^= true);
    }
}

fn apply(
    account: Res<Account>,
    platform: Res<Platform>,
    flag: Res<LanguageFlag>,
    (mut display, mut volumes): (ResMut<DisplaySettings>, ResMut<Volumes>),
    mut words: ResMut<Localization>,
    mut window: Single<&mut Window>,
    mut applied: Local<Option<Settings>>,
) {
    let settings = &account.profile().settings;
    if applied.as_ref() == Some(settings) && !flag.is_changed() {
        return;
    }
    let language = flag.or_saved(settings.language.as_deref());
    if language != words.language {
        *words = Localization::new(language);
        window.title = words.get(key!("title"));
    }
    if platform.device == Device::Desktop {
        window.mode = if settings.full_screen {
            WindowMode::BorderlessFullscreen(MonitorSelection::Current)
        } else {
            WindowMode::Windowed
        };
    }
    display.set_if_neq(DisplaySettings {
        ui_scale: settings.ui_scale.clamp(UI_SCALES[0], UI_SCALES[1]),
        reduced_motion: settings.reduced_motion,
        damage_numbers: settings.damage_numbers,
    });
    volumes.set_if_neq(Volumes { music: settings.music, effects: settings.effects });
    *applied = Some(settings.clone());
}
