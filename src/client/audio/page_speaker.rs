//! In a browser the page plays the sounds. Mixed on the game's only thread, they would break up on each long frame.

use bevy::prelude::*;

use super::sounds::Playing;
use crate::client::platform::AskPage;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, play).add_observer(
        |ended: On<Remove, Playing>, mut commands: Commands| {
            commands.trigger(AskPage::Stop { voice: ended.entity.index_u32() })
        },
    );
}

fn play(mut commands: Commands, sounds: Query<(Entity, &Playing), Changed<Playing>>) {
    for (entity, &Playing { name, volume, speed, loops }) in &sounds {
        commands.trigger(AskPage::Play { voice: entity.index_u32(), name, volume, speed, loops });
    }
}
