//! A commandery's sheet: what is known of it, and all that can be ordered there.

use bevy::prelude::*;

use super::{Visited, colour_of, march::Muster, orders::Give, wording::Scribe};
use crate::{
    client::{
        account::Account,
        kit::{Kit, Look, OnTap, Parent, Type, palette},
        screen::Screen,
        screens::frame::spread,
    },
    expedition::{March, Order, PLAYER, Policy, Sight, Work},
    tables::{
        Choice,
        expedition::{Good, Temper},
    },
};

pub(super) fn build(
    mut commands: Commands,
    kit: Kit,
    account: Res<Account>,
    visited: Res<Visited>,
) {
    let Some(campaign) = account.campaign() else { return };
    let (scribe, at) =
        (kit.scribe(&account, campaign), visited.0.min(campaign.commanderies.len() - 1));
    let sight = campaign.sight(scribe.tables, PLAYER)[at];
    let content = |body: &mut Parent| {
        body.spawn(kit.list()).with_children(|card| draw_facts(card, &kit, &scribe, at, sight));
        let is_ours = campaign.commanderies[at].owner == PLAYER;
        if is_ours {
            body.spawn(kit.list()).with_children(|card| draw_works(card, &kit, &scribe, at));
        }
        body.spawn(kit.list()).with_children(|card| draw_moves(card, &kit, &scribe, at));
        if is_ours {
            body.spawn(kit.list()).with_children(|card| draw_workshops(card, &kit, &scribe, at));
        }
    };
    kit.footed_page(&mut commands, Screen::Commandery, None, content, |foot| {
        _ = foot.spawn(kit.pill(scribe.treasury()))
    });
}

fn draw_facts(card: &mut Parent, kit: &Kit, scribe: &Scribe, at: usize, sight: Sight) {
    let (words, rules, here) =
        (&kit.words, &scribe.tables.expedition.rules, &scribe.campaign.commanderies[at]);
    let holder =
        if sight == Sight::Nothing { words.get("unseen") } else { scribe.power(here.owner) };
    let style = if words.glosses() { Type::Figure } else { Type::Brush };
    let ink = if sight == Sight::Nothing { palette::MUTED } else { colour_of(here.owner) };
    card.spawn((
        spread(),
        children![kit.label(scribe.place(at), style, ink), kit.label(holder, Type::Large, ink)],
    ));
    let setting = [
        Some(words.choice("province", here.site.province)),
        Some(words.choice("land", here.site.land)),
        here.site.river.then(|| words.get("on-river")),
        here.site.capital.then(|| words.get("capital")),
    ];
    card.spawn(kit.text(
        setting.into_iter().flatten().collect::<Vec<_>>().join(" · "),
        Type::Body,
        palette::MUTED,
    ));
    let mut say = |text: String, ink| _ = card.spawn(kit.text(text, Type::Body, ink));
    match sight {
        Sight::Nothing => say(words.get("sight-Nothing"), palette::ROAD),
        Sight::Glimpse => say(
            words.with("sight-Glimpse", &[("men", &scribe.roughly(here.garrison.men()))]),
            palette::ROAD,
        ),
        Sight::Everything => {
            let (temper, ceilings, garrison) =
                (here.temper(), here.ceilings(rules), &here.garrison);
            say(
                words.with(
                    "facts-land",
                    &[
                        ("people", &scribe.count(here.people)),
                        ("farming", &here.farming),
                        ("trade", &here.trade),
                        ("taxes", &scribe.count(here.taxes(rules))),
                        ("harvest", &scribe.count(here.harvest(rules))),
                    ],
                ),
                palette::ROAD,
            );
            say(
                words.with(
                    "facts-temper",
                    &[
                        ("temper", &words.choice("temper", temper)),
                        ("unrest", &here.unrest.floor()),
                        ("limit", &rules.tempers[temper as usize].revolts_at),
                        ("walls", &here.walls),
                        ("most", &ceilings.walls),
                    ],
                ),
                palette::ROAD,
            );
            say(scribe.troops(garrison), palette::INK);
            let mix = Temper::ALL.iter().zip(garrison.tempers).filter(|&(_, men)| men > 0).map(
                |(&temper, men)| {
                    format!(
                        "{} {}%",
                        words.choice("temper", temper),
                        u64::from(men) * 100 / garrison.men()
                    )
                },
            );
            if garrison.men() > 0 {
                say(
                    words.with(
                        "facts-mix",
                        &[
                            ("mix", &mix.collect::<Vec<_>>().join(" ")),
                            ("training", &garrison.training.floor()),
                            ("ceiling", &words.choice("grade", garrison.ceiling(rules))),
                        ],
                    ),
                    palette::INK,
                );
            }
            let boats = Good::BOATS.into_iter().filter(|&kind| here.boats[kind] > 0).map(|kind| {
                format!("{} {}", words.choice("good", kind), scribe.count(here.boats[kind]))
            });
            boats
                .reduce(|some, more| format!("{some} · {more}"))
                .into_iter()
                .for_each(|boats| say(boats, palette::INDIGO));
        }
    }
    for &feature in &here.site.features {
        card.spawn(kit.text(
            format!(
                "{} · {}",
                words.choice("feature", feature),
                words.choice("about-feature", feature)
            ),
            Type::Small,
            palette::OCHRE,
        ));
    }
}

