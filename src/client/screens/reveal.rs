//! Makes a recruit, and stamps down who came, one seal after another.

use bevy::prelude::*;

use crate::{
    client::{
        Frame,
        account::{Account, Deny},
        kit::{Kit, Look, OnTap, Type, column, palette, row},
        preferences::Preferences,
        screen::{Menu, Pages},
    },
    profile::Draw,
    tables::glyph::Identity,
};

const STAMP_SECONDS: f32 = 0.22;
const FIRST_SCALE: f32 = 2.2;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(recruit)
        .add_steady_page(Menu::Draws, build)
        .add_systems(Update, stamp.in_set(Frame::Animate));
}

#[derive(Event, Clone, Copy)]
pub(super) enum Recruit {
    Free,
    Draws(u32),
}

#[derive(Resource)]
struct Drawn(Vec<Draw>);

/// Seconds since it began to come down; negative while it waits its turn.
#[derive(Component)]
struct Stamp(f32);

fn recruit(recruit: On<Recruit>, mut commands: Commands, mut account: ResMut<Account>) {
    let drawn = match *recruit {
        Recruit::Free => account.recruit_free().map(|draw| vec![draw]),
        Recruit::Draws(count) => account.draw(count),
    };
    match drawn {
        Ok(draws) => {
            commands.insert_resource(Drawn(draws));
            commands.set_state(Menu::Draws);
        }
        Err(denied) => commands.trigger(Deny(denied)),
    }
}

fn build(mut commands: Commands, kit: Kit, drawn: Res<Drawn>) {
    let (words, side) = (&kit.words, if drawn.0.len() == 1 { 110.0 } else { 52.0 });
    kit.dialog(&mut commands, Menu::Draws, 336.0, |sheet| {
        sheet.spawn(kit.heading("reveal-title"));
        sheet.spawn(Node { flex_wrap: FlexWrap::Wrap, row_gap: px(8), ..row(6.0) }).with_children(
            |seals| {
                for (turn, draw) in drawn.0.iter().enumerate() {
                    let (note, ink) = match draw.shards {
                        0 => (words.get("reveal-new"), palette::VERMILION),
                        shards => {
                            (words.with("reveal-shards", &[("shards", &shards)]), palette::MUTED)
                        }
                    };
                    let entrance = (Stamp(-STAMP_SECONDS * turn as f32), Visibility::Hidden);
                    seals.spawn((column(2.0), entrance)).with_children(|seal| {
                        seal.spawn(kit.portrait(draw.general, side, true));
                        if words.glosses() {
                            seal.spawn(kit.label(
                                words.identity(Identity::General(draw.general)),
                                Type::Gloss,
                                palette::INK,
                            ));
                        }
                        seal.spawn(kit.label(note, Type::Small, ink));
                    });
                }
            },
        );
        sheet.spawn((row(0.0), children![kit.choice("close", Look::Main, OnTap::go(Menu::None))]));
    });
}

fn stamp(
    mut commands: Commands,
    time: Res<Time>,
    preferences: Res<Preferences>,
    mut stamps: Query<(Entity, &mut Stamp, &mut UiTransform, &mut Visibility)>,
) {
    for (entity, mut stamp, mut transform, mut visibility) in &mut stamps {
        stamp.0 += time.delta_secs();
        let progress = if preferences.reduced_motion { 1.0 } else { stamp.0 / STAMP_SECONDS };
        if progress >= 0.0 {
            *visibility = Visibility::Inherited;
            transform.scale =
                Vec2::splat(FIRST_SCALE.lerp(1.0, EaseFunction::CubicIn.sample_clamped(progress)));
        }
        if progress >= 1.0 {
            commands.entity(entity).remove::<Stamp>();
        }
    }
}
