//! The calls between the game and its page. The other side of each is in `web/main.js`.
#![allow(unsafe_code, reason = "wasm-bindgen writes the calls with raw pointers")]

mod assets;
mod storage;

use std::cell::RefCell;

use bevy::{
    ecs::world::CommandQueue,
    prelude::*,
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};
use jiff::tz::{Offset, TimeZone};
use wasm_bindgen::prelude::*;

pub(super) use self::{
    assets::PageAssets,
    storage::{BrowserStorage, has_lock_answered, take_lock},
};
use super::{AskPage, Copied, FileChosen, FilePicker, Pasted, StayAwake};
use crate::{battle::Recording, record::Replay};

#[wasm_bindgen(js_namespace = yiziPage)]
extern "C" {
    #[wasm_bindgen(js_name = commandLine)]
    pub(super) fn command_line() -> Vec<String>;
    #[wasm_bindgen(js_name = isTouchScreen)]
    pub(super) fn is_touch_screen() -> bool;
    pub(super) fn entropy() -> u64;
    pub(super) fn fail(cause: &str, detail: &str);
    fn ask(request: &str);
    #[wasm_bindgen(js_name = secondsFromUtc)]
    fn seconds_from_utc() -> i32;
}

thread_local! {
    /// What the page has said since the last frame.
    static INBOX: RefCell<CommandQueue> = RefCell::default();
    static EVENT_LOOP: RefCell<Option<EventLoopProxy<WinitUserEvent>>> = const { RefCell::new(None) };
}

pub(super) fn plugin(app: &mut App) {
    EVENT_LOOP.set(Some((**app.world().resource::<EventLoopProxyWrapper>()).clone()));
    let stay_awake = |mut commands: Commands, awake: Res<StayAwake>| {
        commands.trigger(AskPage::StayAwake { is: **awake })
    };
    app.add_observer(|request: On<AskPage>| {
        ask(&serde_json::to_string(&*request).expect("our own types always serialise"))
    })
    .add_observer(pick_file)
    .add_systems(PreUpdate, |world: &mut World| INBOX.take().apply(world))
    .add_systems(Last, stay_awake.run_if(resource_changed::<StayAwake>));
}

pub(super) fn time_zone() -> TimeZone {
    Offset::from_seconds(seconds_from_utc()).map_or(TimeZone::UTC, TimeZone::fixed)
}

/// The page wakes the game with its answer, so nothing waits for it.
fn pick_file(added: On<Add, FilePicker>, mut commands: Commands) {
    commands.entity(added.entity).despawn();
    commands.trigger(AskPage::PickFile);
}

fn tell(event: impl for<'a> Event<Trigger<'a>: Default>) {
    INBOX.with_borrow_mut(|inbox| inbox.push(|world: &mut World| world.trigger(event)));
    wake();
}

/// Runs a frame, even on a screen at rest.
#[wasm_bindgen]
pub fn wake() {
    if let Some(event_loop) = EVENT_LOOP.with_borrow(Clone::clone) {
        _ = event_loop.send_event(WinitUserEvent::WakeUp);
    }
}

#[wasm_bindgen(js_name = fileChosen)]
pub fn file_chosen(content: Vec<u8>) {
    tell(FileChosen::Content(content));
}

#[wasm_bindgen]
pub fn copied() {
    tell(Copied(true));
}

#[wasm_bindgen]
pub fn pasted(text: String) {
    tell(Pasted(text));
}

/// Plays a replay as `yizi-lab replay --hashes` does, so that the two can be compared.
#[wasm_bindgen(js_name = replayHashes)]
pub fn replay_hashes(text: &str) -> Result<Vec<String>, JsError> {
    let played = Recording::replay_of(&Replay::parse(text)?)?;
    Ok(played.to_replay().hashes.into_iter().map(String::from).collect())
}
