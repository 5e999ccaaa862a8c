//! The month's end: each battle that awaits the player, and then what the month brought.

use bevy::prelude::*;

use super::{
    colour_of,
    delegation::{Chronicle, Delegate, Underway},
    officers::skills_line,
    wording::CampaignWording,
};
use crate::{
    battle::ReplayPlayer,
    client::{
        account::{Account, Fight},
        battle::Enter,
        kit::{Kit, Look, OnTap, Parent, TextSize, palette, row, sized},
        runner::BattleRunner,
        screen::{Open, Screen},
        screens::frame::stack,
    },
    expedition::{Clash, MonthReport, News, PLAYER, Sight, Stage},
    profile::BattleKind,
    record::Side,
    tables::{Choice, expedition::Good},
};

pub(super) fn build(
    mut commands: Commands,
    kit: Kit,
    account: Res<Account>,
    chronicle: Res<Chronicle>,
    underway: Query<(), With<Underway>>,
) {
    let Some(campaign) = account.campaign() else { return };
    let (words, wording) = (&kit.words, kit.wording(&account, campaign));
    let clash = campaign
        .next_clash(wording.tables)
        .filter(|clash| clash.is_players() && underway.is_empty());
    let content = |body: &mut Parent| match (&clash, &campaign.report) {
        (Some(clash), _) => draw_clash(body, &kit, &wording, clash),
        (_, Some(report)) if campaign.stage != Stage::Battles => {
            let battles = if chronicle.month == Some((campaign.seed, report.month)) {
                &chronicle.battles[..]
            } else {
                &[]
            };
            body.spawn(kit.list())
                .with_children(|card| draw_news(card, &kit, &wording, report, battles));
            body.spawn(kit.list()).with_children(|card| draw_ledger(card, &kit, &wording, report));
        }
        _ => _ = body.spawn(kit.footnote(words.get("battles-underway"))),
    };
    kit.footed_page(&mut commands, Screen::Report, None, content, |foot| {
        if clash.is_some() {
            let labels = |key: &str| [words.get(key), words.get(&format!("{key}-about"))];
            foot.spawn(kit.priced(
                "delegate",
                160.0,
                Look::Plain,
                labels("delegate"),
                OnTap::trigger(Delegate),
            ));
            foot.spawn(kit.priced(
                "lead",
                160.0,
                Look::Main,
                labels("lead"),
                OnTap::trigger(Fight(BattleKind::Expedition)),
            ));
        } else if campaign.stage != Stage::Battles {
            foot.spawn(kit.button(
                "onward",
                sized(200.0, 48.0),
                Look::Main,
                words.get("onward"),
                OnTap::trigger(Open(Screen::Expedition)),
            ));
        }
    });
}

fn draw_clash(body: &mut Parent, kit: &Kit, wording: &CampaignWording, clash: &Clash) {
    let (words, engagement) = (&kit.words, &clash.engagement);
    let title = words.with(
        if clash.parties[0].defends { "clash-defend" } else { "clash-attack" },
        &[("place", &wording.place(clash.at))],
    );
    let style = if words.glosses() { TextSize::Figure } else { TextSize::Brush };
    body.spawn((
        Node { width: px(kit.page_width()), ..row(0.0) },
        children![kit.prose(title, style, palette::VERMILION)],
    ));
    body.spawn(kit.footnote(words.choice("about-land", engagement.land)));
    for (side, party) in Side::BOTH.into_iter().zip(&clash.parties) {
        let (force, Some(host)) = (engagement.force(side), engagement.host(side)) else { continue };
        body.spawn(kit.list()).with_children(|card| {
            let leader = force.officer.as_ref().map_or("", |officer| words.officer(officer));
            card.spawn(kit.caption(
                format!("{} · {}", wording.power(party.power), words.choice("arm", party.arm)),
                words.with("led-by", &[("officer", &leader)]),
            ));
            card.spawn(kit.text(
                wording.troops(&party.troops),
                TextSize::Large,
                colour_of(party.power),
            ));
            let notes = [
                Some(words.with("supply-days", &[("days", &host.supply_days)])),
                host.afloat.then(|| words.get("afloat")),
                force.rampart.then(|| words.get("has-rampart")),
            ];
            card.spawn(kit.text(
                notes.into_iter().flatten().collect::<Vec<_>>().join(" · "),
                TextSize::Body,
                palette::ROAD,
            ));
            card.spawn(kit.text(
                skills_line(
                    words,
                    wording.tables,
                    force.officer.as_ref().map_or(&[], |officer| &officer.skills),
                ),
                TextSize::Small,
                palette::PLUM,
            ));
        });
    }
}

fn draw_news(
    card: &mut Parent,
    kit: &Kit,
    wording: &CampaignWording,
    report: &MonthReport,
    battles: &[(usize, ReplayPlayer)],
) {
    let (words, campaign, sight) =
        (&kit.words, wording.campaign, wording.campaign.sight(wording.tables, PLAYER));
    if campaign.is_over() {
        let (key, ink) = if campaign.stage == Stage::Won {
            ("campaign-won", palette::VERMILION)
        } else {
            ("campaign-lost", palette::INDIGO)
        };
        card.spawn(kit.prose(words.get(key), TextSize::BrushLarge, ink));
        let insight = wording.tables.expedition.rules.victory_insight;
        card.spawn(kit.prose(
            words.with(
                &format!("{key}-about"),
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
    card.spawn(kit.caption(words.get("report-news"), wording.date(report.month)));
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
        card.spawn(kit.text(words.get("no-news"), TextSize::Body, palette::MUTED));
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
            let script = world.resource::<Chronicle>().battles[turn].1.clone();
            world.trigger(Enter::unstaked(BattleRunner::replaying(script), Screen::Report));
        });
        (
            format!("watch-{turn}"),
            words.with("watch-battle", &[("place", &wording.place(at))]),
            false,
            watch,
        )
    });
    kit.chips(card, 2, watches);
}

fn draw_ledger(card: &mut Parent, kit: &Kit, wording: &CampaignWording, report: &MonthReport) {
    let words = &kit.words;
    card.spawn(kit.caption(words.get("report-ledger"), String::new()));
    for &good in Good::ALL {
        let entries = || {
            report.ledger.iter().filter(move |entry| {
                (entry.power, entry.good) == (PLAYER, good) && entry.amount != 0
            })
        };
        let causes: Vec<_> = entries()
            .map(|entry| {
                format!("{} {}", words.choice("cause", entry.cause), wording.signed(entry.amount))
            })
            .collect();
        if !causes.is_empty() {
            let net = entries().fold(0, |sum: i64, entry| sum.saturating_add(entry.amount));
            let total = kit.label(
                format!("{} {}", words.choice("good", good), wording.signed(net)),
                TextSize::Body,
                if net < 0 { palette::VERMILION } else { palette::JADE },
            );
            card.spawn((
                stack(0.0),
                children![total, kit.text(causes.join(" · "), TextSize::Small, palette::MUTED)],
            ));
        }
    }
}
