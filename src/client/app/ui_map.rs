//! `--ui-map`: tells a script where each named control is, so that it can use real pointer input.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde_json::{Value, json};

use super::{
    frame_times::{self, Meter},
    options::Options,
};
use crate::{
    client::{
        account::Account,
        battle::PlayerBattle,
        ink::{BattleRunner, FieldPicture},
        platform::{AskPage, IS_WEB},
        ui::{Canvas, Focus, Menu, OnTap, PressGate, Screen, ShownTexts},
    },
    record::Side,
};

pub(super) fn plugin(app: &mut App) {
    if app.world().resource::<Options>().ui_map.is_some() {
        app.add_plugins(frame_times::plugin)
            .init_resource::<EditorUiMap>()
            .add_systems(Last, write_map);
    }
}

/// What the editor adds to the map. It exists only if a map is wanted.
#[derive(Resource, Default)]
pub(crate) struct EditorUiMap {
    pub controls: BTreeMap<String, [i32; 4]>,
    pub state: Value,
}

fn write_map(
    mut commands: Commands,
    editor_map: Res<EditorUiMap>,
    (focus, gate): (Res<Focus>, Res<PressGate>),
    (meter, entities, taps): (Res<Meter>, Query<()>, Query<&Name, With<OnTap>>),
    options: Res<Options>,
    account: Option<Res<Account>>,
    screen: Res<State<Screen>>,
    menu: Res<State<Menu>>,
    played: Query<&BattleRunner, With<PlayerBattle>>,
    nodes: Query<(&Name, &ComputedNode, &UiGlobalTransform)>,
    (window, canvas): (Single<&Window>, Res<Canvas>),
    mouse: Res<ButtonInput<MouseButton>>,
    (fields, texts): (Query<&FieldPicture>, ShownTexts),
) {
    let place = |(name, node, transform): (&Name, &ComputedNode, &UiGlobalTransform)| {
        let middle = transform.translation + canvas.corner * window.scale_factor();
        let rect = [middle.x, middle.y, node.size.x, node.size.y];
        (name.to_string(), rect.map(|pixels| pixels.round() as i32))
    };
    let battle = played.single().ok().map(|BattleRunner { battle, pace, .. }| {
        json!({ "tick": battle.view().tick(), "hash": battle.hash(), "actions": battle.log().len(), "pace": pace, "soldiers": battle.view().soldiers().count() })
    });
    let figure = |(side, body): (Side, Rect)| {
        let (middle, size) =
            (canvas.corner + body.center() * canvas.scale, body.size() * canvas.scale);
        json!({ "side": side, "x": middle.x, "y": middle.y, "w": size.x, "h": size.y })
    };
    // A button is listed once a press on it would count.
    let is_ready = |name: &Name| !gate.is_guarding() || taps.iter().all(|tap| tap != name);
    let map = json!({
        "screen": format!("{:?}", screen.get()),
        "menu": format!("{:?}", menu.get()),
        "battle": battle,
        "figures": fields.iter().flat_map(FieldPicture::bodies).map(figure).collect::<Vec<_>>(),
        "smallest_text": texts.smallest(),
        "profile": account.map(|account| json!(account.profile())),
        "pointer": window.physical_cursor_position().map(|at| at.round().as_ivec2().to_array()),
        "pressed": mouse.pressed(MouseButton::Left),
        "editor": editor_map.state,
        "focus": focus.0.as_deref(),
        "meter": meter.totals(),
        "entities": entities.count(),
        "buttons": taps.iter().filter(|name| is_ready(name)).map(Name::as_str).collect::<Vec<_>>(),
        "controls": nodes.iter().filter(|(name, ..)| is_ready(name)).map(place).chain(editor_map.controls.clone()).collect::<BTreeMap<_, _>>(),
    });
    if IS_WEB {
        commands.trigger(AskPage::UiMap { map });
    } else if let Some(path) = options.ui_map.as_ref() {
        // Renamed into place, so that a reader never sees half of it.
        let draft = path.with_extension("draft");
        std::fs::write(&draft, map.to_string())
            .and_then(|()| std::fs::rename(draft, path))
            .unwrap_or_else(|error| warn_once!("cannot write {}: {error}", path.display()));
    }
}
