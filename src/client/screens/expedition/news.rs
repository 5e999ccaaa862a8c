//! What a month brought: its news, and its ledger.

use crate::client::ui::Gauge;
use bevy::prelude::*;

use super::{delegation::DelegatedReplays, wording::CampaignWording};
use crate::{
    battle::ReplayPlayer,
    client::{
        battle::OpenBattle,
        ink::BattleRunner,
        text::{key, key_of},
        ui::{Kit, OnTap, Parent, Screen, TextSize, palette, stack},
    },
    expedition::{MonthReport, News, PLAYER, Sight, Stage},
    tables::{Choice, expedition::Good},
};

pub(super) fn draw_news(
    card: &mut Parent,
    kit: &Kit,
    wording: &CampaignWording,
    report: &MonthReport,
    battles: &[(usize, ReplayPlayer)],
) {
    let (words, campaign, sight) =
        (&kit.words, wording.campaign, wording.campaign.sight(wording.tables, PLAYER));
    if campaign.is_over() {
        let (key, about, ink) = if campaign.stage == Stage::Won {
            (key!("campaign-won"), key!("campaign-won-about"), palette::VERMILION)
        } else {
            (key!("campaign-lost"), key!("campaign-lost-about"), palette::INDIGO)
        };
        card.spawn(kit.prose(words.get(key), TextSize::BrushLarge, ink));
        let insight = wording.tables.expedition.rules.victory_insight;
        card.spawn(kit.prose(
            words.with(
                about,
                &[
                    ("months", &(report.month + 1)),
                    ("battles", &campaign.battles),
                    ("insight", &insight),
                ],
            ),
            TextSize::Body,
            palette::INK,
        ));
    }
    card.spawn(kit.caption(words.get(key!("report-news")), wording.date(report.month)));
    // `Some(true)` for the player's own news, and `None` for what he cannot have heard.
    let concern = |news: &News| match *news {
        News::Battle { at, powers, .. } => (powers.contains(&PLAYER) || sight[at] > Sight::Nothing)
            .then_some(powers.contains(&PLAYER)),
        News::Revolt { at, power } => {
            (power == PLAYER || sight[at] > Sight::Nothing).then_some(power == PLAYER)
        }
        News::Famine { power } => (power == PLAYER).then_some(true),
        News::Drifted { at, .. } => (campaign.commanderies[at].owner == PLAYER).then_some(false),
        News::Fell { .. } | News::AllianceEnded { .. } => Some(true),
    };
    let heard: Vec<_> =
        report.news.iter().filter_map(|news| Some((*news, concern(news)?))).collect();
    if heard.is_empty() {
        card.spawn(kit.text(words.get(key!("no-news")), TextSize::Body, palette::MUTED));
    }
    for (news, is_ours) in heard {
        card.spawn(kit.text(
            wording.news(news),
            TextSize::Body,
            if is_ours { palette::VERMILION } else { palette::ROAD },
        ));
    }
    let watches = battles.iter().enumerate().map(|(turn, &(at, _))| {
        let watch = OnTap::run(move |world| {
            let replay = world.resource::<DelegatedReplays>().battles[turn].1.clone();
            world.trigger(OpenBattle::no_stakes(BattleRunner::replaying(replay), Screen::Report));
        });
        (
            format!("watch-{turn}"),
            words.with(key!("watch-battle"), &[("place", &wording.place(at))]),
            false,
            watch,
        )
    });
    kit.chips(card, 2, watches);
}

pub(super) fn draw_ledger(
    card: &mut Parent,
    kit: &Kit,
    wording: &CampaignWording,
    report: &MonthReport,
) {
    let words = &kit.words;
    card.spawn(kit.caption(words.get(key!("report-ledger")), String::new()));
    for &good in Good::ALL {
        let entries = || {
            report.ledger.iter().filter(move |entry| {
                (entry.power, entry.good) == (PLAYER, good) && entry.amount != 0
            })
        };
        let causes: Vec<_> = entries()
            .map(|entry| {
                Gauge::of(words.get(key_of::cause(entry.cause)), wording.signed(entry.amount))
            })
            .collect();
        if !causes.is_empty() {
            let net = entries().fold(0, |sum: i64, entry| sum.saturating_add(entry.amount));
            let ink = if net < 0 { palette::VERMILION } else { palette::JADE };
            let total = kit.good(good, wording.signed(net)).named(words.get(key_of::good(good)));
            card.spawn(Node { align_items: AlignItems::Start, ..stack(2.0) }).with_children(
                |lines| {
                    kit.inked_gauge(lines, total, ink);
                    lines
                        .spawn(Node { padding: UiRect::left(px(17)), ..stack(0.0) })
                        .with_children(|indented| {
                            kit.gauge_line(indented, JustifyContent::Start, causes)
                        });
                },
            );
        }
    }
}
