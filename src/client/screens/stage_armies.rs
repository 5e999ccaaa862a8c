//! The two armies on a stage's page, and who leads the enemy's.

use bevy::prelude::*;

use crate::{
    career::freeze,
    client::{
        account::Account,
        ink::{glyph_colour, side_colour},
        text::{key, key_of},
        ui::{
            ButtonLook, GAP, Kit, OnTap, OpenScreen, Parent, Screen, TextSize, column, details,
            palette, picture, row, sized, spread,
        },
    },
    record::{Side, Snapshot},
    tables::{glyph::Glyph, training::Levels},
};

pub(super) fn draw_commander(card: &mut Parent, kit: &Kit, account: &Account, stage: u32) {
    let Some(commander) = account.tables().commander(stage) else { return };
    let about = kit.words.get(key_of::about_shape(commander.army));
    card.spawn((
        Name::new("commander"),
        row(12.0),
        children![
            kit.name_seal(commander.name_zh.chars().collect(), 52.0, palette::INDIGO),
            (
                details(),
                children![
                    kit.label(kit.words.foe(commander), TextSize::Large, palette::INDIGO),
                    kit.text(about, TextSize::Body, palette::ROAD),
                ]
            ),
        ],
    ));
}

pub(super) fn draw_armies(card: &mut Parent, kit: &Kit, account: &Account, stage: u32) {
    let (profile, tables, words) = (account.profile(), account.tables(), &kit.words);
    let level = tables.difficulty.row(stage).level;
    let mut army = |side: Side, score: u32, levels: Levels| {
        let standing = words
            .with(key!("standing"), &[("rank", &words.rank(tables, score)), ("score", &score)]);
        card.spawn(row(GAP)).with_children(|line| {
            line.spawn((sized(42.0, 60.0), picture(&kit.art.castles[side as usize], Color::WHITE)));
            line.spawn(details()).with_children(|details| {
                let name =
                    kit.label(words.get(key_of::army(side)), TextSize::Large, side_colour(side));
                details.spawn((
                    spread(),
                    children![name, kit.label(standing, TextSize::Body, palette::MUTED)],
                ));
                details.spawn(Node { column_gap: px(2), ..spread() }).with_children(|tracks| {
                    for (glyph, own) in Glyph::BASICS.into_iter().zip(levels) {
                        let ink = if own < level { palette::VERMILION } else { palette::INK };
                        let mark = kit.label(
                            words.glyph(&tables.content, glyph),
                            TextSize::Body,
                            glyph_colour(glyph),
                        );
                        tracks.spawn((
                            column(0.0),
                            children![
                                mark,
                                kit.label(
                                    words.with(key!("level"), &[("level", &own)]),
                                    TextSize::Large,
                                    ink
                                )
                            ],
                        ));
                    }
                });
            });
        });
    };
    army(Side::Ours, profile.score, profile.levels);
    army(Side::Theirs, profile.rival_score(tables), [level; 4]);
    let Snapshot { ours, theirs, .. } = freeze(tables, stage, &profile.lineup(), 0);
    let castles = [ours.castle, theirs.castle].map(|health| words.amount(health.ceil()));
    card.spawn(kit.text(
        words.with(key!("stage-scales"), &[("ours", &castles[0]), ("theirs", &castles[1])]),
        TextSize::Body,
        palette::ROAD,
    ));
    if !profile.roster.generals.is_empty() {
        let names: Vec<_> = tables
            .content
            .general_ids()
            .filter(|id| ours.generals.contains_key(id))
            .map(|id| words.general(&tables.content, id))
            .collect();
        let text = if names.is_empty() {
            words.get(key!("no-generals"))
        } else {
            words.with(key!("generals-brought"), &[("names", &names.join(" · "))])
        };
        card.spawn(kit.button(
            "to-Roster",
            row(0.0),
            ButtonLook::Plain,
            text,
            OnTap::trigger(OpenScreen(Screen::Roster)),
        ));
    }
}
