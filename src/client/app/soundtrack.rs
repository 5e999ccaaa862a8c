//! Chooses the music for each screen.

use bevy::prelude::*;

use crate::client::{audio::WantedMusic, frame::Frame, ui::Screen};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, choose_music.run_if(state_changed::<Screen>).in_set(Frame::React));
}

fn choose_music(screen: Res<State<Screen>>, mut music: ResMut<WantedMusic>) {
    music.0 = Some(if *screen.get() == Screen::Battle { "music-battle" } else { "music-menu" });
}
