//! 征战: the map, a commandery's sheet, the march, the army, the officers and the month's report.

mod adviser;
mod army;
mod chart;
mod delegation;
mod facts;
mod map;
mod march;
mod officers;
mod orders;
mod pan;
mod report;
mod sheet;
mod wording;

use bevy::prelude::*;

use super::frame::{GAP, stack};
use crate::{
    client::{
        account::Account,
        kit::{Kit, Look, OnTap, TextSize, palette, picture, row, sized},
        screen::{Open, Pages, Screen},
    },
    expedition::{Campaign, Stage},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Visited>()
        .add_plugins((orders::plugin, pan::plugin, delegation::plugin, march::plugin, army::plugin))
        .add_page(Screen::Expedition, build)
        .add_page(Screen::Commandery, sheet::build)
        .add_page(Screen::Officers, officers::build)
        .add_page(Screen::Report, report::build);
}

/// The commandery whose sheet is open.
#[derive(Resource, Default)]
struct Visited(usize);

impl Account {
    fn campaign(&self) -> Option<&Campaign> {
        self.profile().expedition.as_ref()
    }
}

fn colour_of(power: usize) -> Color {
    [palette::VERMILION, palette::INDIGO, palette::JADE, palette::OCHRE]
        .get(power)
        .copied()
        .unwrap_or(palette::ROAD)
}

fn build(mut commands: Commands, kit: Kit, account: Res<Account>) {
    match account.campaign() {
        Some(campaign) if campaign.stage == Stage::Battles => {
            commands.trigger(Open(Screen::Report))
        }
        Some(campaign) if !campaign.is_over() => map::draw(&mut commands, &kit, &account, campaign),
        _ => invite(&mut commands, &kit),
    }
}

fn invite(commands: &mut Commands, kit: &Kit) {
    let (words, width) = (&kit.words, kit.column_width().min(300.0) - 24.0);
    kit.page(commands, Screen::Expedition, None, |body| {
        body.spawn((
            kit.card(stack(0.0)),
            children![(
                Node { align_self: AlignSelf::Center, ..sized(width, width * 0.9) },
                picture(&kit.art.realm, Color::WHITE)
            )],
        ));
        let begin = OnTap::attempt(|career| career.begin_expedition());
        body.spawn((
            kit.card(stack(GAP)),
            children![
                kit.heading("invite-title"),
                kit.text(words.get("invite-about"), TextSize::Body, palette::ROAD),
                kit.button(
                    "begin-expedition",
                    Node { height: px(48), ..row(0.0) },
                    Look::Main,
                    words.get("begin-expedition"),
                    begin
                ),
            ],
        ));
    });
}