/// Our marches to it or from it, and what else needs no month's work.
fn draw_moves(card: &mut Parent, kit: &Kit, scribe: &Scribe, at: usize) {
    let (words, campaign, here) = (&kit.words, scribe.campaign, &scribe.campaign.commanderies[at]);
    let is_ours = |place: usize| campaign.commanderies[place].owner == PLAYER;
    card.spawn(kit.caption(words.get("sheet-moves"), String::new()));
    let mut ways: Vec<_> = here
        .site
        .neighbours
        .iter()
        .map(|&next| if is_ours(at) { (at, next) } else { (next, at) })
        .filter(|&(from, _)| is_ours(from))
        .collect();
    ways.sort_by_key(|&(_, to)| is_ours(to));
    let (attacks, moves) = ways.split_at(ways.partition_point(|&(_, to)| !is_ours(to)));
    let march_of = |from: usize, to| {
        campaign.best_march(scribe.tables, from, to, &campaign.commanderies[from].garrison)
    };
    for &(from, to) in attacks {
        let (order, men) = (
            Order::March(march_of(from, to)),
            scribe.count(campaign.commanderies[from].garrison.men()),
        );
        let forecast = scribe.forecast(order).map(|_| words.with("march-ready", &[("men", &men)]));
        let look = Look::plain_if(forecast.is_ok());
        card.spawn(kit.entry(
            &format!("attack-{from}-{to}"),
            look,
            [scribe.order(order), forecast.unwrap_or_else(|why| why)],
            OnTap::trigger(Muster(march_of(from, to))),
        ));
    }
    if !is_ours(at) {
        kit.order(card, scribe, "spy", Order::Spy(at));
        if campaign.army_at(at).is_some_and(|army| army.power == PLAYER) {
            kit.order(card, scribe, "withdraw", Order::Withdraw(at));
        }
        return;
    }
    kit.order(card, scribe, "gather", Order::Gather(at));
    kit.order(card, scribe, "reward", Order::Reward(at));
    let chips = moves.iter().map(|&(from, to)| {
        let march = March { men: here.garrison.men(), ..march_of(from, to) };
        (
            format!("move-{to}"),
            words.with("move-to", &[("place", &scribe.place(to))]),
            false,
            OnTap::trigger(Muster(march)),
        )
    });
    kit.chips(card, 3, chips);
}

fn draw_works(card: &mut Parent, kit: &Kit, scribe: &Scribe, at: usize) {
    let (words, here) = (&kit.words, &scribe.campaign.commanderies[at]);
    card.spawn(kit.caption(
        words.get("sheet-works"),
        words.get(if here.worked { "work-done" } else { "work-once" }),
    ));
    for work in [Work::Levy, Work::Drill, Work::Farm, Work::Market, Work::Fortify] {
        kit.order(card, scribe, &format!("work-{work:?}"), Order::Work(at, work));
    }
    card.spawn(kit.caption(words.get("sheet-policy"), String::new()));
    kit.choices(card, "policy", "policy", &Policy::ALL, here.policy, |policy| {
        OnTap::trigger(Give(Order::Govern { at, policy, whole_province: false }))
    });
    let rules = &scribe.tables.expedition.rules.unrest;
    let about = words.with(
        &format!("about-policy-{:?}", here.policy),
        &[("yield", &((rules.squeezed_yield - 1.0) * 100.0).round()), ("unrest", &rules.squeeze)],
    );
    let everywhere = Order::Govern { at, policy: here.policy, whole_province: true };
    let title = scribe.order(everywhere);
    card.spawn(kit.entry(
        "policy-province",
        Look::Plain,
        [title, about],
        OnTap::trigger(Give(everywhere)),
    ));
}

fn draw_workshops(card: &mut Parent, kit: &Kit, scribe: &Scribe, at: usize) {
    card.spawn(kit.caption(kit.words.get("sheet-workshops"), kit.words.get("work-once")));
    Good::equipment().for_each(|good| {
        kit.order(card, scribe, &format!("make-{good:?}"), Order::Work(at, Work::Make(good)))
    });
    if !scribe.campaign.powers[PLAYER].has_engines {
        kit.order(card, scribe, "work-Invent", Order::Work(at, Work::Invent));
    }
}
