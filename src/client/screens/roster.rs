//! The generals: their stars and shards, and who is brought to battle.

use bevy::prelude::*;

use super::frame::{details, stack};
use crate::{
    client::{
        account::{Account, Fight},
        kit::{Kit, Look, OnTap, Parent, TextSize, palette, row, sized},
        screen::{Pages, Screen},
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
        body.spawn(kit.footnote(kit.words.with("roster-about", &[("percent", &per_star)])));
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
    let look = Look::plain_if(account.profile().can_try_generals(tables).is_ok());
    let trial = kit.button(
        &format!("trial-{general}"),
        sized(56.0, 44.0),
        look,
        words.get("trial"),
        OnTap::trigger(Fight(BattleKind::Trial(general))),
    );
    card.spawn((
        stack(2.0),
        children![kit.portrait(content, general, 56.0, owned.is_some()), trial],
    ));
    card.spawn(details()).with_children(|details| {
        details.spawn(kit.label(words.general(content, general), TextSize::Large, palette::INK));
        if let Some(owned) = owned {
            let star = |star| {
                words.get(if star < u32::from(owned.stars) { "art-star" } else { "art-no-star" })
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
                "joins-free"
            } else if account.profile().can_recruit(tables).is_ok() {
                "joins-now"
            } else {
                "joins-by-draw"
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
            words.get("promote"),
            words.with("shards", &[("held", &owned.shards), ("cost", &cost)]),
        ],
        None => [words.get("top-star"), words.get("top-star-detail")],
    };
    let look = Look::plain_if(cost.is_some_and(|cost| cost <= owned.shards));
    let promote = OnTap::attempt(move |career| career.promote(general));
    buttons.spawn(kit.priced(&format!("promote-{general}"), BUTTON_WIDTH, look, labels, promote));

    let (look, key) =
        if owned.brought { (Look::Main, "brought") } else { (Look::Plain, "at-home") };
    let toggle = OnTap::attempt(move |career| career.bring(general, !owned.brought));
    let labels = [words.get(key), words.get(&format!("{key}-detail"))];
    buttons.spawn(kit.priced(&format!("bring-{general}"), BUTTON_WIDTH, look, labels, toggle));
}
