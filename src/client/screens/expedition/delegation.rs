//! Battles that nobody plays are fought on another thread, so the window never waits for one.

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

use crate::{
    battle::{Recording, ReplayPlayer},
    client::{
        Frame, GameTables,
        account::Account,
        redraw::Moving,
        screen::{Revision, Screen},
    },
    players::{PlayerLevel, delegate},
    record::{Outcome, Snapshot},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Chronicle>().add_observer(send_out).add_systems(
        Update,
        (hear_back, fight_for_rivals.run_if(in_state(Screen::Report)))
            .chain()
            .run_if(resource_exists::<Account>)
            .in_set(Frame::React),
    );
}

/// Has the battle that is due fought.
#[derive(Event, Clone)]
pub(super) struct Delegate;

#[derive(Component)]
#[require(Moving)]
pub(super) struct Underway(Task<(Snapshot, Outcome, Option<ReplayPlayer>)>);

/// The player's delegated battles of one month, each with its place, to be watched.
#[derive(Resource, Default)]
pub(super) struct Chronicle {
    pub month: Option<(u64, u32)>,
    pub battles: Vec<(usize, ReplayPlayer)>,
}

fn send_out(
    _: On<Delegate>,
    mut commands: Commands,
    numbers: Res<GameTables>,
    account: Res<Account>,
    underway: Query<(), With<Underway>>,
    mut revision: ResMut<Revision>,
) {
    let Some(snapshot) = account.next_clash().filter(|_| underway.is_empty()) else { return };
    let tables = numbers.0.clone();
    let is_ours = account
        .campaign()
        .and_then(|campaign| campaign.next_clash(&tables))
        .is_some_and(|clash| clash.is_players());
    let task = AsyncComputeTaskPool::get().spawn(async move {
        let mut battle = Recording::new(snapshot.clone());
        battle = if is_ours { battle } else { battle.unhashed() };
        let outcome = delegate(&tables, PlayerLevel::Normal, &mut battle);
        (
            snapshot,
            outcome,
            is_ours.then(|| ReplayPlayer::checked(battle.to_replay()).ok()).flatten(),
        )
    });
    commands.spawn(Underway(task));
    revision.set_changed();
}

fn fight_for_rivals(
    mut commands: Commands,
    account: Res<Account>,
    underway: Query<(), With<Underway>>,
) {
    if underway.is_empty()
        && account
            .campaign()
            .and_then(|campaign| campaign.next_clash(account.tables()))
            .is_some_and(|clash| !clash.is_players())
    {
        commands.trigger(Delegate);
    }
}

fn hear_back(
    mut commands: Commands,
    mut account: ResMut<Account>,
    mut chronicle: ResMut<Chronicle>,
    mut revision: ResMut<Revision>,
    underway: Single<(Entity, &mut Underway)>,
) {
    let (entity, mut underway) = underway.into_inner();
    let Some((snapshot, outcome, script)) = check_ready(&mut underway.0) else { return };
    commands.entity(entity).despawn();
    if let Some((campaign, script)) = account.campaign().zip(script) {
        if chronicle.month.replace((campaign.seed, campaign.month))
            != Some((campaign.seed, campaign.month))
        {
            chronicle.battles.clear();
        }
        chronicle
            .battles
            .extend(campaign.next_clash(account.tables()).map(|clash| (clash.at, script)));
    }
    account.settle_delegated(&snapshot, &outcome);
    revision.set_changed();
}
