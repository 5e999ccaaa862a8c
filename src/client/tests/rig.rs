//! A client that runs one frame at a time, and the fingers that work it.

use std::{
    path::Path,
    sync::{Arc, Mutex, mpsc},
    time::Duration,
};

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKeyCode},
        touch::TouchPhase,
    },
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    time::{TimeUpdateStrategy, create_time_channels},
    window::{AppLifecycle, WindowEvent, WindowResized, WindowResolution},
    winit::{WinitPlugin, WinitSettings},
};
use clap::Parser;
use rodio::{
    mixer::{MixerSource, mixer},
    nz,
};

use crate::{
    battle::Recording,
    bundled::tables,
    career::tests::disks::Scratch,
    client::{
        account::{Account, GameTables},
        app::{Options, on_engine},
        audio::{Output, Speaker},
        battle::PlayerBattle,
        ink::BattleRunner,
        jobs::RunningJob,
        platform::{AskActivity, DataFolder, Device},
        ui::{Canvas, Menu, OnTap, Screen},
    },
    profile::{Lineup, Profile},
    record::{Action, stored},
};

/// Physical pixels to a logical one.
const DENSITY: f32 = 3.0;
const FRAME: Duration = Duration::from_millis(50);

/// A data folder with a profile that has just reached this stage.
pub fn saved_at(stage: u32, edit: impl FnOnce(&mut Profile)) -> Scratch {
    let mut profile = Profile::arriving_at(tables(), stage, &Lineup::even_with(tables(), stage), 1);
    edit(&mut profile);
    let folder = Scratch::new();
    folder.put("profile.ron", stored::to_text(&profile).unwrap());
    folder
}

#[derive(Resource, Default)]
struct Asked(Vec<AskActivity>);

/// The far end of each audio device that has been opened.
#[derive(Resource, Default, Clone)]
pub struct AudioDevices(pub Arc<Mutex<Vec<MixerSource>>>);

/// Dropping it is a kill.
pub struct Rig {
    /// While this is kept, the account's storage does nothing. It is dropped before the app, which waits.
    pub stall: Option<mpsc::Sender<()>>,
    pub app: App,
    pub window: Entity,
}

fn engine<const PIXELS: u32>(app: &mut App) {
    let size = app.world().resource::<Options>().window.unwrap() * PIXELS;
    let resolution = WindowResolution::from(size).with_scale_factor_override(PIXELS as f32);
    let no_renderer = WgpuSettings { backends: None, ..default() };
    let devices = AudioDevices::default();
    app.add_plugins(
        DefaultPlugins
            .set(WindowPlugin {
                primary_window: Some(Window { resolution, ..default() }),
                ..default()
            })
            .set(RenderPlugin { render_creation: no_renderer.into(), ..default() })
            .disable::<WinitPlugin>()
            .disable::<LogPlugin>(),
    )
    .insert_resource(devices.clone())
    .insert_resource(Speaker::new(move || {
        let (mixer, far_end) = mixer(nz!(1), nz!(8000));
        devices.0.lock().unwrap().push(far_end);
        Some(Output::new(mixer, ()))
    }))
    .init_resource::<WinitSettings>()
    .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME))
    .init_resource::<Asked>()
    .add_observer(|ask: On<AskActivity>, mut asked: ResMut<Asked>| asked.0.push(ask.clone()));
    // As the renderer does at the end of a frame.
    let (sender, receiver) = create_time_channels();
    app.insert_resource(receiver).insert_resource(sender);
}

impl Rig {
    /// A phone has the notch of `--phone`.
    pub fn launch(device: Device, size: &str, dir: &Path) -> Self {
        Self::launch_with(device, dir, &["--lang", "en", "--window", size])
    }

    pub fn launch_with(device: Device, dir: &Path, flags: &[&str]) -> Self {
        Self::launch_on(engine::<{ DENSITY as u32 }>, device, dir, flags)
    }

    /// On a monitor with one physical pixel to a logical one, where layout rounds the most.
    pub fn launch_coarse(dir: &Path, flags: &[&str]) -> Self {
        Self::launch_on(engine::<1>, Device::Desktop, dir, flags)
    }

    fn launch_on(engine: fn(&mut App), device: Device, dir: &Path, flags: &[&str]) -> Self {
        let options = Options {
            device,
            phone: device.is_phone(),
            data_dir: Some(dir.into()),
            ..Options::parse_from(["yizi"].iter().chain(flags))
        };
        let tables = options.tables().unwrap();
        let mut app = on_engine(options, engine);
        app.insert_resource(GameTables(Arc::new(tables))).finish();
        app.cleanup();
        let mut windows = app.world_mut().query_filtered::<Entity, With<Window>>();
        let mut rig = Self { window: windows.single(app.world()).unwrap(), app, stall: None };
        while matches!(rig.place().0, Screen::Loading | Screen::Opening) {
            rig.frames(1);
        }
        rig.frames(3);
        rig
    }

