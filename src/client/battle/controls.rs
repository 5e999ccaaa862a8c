//! The bottom row: build points, reroll, and either undo and 开战 or speed and pause.

use bevy::prelude::*;

use super::{
    BattlePanels, CurrentBattle,
    layout::{GAP, Layout},
    orders::{Act, BattleCommand},
    session::{Playback, SPEEDS},
};
use crate::{
    client::{
        kit::{
            Kit, Look, OnTap, Panel, TOUCH_TARGET, TextSize, at, column, palette, picture, sized,
            square,
        },
        screen::Menu,
    },
    record::Action,
    tables::ticks::seconds,
};

const WIND_SECONDS: i32 = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_purse, show_buttons).in_set(BattlePanels));
}

#[derive(PartialEq)]
pub(super) struct Purse {
    points: u32,
    income: u16,
}

/// Apart from the purse, so that income does not replace a button under the finger.
#[derive(PartialEq)]
pub(super) struct BattleButtons {
    reroll_price: u32,
    can_reroll: bool,
    phase: ControlsMode,
}

#[derive(PartialEq)]
enum ControlsMode {
    Building { can_undo: bool },
    Fighting { speed: u32, paused: bool },
}

fn show_purse(mut panel: Panel<Purse>, kit: Kit, played: CurrentBattle) {
    let view = played.battle.view();
    panel.show(Purse { points: view.points(), income: view.income() }, |parent, purse| {
        let shop = &view.snapshot().rules.shop;
        let income = kit.words.with(
            "income",
            &[("points", &purse.income), ("seconds", &seconds(shop.income_every.0))],
        );
        let (flex_direction, align_items) = (FlexDirection::Column, AlignItems::Start);
        parent.spawn((
            Node { flex_direction, align_items, ..at(Layout::of(&kit.canvas).controls) },
            children![
                kit.figure(
                    &kit.art.points,
                    kit.words.amount(purse.points.into()),
                    TextSize::Figure,
                    palette::INK
                ),
                kit.label(income, TextSize::Small, palette::MUTED),
            ],
        ));
    });
}

fn show_buttons(
    mut panel: Panel<BattleButtons>,
    kit: Kit,
    played: CurrentBattle,
    playback: Res<Playback>,
) {
    let (view, layout) = (played.battle.view(), Layout::of(&kit.canvas));
    let phase = if view.has_started() {
        ControlsMode::Fighting { speed: SPEEDS[playback.gear], paused: playback.paused }
    } else {
        ControlsMode::Building { can_undo: view.can_undo() }
    };
    let buttons = BattleButtons {
        reroll_price: view.reroll_price(),
        can_reroll: view.reroll_price() <= view.points(),
        phase,
    };
    panel.show(buttons, |parent, buttons| {
        let share = if played.script.is_some() { 0.0 } else { 0.25 };
        let (wide, small) =
            (sized((layout.controls.width() * share).round(), TOUCH_TARGET), square(TOUCH_TARGET));
        let row = Node {
            justify_content: JustifyContent::End,
            column_gap: px(GAP),
            ..at(layout.controls)
        };
        parent.spawn(row).with_children(|row| {
            if played.script.is_some() {
                for (name, seconds) in [("wind-back", -WIND_SECONDS), ("wind-on", WIND_SECONDS)] {
                    let label = kit.label(
                        kit.words.with(name, &[("seconds", &WIND_SECONDS)]),
                        TextSize::Body,
                        palette::INK,
                    );
                    row.spawn((
                        Look::Plain.frame(
                            name,
                            small.clone(),
                            OnTap::trigger(BattleCommand::Wind(seconds)),
                        ),
                        children![label],
                    ));
                }
            } else {
                let look = Look::plain_if(buttons.can_reroll);
                let name = kit.label(kit.words.get("reroll"), TextSize::Body, look.ink());
                let price = kit.figure(
                    &kit.art.points,
                    buttons.reroll_price.to_string(),
                    TextSize::Body,
                    look.ink(),
                );
                let reroll =
                    look.frame("reroll", wide.clone(), OnTap::trigger(Act(Action::Reroll)));
                row.spawn((reroll, children![(column(1.0), children![name, price])]));
            }
            let go = OnTap::trigger(BattleCommand::Go);
            match buttons.phase {
                ControlsMode::Building { can_undo } => {
                    row.spawn(kit.icon_button(
                        "undo",
                        small,
                        Look::plain_if(can_undo),
                        &kit.art.undo,
                        OnTap::trigger(Act(Action::Undo)),
                    ));
                    row.spawn(kit.button("start", wide, Look::Main, kit.words.get("start"), go));
                }
                ControlsMode::Fighting { speed, paused } => {
                    let (look, icon) = if paused {
                        (Look::Main, &kit.art.play)
                    } else {
                        (Look::Plain, &kit.art.pause)
                    };
                    row.spawn(kit.button(
                        "speed",
                        small,
                        Look::Plain,
                        format!("×{speed}"),
                        OnTap::trigger(BattleCommand::NextSpeed),
                    ));
                    row.spawn(kit.icon_button("pause", wide, look, icon, go));
                }
            }
        });
        let line = || (sized(20.0, 3.0), picture(&kit.art.stroke, palette::MUTED));
        parent.spawn((
            Name::new("menu"),
            at(layout.menu),
            OnTap::go(Menu::Pause),
            children![(column(3.0), children![line(), line(), line()])],
        ));
    });
}
