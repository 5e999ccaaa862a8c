//! The generals: their stars and shards, and who is brought to battle.

use bevy::prelude::*;

use crate::{
    client::{
        account::{Account, StartBattle},
        text::key,
        ui::{
            ButtonLook, GAP, Kit, OnTap, Pages, Parent, Screen, TOUCH_TARGET, TextSize, details,
            palette, row, sized, stack,
        },
    },
    profile::{BattleKind, Owned},
    tables::glyph::{General, Identity},
};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Screen::Roster, build);
}

fn build(mut commands: Commands, kit: Kit, account: Res<Account>) {
    let per_star = (account.tables().battle.formula.per_star * 100.0).round();
    kit.page(&mut commands, Screen::Roster, None, |body| {
        body.spawn(kit.footnote(kit.words.with(key!("roster-about"), &[("percent", &per_star)])));
        for general in account.tables().content.general_ids() {
            body.spawn(kit.card(Node { justify_content: JustifyContent::Start, ..stack(5.0) }))
                .with_children(|card| draw_general(card, &kit, &account, general));
        }
    });
}

fn draw_general(card: &mut Parent, kit: &Kit, account: &Account, general: General) {
    let (tables, words, content) = (account.tables(), &kit.words, &account.tables().content);
    let (rules, owned) =
        (&tables.career.recruiting, account.profile().roster.generals.get(&general));
    card.spawn(row(GAP)).with_children(|heading| {
        heading.spawn(kit.portrait(content, general, 46.0, owned.is_some()));
        heading.spawn(details()).with_children(|details| {
            details.spawn(kit.label(
                words.general(content, general),
                TextSize::Large,
                palette::INK,
            ));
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
                    TextSize::Body,
                    palette::OCHRE,
                ));
            }
        });
        let look = ButtonLook::plain_if(account.profile().can_try_generals(tables).is_ok());
        let trial = OnTap::trigger(StartBattle(BattleKind::Trial(general)));
        heading.spawn(kit.button(
            &format!("trial-{general}"),
            sized(52.0, TOUCH_TARGET),
            look,
            words.get(key!("trial")),
            trial,
        ));
    });
    kit.fighter(card, account, Identity::General(general), kit.column_width() - 22.0);
    card.spawn(kit.text(words.about_general(content, general), TextSize::Body, palette::ROAD));
    let key = match owned {
        Some(&owned) => {
            card.spawn(row(GAP))
                .with_children(|buttons| draw_buttons(buttons, kit, account, general, owned));
            return;
        }
        None if general == rules.common => key!("joins-free"),
        None if account.profile().can_recruit(tables).is_ok() => key!("joins-now"),
        None => key!("joins-by-draw"),
    };
    card.spawn(kit.text(
        words.with(key, &[("wins", &tables.ranked.free_general_wins)]),
        TextSize::Body,
        palette::VERMILION,
    ));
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
    buttons.spawn(kit.priced(
        &format!("promote-{general}"),
        kit.column_width() / 2.0,
        look,
        labels,
        promote,
    ));

    let (look, labels) = if owned.brought {
        (ButtonLook::Chosen, [key!("brought"), key!("brought-detail")])
    } else {
        (ButtonLook::Plain, [key!("at-home"), key!("at-home-detail")])
    };
    let toggle = OnTap::attempt(move |career| career.bring(general, !owned.brought));
    let labels = labels.map(|key| words.get(key));
    buttons.spawn(kit.priced(
        &format!("bring-{general}"),
        kit.column_width() / 2.0,
        look,
        labels,
        toggle,
    ));
}
