//! 征战: the map, a commandery's sheet, the march, the army, the officers and the month's report.

mod adviser;
mod army;
mod commandery;
mod commandery_facts;
mod delegation;
mod gauges;
mod map;
mod map_labels;
mod map_view;
mod march;
mod news;
mod officers;
mod orders;
mod report;
mod towns_and_roads;
mod wording;

use bevy::prelude::*;

use crate::{
    client::{
        account::Account,
        text::key,
        ui::{
            ButtonLook, GAP, Kit, OnTap, OpenScreen, Pages, Screen, TextSize, palette, picture,
            realm, sized, stack,
        },
    },
    expedition::{Campaign, Stage},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OpenCommandery>()
        .add_plugins((
            orders::plugin,
            map_view::plugin,
            map_labels::plugin,
            delegation::plugin,
            march::plugin,
            army::plugin,
        ))
        .add_page(Screen::Expedition, build)
        .add_page(Screen::Commandery, commandery::build)
        .add_page(Screen::Officers, officers::build)
        .add_page(Screen::Report, report::build);
}

/// The commandery whose sheet is open.
#[derive(Resource, Default)]
struct OpenCommandery(usize);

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
            commands.trigger(OpenScreen(Screen::Report))
        }
        Some(campaign) if !campaign.is_over() => map::draw(&mut commands, &kit, &account, campaign),
        _ => invite(&mut commands, &kit),
    }
}

fn invite(commands: &mut Commands, kit: &Kit) {
    let (words, width) = (&kit.words, kit.column_width().min(300.0) - 24.0);
    kit.page_with_choices(
        commands,
        Screen::Expedition,
        None,
        |body| {
            body.spawn((
                kit.card(stack(0.0)),
                children![(
                    Node { align_self: AlignSelf::Center, ..sized(width, width * 0.9) },
                    picture(&realm(&kit.assets), Color::WHITE)
                )],
            ));

            body.spawn((
                kit.card(stack(GAP)),
                children![
                    kit.heading(key!("invite-title")),
                    kit.text(words.get(key!("invite-about")), TextSize::Body, palette::ROAD),
                ],
            ));
        },
        |foot| {
            let begin = OnTap::attempt(|career| career.begin_expedition());
            foot.spawn(kit.button(
                "begin-expedition",
                sized(240.0, 48.0),
                ButtonLook::Main,
                words.get(key!("begin-expedition")),
                begin,
            ));
        },
    );
}
