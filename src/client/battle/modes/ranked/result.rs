//! What a ranked battle paid, and where its result leads.

use bevy::prelude::*;

use super::stage::draw_stage_buttons;
use crate::{
    client::{
        account::{awaits_first_training, matchup_line},
        audio::Cue,
        battle::{
            result::{draw_gains, home_button},
            state::BattleResult,
        },
        text::key,
        ui::{
            ButtonLook, OnTap, OpenScreen, Parent, Screen, Stamp, TextSize, palette, plate, row,
            sized,
        },
    },
    profile::{BattleKind, Denied, Rank, Reward, Settlement},
};

/// How many seals' time the new rank waits, so that the verdict is heard first.
const PROMOTION_TURN: usize = 5;

pub(super) fn draw_rewards(sheet: &mut Parent, result: &BattleResult, settlement: &Settlement) {
    let (
        &BattleResult { kit, account, .. },
        &Settlement { gold, score: [before, after], legacy, .. },
    ) = (result, settlement);
    let (words, tables) = (&kit.words, account.tables());
    let can_double =
        account.profile().can_watch(tables, Reward::Double) != Err(Denied::NoVideoHere);
    let is_doubled = !legacy && !can_double;
    draw_gains(sheet, kit, settlement, if is_doubled { gold.saturating_mul(2) } else { gold });
    let standing =
        |key| words.with(key, &[("rank", &words.rank(tables, after)), ("score", &after)]);
    if Rank::of(&tables.career.score, after) > Rank::of(&tables.career.score, before) {
        let ribbon = Node {
            align_self: AlignSelf::Center,
            padding: UiRect::axes(px(16), px(4)),
            ..default()
        };
        let title = kit.label(standing(key!("promoted")), TextSize::Brush, palette::TILE);
        sheet
            .spawn((
                plate(ribbon, palette::OCHRE, palette::GOLD, 3.0),
                Outline::new(px(0.6), px(-3), palette::TILE),
                children![title],
            ))
            .insert_if(Stamp::after(PROMOTION_TURN, Cue::Promote), || result.is_new);
    } else {
        let key = if legacy { key!("result-legacy") } else { key!("standing") };
        sheet.spawn(kit.prose(standing(key), TextSize::Body, palette::MUTED));
    }
    if after > before && account.profile().wins() == tables.ranked.tutorial_stages {
        sheet.spawn(kit.prose(words.get(key!("modes-open")), TextSize::Body, palette::JADE));
    }
    if can_double {
        sheet.spawn(kit.video_offer(
            "video-double",
            account,
            Reward::Double,
            words.get(key!("video-double")),
        ));
    }
}

pub(super) fn draw_next_steps(sheet: &mut Parent, result: &BattleResult) {
    let &BattleResult { kit, account, outcome, .. } = result;
    let (screen, label, why) = if account.profile().awaits_free_general(account.tables()) {
        (Screen::Recruit, key!("recruit-free"), key!("recruit-free-why"))
    } else if awaits_first_training(account) {
        (Screen::Training, key!("go-train"), key!("go-train-why"))
    } else {
        sheet.spawn(kit.prose(matchup_line(&kit.words, account), TextSize::Body, palette::INDIGO));
        let label = if outcome.won() { key!("next-stage") } else { key!("again") };
        return draw_stage_buttons(sheet, result, BattleKind::Ranked, label);
    };
    sheet.spawn(kit.prose(kit.words.get(why), TextSize::Body, palette::INDIGO));
    let open = OnTap::trigger(OpenScreen(screen));
    let onward =
        kit.button(label.id(), sized(190.0, 48.0), ButtonLook::Main, kit.words.get(label), open);
    sheet.spawn((row(6.0), children![home_button(kit), onward]));
}
