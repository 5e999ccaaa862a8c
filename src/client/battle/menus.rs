//! The pause menu, aid for a video, and the questions before starting with no road and giving up.

use bevy::prelude::*;

use super::{CurrentBattle, orders::BattleCommand};
use crate::{
    client::{
        account::Account,
        kit::{Dial, Kit, Look, OnTap, Parent, TextSize, palette, row},
        options::Options,
        preferences::switch_language,
        screen::{Leave, Menu, Open, Pages, Screen},
    },
    profile::{Aid, BattleKind, Reward},
    record::{Action, Mode, Side},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(step_out)
        .add_page(Menu::Pause, build_pause)
        .add_page(Menu::NoRoad, ask_no_road)
        .add_page(Menu::GiveUp, ask_give_up)
        .add_page(Menu::Aid, offer_aid);
}

#[derive(Event, Clone)]
pub(super) struct StepOut;

fn step_out(
    _: On<StepOut>,
    mut commands: Commands,
    played: CurrentBattle,
    mut account: ResMut<Account>,
) {
    account.step_out(&played.battle);
    commands.trigger(Open(Screen::Tower));
}

fn build_pause(
    mut commands: Commands,
    kit: Kit,
    options: Res<Options>,
    account: Res<Account>,
    played: CurrentBattle,
) {
    let compares = matches!(
        played.battle.view().snapshot().mode,
        Mode::Ranked | Mode::Puzzle | Mode::Field(_)
    );
    let goes_on = played.battle.view().standing(Side::Ours).is_some();
    let on_time = kit.words.get(if goes_on {
        "time-goes-on"
    } else if compares {
        "time-compares"
    } else {
        "time-loses"
    });
    let help = kit.words.with("how-to-play", &[("on-time", &on_time)]);
    let (way_out, tap) = match account.profile().pending {
        Some(_) => ("give-up", OnTap::go(Menu::GiveUp)),
        None => ("leave", OnTap::trigger(Leave)),
    };
    let explain = |half: &mut Parent| {
        half.spawn(kit.heading("pause-title"));
        half.spawn(kit.text(help, TextSize::Body, palette::INK));
        if !options.device.is_phone() {
            half.spawn(kit.text(
                kit.words.key_help(&account.profile().settings.keys),
                TextSize::Small,
                palette::MUTED,
            ));
        }
    };
    kit.folded_dialog(&mut commands, Menu::Pause, explain, |half| {
        [Dial::MUSIC, Dial::EFFECTS].into_iter().for_each(|dial| kit.dial(half, &account, dial));
        half.spawn((
            row(10.0),
            children![
                kit.choice("other-language", Look::Plain, switch_language()),
                kit.choice(way_out, Look::Plain, tap)
            ],
        ));
        half.spawn(row(10.0)).with_children(|choices| {
            if account.can_step_out(&played.battle) {
                choices.spawn(kit.choice("go-tower", Look::Plain, OnTap::trigger(StepOut)));
            }
            choices.spawn(kit.choice("resume", Look::Main, OnTap::go(Menu::None)));
        });
    });
}

fn ask_no_road(mut commands: Commands, kit: Kit) {
    let start = OnTap::trigger(BattleCommand::Confirm(Action::Start));
    kit.question(&mut commands, Menu::NoRoad, "no-road", kit.words.get("no-road-detail"), start);
}

fn ask_give_up(mut commands: Commands, kit: Kit, account: Res<Account>) {
    let (profile, tables) = (account.profile(), account.tables());
    let Some(pending) = &profile.pending else { return };
    let score = if pending.rules_version == tables.battle.version {
        profile.score.min(tables.career.score.loss)
    } else {
        0
    };
    let key = match pending.bout {
        BattleKind::Ranked => "give-up-detail",
        BattleKind::Floor => "retire-detail",
        BattleKind::Expedition => "give-up-expedition",
        BattleKind::Practice(_)
        | BattleKind::Trial(_)
        | BattleKind::Puzzle(_)
        | BattleKind::Skirmish(_) => "give-up-practice",
    };
    let cost = kit.words.with(key, &[("score", &score), ("stamina", &pending.stamina_paid)]);
    kit.question(
        &mut commands,
        Menu::GiveUp,
        "give-up",
        cost,
        OnTap::trigger(BattleCommand::Confirm(Action::GiveUp)),
    );
}

fn offer_aid(mut commands: Commands, kit: Kit, account: Res<Account>) {
    let (words, rules) = (&kit.words, &account.tables().career.videos);
    kit.dialog(&mut commands, Menu::Aid, 300.0, |sheet| {
        sheet.spawn(kit.heading("aid-title"));
        sheet.spawn(kit.prose(
            words.with("aid-about", &[("stage", &rules.last_stage_in_battle)]),
            TextSize::Body,
            palette::MUTED,
        ));
        let points = words.with("video-points", &[("points", &rules.points)]);
        sheet.spawn(kit.video_offer("video-points", &account, Reward::Aid(Aid::Points), points));
        sheet.spawn(kit.video_offer(
            "video-reroll",
            &account,
            Reward::Aid(Aid::Reroll),
            words.get("video-reroll"),
        ));
        sheet.spawn((row(0.0), children![kit.choice("resume", Look::Main, OnTap::go(Menu::None))]));
    });
}
