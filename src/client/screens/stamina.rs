//! The stamina menu: how long the wait is, a video, and what is free meanwhile.

use bevy::prelude::*;
use jiff::Timestamp;

use crate::{
    client::{
        account::{Account, StartBattle, screen_of},
        frame::Frame,
        text::{Localization, key, minutes},
        ui::{
            ButtonLook, Kit, Menu, OnTap, OpenScreen, Pages, Panel, PanelNode, TOUCH_TARGET,
            TextSize, column, flow, palette, row, sized,
        },
    },
    profile::{BattleKind, Reward, SideMode},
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
    let (words, rules) = (&kit.words, &account.tables().career);
    kit.dialog_with_foot(
        &mut commands,
        Menu::Stamina,
        330.0,
        |sheet| {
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
            sheet.spawn(kit.prose(
                words.get(key!("costs-no-stamina")),
                TextSize::Body,
                palette::JADE,
            ));
            sheet.spawn((row(0.0), children![rehearse_button(&kit, &account)]));
            sheet.spawn(Node { margin: UiRect::bottom(px(6)), ..flow(6.0) }).with_children(
                |choices| {
                    let (profile, tables) = (account.profile(), account.tables());
                    let is_playable = |&mode: &SideMode| {
                        mode != SideMode::Tower || profile.can_climb_today(tables)
                    };
                    for mode in profile.open_modes(tables).into_iter().filter(is_playable) {
                        let screen = screen_of(mode);
                        choices.spawn(kit.button(
                            &format!("free-{screen:?}"),
                            sized(94.0, TOUCH_TARGET),
                            ButtonLook::Plain,
                            words.get(screen.title()),
                            OnTap::trigger(OpenScreen(screen)),
                        ));
                    }
                },
            );
        },
        |foot| {
            let close = kit.choice(key!("close"), ButtonLook::Main, OnTap::go(Menu::None));
            foot.spawn((row(0.0), children![close]));
        },
    );
}

pub(super) fn rehearse_button(kit: &Kit, account: &Account) -> impl Bundle {
    let next = BattleKind::Practice(account.profile().stage());
    kit.choice(key!("rehearse"), ButtonLook::Plain, OnTap::trigger(StartBattle(next)))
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
