//! 扫荡: runs floor after floor unseen, one a frame, until the player is needed.

use bevy::prelude::*;

use super::{BattlePanels, CurrentBattle, Enter, Played, Unstaked, layout::Layout};
use crate::{
    battle::Recording,
    career::Swept,
    client::{
        Frame,
        account::Account,
        device,
        kit::{Kit, Look, OnTap, Panel, TextSize, Toast, around, palette, row},
        localization::Localization,
        runner::BattleRunner,
        screen::{Menu, Pages, Revision},
    },
    record::Mode,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin)
        .add_page(Menu::Sweep, build)
        .add_systems(Update, sweep_floor.run_if(in_state(Menu::Sweep)).in_set(Frame::Input))
        .add_systems(OnExit(Menu::Sweep), hand_back)
        .add_systems(Update, offer.in_set(BattlePanels));
}

#[derive(Event, Clone)]
struct Sweep;

/// The battle is out of its runner meanwhile, so that the screen behind stays as it was.
#[derive(Resource)]
struct Sweeping {
    battle: Option<Recording>,
    floors: u32,
    gold: u64,
    tokens: u32,
}

#[derive(PartialEq)]
pub(super) struct SweepOffer(bool);

impl Sweeping {
    fn summary(&self, words: &Localization) -> String {
        let gains = words.with("swept", &[("floors", &self.floors), ("gold", &self.gold)]);
        if self.tokens == 0 {
            gains
        } else {
            format!("{gains} · {}", words.with("tokens-gained", &[("tokens", &self.tokens)]))
        }
    }
}

fn offer(
    mut panel: Panel<SweepOffer>,
    kit: Kit,
    played: CurrentBattle,
    unstaked: Query<(), With<Unstaked>>,
) {
    let view = played.battle.view();
    let ready = matches!(view.snapshot().mode, Mode::Tower(_))
        && unstaked.is_empty()
        && !view.has_started()
        && !view.roads().is_empty();
    panel.show(SweepOffer(ready), |parent, offer| {
        if offer.0 {
            let field = Layout::of(&kit.canvas).field;
            let node = Node {
                flex_direction: FlexDirection::Column,
                ..around(Vec2::new(field.center().x, field.max.y - 34.0), 170.0, 44.0)
            };
            let lines = children![
                kit.label(kit.words.get("sweep"), TextSize::Large, palette::INK),
                kit.label(kit.words.get("sweep-about"), TextSize::Small, palette::MUTED)
            ];
            parent.spawn((Look::Plain.frame("sweep", node, OnTap::trigger(Sweep)), lines));
        }
    });
}

fn begin(
    _: On<Sweep>,
    mut commands: Commands,
    played: Single<(Entity, &mut BattleRunner), With<Played>>,
) {
    let (entity, mut runner) = played.into_inner();
    let stand_in = Recording::new(runner.battle.view().snapshot().clone());
    let battle = Some(std::mem::replace(&mut runner.battle, stand_in));
    commands.entity(entity).remove::<Played>();
    commands.insert_resource(Sweeping { battle, floors: 0, gold: 0, tokens: 0 });
    commands.set_state(Menu::Sweep);
}

fn sweep_floor(
    mut commands: Commands,
    mut account: ResMut<Account>,
    mut sweeping: ResMut<Sweeping>,
    mut revision: ResMut<Revision>,
) {
    let Some(battle) = &mut sweeping.battle else { return };
    match account.sweep(battle, &device::now()) {
        Swept::Cleared(settlement) => {
            sweeping.floors += 1;
            sweeping.gold += settlement.gold;
            sweeping.tokens += settlement.tokens;
            revision.set_changed();
        }
        Swept::Stopped => commands.set_state(Menu::None),
    }
}

/// However the menu closes, the battle goes back on screen where the sweep left it.
fn hand_back(mut commands: Commands, words: Res<Localization>, mut sweeping: ResMut<Sweeping>) {
    let Some(battle) = sweeping.battle.take() else { return };
    let summary = sweeping.summary(&words);
    commands.trigger(Toast(if battle.is_running() {
        format!("{summary}\n{}", words.get("sweep-hit"))
    } else {
        summary
    }));
    commands.trigger(Enter::new(battle, true));
}

fn build(mut commands: Commands, kit: Kit, sweeping: Res<Sweeping>) {
    kit.dialog(&mut commands, Menu::Sweep, 280.0, |sheet| {
        sheet.spawn(kit.heading("sweep"));
        sheet.spawn(kit.prose(sweeping.summary(&kit.words), TextSize::Large, palette::OCHRE));
        sheet.spawn((
            row(0.0),
            children![kit.choice("sweep-stop", Look::Plain, OnTap::go(Menu::None))],
        ));
    });
}
