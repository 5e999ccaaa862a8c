//! The latest battles, to watch again or export.

use bevy::prelude::*;

use super::{
    export::Exported,
    frame::{GAP, details},
};
use crate::{
    battle::Script,
    career::Archived,
    client::{
        account::Account,
        battle::Enter,
        device,
        kit::{Kit, Look, OnTap, Parent, Toast, Type, palette, picture, row, sized, square},
        screen::{Pages, Screen},
        theatre::Theatre,
        words::{Words, elapsed},
    },
    profile::Bout,
    tables::glyph::Identity,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(watch).add_observer(export).add_page(Screen::Replays, build);
}

#[derive(Event, Clone)]
struct Watch(Archived);

#[derive(Event, Clone)]
struct Export(Archived);

fn watch(watch: On<Watch>, mut commands: Commands, words: Res<Words>, account: Res<Account>) {
    match account.replay(&watch.0).ok().and_then(|replay| Script::checked(replay).ok()) {
        Some(script) => {
            commands.trigger(Enter::unstaked(Theatre::replaying(script), Screen::Replays))
        }
        None => commands.trigger(Toast(words.get("replay-damaged"))),
    }
}

fn export(export: On<Export>, mut commands: Commands, mut account: ResMut<Account>) {
    commands.trigger(Exported(account.export_replay(&export.0)));
}

fn build(mut commands: Commands, kit: Kit, account: Res<Account>) {
    kit.steady_page(&mut commands, Screen::Replays, |body| {
        body.spawn(kit.footnote(kit.words.get("replays-about")));
        for (place, battle) in account.archived(device::now().time_zone()).iter().enumerate() {
            body.spawn(Node { width: px(kit.column_width()), ..row(4.0) })
                .with_children(|line| draw_battle(line, &kit, place, battle));
        }
    });
}

fn draw_battle(line: &mut Parent, kit: &Kit, place: usize, battle: &Archived) {
    let words = &kit.words;
    let title = match battle.bout {
        Bout::Ranked => words.stage(battle.stage),
        Bout::Practice(stage) => {
            format!("{} · {}", words.get("screen-Practice"), words.stage(stage))
        }
        Bout::Floor => format!("{} · {}", words.get("screen-Tower"), words.floor(battle.stage)),
        Bout::Trial(general) => {
            words.with("trial-of", &[("general", &words.identity(Identity::General(general)))])
        }
        Bout::Puzzle(_) => words.get("puzzle"),
        Bout::Expedition => words.get("screen-Expedition"),
        Bout::Skirmish(terms) => {
            format!("{} · {}", words.get("screen-Skirmish"), words.choice("land", terms.land))
        }
    };
    let (seal, key, ink) = if battle.won {
        ("art-won", "replay-won", palette::VERMILION)
    } else {
        ("art-lost", "replay-lost", palette::INDIGO)
    };
    let about = words.with(
        key,
        &[("time", &elapsed(battle.ticks)), ("date", &battle.ended.strftime("%m-%d %H:%M"))],
    );
    let node =
        Node { flex_grow: 1.0, height: px(52), padding: UiRect::horizontal(px(8)), ..row(GAP) };
    line.spawn((
        Look::Plain.frame(format!("replay-{place}"), node, OnTap::trigger(Watch(*battle))),
        children![
            (
                square(34.0),
                picture(&kit.art.seal, ink),
                children![kit.label(words.get(seal), Type::Brush, palette::TILE)]
            ),
            (
                details(),
                children![
                    kit.label(title, Type::Large, palette::INK),
                    kit.label(about, Type::Small, palette::MUTED)
                ]
            ),
            (square(16.0), picture(&kit.art.play, palette::MUTED)),
        ],
    ));
    line.spawn((
        Look::Plain.frame(
            format!("export-{place}"),
            sized(52.0, 52.0),
            OnTap::trigger(Export(*battle)),
        ),
        children![kit.label(words.get("export"), Type::Body, palette::INK)],
    ));
}
