//! A commandery's sheet: what is known of it, and all that can be ordered there.

use bevy::prelude::*;

use super::{
    OpenCommandery, commandery_facts, march::PlanMarch, orders::GiveOrder, wording::CampaignWording,
};
use crate::{
    client::{
        account::Account,
        text::{key, key_of},
        ui::{ButtonLook, Kit, OnTap, Parent, Screen},
    },
    expedition::{March, Order, PLAYER, Policy, Work},
    tables::expedition::Good,
};

pub(super) fn build(
    mut commands: Commands,
    kit: Kit,
    account: Res<Account>,
    opened: Res<OpenCommandery>,
) {
    let Some(campaign) = account.campaign() else { return };
    let (wording, at) =
        (kit.wording(&account, campaign), opened.0.min(campaign.commanderies.len() - 1));
    let sight = campaign.sight(wording.tables, PLAYER)[at];
    let content = |body: &mut Parent| {
        body.spawn(kit.list())
            .with_children(|card| commandery_facts::draw(card, &kit, &wording, at, sight));
        let is_ours = campaign.commanderies[at].owner == PLAYER;
        if is_ours {
            body.spawn(kit.list()).with_children(|card| draw_works(card, &kit, &wording, at));
        }
        body.spawn(kit.list()).with_children(|card| draw_moves(card, &kit, &wording, at));
        if is_ours {
            body.spawn(kit.list()).with_children(|card| draw_workshops(card, &kit, &wording, at));
        }
    };
    kit.page_with_footer(&mut commands, Screen::Commandery, None, content, |foot| {
        kit.treasury(foot, &wording)
    });
}

/// Our marches to it or from it, and what else needs no month's work.
fn draw_moves(card: &mut Parent, kit: &Kit, wording: &CampaignWording, at: usize) {
    let (words, campaign, here) =
        (&kit.words, wording.campaign, &wording.campaign.commanderies[at]);
    let is_ours = |place: usize| campaign.commanderies[place].owner == PLAYER;
    card.spawn(kit.caption(words.get(key!("sheet-moves")), String::new()));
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
        campaign.best_march(wording.tables, from, to, &campaign.commanderies[from].garrison)
    };
    for &(from, to) in attacks {
        let (order, men) = (
            Order::March(march_of(from, to)),
            wording.count(campaign.commanderies[from].garrison.men()),
        );
        let forecast =
            wording.forecast(order).map(|_| words.with(key!("march-ready"), &[("men", &men)]));
        let look = ButtonLook::plain_if(forecast.is_ok());
        card.spawn(kit.entry(
            &format!("attack-{from}-{to}"),
            look,
            [wording.order(order), forecast.unwrap_or_else(|why| why)],
            OnTap::trigger(PlanMarch(march_of(from, to))),
        ));
    }
    if !is_ours(at) {
        kit.order(card, wording, "spy", Order::Spy(at));
        if campaign.army_at(at).is_some_and(|army| army.power == PLAYER) {
            kit.order(card, wording, "withdraw", Order::Withdraw(at));
        }
        return;
    }
    kit.order(card, wording, "gather", Order::Gather(at));
    kit.order(card, wording, "reward", Order::Reward(at));
    let chips = moves.iter().map(|&(from, to)| {
        let march = March { men: here.garrison.men(), ..march_of(from, to) };
        (
            format!("move-{to}"),
            words.with(key!("move-to"), &[("place", &wording.place(to))]),
            false,
            OnTap::trigger(PlanMarch(march)),
        )
    });
    kit.chips(card, 3, chips);
}

fn draw_works(card: &mut Parent, kit: &Kit, wording: &CampaignWording, at: usize) {
    let (words, here) = (&kit.words, &wording.campaign.commanderies[at]);
    card.spawn(kit.caption(
        words.get(key!("sheet-works")),
        words.get(if here.worked { key!("work-done") } else { key!("work-once") }),
    ));
    for work in [Work::Levy, Work::Drill, Work::Farm, Work::Market, Work::Fortify] {
        kit.order(card, wording, &format!("work-{work:?}"), Order::Work(at, work));
    }
    card.spawn(kit.caption(words.get(key!("sheet-policy")), String::new()));
    kit.choices(card, "policy", key_of::policy, &Policy::ALL, here.policy, |policy| {
        OnTap::trigger(GiveOrder(Order::Govern { at, policy, whole_province: false }))
    });
    let rules = &wording.tables.expedition.rules.unrest;
    let about = words.with(
        key_of::about_policy(here.policy),
        &[("yield", &((rules.squeezed_yield - 1.0) * 100.0).round()), ("unrest", &rules.squeeze)],
    );
    let everywhere = Order::Govern { at, policy: here.policy, whole_province: true };
    let title = wording.order(everywhere);
    card.spawn(kit.entry(
        "policy-province",
        ButtonLook::Plain,
        [title, about],
        OnTap::trigger(GiveOrder(everywhere)),
    ));
}

fn draw_workshops(card: &mut Parent, kit: &Kit, wording: &CampaignWording, at: usize) {
    card.spawn(
        kit.caption(kit.words.get(key!("sheet-workshops")), kit.words.get(key!("work-once"))),
    );
    Good::equipment().for_each(|good| {
        kit.order(card, wording, &format!("make-{good:?}"), Order::Work(at, Work::Make(good)))
    });
    if !wording.campaign.powers[PLAYER].has_engines {
        kit.order(card, wording, "work-Invent", Order::Work(at, Work::Invent));
    }
}
