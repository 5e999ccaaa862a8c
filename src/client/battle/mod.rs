//! The battle screen.

mod alarms;
mod board;
mod controls;
mod ending;
mod explain;
mod forces;
mod grip;
mod guide;
mod hand;
mod hint;
mod hold_line;
mod hud;
mod keys;
mod layout;
mod menus;
mod orders;
mod plots;
mod pointer;
mod preview;
mod result;
mod rewards;
mod session;
mod sweep;
mod tactics;
mod tile;
mod timeline;
mod walkers;
mod wave;
mod way_on;

use bevy::prelude::*;

use self::layout::Layout;
pub(super) use self::session::{Enter, Playback, Played, Seek, Unstaked};
use super::{
    Frame, Numbers,
    field::Field,
    kit::{Kit, Shown, at, fill},
    screen::{Pages, Root, Screen},
    theatre::Theatre,
};
use crate::record::Mode;

pub(super) fn plugin(app: &mut App) {
    app.add_steady_page(Screen::Battle, build)
        .configure_sets(Update, Panels.run_if(in_state(Screen::Battle)).in_set(Frame::Draw))
        .add_plugins((
            session::plugin,
            orders::plugin,
            grip::plugin,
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
            plots::plugin,
            hold_line::plugin,
        ))
        .add_plugins((
            controls::plugin,
            guide::plugin,
            tactics::plugin,
            sweep::plugin,
            menus::plugin,
            ending::plugin,
            result::plugin,
        ));
}

/// The systems that fill this screen's panels.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct Panels;

/// The battle that the player is in. A system that takes it is skipped when there is none.
type Current<'w, 's> = Single<'w, 's, &'static Theatre, With<Played>>;

fn build(
    mut commands: Commands,
    kit: Kit,
    numbers: Res<Numbers>,
    played: Single<(Entity, &Theatre), With<Played>>,
) {
    let (layout, (theatre, played)) = (Layout::of(&kit.canvas), *played);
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
                Field::showing(theatre, layout.field, backdrop),
                (
                    fill(),
                    children![
                        (fill(), Shown::<hud::Hud>::default()),
                        (fill(), Shown::<forces::Forces>::default()),
                        (fill(), Shown::<forces::Dossier>::default()),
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
                (fill(), Shown::<controls::Buttons>::default()),
                (fill(), Shown::<guide::Help>::default(),),
                (fill(), Shown::<plots::PlotWait>::default()),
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
