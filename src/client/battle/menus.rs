//! The pause menu, aid for a video, and the questions before starting with no road and giving up.

use bevy::prelude::*;

use super::state::{ActiveMode, BattleCommand, CurrentBattle, LeaveBattle};
use crate::{
    client::{
        account::{Account, Stepper, switch_language},
        platform::Platform,
        text::key,
        ui::{ButtonLook, Kit, Menu, OnTap, Pages, Parent, TextSize, palette, row},
    },
    profile::{Aid, Reward},
    record::Action,
};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Pause, build_pause)
        .add_page(Menu::NoRoad, ask_no_road)
        .add_page(Menu::GiveUp, ask_give_up)
        .add_page(Menu::Aid, offer_aid);
}

fn build_pause(
    mut commands: Commands,
    kit: Kit,
    platform: Res<Platform>,
    account: Res<Account>,
    played: CurrentBattle,
    mode: Single<&ActiveMode>,
    pads: Query<(), With<Gamepad>>,
) {
    let on_time = kit.words.get(mode.time_rule());
    let help = kit.words.with(key!("how-to-play"), &[("on-time", &on_time)]);
    let (way_out, tap) = match account.profile().pending {
        Some(_) => (key!("give-up"), OnTap::go(Menu::GiveUp)),
        None => (key!("leave"), OnTap::trigger(LeaveBattle)),
    };
    let explain = |half: &mut Parent| {
        half.spawn(kit.heading(key!("pause-title")));
        half.spawn(kit.text(help, TextSize::Body, palette::INK));
        if !pads.is_empty() {
            half.spawn(kit.text(kit.words.get(key!("pad-help")), TextSize::Body, palette::MUTED));
        } else if !platform.device.is_phone() {
            half.spawn(kit.text(
                kit.words.key_help(&account.profile().settings.keys),
                TextSize::Body,
                palette::MUTED,
            ));
        }
    };
    kit.two_part_dialog(
        &mut commands,
        Menu::Pause,
        explain,
        |half| {
            [Stepper::MUSIC, Stepper::EFFECTS]
                .into_iter()
                .for_each(|stepper| kit.stepper(half, &account, stepper));
            half.spawn((
                row(10.0),
                children![
                    kit.choice(key!("other-language"), ButtonLook::Plain, switch_language()),
                    kit.choice(way_out, ButtonLook::Plain, tap)
                ],
            ));
        },
        |foot| {
            foot.spawn(row(10.0)).with_children(|choices| {
                mode.add_pause_buttons(choices, &kit, &account, &played.battle);
                choices.spawn(kit.choice(key!("resume"), ButtonLook::Main, OnTap::go(Menu::None)));
            });
        },
    );
}

fn ask_no_road(mut commands: Commands, kit: Kit) {
    let start = OnTap::trigger(BattleCommand::Confirm(Action::Start));
    kit.question(
        &mut commands,
        Menu::NoRoad,
        [key!("no-road-title"), key!("no-road-yes"), key!("no-road-no")],
        kit.words.get(key!("no-road-detail")),
        start,
    );
}

fn ask_give_up(mut commands: Commands, kit: Kit, account: Res<Account>, mode: Single<&ActiveMode>) {
    let (profile, tables) = (account.profile(), account.tables());
    let Some(pending) = &profile.pending else { return };
    let score = if pending.rules_version == tables.battle.version {
        profile.score.min(tables.career.score.loss)
    } else {
        0
    };
    let cost = kit
        .words
        .with(mode.give_up_cost(), &[("score", &score), ("stamina", &pending.stamina_paid)]);
    kit.question(
        &mut commands,
        Menu::GiveUp,
        [key!("give-up-title"), key!("give-up-yes"), key!("give-up-no")],
        cost,
        OnTap::trigger(BattleCommand::Confirm(Action::GiveUp)),
    );
}

fn offer_aid(mut commands: Commands, kit: Kit, account: Res<Account>) {
    let (words, rules) = (&kit.words, &account.tables().career.videos);
    kit.dialog(&mut commands, Menu::Aid, 330.0, |sheet| {
        sheet.spawn(kit.heading(key!("aid-title")));
        sheet.spawn(kit.prose(
            words.with(key!("aid-about"), &[("stage", &rules.last_stage_in_battle)]),
            TextSize::Body,
            palette::MUTED,
        ));
        let points = words.with(key!("video-points"), &[("points", &rules.points)]);
        sheet.spawn(kit.video_offer("video-points", &account, Reward::Aid(Aid::Points), points));
        sheet.spawn(kit.video_offer(
            "video-reroll",
            &account,
            Reward::Aid(Aid::Reroll),
            words.get(key!("video-reroll")),
        ));
        sheet.spawn((
            row(0.0),
            children![kit.choice(key!("resume"), ButtonLook::Main, OnTap::go(Menu::None))],
        ));
    });
}
