//! 扫荡: runs floor after floor unseen, each as a job, until the player is needed.

use bevy::prelude::*;

use super::TowerMode;
use crate::{
    battle::Recording,
    career::{FloorSweep, Swept},
    client::{
        account::Account,
        battle::state::{BattlePanels, CurrentBattle, Layout, NoStakes, OpenBattle, PlayerBattle},
        frame::Frame,
        ink::BattleRunner,
        jobs::RunningJob,
        platform,
        text::{Localization, key},
        ui::{
            ButtonLook, Kit, Menu, OnTap, Pages, Panel, PanelNode, TextSize, Toast, around,
            palette, row, stack,
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin)
        .add_lasting_page(Menu::Sweep, build)
        .add_systems(
            Update,
            (start_floor.in_set(Frame::React), show_gains.in_set(Frame::Draw))
                .run_if(in_state(Menu::Sweep)),
        )
        .add_systems(OnExit(Menu::Sweep), hand_back)
        .add_systems(Update, offer.run_if(any_with_component::<TowerMode>).in_set(BattlePanels));
}

#[derive(Event, Clone)]
struct Sweep;

#[derive(Resource)]
struct Sweeping {
    /// `None` while a job has it.
    battle: Option<Recording>,
    floors: u32,
    gold: u64,
    tokens: u32,
}

#[derive(PartialEq)]
pub(crate) struct SweepOffer(bool);

#[derive(PartialEq)]
struct Gains(String);

impl Sweeping {
    fn summary(&self, words: &Localization) -> String {
        let gains = words.with(key!("swept"), &[("floors", &self.floors), ("gold", &self.gold)]);
        if self.tokens == 0 {
            gains
        } else {
            format!("{gains} · {}", words.with(key!("tokens-gained"), &[("tokens", &self.tokens)]))
        }
    }
}

fn offer(
    mut panel: Panel<SweepOffer>,
    kit: Kit,
    layout: Res<Layout>,
    played: CurrentBattle,
    no_stakes: Query<(), With<NoStakes>>,
) {
    let view = played.battle.view();
    let ready = no_stakes.is_empty() && !view.has_started() && !view.roads().is_empty();
    panel.show(SweepOffer(ready), |parent, offer| {
        if offer.0 {
            let field = layout.field;
            let node = Node {
                flex_direction: FlexDirection::Column,
                ..around(Vec2::new(field.center().x, field.max.y - 46.0), 204.0, 44.0)
            };
            let lines = children![
                kit.label(kit.words.get(key!("sweep")), TextSize::Large, palette::INK),
                kit.label(kit.words.get(key!("sweep-about")), TextSize::Body, palette::MUTED)
            ];
            parent.spawn((ButtonLook::Plain.frame("sweep", node, OnTap::trigger(Sweep)), lines));
        }
    });
}

/// The sweep takes a battle of its own from the log, so that the screen behind stays as it was.
fn begin(
    _: On<Sweep>,
    mut commands: Commands,
    mut account: ResMut<Account>,
    played: Single<(Entity, &mut BattleRunner), With<PlayerBattle>>,
) {
    let (entity, mut runner) = played.into_inner();
    account.keep(&mut runner.battle, true);
    commands.entity(entity).remove::<PlayerBattle>();
    commands.insert_resource(Sweeping { battle: account.resume(), floors: 0, gold: 0, tokens: 0 });
    commands.set_state(Menu::Sweep);
}

/// Each floor waits for the one before it to be written, so a slow disk never falls far behind.
fn start_floor(mut commands: Commands, account: Res<Account>, mut sweeping: ResMut<Sweeping>) {
    if let Some(battle) = sweeping.battle.take_if(|_| !account.is_writing()) {
        let job = RunningJob::new(FloorSweep::new(battle), settle_floor);
        commands.spawn((job, DespawnOnExit(Menu::Sweep)));
    }
}

fn settle_floor(world: &mut World, mut battle: Recording) {
    let swept = world.resource_mut::<Account>().settle_sweep(&mut battle, &platform::now());
    let mut sweeping = world.resource_mut::<Sweeping>();
    sweeping.battle = Some(battle);
    match swept {
        Swept::Cleared(settlement) => {
            sweeping.floors += 1;
            sweeping.gold += settlement.gold;
            sweeping.tokens += settlement.tokens;
        }
        Swept::Stopped => world.resource_mut::<NextState<Menu>>().set(Menu::None),
    }
}

/// However the menu closes, the battle goes back on screen where the sweep left it.
fn hand_back(
    mut commands: Commands,
    words: Res<Localization>,
    mut account: ResMut<Account>,
    mut sweeping: ResMut<Sweeping>,
) {
    // A floor that was stopped half way is as its log left it.
    let Some(battle) = sweeping.battle.take().or_else(|| account.resume()) else { return };
    let summary = sweeping.summary(&words);
    commands.trigger(Toast(if battle.is_running() {
        format!("{summary}\n{}", words.get(key!("sweep-hit")))
    } else {
        summary
    }));
    commands.trigger(OpenBattle::new(battle, true));
}

fn build(mut commands: Commands, kit: Kit) {
    kit.dialog(&mut commands, Menu::Sweep, 280.0, |sheet| {
        sheet.spawn(kit.heading(key!("sweep")));
        sheet.spawn((stack(0.0), PanelNode::<Gains>::default()));
        sheet.spawn((
            row(0.0),
            children![kit.choice(key!("sweep-stop"), ButtonLook::Plain, OnTap::go(Menu::None))],
        ));
    });
}

fn show_gains(mut panel: Panel<Gains>, kit: Kit, sweeping: Res<Sweeping>) {
    panel.show(Gains(sweeping.summary(&kit.words)), |parent, Gains(text)| {
        parent.spawn(kit.prose(text, TextSize::Large, palette::OCHRE));
    });
}
