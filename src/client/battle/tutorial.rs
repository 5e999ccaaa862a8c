//! The tutorial: leads the player through a stage's steps, one action at a time.

use bevy::prelude::*;

use super::{BattlePanels, CurrentBattle, layout::Layout};
use crate::{
    client::{
        Frame,
        account::Account,
        kit::{Kit, OnTap, Panel, TextSize, TutorialPointer, at, column, palette},
        screen::{Menu, Screen},
    },
    profile::{Aid, BattleKind, Denied, Reward},
    record::Action,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Guide>()
        .add_systems(OnEnter(Screen::Battle), |mut guide: ResMut<Guide>| *guide = default())
        .add_systems(Update, find_step.run_if(in_state(Screen::Battle)).in_set(Frame::React))
        .add_systems(Update, show_help.in_set(BattlePanels));
}

#[derive(Resource, Default)]
pub(super) struct Guide {
    skipped: bool,
    /// In the last lesson the steps are only advice, and leaving them ends it.
    lenient: bool,
    /// The action that is wanted now, and the key of what the guide says about it.
    pub step: Option<(Action, String)>,
}

impl Guide {
    pub fn forbids(&self, action: Action) -> bool {
        // Once the road is open, what is left of the points is the player's to spend.
        let insists = |wanted| !self.lenient && wanted != Action::Start;
        self.step.as_ref().is_some_and(|&(wanted, _)| {
            insists(wanted) && action != wanted && action != Action::GiveUp
        })
    }
}

/// The help on offer: the guide with a way to skip it, or else aid for a video.
#[derive(PartialEq)]
pub(super) enum Help {
    Guide(Action),
    Aid,
    None,
}

/// The step follows from the log, so a resumed battle is guided from where it stood.
fn find_step(account: Res<Account>, played: CurrentBattle, mut guide: ResMut<Guide>) {
    let (tables, stage, log) =
        (account.tables(), played.battle.view().snapshot().stage, played.battle.log());
    let ranked = account
        .profile()
        .pending
        .as_ref()
        .is_some_and(|pending| pending.bout == BattleKind::Ranked);
    let lesson = tables
        .lessons
        .get(stage)
        .filter(|_| ranked && !guide.skipped && stage <= tables.ranked.tutorial_stages);
    guide.lenient = stage == tables.ranked.tutorial_stages;
    guide.step = lesson.and_then(|lesson| {
        let followed =
            log.iter().zip(&lesson.steps).all(|(&(_, action), &step)| action == step.into());
        let step = lesson.steps.get(log.len()).filter(|_| followed)?;
        Some(((*step).into(), format!("guide-{stage}-{}", log.len() + 1)))
    });
}

fn show_help(mut panel: Panel<Help>, kit: Kit, guide: Res<Guide>, account: Res<Account>) {
    let help = match (
        &guide.step,
        account.profile().can_watch(account.tables(), Reward::Aid(Aid::Points)),
    ) {
        (Some((action, _)), _) => Help::Guide(*action),
        (_, Ok(()) | Err(Denied::VideoTooSoon { .. })) => Help::Aid,
        _ => Help::None,
    };
    panel.show(help, |parent, help| {
        let (name, tap) = match *help {
            Help::None => return,
            Help::Aid => ("aid", OnTap::go(Menu::Aid)),
            Help::Guide(action) => {
                let [from, to] = controls(action);
                parent.spawn(TutorialPointer::between(from, to));
                ("skip", OnTap::run(|world| world.resource_mut::<Guide>().skipped = true))
            }
        };
        let mark =
            kit.label(kit.words.get(&format!("art-{name}")), TextSize::Brush, palette::OCHRE);
        let label = kit.label(kit.words.get(name), TextSize::Small, palette::MUTED);
        parent.spawn((
            Name::new(name),
            at(Layout::of(&kit.canvas).help),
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
