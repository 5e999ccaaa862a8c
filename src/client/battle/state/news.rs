//! A refusal or a piece of news, which the hint shows for a while. A toast would cover the fighters.

use bevy::prelude::*;

use crate::client::ui::{Menu, Screen, Toast, palette};

const REFUSAL_SECONDS: f32 = 2.5;

pub(super) fn plugin(app: &mut App) {
    let take = |toast: On<Toast>,
                time: Res<Time>,
                screen: Res<State<Screen>>,
                menu: Res<State<Menu>>,
                mut news: ResMut<BattleNews>| {
        if (**screen, **menu) == (Screen::Battle, Menu::None) {
            news.0 = Some((toast.0.clone(), palette::INK, time.elapsed_secs() + toast.seconds()));
        }
    };
    app.init_resource::<BattleNews>().add_observer(take);
}

/// The words, their colour, and when they stop being shown.
#[derive(Resource, Default)]
pub(crate) struct BattleNews(Option<(String, Color, f32)>);

impl BattleNews {
    /// Why the last action was refused, if it was.
    pub fn refuse(&mut self, reason: Option<String>, time: &Time) {
        self.0 = reason
            .map(|reason| (reason, palette::VERMILION, time.elapsed_secs() + REFUSAL_SECONDS));
    }

    pub fn shown(&self, time: &Time) -> Option<(String, Color)> {
        self.0
            .clone()
            .filter(|&(.., until)| time.elapsed_secs() < until)
            .map(|(text, colour, _)| (text, colour))
    }
}
