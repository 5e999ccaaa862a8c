//! The tutorial: leads the player through a stage's steps, one action at a time.

use bevy::prelude::*;

use super::state::{ActiveMode, BattlePanels, CurrentBattle, Layout, NoStakes, TutorialGuide};
use crate::{
    client::{
        account::Account,
        frame::Frame,
        text::{Localization, key},
        ui::{Kit, Menu, OnTap, Panel, Screen, TextSize, TutorialPointer, at, column, palette},
    },
    profile::{Aid, Denied, Reward},
    record::Action,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Battle), |mut guide: ResMut<TutorialGuide>| *guide = default())
        .add_systems(Update, find_step.run_if(in_state(Screen::Battle)).in_set(Frame::React))
        .add_systems(Update, show_help.in_set(BattlePanels));
}

/// The help on offer: the guide with a way to skip it, or else aid for a video.
#[derive(PartialEq)]
pub(crate) enum TutorialHelp {
    Guide(Action),
    Aid,
    None,
}

/// The step follows from the log, so a resumed battle is guided from where it stood.
fn find_step(
    account: Res<Account>,
    words: Res<Localization>,
    played: CurrentBattle,
    mode: Single<&ActiveMode, Without<NoStakes>>,
    mut guide: ResMut<TutorialGuide>,
) {
    let (tables, stage, log) =
        (account.tables(), played.battle.view().snapshot().stage, played.battle.log());
    let is_guided = mode.has_tutorial() && account.profile().pending.is_some();
    let lesson = tables
        .lessons
        .get(stage)
        .filter(|_| is_guided && !guide.skipped && stage <= tables.ranked.tutorial_stages);
    guide.lenient = stage == tables.ranked.tutorial_stages;
    guide.step = lesson.and_then(|lesson| {
        let followed =
            log.iter().zip(&lesson.steps).all(|(&(_, action), &step)| action == step.into());
        let step = lesson.steps.get(log.len()).filter(|_| followed)?;
        // A step that a designer has added may have no line of its own.
        let saying = words.find(&format!("guide-{stage}-{}", log.len() + 1));
        Some(((*step).into(), saying.unwrap_or_else(|| words.get(key!("guide-follow")))))
    });
}

fn show_help(
    mut panel: Panel<TutorialHelp>,
    kit: Kit,
    guide: Res<TutorialGuide>,
    (account, layout): (Res<Account>, Res<Layout>),
) {
    let help = match (
        &guide.step,
        account.profile().can_watch(account.tables(), Reward::Aid(Aid::Points)),
    ) {
        (Some((action, _)), _) => TutorialHelp::Guide(*action),
        (_, Ok(()) | Err(Denied::VideoTooSoon { .. })) => TutorialHelp::Aid,
        _ => TutorialHelp::None,
    };
    panel.show(help, |parent, help| {
        let (name, mark, tap) = match *help {
            TutorialHelp::None => return,
            TutorialHelp::Aid => (key!("aid"), key!("art-aid"), OnTap::go(Menu::Aid)),
            TutorialHelp::Guide(action) => {
                let [from, to] = controls(action);
                parent.spawn(TutorialPointer::between(from, to));
                (
                    key!("skip"),
                    key!("art-skip"),
                    OnTap::run(|world| world.resource_mut::<TutorialGuide>().skipped = true),
                )
            }
        };
        let mark = kit.label(kit.words.get(mark), TextSize::Brush, palette::OCHRE);
        let label = kit.label(kit.words.get(name), TextSize::Body, palette::MUTED);
        parent.spawn((
            Name::new(name.id()),
            at(layout.help),
            tap,
            children![(column(0.0), children![mark, label])],
        ));
    });
}

/// Where an action begins and ends on the screen.
fn controls(action: Action) -> [String; 2] {
    let only = |name: String| [name.clone(), name];
    match action {
        Action::Place { slot, cell } => [format!("card-{slot}"), format!("cell-{}", cell.index())],
        Action::Harvest { slot } => only(format!("card-{slot}")),
        Action::Reroll => only("reroll".into()),
        _ => only("start".into()),
    }
}
