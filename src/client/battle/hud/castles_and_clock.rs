//! The top of the screen: both castles, the clock and the stage.

use bevy::prelude::*;

use crate::{
    client::{
        account::GameTables,
        battle::state::{ActiveMode, BattlePanels, CurrentBattle, Playback},
        ink::side_colour,
        text::{clock, key, key_of},
        ui::{Kit, Panel, TextSize, at, column, palette, rect},
    },
    record::Side,
    tables::ticks::TICKS_PER_SECOND,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_hud.in_set(BattlePanels));
}

#[derive(PartialEq)]
pub(crate) struct CastlesAndClock {
    /// Health left, and its share.
    castles: [(f64, f64); 2],
    time_left: String,
    paused: bool,
    /// Time is running out, and it is the shares that will count.
    closing: bool,
}

fn show_hud(
    mut panel: Panel<CastlesAndClock>,
    kit: Kit,
    tables: Res<GameTables>,
    played: CurrentBattle,
    mode: Single<&ActiveMode>,
    playback: Res<Playback>,
) {
    let (view, words, width) = (played.battle.view(), &kit.words, kit.canvas.size.x);
    let hud = CastlesAndClock {
        castles: Side::BOTH.map(|side| (view.castle(side).left(), view.castle(side).share_left())),
        time_left: clock(view.snapshot().time_limit.0 - view.tick()),
        paused: playback.paused,
        closing: view.snapshot().time_limit.0 - view.tick() <= 60 * TICKS_PER_SECOND,
    };
    panel.show(hud, |parent, hud| {
        let bar = (width / 2.0 - 62.0).min(200.0);
        for (side, (left, share)) in Side::BOTH.into_iter().zip(hud.castles) {
            let x = if side == Side::Ours { 10.0 } else { width - 10.0 - bar };
            parent.spawn((
                Node {
                    justify_content: JustifyContent::SpaceBetween,
                    ..at(rect(x, 4.0, bar, 16.0))
                },
                children![
                    kit.label(words.get(key_of::castle(side)), TextSize::Body, palette::INK),
                    kit.label(
                        if hud.closing {
                            format!("{}%", (share * 100.0).ceil())
                        } else {
                            words.amount(left.ceil())
                        },
                        TextSize::Body,
                        palette::MUTED
                    ),
                ],
            ));
            parent.spawn((at(rect(x, 20.0, bar, 10.0)), kit.bar(share as f32, side_colour(side))));
        }
        let (caption, ink) = match hud.paused {
            true => (words.get(key!("paused")), palette::VERMILION),
            false => {
                let title = mode.title(words, view.snapshot());
                let place = mode.place(words, &tables, view.snapshot());
                (Vec::from_iter([title].into_iter().chain(place)).join(" · "), palette::MUTED)
            }
        };
        parent.spawn((
            at(rect(width / 2.0, 3.0, 0.0, 40.0)),
            children![(
                column(2.0),
                // A wash of paper, for a backdrop whose motif stands behind the clock.
                BoxShadow::new(palette::PAPER.with_alpha(0.9), px(0), px(0), px(2), px(5)),
                children![
                    kit.label(&hud.time_left, TextSize::Figure, palette::INK),
                    kit.label(caption, TextSize::Small, ink)
                ]
            )],
        ));
    });
}
