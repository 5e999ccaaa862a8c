//! What the parts of the battle screen share. It imports none of them.

mod current;
mod drag;
mod events;
mod guide;
mod layout;
mod mode;
mod preview;
mod refusal;

use bevy::prelude::*;

pub(crate) use self::{
    current::{BattlePanels, CurrentBattle, NoStakes, Playback, PlayerBattle, SPEEDS, Settled},
    drag::{DragState, Spot, Tap},
    events::{BackInBattle, BattleCommand, DoAction, LeaveBattle, ModeShortcut, OpenBattle, Seek},
    guide::TutorialGuide,
    layout::{BoardLayout, Layout, PANEL_GAP, RIM, heading},
    mode::{ActiveMode, AddMode, BattleMode, BattleResult, Modes},
    preview::Preview,
    refusal::ShownRefusal,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Playback>()
        .init_resource::<TutorialGuide>()
        .init_resource::<ShownRefusal>()
        .add_plugins((drag::plugin, preview::plugin));
}
