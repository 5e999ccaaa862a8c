//! The battle screen.

mod alarms;
mod board;
mod controls;
mod drag;
mod ending;
mod explain;
mod forces;
mod hand;
mod hint;
mod hold_line;
mod hud;
mod keys;
mod layout;
mod menus;
mod orders;
mod pointer;
mod preview;
mod result;
mod result_buttons;
mod rewards;
mod session;
mod stratagems;
mod sweep;
mod tactics;
mod tile;
mod timeline;
mod tutorial;
mod walkers;
mod wave;

use bevy::prelude::*;

use self::layout::Layout;
pub(super) use self::session::{Enter, Playback, Played, Seek, Unstaked};
use super::{
    Frame, GameTables,
    field::Field,
    kit::{Kit, Shown, at, fill},
    runner::BattleRunner,
    screen::{Pages, Root, Screen},
};
use crate::record::Mode;

pub(super) fn plugin(app: &mut App) {
    app.add_steady_page(Screen::Battle, build)
        .configure_sets(Update, BattlePanels.run_if(in_state(Screen::Battle)).in_set(Frame::Draw))
        .add_plugins((
            session::plugin,
            orders::plugin,
            drag::plugin,
            pointer::plugin,
            keys::plugin,
            preview::plugin,
        ))
        .add_plugins((
            hud::plugin,
            board::plugin,
            walkers::plugin,
            wave::plugin,
            hand::plugin,
            hint::plugin,
            timeline::plugin,
            alarms::plugin,
            forces::plugin,
            stratagems::plugin,
            hold_line::plugin,
        ))
        .add_plugins((
            controls::plugin,
            tutorial::plugin,
            tactics::plugin,
            sweep::plugin,
            menus::plugin,
            ending::plugin,
            result::plugin,
        ));
}

/// The systems that fill this screen's panels.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct BattlePanels;

/// The battle that the player is in. A system that takes it is skipped when there is none.
type CurrentBattle<'w, 's> = Single<'w, 's, &'static BattleRunner, With<Played>>;

fn build(
    mut commands: Commands,
    kit: Kit,
    numbers: Res<GameTables>,
    played: Single<(Entity, &BattleRunner), With<Played>>,
) {
    let (layout, (runner, played)) = (Layout::of(&kit.canvas), *played);
    let snapshot = played.battle.view().snapshot();
    let backdrop = match snapshot.mode {
        Mode::Tower(_) => numbers.tower.backdrop,
        Mode::Field(ref engagement) => engagement.lie.backdrop,
        _ => numbers
            .lessons
            .get(snapshot.stage)
            .map_or(numbers.regions.of(snapshot.stage).backdrop, |lesson| lesson.backdrop),
    };
    let root = commands
        .spawn((
            Root::of(Screen::Battle),
            fill(),
            children![
                Field::showing(runner, layout.field, backdrop),
                (
                    fill(),
                    children![
                        (fill(), Shown::<hud::Hud>::default()),
                        (fill(), Shown::<forces::Forces>::default()),
                        (fill(), Shown::<forces::SoldierDetails>::default()),
                        (fill(), Shown::<tactics::HeldTactics>::default()),
                        (fill(), Shown::<sweep::SweepOffer>::default())
                    ]
                ),
                (at(layout.wave), Shown::<wave::NextWave>::default()),
                (fill(), Shown::<board::BoardPicture>::default()),
                (fill(), walkers::Walkers::default(), children![pointer::ring()]),
                (at(layout.hint), Shown::<hint::Hint>::default()),
                (fill(), Shown::<hand::Hand>::default()),
                (fill(), Shown::<controls::Purse>::default()),
                (fill(), Shown::<controls::BattleButtons>::default()),
                (fill(), Shown::<tutorial::Help>::default(),),
                (fill(), Shown::<stratagems::StratagemWait>::default()),
                hand::carried_node(),
            ],
        ))
        .id();
    if snapshot.engagement().is_some() {
        hold_line::spawn(&mut commands, root);
    }
    if played.script.is_some() {
        timeline::spawn(&mut commands, &kit, root);
    }
}
