//! The pause menu, and the questions before starting with no road and before giving up.

use bevy::prelude::*;

use super::orders::Order;
use crate::{
    client::{
        kit::{Kit, Look, OnTap, Type, palette, row},
        screen::{Menu, Pages},
        words::Words,
    },
    record::Action,
};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Pause, build_pause)
        .add_page(Menu::NoRoad, ask_no_road)
        .add_page(Menu::GiveUp, ask_give_up)
        .add_observer(|_: On<SwitchLanguage>, mut words: ResMut<Words>| {
            *words = Words::new(words.language.other())
        });
}

#[derive(Event, Clone)]
struct SwitchLanguage;

fn build_pause(mut commands: Commands, kit: Kit) {
    kit.dialog(&mut commands, Menu::Pause, 320.0, |sheet| {
        sheet.spawn(kit.heading("pause-title"));
        sheet.spawn(kit.text(kit.words.get("how-to-play"), Type::Body, palette::INK));
        sheet.spawn(kit.text(kit.words.get("keys"), Type::Small, palette::MUTED));
        sheet.spawn((
            row(10.0),
            children![
                kit.choice("other-language", Look::Plain, OnTap::trigger(SwitchLanguage)),
                kit.choice("give-up", Look::Plain, OnTap::go(Menu::GiveUp)),
            ],
        ));
        sheet.spawn((row(0.0), children![kit.choice("resume", Look::Main, OnTap::go(Menu::None))]));
    });
}

fn ask_no_road(mut commands: Commands, kit: Kit) {
    let start = OnTap::trigger(Order::Confirm(Action::Start));
    kit.question(&mut commands, Menu::NoRoad, "no-road", kit.words.get("no-road-detail"), start);
}

fn ask_give_up(mut commands: Commands, kit: Kit) {
    let give_up = OnTap::trigger(Order::Confirm(Action::GiveUp));
    kit.question(&mut commands, Menu::GiveUp, "give-up", kit.words.get("give-up-detail"), give_up);
}
