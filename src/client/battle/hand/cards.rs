//! The cards in the hand, and the bin that covers them.

use bevy::prelude::*;

use crate::{
    battle::{Card, View},
    client::{
        battle::{
            board::{TileLook, draw_gloss},
            state::{BattlePanels, CurrentBattle, DragState, Layout, Spot},
        },
        platform::Platform,
        text::key,
        ui::{
            Kit, Panel, Parent, TextSize, around, at, palette, picture, plate, row, shadow, square,
        },
    },
    tables::{
        map::{Face, Tile},
        shop_rules::HAND,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_hand.in_set(BattlePanels));
}

#[derive(PartialEq)]
pub(crate) struct Hand {
    /// Each with whether it can be paid for.
    cards: [(Card, bool); HAND],
    held: Option<Spot>,
    /// Whether the tile is over it, while the bin is shown.
    bin: Option<bool>,
}

pub(super) fn tile_of(card: Card) -> Option<Tile> {
    match card.face {
        Face::Tile(glyph, shape) => Some(Tile { glyph, shape, tier: 1 }),
        Face::Grain => None,
    }
}

fn show_hand(
    mut panel: Panel<Hand>,
    kit: Kit,
    platform: Res<Platform>,
    played: CurrentBattle,
    drag: Res<DragState>,
) {
    let (view, layout) = (played.battle.view(), Layout::of(&kit.canvas));
    let cards = view.hand().map(|card| (card, card.price <= view.points()));
    let bin = drag.shows_bin().then_some(drag.over == Some(Spot::Bin));
    panel.show(Hand { cards, held: drag.held, bin }, |parent, hand| match hand.bin {
        Some(over) => {
            let (ground, ink) = if over {
                (palette::VERMILION, palette::TILE)
            } else {
                (palette::FADED, palette::MUTED)
            };
            let icon = (square(28.0), picture(&kit.art.bin, ink));
            let label = kit.label(kit.words.get(key!("bin")), TextSize::Large, ink);
            parent.spawn((
                Name::new("bin"),
                plate(at(layout.hand), ground, ink, 5.0),
                children![(row(8.0), children![icon, label])],
            ));
        }
        None => {
            for (slot, &(card, affordable)) in (0..).zip(&hand.cards) {
                let held = hand.held == Some(Spot::Card(slot));
                let lift = Vec2::Y * if held { 4.0 } else { 0.0 };
                let area = Rect::from_center_size(
                    layout.card(slot).center() - lift,
                    layout.card(slot).size(),
                );
                let ground = if affordable { palette::TILE } else { palette::FADED };
                let outline = Outline::new(
                    px(2),
                    px(-1),
                    if held { palette::VERMILION } else { Color::NONE },
                );
                parent.spawn((
                    Name::new(format!("card-{slot}")),
                    plate(at(area), ground, palette::HAIRLINE, 5.0),
                    shadow(),
                    outline,
                ));
                draw_card(parent, &kit, view, area, card, affordable);
                if !platform.device.is_phone() {
                    let key = kit.label((slot + 1).to_string(), TextSize::Gloss, palette::MUTED);
                    parent.spawn((around(area.min + 7.0, 0.0, 0.0), children![key]));
                }
            }
        }
    });
}

fn draw_card(parent: &mut Parent, kit: &Kit, view: View, area: Rect, card: Card, affordable: bool) {
    let side = (area.width() - 6.0).min(area.height() - 22.0).floor();
    let (face, foot) = (
        Vec2::new(area.center().x, area.min.y + side / 2.0 + 2.0),
        Vec2::new(area.center().x, area.max.y - 11.0),
    );
    let (price, ink) = match tile_of(card) {
        Some(tile) => {
            TileLook::still(tile, !affordable).draw(
                parent,
                kit,
                &view.snapshot().content,
                face,
                side,
            );
            (
                kit.words.amount(card.price.into()),
                if affordable { palette::INK } else { palette::VERMILION },
            )
        }
        None => {
            parent.spawn((
                around(face, 0.0, 0.0),
                children![kit.label(
                    kit.words.get(key!("art-grain")),
                    TextSize::BrushLarge,
                    palette::GOLD
                )],
            ));
            draw_gloss(parent, kit, face + Vec2::Y * 20.0, key!("gloss-grain"), palette::OCHRE);
            (format!("+{}", view.snapshot().rules.shop.grain), palette::OCHRE)
        }
    };
    parent.spawn((
        around(foot, 0.0, 0.0),
        children![kit.figure(&kit.art.points, price, TextSize::Large, ink)],
    ));
}
