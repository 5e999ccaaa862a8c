//! The part of the result that says what a battle paid.

use bevy::prelude::*;

use crate::{
    client::{
        account::Account,
        kit::{Kit, Parent, Stamp, TextSize, palette, plate, row},
        screens::{best_time, rank_name},
        sound::Cue,
    },
    profile::{BattleKind, Denied, Rank, Reward, Settlement},
};

/// How many seals' time the new rank waits, so that the verdict is heard first.
const PROMOTION_TURN: usize = 5;

/// `fresh` is false when the page is only being built again.
pub(super) fn draw_rewards(
    sheet: &mut Parent,
    kit: &Kit,
    account: &Account,
    settlement: &Settlement,
    fresh: bool,
) {
    let (words, tables, &Settlement { bout, gold, tokens, score: [before, after], legacy, .. }) =
        (&kit.words, account.tables(), settlement);
    if let BattleKind::Skirmish(terms) = bout {
        let drills = &account.profile().drills;
        let rank = drills.veterancy(tables, terms.ours).rank;
        let rose =
            tables.warfare.rank_at(drills.experience(terms.ours) - settlement.experience).rank
                < rank;
        let gains = words.with(
            if rose { "experience-rank" } else { "experience-gained" },
            &[
                ("arm", &words.choice("arm", terms.ours)),
                ("experience", &settlement.experience),
                ("rank", &rank),
            ],
        );
        sheet.spawn(kit.prose(gains, TextSize::Large, palette::JADE));
        sheet.spawn(kit.prose(
            words.with("insight-gained", &[("insight", &settlement.insight)]),
            TextSize::Large,
            palette::PLUM,
        ));
        return;
    }
    if bout == BattleKind::Expedition {
        sheet.spawn(kit.prose(
            words.with("insight-gained", &[("insight", &settlement.insight)]),
            TextSize::Large,
            palette::PLUM,
        ));
        return;
    }
    if !matches!(bout, BattleKind::Ranked | BattleKind::Floor) {
        sheet.spawn(match bout {
            BattleKind::Puzzle(_) => {
                kit.prose(best_time(words, account), TextSize::Figure, palette::OCHRE)
            }
            _ => kit.prose(words.get("practice-stakes"), TextSize::Body, palette::MUTED),
        });
        return;
    }
    let can_double =
        account.profile().can_watch(tables, Reward::Double) != Err(Denied::NoVideoHere);
    let paid = if bout == BattleKind::Ranked && !legacy && !can_double {
        gold.saturating_mul(2)
    } else {
        gold
    };
    sheet.spawn(row(16.0)).with_children(|gains| {
        gains.spawn(kit.figure(
            &kit.art.coin,
            format!("+{}", words.amount(paid as f64)),
            TextSize::Figure,
            palette::OCHRE,
        ));
        let (key, ink) = if after > before {
            ("score-up", palette::JADE)
        } else {
            ("score-down", palette::VERMILION)
        };
        if after != before {
            gains.spawn(kit.label(
                words.with(key, &[("points", &after.abs_diff(before))]),
                TextSize::Large,
                ink,
            ));
        }
        if tokens > 0 {
            gains.spawn(kit.label(
                words.with("tokens-gained", &[("tokens", &tokens)]),
                TextSize::Large,
                palette::PLUM,
            ));
        }
    });
    let standing = |key| {
        let floor = account.profile().tower.best_floor;
        words.with(
            key,
            &[("rank", &rank_name(words, tables, after)), ("score", &after), ("floor", &floor)],
        )
    };
    if Rank::of(&tables.career.score, after) > Rank::of(&tables.career.score, before) {
        let ribbon = Node {
            align_self: AlignSelf::Center,
            padding: UiRect::axes(px(16), px(4)),
            ..default()
        };
        let title = kit.label(standing("promoted"), TextSize::Brush, palette::TILE);
        sheet
            .spawn((
                plate(ribbon, palette::OCHRE, palette::GOLD, 3.0),
                Outline::new(px(0.6), px(-3), palette::TILE),
                children![title],
            ))
            .insert_if(Stamp::after(PROMOTION_TURN, Cue::Promote), || fresh);
    } else {
        let key = if legacy {
            "result-legacy"
        } else if bout == BattleKind::Floor {
            "tower-best"
        } else {
            "standing"
        };
        sheet.spawn(kit.prose(standing(key), TextSize::Body, palette::MUTED));
    }
    if bout == BattleKind::Ranked
        && after > before
        && account.profile().wins() == tables.ranked.tutorial_stages
    {
        sheet.spawn(kit.prose(words.get("modes-open"), TextSize::Body, palette::JADE));
    }
    if can_double {
        sheet.spawn(kit.video_offer(
            "video-double",
            account,
            Reward::Double,
            words.get("video-double"),
        ));
    }
}
