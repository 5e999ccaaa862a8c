//! The codex (图鉴): characters, combinations, generals and rules.

mod chapters;
mod entry;
mod expedition;
mod soldiers;
mod stages;
mod warfare;

use crate::client::text::key_of;
use bevy::prelude::*;

use self::{
    chapters::{Chapter, entries},
    entry::{CodexEntry, Emblem},
};
use crate::{
    client::{
        account::Account,
        ink::glyph_colour,
        ui::{
            GAP, Kit, OnTap, PageRevision, Pages, Parent, Screen, TextSize, details, palette,
            plate, row, square, stack,
        },
    },
    tables::glyph::Identity,
};

const EMBLEM: f32 = 40.0;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Chapter::ALL[0]).add_page(Screen::Codex, build);
}

fn build(mut commands: Commands, kit: Kit, account: Res<Account>, open: Res<Chapter>) {
    kit.top_aligned_page(&mut commands, Screen::Codex, |body| {
        let tabs = Chapter::ALL.into_iter().map(|chapter| {
            let turn = OnTap::run(move |world| {
                world.insert_resource(chapter);
                world.resource_mut::<PageRevision>().set_changed();
            });
            (format!("chapter-{chapter:?}"), kit.words.get(chapter.title()), chapter == *open, turn)
        });
        kit.chips(body, Chapter::ALL.len(), tabs);
        for entry in entries(&kit.words, account.tables(), *open) {
            body.spawn(kit.card(Node { justify_content: JustifyContent::Start, ..stack(5.0) }))
                .with_children(|card| draw_entry(card, &kit, &account, entry));
        }
    });
}

fn draw_entry(
    card: &mut Parent,
    kit: &Kit,
    account: &Account,
    CodexEntry { emblem, title, text }: CodexEntry,
) {
    let (content, width) = (&account.tables().content, kit.column_width() - 22.0);
    card.spawn(row(GAP)).with_children(|heading| {
        let mut draw_sign = |sign: String, ink| {
            heading.spawn((
                plate(square(EMBLEM), palette::PAPER, ink, EMBLEM / 2.0),
                children![kit.tag(sign, TextSize::Brush, ink)],
            ));
        };
        match emblem {
            Emblem::Sign(ref sign, ink) => draw_sign(sign.clone(), ink),
            Emblem::Carried(glyph) => draw_sign(glyph.to_string(), glyph_colour(glyph)),
            Emblem::Fighter(Identity::General(general)) => {
                _ = heading.spawn(kit.portrait(content, general, EMBLEM, true))
            }
            Emblem::Fighter(_) => {}
            Emblem::Army(arm) => draw_sign(kit.words.get(key_of::art_arm(arm)), palette::VERMILION),
        }
        heading.spawn((details(), children![kit.label(title, TextSize::Large, palette::INK)]));
    });
    match emblem {
        Emblem::Sign(..) => {}
        Emblem::Army(arm) => {
            let equipment = &account.tables().warfare.equipment[arm as usize];
            kit.ratings(card, &format!("ratings-{arm:?}"), equipment, palette::VERMILION)
        }
        Emblem::Carried(glyph) => {
            _ = card.spawn(kit.duel(content, &[glyph; 2], Vec2::new(width, 70.0)))
        }
        Emblem::Fighter(identity) => kit.fighter(card, account, identity, width),
    }
    card.spawn(kit.text(text, TextSize::Body, palette::ROAD));
}
