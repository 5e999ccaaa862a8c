//! The stamina menu: how long the wait is, a video, and what is free meanwhile.

use bevy::prelude::*;
use jiff::Timestamp;

use super::stage::ShowStage;
use crate::{
    client::{
        account::Account,
        frame::Frame,
        text::{Localization, key, minutes},
        ui::{
            ButtonLook, Kit, Menu, OnTap, Pages, Panel, PanelNode, TextSize, column, palette, row,
        },
    },
    profile::Reward,
};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Stamina, build)
        .add_systems(Update, show_wait.run_if(in_state(Menu::Stamina)).in_set(Frame::Draw));
}

#[derive(PartialEq)]
struct Wait(String);

pub(super) fn stamina_text(words: &Localization, account: &Account) -> String {
    words.with(
        key!("stamina"),
        &[
            ("points", &account.profile().stamina.points),
            ("full", &account.tables().career.stamina.full),
        ],
    )
}

fn build(mut commands: Commands, kit: Kit, account: Res<Account>) {
    let (words, rules, wins) = (&kit.words, &account.tables().career, account.profile().wins());
    kit.dialog(&mut commands, Menu::Stamina, 330.0, |sheet| {
        sheet.spawn(kit.prose(stamina_text(words, &account), TextSize::Brush, palette::INK));
        sheet.spawn((column(0.0), PanelNode::<Wait>::default()));
        let terms = words.with(
            key!("stamina-terms"),
            &[
                ("cost", &rules.stamina.battle),
                ("every", &words.precise(f64::from(rules.stamina.regain_every) / 60.0)),
            ],
        );
        sheet.spawn(kit.prose(terms, TextSize::Body, palette::MUTED));
        let gift = words.with(key!("video-stamina"), &[("points", &rules.videos.stamina)]);
        sheet.spawn(kit.video_offer("video-stamina", &account, Reward::Stamina, gift));
        sheet.spawn(row(10.0)).with_children(|choices| {
            if wins > 0 {
                choices.spawn(kit.choice(
                    key!("practise-free"),
                    ButtonLook::Plain,
                    OnTap::trigger(ShowStage(wins)),
                ));
            }
            choices.spawn(kit.choice(key!("close"), ButtonLook::Main, OnTap::go(Menu::None)));
        });
    });
}

fn show_wait(mut panel: Panel<Wait>, kit: Kit, account: Res<Account>) {
    let (stamina, rules) = (&account.profile().stamina, &account.tables().career.stamina);
    let (key, wanted) = match stamina.points {
        points if points < rules.battle => (key!("stamina-wait-battle"), rules.battle),
        points if points < rules.full => (key!("stamina-wait-point"), points + 1),
        _ => (key!("stamina-full"), 0),
    };
    let text = kit
        .words
        .with(key, &[("time", &minutes(stamina.wait_for(rules, wanted, Timestamp::now())))]);
    panel.show(Wait(text), |parent, wait| {
        _ = parent.spawn(kit.prose(&wait.0, TextSize::Large, palette::VERMILION))
    });
}
