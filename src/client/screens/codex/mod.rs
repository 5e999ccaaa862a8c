//! The codex (图鉴): characters, combinations, generals and rules.

mod chapters;
mod entry;
mod expedition;
mod soldiers;
mod warfare;

use bevy::prelude::*;

use self::{
    chapters::{Chapter, entries},
    entry::{CodexEntry, Emblem},
};
use crate::{
    client::{
        account::Account,
        ui::{
            Kit, OnTap, PageRevision, Pages, Parent, Screen, TextSize, details, palette, plate,
            row, sized, square,
        },
    },
    tables::content::Content,
};

const EMBLEM: f32 = 46.0;
const CARD_HEIGHT: f32 = 84.0;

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
        kit.chips(
            body,
            Chapter::ALL.len().div_ceil(if kit.canvas.is_portrait() { 2 } else { 1 }),
            tabs,
        );
        for entry in entries(&kit.words, account.tables(), *open) {
            body.spawn(kit.card(Node { min_height: px(CARD_HEIGHT), ..row(10.0) }))
                .with_children(|card| draw_entry(card, &kit, &account.tables().content, entry));
        }
    });
}

fn draw_entry(
    card: &mut Parent,
    kit: &Kit,
    content: &Content,
    CodexEntry { emblem, title, text }: CodexEntry,
) {
    match emblem {
        Emblem::Sign(sign, ink) => {
            card.spawn((
                plate(square(EMBLEM), palette::PAPER, ink, EMBLEM / 2.0),
                children![kit.label(sign, TextSize::BrushLarge, ink)],
            ));
        }
        Emblem::Soldier(glyphs) => {
            card.spawn(sized(EMBLEM, EMBLEM)).with_children(|place| {
                kit.pose(place, content, Vec2::new(EMBLEM / 2.0, EMBLEM - 6.0), &glyphs)
            });
        }
        Emblem::General(general) => _ = card.spawn(kit.portrait(content, general, EMBLEM, true)),
    }
    // A set width, or the layout would measure the text one word a line.
    let lines =
        Node { width: px(kit.column_width() - EMBLEM - 32.0), flex_basis: Val::Auto, ..details() };
    card.spawn((
        lines,
        children![
            kit.label(title, TextSize::Large, palette::INK),
            kit.text(text, TextSize::Body, palette::ROAD)
        ],
    ));
}
