//! The arts that the player keeps: locking, improving, and giving one to an officer.

use bevy::prelude::*;

use super::{ForgeChoices, art_card::draw_art_card, odds::draw_odds, set};
use crate::{
    client::{
        account::{Account, ShowDenial},
        audio::Cue,
        text::{key, key_of},
        ui::{
            ButtonLook, GAP, Kit, Menu, OnTap, Parent, TOUCH_TARGET, TextSize, palette, row, sized,
            stack,
        },
    },
    forge::{Art, Locks},
    profile::Shelved,
};

pub(super) fn draw(body: &mut Parent, kit: &Kit, account: &Account, choices: &ForgeChoices) {
    let (words, tables, shelf, place) =
        (&kit.words, account.tables(), &account.profile().arts.shelf, choices.art);
    let Some(shelved) = shelf.get(place) else {
        body.spawn(kit.footnote(words.get(key!("shelf-empty"))));
        return;
    };
    if shelf.len() > 1 {
        let chips = shelf.iter().enumerate().map(|(at, Shelved { art, .. })| {
            (
                format!("art-{at}"),
                words.named(&art.name_zh, &art.name_en).to_owned(),
                at == place,
                set(move |choices| choices.art = at),
            )
        });
        kit.chips(body, if kit.canvas.is_portrait() { 4 } else { 6 }, chips);
    }
    body.spawn(kit.card(stack(6.0))).with_children(|card| {
        draw_art_card(card, kit, tables, &shelved.art, choices.celebrates);
        if shelved.art.form.improvements > 0 {
            draw_improving(card, kit, account, &shelved.art, place);
        } else {
            card.spawn(kit.prose(words.get(key!("art-finished")), TextSize::Large, palette::OCHRE));
        }
    });
    body.spawn(kit.card(stack(6.0)))
        .with_children(|card| draw_holders(card, kit, account, shelved, place));
    if shelved.art.form.improvements > 0 {
        draw_odds(body, kit, shelved.art.form, choices.wish);
    }
}

fn draw_improving(
    card: &mut Parent,
    kit: &Kit,
    account: &Account,
    &Art { form, locks, .. }: &Art,
    place: usize,
) {
    let (words, forge) = (&kit.words, &account.tables().forge);

    let traits = [
        (
            "style",
            words.get(key_of::style(form.style)),
            locks.style,
            Locks { style: !locks.style, ..locks },
        ),
        (
            "reach",
            words.get(key_of::reach(form.reach)),
            locks.reach,
            Locks { reach: !locks.reach, ..locks },
        ),
        (
            "effect",
            words.get(key_of::effect(form.effect)),
            locks.effect,
            Locks { effect: !locks.effect, ..locks },
        ),
    ];
    let chips = traits.into_iter().map(|(name, label, locked, flipped)| {
        let flip =
            OnTap::attempt(move |career| career.tend_arts(|arts, _| arts.lock(place, flipped)));
        (
            format!("lock-{name}"),
            words.with(
                if locked { key!("trait-locked") } else { key!("trait-free") },
                &[("trait", &label)],
            ),
            locked,
            flip,
        )
    });

    let labels = [
        words.get(key!("improve-art")),
        words.with(key!("insight-cost"), &[("cost", &locks.cost(forge))]),
    ];
    card.spawn((
        row(0.0),
        children![kit.priced(
            "improve-art",
            200.0,
            ButtonLook::Main,
            labels,
            OnTap::run(move |world| improve(world, place))
        )],
    ));
    kit.chips(card, 3, chips);
    card.spawn(kit.text(
        words.with(key!("locks-about"), &[("cost", &forge.rules.insight.each_lock)]),
        TextSize::Body,
        palette::MUTED,
    ));
}

fn improve(world: &mut World, place: usize) {
    let mut account = world.resource_mut::<Account>();
    let quality = |account: &Account| {
        Some(
            account.profile().arts.shelf.get(place)?.art.form.band(&account.tables().forge).quality,
        )
    };
    let before = quality(&account);
    match account.improve_art(place).map(|()| quality(&account) > before) {
        Ok(true) => world.resource_mut::<ForgeChoices>().celebrates = true,
        Ok(false) => world.trigger(Cue::Merge),
        Err(denied) => world.trigger(ShowDenial(denied)),
    }
}

fn draw_holders(card: &mut Parent, kit: &Kit, account: &Account, shelved: &Shelved, place: usize) {
    let words = &kit.words;
    card.spawn(kit.caption(words.get(key!("give-art")), shelved.art.split.to_string()));
    let chips = account.tables().warfare.our_officers().enumerate().map(|(at, officer)| {
        let holds = shelved.holder.as_ref() == Some(&officer.name_zh);
        let give = OnTap::attempt(move |career| {
            career.tend_arts(|arts, tables| {
                arts.give(
                    place,
                    tables
                        .warfare
                        .our_officers()
                        .nth(at)
                        .filter(|_| !holds)
                        .map(|officer| officer.name_zh.clone()),
                )
            })
        });
        (format!("holder-{at}"), words.officer(officer).to_owned(), holds, give)
    });
    kit.chips(card, 5, chips);
    let about = (
        Node { flex_grow: 1.0, flex_basis: px(0), ..default() },
        children![kit.text(words.get(key!("give-about")), TextSize::Body, palette::MUTED)],
    );
    let discard = kit.button(
        "discard-art",
        sized(84.0, TOUCH_TARGET),
        ButtonLook::Plain,
        words.get(key!("discard-art")),
        OnTap::go(Menu::DiscardArt),
    );
    card.spawn((row(GAP), children![about, discard]));
}

pub(super) fn ask_discard(
    mut commands: Commands,
    kit: Kit,
    account: Res<Account>,
    choices: Res<ForgeChoices>,
) {
    let place = choices.art;
    let Some(Shelved { art, .. }) = account.profile().arts.shelf.get(place) else { return };
    let discard = OnTap::run(move |world| {
        _ = world.resource_mut::<Account>().tend_arts(|arts, _| arts.discard(place));
        world.resource_mut::<NextState<Menu>>().set(Menu::None);
    });
    let detail = kit
        .words
        .with(key!("discard-art-detail"), &[("art", &kit.words.named(&art.name_zh, &art.name_en))]);
    kit.question(
        &mut commands,
        Menu::DiscardArt,
        [key!("discard-art-title"), key!("discard-art-yes"), key!("discard-art-no")],
        detail,
        discard,
    );
}
