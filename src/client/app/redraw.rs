//! A screen on which nothing moves is not drawn again, which spares the battery.

use std::time::Duration;

use bevy::{
    input::gamepad::GamepadEvent,
    prelude::*,
    time::TimeReceiver,
    window::WindowEvent,
    winit::{UpdateMode, WinitSettings},
};
use jiff::Timestamp;

use super::options::Options;
use crate::{
    client::{
        account::Account,
        frame::Moving,
        ink::BattleRunner,
        platform::{Platform, Suspended},
        ui::{Menu, PageRevision, Screen},
    },
    profile::FrameRate,
};

/// After any change, for layout and for the pictures and shaders that load in the background.
const SETTLING: Duration = Duration::from_millis(1200);
const SETTLING_FRAMES: u32 = 12;
const COUNTDOWN: Duration = Duration::from_secs(1);
/// Often enough to see the day turn.
const LONGEST_SLEEP: Duration = Duration::from_secs(60);
/// No frame runs in the background, but the event loop would still wake at the pace of the last one.
const BACKGROUND_SLEEP: Duration = Duration::from_secs(24 * 60 * 60);

pub(super) fn plugin(app: &mut App) {
    // The renderer would give each frame the time at which the one before it ended, however long ago.
    app.world_mut().remove_resource::<TimeReceiver>();
    // The editor watches files and jobs all the time.
    if !app.world().resource::<Options>().in_editor {
        app.add_systems(Last, choose_pace);
    }
}

fn count_loaded<A: Asset>(events: &mut MessageReader<AssetEvent<A>>) -> usize {
    events.read().filter(|event| matches!(event, AssetEvent::LoadedWithDependencies { .. })).count()
}

fn choose_pace(
    time: Res<Time<Real>>,
    (mut events, mut pads): (MessageReader<WindowEvent>, MessageReader<GamepadEvent>),
    (mut pictures, mut fonts): (MessageReader<AssetEvent<Image>>, MessageReader<AssetEvent<Font>>),
    (screen, menu, revision): (Res<State<Screen>>, Res<State<Menu>>, Res<PageRevision>),
    (account, platform): (Option<Res<Account>>, Res<Platform>),
    suspended: Res<Suspended>,
    moving: Query<(), With<Moving>>,
    runners: Query<&BattleRunner>,
    mut settings: ResMut<WinitSettings>,
    mut settled_at: Local<Duration>,
    mut quiet_frames: Local<u32>,
) {
    let fighting = runners.iter().any(BattleRunner::is_moving);
    let changed = screen.is_changed() || menu.is_changed() || revision.is_changed();
    let loading = matches!(screen.get(), Screen::Loading | Screen::Opening);
    let arrivals = count_loaded(&mut pictures) + count_loaded(&mut fonts);
    if events.read().count() + pads.read().count() + arrivals > 0
        || changed
        || loading
        || fighting
        || !moving.is_empty()
        || *menu.get() == Menu::Video
    {
        (*settled_at, *quiet_frames) = (time.elapsed() + SETTLING, 0);
    }
    *quiet_frames += 1;
    let mode = if **suspended {
        UpdateMode::reactive_low_power(BACKGROUND_SLEEP)
    } else if time.elapsed() < *settled_at || *quiet_frames < SETTLING_FRAMES {
        let rate =
            account.map_or(FrameRate::Sixty, |account| account.profile().settings.frame_rate);
        // A browser paces its frames by the screen, more evenly than a timer could.
        let follows_screen = platform.device.is_browser() && rate == FrameRate::Sixty;
        if platform.device.is_phone() && !follows_screen {
            paced(rate)
        } else {
            UpdateMode::Continuous
        }
    } else {
        UpdateMode::reactive_low_power(
            account.map_or(LONGEST_SLEEP, |account| sleep(&account, *menu.get())),
        )
    };
    (settings.focused_mode, settings.unfocused_mode) = (mode, mode);
}

/// Touches wait for the next frame, or a drag would draw as fast as the screen reports it.
fn paced(frame_rate: FrameRate) -> UpdateMode {
    UpdateMode::Reactive {
        wait: Duration::from_secs(1) / frame_rate as u32,
        react_to_device_events: false,
        react_to_user_events: false,
        react_to_window_events: false,
    }
}

/// Until the next thing that happens without the player.
fn sleep(account: &Account, menu: Menu) -> Duration {
    let (profile, rules) = (account.profile(), &account.tables().career.stamina);
    let is_unsaved = account.is_writing() || account.write_failure().is_some();
    if menu == Menu::Stamina || profile.videos.is_spacing() || is_unsaved {
        COUNTDOWN
    } else if profile.stamina.points < rules.full {
        let wait = profile.stamina.wait_for(rules, profile.stamina.points + 1, Timestamp::now());
        Duration::from_secs(wait.into()).clamp(COUNTDOWN, LONGEST_SLEEP)
    } else {
        LONGEST_SLEEP
    }
}
