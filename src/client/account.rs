//! The player's career as a resource: opening it, keeping its clock, and asking things of it.

use std::{
    hash::{BuildHasher, RandomState},
    time::Duration,
};

use bevy::{prelude::*, time::common_conditions::on_real_timer};

use super::{
    Frame, GameTables,
    battle::Enter,
    device,
    kit::{OnTap, Toast},
    localization::Localization,
    options::Options,
    runner::BattleRunner,
    screen::{Menu, Open, Revision, Screen},
    sound::Cue,
};
use crate::{
    career::Career,
    profile::{BattleKind, Denied, Folder, Lineup, OpenError, Profile},
};

const CLOCK_CHECK: Duration = Duration::from_millis(500);
const WRITE_RETRY: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    let upkeep = (
        (|mut account: ResMut<Account>| account.observe(&device::now()))
            .run_if(on_real_timer(CLOCK_CHECK)),
        (|mut account: ResMut<Account>| account.retry_writes()).run_if(on_real_timer(WRITE_RETRY)),
        publish_revision,
    );
    app.add_observer(fight)
        .add_observer(|denied: On<Deny>, mut commands: Commands, words: Res<Localization>| {
            commands.trigger(Toast(reason(&words, denied.0)));
            commands.trigger(Cue::Refuse);
        })
        .add_systems(
            Update,
            open.run_if(in_state(Screen::Opening).and_then(resource_exists::<GameTables>))
                .in_set(Frame::Input),
        )
        .add_systems(
            Update,
            upkeep.chain().run_if(resource_exists::<Account>).in_set(Frame::React),
        );
}

#[derive(Resource, Deref, DerefMut)]
pub(super) struct Account(Career);

/// Logging out, Ctrl+C and a panic all end the game with no closing frame.
impl Drop for Account {
    fn drop(&mut self) {
        self.retry_writes();
    }
}

#[derive(Resource)]
pub(super) struct SaveBlocked(pub OpenError);

/// Charges for a battle and opens it, or leads to what is in the way.
#[derive(Event, Clone, Copy)]
pub(super) struct Fight(pub BattleKind);

/// Tells the player why not.
#[derive(Event, Clone, Copy)]
pub(super) struct Deny(pub Denied);

impl OnTap {
    /// Asks something of the career, and shows a denial.
    pub fn attempt(
        request: impl Fn(&mut Career) -> Result<(), Denied> + Copy + Send + Sync + 'static,
    ) -> Self {
        Self::run(move |world| match request(&mut world.resource_mut::<Account>()) {
            Ok(()) => world.trigger(Cue::Merge),
            Err(denied) => world.trigger(Deny(denied)),
        })
    }
}

pub(super) fn reason(words: &Localization, denied: Denied) -> String {
    match denied {
        Denied::Locked { wins } => words.with("denied-Locked", &[("wins", &wins)]),
        Denied::NeedsScore { score } => words.with("denied-NeedsScore", &[("score", &score)]),
        Denied::VideoTooSoon { seconds } => {
            words.with("denied-VideoTooSoon", &[("seconds", &seconds)])
        }
        other => words.get(&format!("denied-{other:?}")),
    }
}

fn open(mut commands: Commands, options: Res<Options>, numbers: Res<GameTables>) {
    let (tables, entropy, now) =
        (numbers.0.clone(), RandomState::new().hash_one(()), device::now());
    let opened = match options.stage {
        Some(stage) => {
            let lineup = Lineup::even_with(&tables, stage)
                .bringing(&options.named_generals(&tables).unwrap_or_default());
            let mut career = Career::throwaway(
                tables.clone(),
                Profile::arriving_at(&tables, stage, &lineup, entropy),
            );
            let battle = career.begin_seeded(BattleKind::Ranked, &now, options.seed).ok();
            Ok((career, battle.map(|battle| Enter::new(battle, false))))
        }
        None if options.replay.is_some() => {
            let watch = options
                .replay
                .clone()
                .map(|script| Enter::unstaked(BattleRunner::replaying(script), Screen::Home));
            Ok((Career::throwaway(tables.clone(), Profile::new(&tables, entropy)), watch))
        }
        None => {
            let dir = options.data_dir().ok_or(OpenError::NoHome);
            let career =
                dir.and_then(|dir| Career::open(tables, Box::new(Folder::lock(&dir)?), entropy));
            career.map(|mut career| {
                career.observe(&now);
                let battle = career.resume();
                (career, battle.map(|battle| Enter::new(battle, true)))
            })
        }
    };
    match opened {
        Ok((career, battle)) => {
            commands.insert_resource(Account(career));
            match battle {
                Some(battle) => commands.trigger(battle),
                None => commands.set_state(Screen::Home),
            }
        }
        Err(error) => {
            commands.insert_resource(SaveBlocked(error));
            commands.set_state(Screen::Blocked);
        }
    }
}

fn publish_revision(account: Res<Account>, mut revision: ResMut<Revision>) {
    revision.set_if_neq(Revision(account.revision()));
}

fn fight(fight: On<Fight>, mut commands: Commands, mut account: ResMut<Account>) {
    match account.begin(fight.0, &device::now()) {
        Ok(battle) => commands.trigger(Enter::new(battle, false)),
        Err(Denied::NoStamina) => commands.set_state(Menu::Stamina),
        Err(Denied::FreeGeneralFirst) => commands.trigger(Open(Screen::Recruit)),
        Err(denied) => commands.trigger(Deny(denied)),
    }
}
