//! An expedition's stratagems: the button, the list that it opens, and the news of each.

use bevy::prelude::*;

use super::{Current, Panels, layout::Layout, orders::Order};
use crate::{
    battle::Event,
    client::{
        kit::{Kit, Look, OnTap, Panel, Toast, Type, at, column, palette, row},
        screen::{Menu, Pages},
        sound::Cue,
        theatre::Beat,
        words::Words,
    },
    record::{Action, Barred, Side, Stratagem},
    tables::{Choice, expedition::Plot, ticks::TICKS_PER_SECOND},
};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Plots, build)
        .add_systems(Update, show_button.in_set(Panels))
        .add_systems(FixedUpdate, announce.in_set(Beat::Follow));
}

/// Seconds until the next is ready.
#[derive(PartialEq)]
pub(super) struct PlotWait(u32);

fn show_button(mut panel: Panel<PlotWait>, kit: Kit, played: Current) {
    let Some(wait) = played.battle.view().plot_wait().filter(|_| played.script.is_none()) else {
        return;
    };
    panel.show(PlotWait(wait.div_ceil(TICKS_PER_SECOND)), |parent, &PlotWait(seconds)| {
        let (look, caption) = if seconds == 0 {
            (Look::Main, kit.words.get("plots"))
        } else {
            (Look::Faded, seconds.to_string())
        };
        let node =
            Node { flex_direction: FlexDirection::Column, ..at(Layout::of(&kit.canvas).help) };
        let lines = children![
            kit.label(kit.words.get("art-plots"), Type::Brush, look.ink()),
            kit.label(caption, Type::Small, look.ink())
        ];
        parent.spawn((look.frame("plots", node, OnTap::go(Menu::Plots)), lines));
    });
}

fn build(mut commands: Commands, kit: Kit, played: Current) {
    let (view, words) = (played.battle.view(), &kit.words);
    let Some(engagement) = view.snapshot().engagement() else { return };
    let wait = view.plot_wait().unwrap_or(0).div_ceil(TICKS_PER_SECOND);
    let known: Vec<_> = Plot::ALL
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
        sheet.spawn(kit.prose(words.with(state, &[("seconds", &wait)]), Type::Body, palette::INK));
        sheet.spawn(Node { flex_wrap: FlexWrap::Wrap, row_gap: px(4), ..row(4.0) }).with_children(
            |list| {
                for (plot, allowed) in known {
                    let look = if allowed.is_ok() && wait == 0 { Look::Plain } else { Look::Faded };
                    let about = words
                        .choice(if allowed.is_ok() { "about-plot" } else { "where-plot" }, plot);
                    let lines = children![
                        kit.label(words.choice("plot", plot), Type::Large, look.ink()),
                        kit.label(about, Type::Small, palette::MUTED)
                    ];
                    let order = OnTap::trigger(Order::Confirm(Action::Stratagem(Stratagem(plot))));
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

fn announce(mut commands: Commands, words: Res<Words>, played: Current) {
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
