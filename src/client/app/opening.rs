//! Opens the save, or the throwaway profile that the command line asks for.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;

use super::options::Options;
use crate::{
    career::Career,
    client::{
        account::{Account, GameTables, SaveBlocked},
        battle::OpenBattle,
        frame::Frame,
        ink::BattleRunner,
        jobs::RunningJob,
        platform::{self, DataFolder},
        screens::WatchCode,
        ui::{Menu, OpenScreen, Screen},
    },
    profile::{BattleKind, Lineup, PROFILE, Profile},
    storage::OpenError,
    tables::Tables,
};

pub(super) fn plugin(app: &mut App) {
    let is_due = in_state(Screen::Opening)
        .and_then(in_state(Menu::None))
        .and_then(resource_exists::<GameTables>)
        .and_then(not(any_with_component::<RunningJob>))
        .and_then(is_staying);
    app.add_systems(Update, open.run_if(is_due).in_set(Frame::Input));
}

fn is_staying(screen: Res<NextState<Screen>>, menu: Res<NextState<Menu>>) -> bool {
    matches!((&*screen, &*menu), (NextState::Unchanged, NextState::Unchanged))
}

/// With the battle that it starts in, if any.
type Opened = Result<(Career, Option<OpenBattle>), OpenError>;

fn open(
    mut commands: Commands,
    mut options: ResMut<Options>,
    tables: Res<GameTables>,
    folder: Res<DataFolder>,
) {
    let (tables, entropy) = (tables.0.clone(), platform::entropy());
    let (career, battle) = if let Some(stage) = options.stage {
        let lineup = Lineup::even_with(&tables, stage)
            .bringing(&options.named_generals(&tables).unwrap_or_default());
        let profile = Profile::arriving_at(&tables, stage, &lineup, entropy);
        let mut career = Career::throwaway(tables, profile);
        let battle = career.begin_seeded(BattleKind::Ranked, &platform::now(), options.seed).ok();
        (career, battle.map(|battle| OpenBattle::new(battle, false)))
    } else if let Some(replay) = options.replay.clone() {
        let profile = Profile::new(&tables, entropy);
        let watch = OpenBattle::no_stakes(BattleRunner::replaying(replay), Screen::Home);
        (Career::throwaway(tables, profile), Some(watch))
    } else if let Some(code) = options.battle.take() {
        // The save is only read, for its settings, so it may be open in another copy of the game.
        let saved = folder.ask(|storage| Profile::parse(&storage.read(PROFILE).ok()?).ok());
        commands.spawn(RunningJob::new(saved, move |world, saved| {
            let mut guest = Profile::new(&tables, entropy);
            guest.settings = saved.map_or(guest.settings, |saved| saved.settings);
            world.insert_resource(Account(Career::throwaway(tables, guest)));
            world.trigger(WatchCode(code));
        }));
        return;
    } else {
        if platform::may_lock_saves() {
            let dir = options.data_dir();
            commands.spawn(RunningJob::new(
                folder.ask(move |_| open_save(tables, dir, entropy)),
                start,
            ));
        }
        return;
    };
    commands.queue(|world: &mut World| start(world, Ok((career, battle))));
}

fn open_save(tables: Arc<Tables>, dir: Option<PathBuf>, entropy: u64) -> Opened {
    let storage = platform::lock_saves(&dir.ok_or(OpenError::NoHome)?)?;
    let mut career = Career::open(tables, storage, entropy)?;
    career.observe(&platform::now());
    let battle = career.resume();
    career.write_in_background();
    Ok((career, battle.map(|battle| OpenBattle::new(battle, true))))
}

fn start(world: &mut World, opened: Opened) {
    match opened {
        Ok((career, battle)) => {
            world.insert_resource(Account(career));
            match battle {
                Some(battle) => world.trigger(battle),
                None => world.trigger(OpenScreen(Screen::Home)),
            }
        }
        Err(error) => {
            world.insert_resource(SaveBlocked(error));
            world.trigger(OpenScreen(Screen::Blocked));
        }
    }
}
