//! Builds the battle screen: a node for each panel, from the back to the front.

use bevy::prelude::*;

use super::{
    board::{BoardPicture, Walkers},
    hand::{Hand, carried_node},
    hud::{BattleButtons, CastlesAndClock, Hint, NextWave, PointsPanel},
    input::soldier_ring,
    replay::spawn_timeline,
    state::{ActiveMode, BattlePanels, Layout, PlayerBattle},
    tutorial::TutorialHelp,
};
use crate::client::{
    account::GameTables,
    frame::Frame,
    ink::{BattleRunner, FieldPicture},
    ui::{Kit, PageRoot, Pages, PanelNode, Screen, TakesArrows, at, fill},
};

pub(super) fn plugin(app: &mut App) {
    app.add_lasting_page(Screen::Battle, build)
        .configure_sets(Update, BattlePanels.run_if(in_state(Screen::Battle)).in_set(Frame::Draw));
}

fn build(
    mut commands: Commands,
    kit: Kit,
    tables: Res<GameTables>,
    played: Single<(Entity, &BattleRunner, &ActiveMode), With<PlayerBattle>>,
) {
    let (layout, (runner, played, mode)) = (Layout::of(&kit.canvas), *played);
    let backdrop = mode.backdrop(&tables, played.battle.view().snapshot());
    let mut root = commands.spawn((
        PageRoot::of(Screen::Battle),
        TakesArrows,
        fill(),
        children![
            FieldPicture::showing(runner, layout.field, backdrop),
            (fill(), PanelNode::<CastlesAndClock>::default()),
            (at(layout.wave), PanelNode::<NextWave>::default()),
            (fill(), PanelNode::<BoardPicture>::default()),
            (fill(), Walkers::default(), children![soldier_ring()]),
            (at(layout.hint), PanelNode::<Hint>::default()),
            (fill(), PanelNode::<Hand>::default()),
            (fill(), PanelNode::<PointsPanel>::default()),
            (fill(), PanelNode::<BattleButtons>::default()),
            (fill(), PanelNode::<TutorialHelp>::default()),
        ],
    ));
    root.with_children(|screen| {
        mode.add_panels(screen);
        screen.spawn(carried_node());
        if played.replay.is_some() {
            spawn_timeline(screen, &kit);
        }
    });
}
