//! The month's end: each battle that awaits the player, and then what the month brought.

use bevy::prelude::*;

use super::{
    colour_of,
    delegation::{Delegate, DelegatedReplays, Delegating},
    news::{draw_ledger, draw_news},
    officers::skill_names,
    wording::CampaignWording,
};
use crate::{
    client::{
        account::{Account, StartBattle},
        text::{key, key_of},
        ui::{ButtonLook, Kit, OnTap, OpenScreen, Parent, Screen, TextSize, palette, row, sized},
    },
    expedition::{Clash, Stage},
    profile::BattleKind,
    record::Side,
};

pub(super) fn build(
    mut commands: Commands,
    kit: Kit,
    account: Res<Account>,
    replays: Res<DelegatedReplays>,
    delegating: Query<(), With<Delegating>>,
) {
    let Some(campaign) = account.campaign() else { return };
    let (words, wording) = (&kit.words, kit.wording(&account, campaign));
    let clash = campaign
        .next_clash(wording.tables)
        .filter(|clash| clash.is_players() && delegating.is_empty());
    let content = |body: &mut Parent| match (&clash, &campaign.report) {
        (Some(clash), _) => draw_clash(body, &kit, &wording, clash),
        (_, Some(report)) if campaign.stage != Stage::Battles => {
            let battles = if replays.month == Some((campaign.seed, report.month)) {
                &replays.battles[..]
            } else {
                &[]
            };
            body.spawn(kit.list())
                .with_children(|card| draw_news(card, &kit, &wording, report, battles));
            body.spawn(kit.list()).with_children(|card| draw_ledger(card, &kit, &wording, report));
        }
        _ => _ = body.spawn(kit.footnote(words.get(key!("battles-underway")))),
    };
    kit.page_with_footer(&mut commands, Screen::Report, None, content, |foot| {
        if clash.is_some() {
            foot.spawn(kit.priced(
                "delegate",
                160.0,
                ButtonLook::Plain,
                [words.get(key!("delegate")), words.get(key!("delegate-about"))],
                OnTap::trigger(Delegate),
            ));
            foot.spawn(kit.priced(
                "lead",
                160.0,
                ButtonLook::Main,
                [words.get(key!("lead")), words.get(key!("lead-about"))],
                OnTap::trigger(StartBattle(BattleKind::Expedition)),
            ));
        } else if campaign.stage != Stage::Battles {
            foot.spawn(kit.button(
                "onward",
                sized(200.0, 48.0),
                ButtonLook::Main,
                words.get(key!("onward")),
                OnTap::trigger(OpenScreen(Screen::Expedition)),
            ));
        }
    });
}

fn draw_clash(body: &mut Parent, kit: &Kit, wording: &CampaignWording, clash: &Clash) {
    let (words, engagement) = (&kit.words, &clash.engagement);
    let title = words.with(
        if clash.parties[0].defends { key!("clash-defend") } else { key!("clash-attack") },
        &[("place", &wording.place(clash.at))],
    );
    let style = if words.glosses() { TextSize::Figure } else { TextSize::Brush };
    body.spawn((
        Node { width: px(kit.page_width()), ..row(0.0) },
        children![kit.prose(title, style, palette::VERMILION)],
    ));
    body.spawn(kit.footnote(words.get(key_of::about_land(engagement.land))));
    for (side, party) in Side::BOTH.into_iter().zip(&clash.parties) {
        let (force, Some(host)) = (engagement.force(side), engagement.host(side)) else { continue };
        body.spawn(kit.list()).with_children(|card| {
            let leader = force.officer.as_ref().map_or("", |officer| words.officer(officer));
            card.spawn(kit.caption(
                format!("{} · {}", wording.power(party.power), words.get(key_of::arm(party.arm))),
                words.with(key!("led-by"), &[("officer", &leader)]),
            ));
            kit.troops(
                card,
                wording,
                &format!("troops-{side:?}"),
                &party.troops,
                colour_of(party.power),
            );
            let notes = [
                Some(words.with(key!("supply-days"), &[("days", &host.supply_days)])),
                host.afloat.then(|| words.get(key!("afloat"))),
                force.rampart.then(|| words.get(key!("has-rampart"))),
            ];
            kit.tags(card, palette::ROAD, notes.into_iter().flatten());
            let skills = force.officer.as_ref().map_or(&[][..], |officer| &officer.skills);
            kit.tags(card, palette::PLUM, skill_names(words, wording.tables, skills));
        });
    }
}
