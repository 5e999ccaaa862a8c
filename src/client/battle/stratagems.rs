//! An expedition's stratagems: the button, the list that it opens, and the news of each.

use bevy::prelude::*;

use super::{BattlePanels, CurrentBattle, layout::Layout, orders::BattleCommand};
use crate::{
    battle::Event,
    client::{
        kit::{Kit, Look, OnTap, Panel, TextSize, Toast, at, column, palette, row},
        localization::Localization,
        runner::FixedStepSet,
        screen::{Menu, Pages},
        sound::Cue,
    },
    record::{Action, Barred, Side, StratagemOrder},
    tables::{Choice, expedition::Stratagem, ticks::TICKS_PER_SECOND},
};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Plots, build)
        .add_systems(Update, show_button.in_set(BattlePanels))
        .add_systems(FixedUpdate, announce.in_set(FixedStepSet::Follow));
}

/// Seconds until the next is ready.
#[derive(PartialEq)]
pub(super) struct StratagemWait(u32);

fn show_button(mut panel: Panel<StratagemWait>, kit: Kit, played: CurrentBattle) {
    let Some(wait) = played.battle.view().plot_wait().filter(|_| played.script.is_none()) else {
        return;
    };
    panel.show(
        StratagemWait(wait.div_ceil(TICKS_PER_SECOND)),
        |parent, &StratagemWait(seconds)| {
            let (look, caption) = if seconds == 0 {
                (Look::Main, kit.words.get("plots"))
            } else {
                (Look::Faded, seconds.to_string())
            };
            let node =
                Node { flex_direction: FlexDirection::Column, ..at(Layout::of(&kit.canvas).help) };
            let lines = children![
                kit.label(kit.words.get("art-plots"), TextSize::Brush, look.ink()),
                kit.label(caption, TextSize::Small, look.ink())
            ];
            parent.spawn((look.frame("plots", node, OnTap::go(Menu::Plots)), lines));
        },
    );
}

fn build(mut commands: Commands, kit: Kit, played: CurrentBattle) {
    let (view, words) = (played.battle.view(), &kit.words);
    let Some(engagement) = view.snapshot().engagement() else { return };
    let wait = view.plot_wait().unwrap_or(0).div_ceil(TICKS_PER_SECOND);
    let known: Vec<_> = Stratagem::ALL
        .iter()
        .map(|&plot| (plot, engagement.allows(Side::Ours, plot)))
        .filter(|(_, allowed)| *allowed != Err(Barred::NoSkill))
        .collect();
    kit.dialog(&mut commands, Menu::Plots, 600.0, |sheet| {
        let state = if known.is_empty() {
            "plots-none"
        } else if wait > 0 {
            "plots-wait"
        } else {
            "plots-ready"
        };
        sheet.spawn(kit.prose(
            words.with(state, &[("seconds", &wait)]),
            TextSize::Body,
            palette::INK,
        ));
        sheet.spawn(Node { flex_wrap: FlexWrap::Wrap, row_gap: px(4), ..row(4.0) }).with_children(
            |list| {
                for (plot, allowed) in known {
                    let look = if allowed.is_ok() && wait == 0 { Look::Plain } else { Look::Faded };
                    let about = words
                        .choice(if allowed.is_ok() { "about-plot" } else { "where-plot" }, plot);
                    let lines = children![
                        kit.label(words.choice("plot", plot), TextSize::Large, look.ink()),
                        kit.label(about, TextSize::Small, palette::MUTED)
                    ];
                    let order = OnTap::trigger(BattleCommand::Confirm(Action::Stratagem(
                        StratagemOrder(plot),
                    )));
                    list.spawn((
                        look.frame(
                            format!("plot-{plot:?}"),
                            Node { width: px(280), ..column(0.0) },
                            order,
                        ),
                        lines,
                    ));
                }
            },
        );
        sheet.spawn((row(0.0), children![kit.choice("resume", Look::Main, OnTap::go(Menu::None))]));
    });
}

fn announce(mut commands: Commands, words: Res<Localization>, played: CurrentBattle) {
    for event in &played.events {
        if let &Event::Plotted { side, plot, turned } = event {
            let key = if turned { "plot-turned" } else { "plot-used" };
            commands.trigger(Toast(
                words.with(&format!("{key}-{side:?}"), &[("plot", &words.choice("plot", plot))]),
            ));
            commands.trigger(Cue::Seal);
        }
    }
}
