//! The game as the editor sees and steers it.

use std::sync::Arc;

use bevy::{camera::Viewport, ecs::system::SystemParam, prelude::*};

use crate::{
    battle::{Recording, ReplayPlayer, Serial},
    client::{
        account::{Account, GameTables},
        battle::{OpenBattle, Playback, PlayerBattle, Seek},
        ink::{BattleRunner, DrawnSoldiers},
        ui::{Canvas, Screen, TOUCH_TARGET},
    },
    record::Snapshot,
    tables::Tables,
};

#[derive(SystemParam)]
pub(crate) struct Game<'w, 's> {
    commands: Commands<'w, 's>,
    account: Option<ResMut<'w, Account>>,
    playback: ResMut<'w, Playback>,
    played: Query<'w, 's, &'static mut BattleRunner, With<PlayerBattle>>,
    crowd: DrawnSoldiers<'w, 's>,
    canvas: Res<'w, Canvas>,
    camera: Single<'w, 's, &'static mut Camera, With<IsDefaultUiCamera>>,
}

impl Game<'_, '_> {
    /// A battle that has begun keeps its snapshot.
    pub fn set_tables(&mut self, tables: Arc<Tables>) {
        if let Some(account) = &mut self.account {
            account.set_tables(tables.clone());
        }
        self.commands.insert_resource(GameTables(tables));
    }

    /// Keeps it to this many physical pixels of the window, from the top left corner.
    pub fn confine(&mut self, size: UVec2) {
        let window = self.camera.physical_target_size().unwrap_or(size);
        self.camera.viewport =
            Some(Viewport { physical_size: size.min(window).max(UVec2::ONE), ..default() });
    }

    /// Opens a battle that advances nothing.
    pub fn play(&mut self, snapshot: Snapshot) {
        self.open(BattleRunner::new(Recording::new(snapshot)));
    }

    pub fn watch(&mut self, replay: ReplayPlayer) {
        self.open(BattleRunner::replaying(replay));
    }

    fn open(&mut self, runner: BattleRunner) {
        if let Some(account) = &mut self.account {
            account.abandon_battle();
            self.commands.trigger(OpenBattle::no_stakes(runner, Screen::Home));
        }
    }

    pub fn battle(&self) -> Option<&Recording> {
        self.played.single().ok().map(|runner| &runner.battle)
    }

    /// If the battle is a replay.
    pub fn replay(&self) -> Option<&ReplayPlayer> {
        self.played.single().ok()?.replay.as_ref()
    }

    pub fn is_paused(&self) -> bool {
        self.playback.paused
    }

    pub fn set_paused(&mut self, paused: bool) {
        self.playback.paused = paused;
    }

    /// Pauses, and then runs this many ticks.
    pub fn step(&mut self, ticks: u32) {
        self.set_paused(true);
        self.played.iter_mut().for_each(|mut runner| runner.nudge += ticks);
    }

    /// Pauses a replay at this tick.
    pub fn seek(&mut self, tick: u32) {
        self.set_paused(true);
        self.commands.trigger(Seek(tick));
    }

    /// Who is drawn at this point of the window, in logical pixels.
    pub fn soldier_at(&self, point: Vec2) -> Option<Serial> {
        self.crowd.soldier_at(self.canvas.point(point))
    }

    /// The circle round a soldier, in logical pixels.
    pub fn circle_round(&self, serial: Serial) -> Option<(Vec2, f32)> {
        let scale = self.canvas.scale;
        Some((self.crowd.chest_of(serial)? * scale, TOUCH_TARGET / 2.0 * scale))
    }
}

/// For a scratch profile, which would otherwise bring the music back at every launch.
pub(crate) fn mute_music(world: &mut World) {
    if let Some(mut account) =
        world.get_resource_mut::<Account>().filter(|account| account.is_added())
    {
        account.adjust(|settings| settings.music = 0);
    }
}
