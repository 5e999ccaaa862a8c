//! The month's end: each battle that awaits the player, and then what the month brought.

use bevy::prelude::*;

use super::{
    colour_of,
    delegation::{Chronicle, Delegate, Underway},
    officers::skills_line,
    wording::Scribe,
};
use crate::{
    battle::Script,
    client::{
        account::{Account, Fight},
        battle::Enter,
        kit::{Kit, Look, OnTap, Parent, Type, palette, row, sized},
        screen::{Open, Screen},
        screens::frame::stack,
        theatre::Theatre,
    },
    expedition::{Clash, News, PLAYER, Report, Sight, Stage},
    profile::Bout,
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
    let (words, scribe) = (&kit.words, kit.scribe(&account, campaign));
    let clash = campaign
        .next_clash(scribe.tables)
        .filter(|clash| clash.is_players() && underway.is_empty());
    let content = |body: &mut Parent| match (&clash, &campaign.report) {
        (Some(clash), _) => draw_clash(body, &kit, &scribe, clash),
        (_, Some(report)) if campaign.stage != Stage::Battles => {
            let battles = if chronicle.month == Some((campaign.seed, report.month)) {
                &chronicle.battles[..]
            } else {
                &[]
            };
            body.spawn(kit.list())
                .with_children(|card| draw_news(card, &kit, &scribe, report, battles));
            body.spawn(kit.list()).with_children(|card| draw_ledger(card, &kit, &scribe, report));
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
                OnTap::trigger(Fight(Bout::Expedition)),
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

fn draw_clash(body: &mut Parent, kit: &Kit, scribe: &Scribe, clash: &Clash) {
    let (words, engagement) = (&kit.words, &clash.engagement);
    let title = words.with(
        if clash.parties[0].defends { "clash-defend" } else { "clash-attack" },
        &[("place", &scribe.place(clash.at))],
    );
    let style = if words.glosses() { Type::Figure } else { Type::Brush };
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
                format!("{} · {}", scribe.power(party.power), words.choice("arm", party.arm)),
                words.with("led-by", &[("officer", &leader)]),
            ));
            card.spawn(kit.text(scribe.troops(&party.troops), Type::Large, colour_of(party.power)));
            let notes = [
                Some(words.with("supply-days", &[("days", &host.supply_days)])),
                host.afloat.then(|| words.get("afloat")),
                force.rampart.then(|| words.get("has-rampart")),
            ];
            card.spawn(kit.text(
                notes.into_iter().flatten().collect::<Vec<_>>().join(" · "),
                Type::Body,
                palette::ROAD,
            ));
            card.spawn(kit.text(
                skills_line(
                    words,
                    scribe.tables,
                    force.officer.as_ref().map_or(&[], |officer| &officer.skills),
                ),
                Type::Small,
                palette::PLUM,
            ));
        });
    }
}

fn draw_news(
    card: &mut Parent,
    kit: &Kit,
    scribe: &Scribe,
    report: &Report,
    battles: &[(usize, Script)],
) {
    let (words, campaign, sight) =
        (&kit.words, scribe.campaign, scribe.campaign.sight(scribe.tables, PLAYER));
    if campaign.is_over() {
        let (key, ink) = if campaign.stage == Stage::Won {
            ("campaign-won", palette::VERMILION)
        } else {
            ("campaign-lost", palette::INDIGO)
        };
        card.spawn(kit.prose(words.get(key), Type::BrushLarge, ink));
        let insight = scribe.tables.expedition.rules.victory_insight;
        card.spawn(kit.prose(
            words.with(
                &format!("{key}-about"),
                &[
                    ("months", &(report.month + 1)),
                    ("battles", &campaign.battles),
                    ("insight", &insight),
                ],
            ),
            Type::Body,
            palette::INK,
        ));
    }
    card.spawn(kit.caption(words.get("report-news"), scribe.date(report.month)));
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
        card.spawn(kit.text(words.get("no-news"), Type::Body, palette::MUTED));
    }
    for (news, is_ours) in heard {
        card.spawn(kit.text(
            scribe.news(news),
            Type::Body,
            if is_ours { palette::VERMILION } else { palette::ROAD },
        ));
    }
    let watches = battles.iter().enumerate().map(|(turn, &(at, _))| {
        let watch = OnTap::run(move |world| {
            let script = world.resource::<Chronicle>().battles[turn].1.clone();
            world.trigger(Enter::unstaked(Theatre::replaying(script), Screen::Report));
        });
        (
            format!("watch-{turn}"),
            words.with("watch-battle", &[("place", &scribe.place(at))]),
            false,
            watch,
        )
    });
    kit.chips(card, 2, watches);
}

fn draw_ledger(card: &mut Parent, kit: &Kit, scribe: &Scribe, report: &Report) {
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
                format!("{} {}", words.choice("cause", entry.cause), scribe.signed(entry.amount))
            })
            .collect();
        if !causes.is_empty() {
            let net = entries().fold(0, |sum: i64, entry| sum.saturating_add(entry.amount));
            let total = kit.label(
                format!("{} {}", words.choice("good", good), scribe.signed(net)),
                Type::Body,
                if net < 0 { palette::VERMILION } else { palette::JADE },
            );
            card.spawn((
                stack(0.0),
                children![total, kit.text(causes.join(" · "), Type::Small, palette::MUTED)],
            ));
        }
    }
}
