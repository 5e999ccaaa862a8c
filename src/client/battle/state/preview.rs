//! What the held piece would do, on each cell and on the one under the pointer.

use bevy::prelude::*;

use super::{
    current::CurrentBattle,
    drag::{DragState, Spot},
    guide::TutorialGuide,
};
use crate::{
    battle::View,
    client::frame::Frame,
    record::{Action, Refusal, Side},
    rules::{
        board::{with_card, with_merge, with_move},
        compare::below,
        roads::{Flow, Road},
        strength::wave_strength,
    },
    tables::{
        grid::Cell,
        map::{Face, Tiles},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Preview>().add_systems(Update, look_ahead.in_set(Frame::React));
}

#[derive(Resource, Default)]
pub(crate) struct Preview {
    /// Where the piece would extend the camp's path or improve the wave.
    pub glowing: Vec<Cell>,
    /// The roads after a drop where the pointer is, or why there can be no such drop.
    pub roads: Option<Result<Vec<Road>, Refusal>>,
    /// The board after that drop.
    pub tiles: Option<Tiles>,
}

fn tiles_after(view: View, action: Action) -> Result<Tiles, Refusal> {
    let (snapshot, mut tiles) = (view.snapshot(), *view.tiles());
    match action {
        Action::Place { slot, cell } => {
            let Face::Tile(glyph, shape) = view.hand()[usize::from(slot)].face else {
                return Err(Refusal::WrongCard);
            };
            tiles = with_card(
                &snapshot.map,
                snapshot.rules.board.max_tier,
                tiles,
                (glyph, shape),
                cell,
            )?;
        }
        Action::Move { from, to } => tiles = with_move(&snapshot.map, tiles, from, to)?,
        Action::Merge { from, to } => {
            tiles = with_merge(snapshot.rules.board.max_tier, tiles, from, to)?
        }
        Action::Discard { cell } => tiles[cell.index()] = None,
        _ => {}
    }
    Ok(tiles)
}

fn look_ahead(
    played: CurrentBattle,
    drag: Res<DragState>,
    guide: Res<TutorialGuide>,
    mut preview: ResMut<Preview>,
) {
    *preview = default();
    let (Some(held), view) = (drag.held, played.battle.view()) else { return };
    let map = view.map_at(view.tick());
    let after = |target| held.carried_to(view, target).map(|action| tiles_after(view, action));
    let roads = |tiles: &Tiles| view.road_rules().roads(&Flow::new(&map, tiles));
    let measure = |tiles: &Tiles| {
        let flow = Flow::new(&map, tiles);
        (
            wave_strength(&view.stat_sources(Side::Ours), &view.road_rules().roads(&flow), 0.0),
            flow.extent(),
        )
    };
    let (strength, extent) = measure(view.tiles());
    // The guide points at a cell of its own.
    for cell in map.grid.cells().filter(|_| guide.step.is_none()) {
        if let Some(Ok(tiles)) = after(Spot::Cell(cell)) {
            let (new_strength, new_extent) = measure(&tiles);
            if below(strength, new_strength)
                || new_extent > extent && !below(new_strength, strength)
            {
                preview.glowing.push(cell);
            }
        }
    }
    let dropped = drag.over.and_then(after);
    preview.roads = dropped.map(|tiles| tiles.map(|tiles| roads(&tiles)));
    preview.tiles = dropped.and_then(Result::ok);
}
