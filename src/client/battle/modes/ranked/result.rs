//! What a ranked battle paid, and where its result leads.

use bevy::prelude::*;

use super::stage::draw_stage_buttons;
use crate::{
    client::{
        account::{StartBattle, awaits_first_training, matchup_line, purse_warning, screen_of},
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
const RANK_TURN: usize = 5;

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
    let [old, new] = [before, after].map(|score| Rank::of(&tables.career.score, score));
    if new != old {
        let (news, ground, edge, cue) = if new > old {
            (key!("promoted"), palette::OCHRE, palette::GOLD, Cue::Promote)
        } else {
            (key!("demoted"), palette::ROAD, palette::INK, Cue::Seal)
        };
        let ribbon = Node {
            align_self: AlignSelf::Center,
            padding: UiRect::axes(px(16), px(4)),
            ..default()
        };
        let title = kit.label(standing(news), TextSize::Brush, palette::TILE);
        sheet
            .spawn((
                plate(ribbon, ground, edge, 3.0),
                Outline::new(px(0.6), px(-3), palette::TILE),
                children![title],
            ))
            .insert_if(Stamp::after(RANK_TURN, cue), || result.is_new);
    } else {
        let key = if legacy { key!("result-legacy") } else { key!("standing") };
        sheet.spawn(kit.prose(standing(key), TextSize::Body, palette::MUTED));
    }
    for &mode in &settlement.opened {
        let news =
            words.with(key!("mode-opened"), &[("mode", &words.get(screen_of(mode).title()))]);
        sheet.spawn(kit.prose(news, TextSize::Body, palette::JADE));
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
        if outcome.won() && account.profile().wins() == account.tables().career.trial_offer_wins {
            offer_trial(sheet, result);
        } else if let Some(warning) = purse_warning(&kit.words, account, account.profile().stage())
        {
            // The next battle is one tap away, so its own page may never be seen.
            sheet.spawn(kit.prose(warning, TextSize::Body, palette::VERMILION));
        } else {
            let next = matchup_line(&kit.words, account);
            sheet.spawn(kit.prose(next, TextSize::Body, palette::INDIGO));
        }
        let label = if outcome.won() { key!("next-stage") } else { key!("again") };
        return draw_stage_buttons(sheet, result, BattleKind::Ranked, label);
    };
    sheet.spawn(kit.prose(kit.words.get(why), TextSize::Body, palette::INDIGO));
    let open = OnTap::trigger(OpenScreen(screen));
    let onward =
        kit.button(label.id(), sized(190.0, 48.0), ButtonLook::Main, kit.words.get(label), open);
    sheet.spawn((row(6.0), children![home_button(kit), onward]));
}

/// The free general is many wins away, so the player meets him early.
fn offer_trial(sheet: &mut Parent, &BattleResult { kit, account, .. }: &BattleResult) {
    let (tables, words) = (account.tables(), &kit.words);
    let general = tables.career.recruiting.common;
    let label =
        words.with(key!("trial-of"), &[("general", &words.general(&tables.content, general))]);
    let tap = OnTap::trigger(StartBattle(BattleKind::Trial(general)));
    let lines = [label, words.get(key!("trial-offer"))];
    sheet.spawn(row(8.0)).with_children(|offer| {
        offer.spawn(kit.portrait(&tables.content, general, 44.0, true));
        offer.spawn(kit.priced("trial", 240.0, ButtonLook::Plain, lines, tap));
    });
}
