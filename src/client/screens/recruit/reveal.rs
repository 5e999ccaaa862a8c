//! Makes a recruit, and stamps down who came, one seal after another.

use bevy::prelude::*;

use crate::{
    client::{
        account::{Account, ShowDenial},
        audio::Cue,
        text::key,
        ui::{ButtonLook, Kit, Menu, OnTap, Pages, Stamp, TextSize, column, palette, row},
    },
    profile::Draw,
    tables::glyph::{General, Identity},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(recruit).add_observer(bring).add_lasting_page(Menu::Draws, build);
}

#[derive(Event, Clone, Copy)]
pub(super) enum Recruit {
    Free,
    Draws(u32),
}

#[derive(Resource)]
struct Recruited(Vec<Draw>);

fn recruit(recruit: On<Recruit>, mut commands: Commands, mut account: ResMut<Account>) {
    let drawn = match *recruit {
        Recruit::Free => account.recruit_free().map(|draw| vec![draw]),
        Recruit::Draws(count) => account.draw(count),
    };
    match drawn {
        Ok(draws) => {
            commands.insert_resource(Recruited(draws));
            commands.set_state(Menu::Draws);
        }
        Err(denied) => commands.trigger(ShowDenial(denied)),
    }
}

#[derive(Event, Clone)]
struct BringNewcomers;

/// The first general of all has been brought unasked.
fn waiting_newcomers(account: &Account, drawn: &Recruited) -> Vec<General> {
    let new = drawn.0.iter().filter(|draw| draw.shards == 0).map(|draw| draw.general);
    new.filter(|general| !account.profile().lineup().generals.contains_key(general)).collect()
}

fn bring(
    _: On<BringNewcomers>,
    mut commands: Commands,
    mut account: ResMut<Account>,
    drawn: Res<Recruited>,
) {
    for general in waiting_newcomers(&account, &drawn) {
        if let Err(denied) = account.bring(general, true) {
            commands.trigger(ShowDenial(denied));
        }
    }
    commands.set_state(Menu::None);
}

fn build(mut commands: Commands, kit: Kit, account: Res<Account>, drawn: Res<Recruited>) {
    let (words, side) = (&kit.words, if drawn.0.len() == 1 { 72.0 } else { 52.0 });
    let content = &account.tables().content;
    let width = kit.page_width().min(480.0);
    kit.dialog_with_foot(
        &mut commands,
        Menu::Draws,
        width,
        |sheet| {
            sheet.spawn(kit.heading(key!("reveal-title")));
            sheet
                .spawn(Node { flex_wrap: FlexWrap::Wrap, row_gap: px(8), ..row(6.0) })
                .with_children(|seals| {
                    for (turn, draw) in drawn.0.iter().enumerate() {
                        let (note, ink) = match draw.shards {
                            0 => (words.get(key!("reveal-new")), palette::VERMILION),
                            shards => (
                                words.with(key!("reveal-shards"), &[("shards", &shards)]),
                                palette::MUTED,
                            ),
                        };
                        let special = draw.shards == 0
                            || draw.general != account.tables().career.recruiting.common;
                        let entrance =
                            Stamp::after(turn, if special { Cue::General } else { Cue::Seal });
                        seals
                            .spawn((
                                Node {
                                    width: px(side + 20.0),
                                    justify_content: JustifyContent::Start,
                                    ..column(2.0)
                                },
                                entrance,
                            ))
                            .with_children(|seal| {
                                let glow = BoxShadow::new(
                                    palette::GOLD,
                                    px(0),
                                    px(0),
                                    px(side / 16.0),
                                    px(side / 14.0),
                                );
                                seal.spawn(kit.portrait(content, draw.general, side, true))
                                    .insert_if(glow, || special);
                                if words.glosses() {
                                    seal.spawn(kit.prose(
                                        words.general(content, draw.general),
                                        TextSize::Body,
                                        palette::INK,
                                    ));
                                }
                                seal.spawn(kit.prose(note, TextSize::Body, ink));
                            });
                    }
                });
            // A newcomer shows what he can do.
            if let Some(only) = drawn.0.iter().find(|draw| draw.shards == 0 || drawn.0.len() == 1) {
                kit.fighter(sheet, &account, Identity::General(only.general), width - 30.0);
                sheet.spawn(kit.prose(
                    words.about_general(content, only.general),
                    TextSize::Body,
                    palette::ROAD,
                ));
            }
        },
        |sheet| {
            let waiting = waiting_newcomers(&account, &drawn);
            if waiting.is_empty() {
                let close = kit.choice(key!("close"), ButtonLook::Main, OnTap::go(Menu::None));
                sheet.spawn((row(0.0), children![close]));
                return;
            }
            let names = Vec::from_iter(waiting.iter().map(|&each| words.general(content, each)));
            let question = words.with(key!("bring-question"), &[("names", &names.join(" · "))]);
            sheet.spawn(kit.prose(question, TextSize::Body, palette::INDIGO));
            let stay = kit.choice(key!("bring-no"), ButtonLook::Plain, OnTap::go(Menu::None));
            let come =
                kit.choice(key!("bring-yes"), ButtonLook::Main, OnTap::trigger(BringNewcomers));
            sheet.spawn((row(10.0), children![stay, come]));
        },
    );
}
