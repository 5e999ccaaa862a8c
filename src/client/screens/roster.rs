//! The generals: their stars and shards, and who is brought to battle.

use bevy::prelude::*;

use crate::{
    client::{
        account::{Account, StartBattle},
        text::key,
        ui::{
            ButtonLook, Kit, OnTap, Pages, Parent, Screen, TextSize, details, palette, row, sized,
            stack,
        },
    },
    profile::{BattleKind, Owned},
    tables::glyph::General,
};

const BUTTON_WIDTH: f32 = 84.0;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Screen::Roster, build);
}

fn build(mut commands: Commands, kit: Kit, account: Res<Account>) {
    let per_star = (account.tables().battle.formula.per_star * 100.0).round();
    kit.page(&mut commands, Screen::Roster, None, |body| {
        body.spawn(kit.footnote(kit.words.with(key!("roster-about"), &[("percent", &per_star)])));
        for general in account.tables().content.general_ids() {
            body.spawn(kit.card(Node { min_height: px(122), ..row(8.0) }))
                .with_children(|card| draw_general(card, &kit, &account, general));
        }
    });
}

fn draw_general(card: &mut Parent, kit: &Kit, account: &Account, general: General) {
    let (tables, words, content) = (account.tables(), &kit.words, &account.tables().content);
    let (rules, owned) =
        (&tables.career.recruiting, account.profile().roster.generals.get(&general));
    let look = ButtonLook::plain_if(account.profile().can_try_generals(tables).is_ok());
    let trial = kit.button(
        &format!("trial-{general}"),
        sized(56.0, 44.0),
        look,
        words.get(key!("trial")),
        OnTap::trigger(StartBattle(BattleKind::Trial(general))),
    );
    card.spawn((
        stack(2.0),
        children![kit.portrait(content, general, 56.0, owned.is_some()), trial],
    ));
    card.spawn(details()).with_children(|details| {
        details.spawn(kit.label(words.general(content, general), TextSize::Large, palette::INK));
        if let Some(owned) = owned {
            let star = |star| {
                words.get(if star < u32::from(owned.stars) {
                    key!("art-star")
                } else {
                    key!("art-no-star")
                })
            };
            details.spawn(kit.label(
                (0..rules.max_stars()).map(star).collect::<String>(),
                TextSize::Large,
                palette::GOLD,
            ));
        }
        details.spawn(kit.text(
            words.about_general(content, general),
            TextSize::Small,
            palette::ROAD,
        ));
        if owned.is_none() {
            let key = if general == rules.common {
                key!("joins-free")
            } else if account.profile().can_recruit(tables).is_ok() {
                key!("joins-now")
            } else {
                key!("joins-by-draw")
            };
            details.spawn(kit.text(
                words.with(key, &[("wins", &tables.ranked.free_general_wins)]),
                TextSize::Body,
                palette::VERMILION,
            ));
        }
    });
    if let Some(owned) = owned {
        card.spawn(stack(4.0))
            .with_children(|buttons| draw_buttons(buttons, kit, account, general, *owned));
    }
}

fn draw_buttons(
    buttons: &mut Parent,
    kit: &Kit,
    account: &Account,
    general: General,
    owned: Owned,
) {
    let (words, cost) = (&kit.words, owned.next_star(&account.tables().career.recruiting));
    let labels = match cost {
        Some(cost) => [
            words.get(key!("promote")),
            words.with(key!("shards"), &[("held", &owned.shards), ("cost", &cost)]),
        ],
        None => [words.get(key!("top-star")), words.get(key!("top-star-detail"))],
    };
    let look = ButtonLook::plain_if(cost.is_some_and(|cost| cost <= owned.shards));
    let promote = OnTap::attempt(move |career| career.promote(general));
    buttons.spawn(kit.priced(&format!("promote-{general}"), BUTTON_WIDTH, look, labels, promote));

    let (look, labels) = if owned.brought {
        (ButtonLook::Main, [key!("brought"), key!("brought-detail")])
    } else {
        (ButtonLook::Plain, [key!("at-home"), key!("at-home-detail")])
    };
    let toggle = OnTap::attempt(move |career| career.bring(general, !owned.brought));
    let labels = labels.map(|key| words.get(key));
    buttons.spawn(kit.priced(&format!("bring-{general}"), BUTTON_WIDTH, look, labels, toggle));
}
