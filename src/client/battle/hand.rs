//! The hand of cards, the bin that covers it, and the piece that is being dragged.

use bevy::prelude::*;

use super::{
    BattlePanels, CurrentBattle,
    drag::{DragState, Spot},
    layout::{BoardLayout, Layout},
    tile::{TileLook, draw_gloss},
};
use crate::{
    battle::{Card, View},
    client::{
        kit::{
            Kit, Panel, Parent, Shown, TextSize, around, at, palette, picture, plate, row, shadow,
            square,
        },
        options::Options,
    },
    tables::{
        map::{Face, Tile},
        shop_rules::HAND,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_hand, show_carried).in_set(BattlePanels));
}

#[derive(PartialEq)]
pub(super) struct Hand {
    /// Each with whether it can be paid for.
    cards: [(Card, bool); HAND],
    held: Option<Spot>,
    /// Whether the tile is over it, while the bin is shown.
    bin: Option<bool>,
}

#[derive(PartialEq)]
struct Carried(Option<Tile>);

pub(super) fn carried_node() -> impl Bundle {
    (around(Vec2::ZERO, 0.0, 0.0), Shown::<Carried>::default())
}

fn tile_of(card: Card) -> Option<Tile> {
    match card.face {
        Face::Tile(glyph, shape) => Some(Tile { glyph, shape, tier: 1 }),
        Face::Grain => None,
    }
}

fn show_hand(
    mut panel: Panel<Hand>,
    kit: Kit,
    options: Res<Options>,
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
            let label = kit.label(kit.words.get("bin"), TextSize::Large, ink);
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
                if !options.device.is_phone() {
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
                    kit.words.get("art-grain"),
                    TextSize::BrushLarge,
                    palette::GOLD
                )],
            ));
            draw_gloss(parent, kit, face + Vec2::Y * 20.0, "gloss-grain", palette::OCHRE);
            (format!("+{}", view.snapshot().rules.shop.grain), palette::OCHRE)
        }
    };
    parent.spawn((
        around(foot, 0.0, 0.0),
        children![kit.figure(&kit.art.points, price, TextSize::Large, ink)],
    ));
}

fn show_carried(
    mut panel: Panel<Carried>,
    kit: Kit,
    played: CurrentBattle,
    drag: Res<DragState>,
    mut place: Single<&mut UiTransform, With<Shown<Carried>>>,
) {
    let view = played.battle.view();
    let tile = drag.carried_at.and(drag.held).and_then(|held| match held {
        Spot::Card(slot) => tile_of(view.hand()[usize::from(slot)]),
        Spot::Cell(cell) => view.tiles()[cell.index()],
        Spot::Bin => None,
    });
    if let Some(at) = drag.carried_at {
        place.translation = Val2::px(at.x, at.y);
    }
    panel.show(Carried(tile), |parent, carried| {
        if let Some(tile) = carried.0 {
            let side = BoardLayout::of(&kit.canvas, &view.snapshot().map).cell - 6.0;
            parent.spawn((around(Vec2::ZERO, side - 3.0, side - 3.0), shadow()));
            TileLook::still(tile, false).draw(
                parent,
                &kit,
                &view.snapshot().content,
                Vec2::ZERO,
                side,
            );
        }
    });
}