    /// Storage catches up after each, unless it is stalled, so that no test depends on the speed of a disk.
    pub fn frames(&mut self, count: u32) {
        for _ in 0..count {
            self.app.update();
            let world = self.app.world();
            world.resource::<DataFolder>().wait();
            if let Some(account) = world.get_resource::<Account>().filter(|_| self.stall.is_none())
            {
                account.await_storage();
            }
        }
    }

    pub fn stall_storage(&mut self) {
        self.stall = Some(self.app.world().resource::<Account>().stall_storage());
    }

    /// Runs frames until no job is left.
    pub fn finish_jobs(&mut self) {
        while self.count::<RunningJob>() > 0 {
            self.frames(1);
        }
        self.frames(3);
    }

    pub fn offers(&mut self, control: &str) -> bool {
        self.nodes().iter().any(|(name, ..)| name == control)
    }

    pub fn place(&self) -> (Screen, Menu) {
        let world = self.app.world();
        let screen = world.get_resource::<State<Screen>>().map_or(default(), |screen| **screen);
        (screen, world.get_resource::<State<Menu>>().map_or(default(), |menu| **menu))
    }

    pub fn profile(&self) -> &Profile {
        self.app.world().resource::<Account>().profile()
    }

    pub fn battle(&mut self) -> &Recording {
        let mut played = self.app.world_mut().query_filtered::<&BattleRunner, With<PlayerBattle>>();
        &played.single(self.app.world()).unwrap().battle
    }

    pub fn actions(&mut self) -> Vec<Action> {
        self.battle().log().iter().map(|&(_, action)| action).collect()
    }

    pub fn asked(&self) -> &[AskActivity] {
        &self.app.world().resource::<Asked>().0
    }

    pub fn count<C: Component>(&mut self) -> usize {
        self.app.world_mut().query::<&C>().iter(self.app.world()).count()
    }

    pub fn shows(&mut self, text: &str) -> bool {
        let mut texts = self.app.world_mut().query::<&Text>();
        texts.iter(self.app.world()).any(|shown| shown.replace('\u{202f}', " ").contains(text))
    }

    /// Each named node in logical pixels of the window, and whether it is a button.
    pub fn nodes(&mut self) -> Vec<(String, Rect, bool)> {
        let world = self.app.world_mut();
        let camera = world.query::<&Camera>().single(world).unwrap();
        let corner = camera.logical_viewport_rect().unwrap().min;
        let density = world.resource::<Canvas>().density;
        let mut nodes = world.query::<(&Name, &ComputedNode, &UiGlobalTransform, Has<OnTap>)>();
        let area = |node: &ComputedNode, place: &UiGlobalTransform| {
            Rect::from_center_size(corner + place.translation / density, node.size / density)
        };
        nodes
            .iter(world)
            .map(|(name, node, place, tap)| (name.into(), area(node, place), tap))
            .collect()
    }

    pub fn area(&mut self, control: &str) -> Rect {
        let found = self.nodes().into_iter().find(|(name, ..)| name == control);
        found.unwrap_or_else(|| panic!("there is no {control} on {:?}", self.place())).1
    }

    /// Sent both ways, as winit does.
    pub fn post<M: Message + Clone + Into<WindowEvent>>(&mut self, message: M) {
        self.app.world_mut().write_message(message.clone().into());
        self.app.world_mut().write_message(message);
    }

    /// Followed by one frame.
    pub fn send<M: Message + Clone + Into<WindowEvent>>(&mut self, message: M) {
        self.post(message);
        self.frames(1);
    }

    pub fn touch_at(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        self.send(TouchInput { phase, position, window: self.window, force: None, id });
    }

    pub fn touch(&mut self, finger: u64, phase: TouchPhase, control: &str) {
        let position = self.area(control).center();
        self.touch_at(finger, phase, position);
    }

    pub fn tap(&mut self, controls: &[&str]) {
        for control in controls {
            let position = self.area(control).center();
            self.touch_at(0, TouchPhase::Started, position);
            self.touch_at(0, TouchPhase::Ended, position);
            // Long enough not to be half of a double tap.
            self.frames(8);
        }
    }

    pub fn drag(&mut self, from: Vec2, to: Vec2) {
        self.touch_at(0, TouchPhase::Started, from);
        (1..=4)
            .for_each(|step| self.touch_at(0, TouchPhase::Moved, from.lerp(to, step as f32 / 4.0)));
        self.touch_at(0, TouchPhase::Ended, to);
        self.frames(2);
    }

    pub fn lifecycle(&mut self, change: AppLifecycle) {
        self.send(change);
    }

    pub fn back(&mut self) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.send(KeyboardInput {
                key_code: KeyCode::Unidentified(NativeKeyCode::Android(4)),
                logical_key: Key::BrowserBack,
                state,
                text: None,
                repeat: false,
                window: self.window,
            });
        }
        self.frames(3);
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        self.app.world_mut().get_mut::<Window>(self.window).unwrap().resolution.set(width, height);
        self.send(WindowResized { window: self.window, width, height });
        self.frames(10);
    }
}
