//! The latest battles, to watch again or export.

use bevy::prelude::*;

use super::{
    export::Exported,
    frame::{GAP, details},
};
use crate::{
    battle::ReplayPlayer,
    career::Archived,
    client::{
        account::Account,
        battle::Enter,
        device,
        kit::{Kit, Look, OnTap, Parent, TextSize, Toast, palette, picture, row, sized, square},
        localization::{Localization, elapsed},
        runner::BattleRunner,
        screen::{Pages, Screen},
    },
    profile::BattleKind,
    tables::content::Content,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(watch).add_observer(export).add_page(Screen::Replays, build);
}

#[derive(Event, Clone)]
struct WatchReplay(Archived);

#[derive(Event, Clone)]
struct ExportReplay(Archived);

fn watch(
    watch: On<WatchReplay>,
    mut commands: Commands,
    words: Res<Localization>,
    account: Res<Account>,
) {
    match account.replay(&watch.0).ok().and_then(|replay| ReplayPlayer::checked(replay).ok()) {
        Some(script) => {
            commands.trigger(Enter::unstaked(BattleRunner::replaying(script), Screen::Replays))
        }
        None => commands.trigger(Toast(words.get("replay-damaged"))),
    }
}

fn export(export: On<ExportReplay>, mut commands: Commands, mut account: ResMut<Account>) {
    commands.trigger(Exported(account.export_replay(&export.0)));
}

fn build(mut commands: Commands, kit: Kit, account: Res<Account>) {
    kit.steady_page(&mut commands, Screen::Replays, |body| {
        body.spawn(kit.footnote(kit.words.get("replays-about")));
        for (place, battle) in account.archived(device::now().time_zone()).iter().enumerate() {
            body.spawn(Node { width: px(kit.column_width()), ..row(4.0) }).with_children(|line| {
                draw_battle(line, &kit, &account.tables().content, place, battle)
            });
        }
    });
}

fn draw_battle(line: &mut Parent, kit: &Kit, content: &Content, place: usize, battle: &Archived) {
    let words = &kit.words;
    let title = match battle.bout {
        BattleKind::Ranked => words.stage(battle.stage),
        BattleKind::Practice(stage) => {
            format!("{} · {}", words.get("screen-Practice"), words.stage(stage))
        }
        BattleKind::Floor => {
            format!("{} · {}", words.get("screen-Tower"), words.floor(battle.stage))
        }
        BattleKind::Trial(general) => {
            words.with("trial-of", &[("general", &words.general(content, general))])
        }
        BattleKind::Puzzle(_) => words.get("puzzle"),
        BattleKind::Expedition => words.get("screen-Expedition"),
        BattleKind::Skirmish(terms) => {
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
        Look::Plain.frame(format!("replay-{place}"), node, OnTap::trigger(WatchReplay(*battle))),
        children![
            (
                square(34.0),
                picture(&kit.art.seal, ink),
                children![kit.label(words.get(seal), TextSize::Brush, palette::TILE)]
            ),
            (
                details(),
                children![
                    kit.label(title, TextSize::Large, palette::INK),
                    kit.label(about, TextSize::Small, palette::MUTED)
                ]
            ),
            (square(16.0), picture(&kit.art.play, palette::MUTED)),
        ],
    ));
    line.spawn((
        Look::Plain.frame(
            format!("export-{place}"),
            sized(52.0, 52.0),
            OnTap::trigger(ExportReplay(*battle)),
        ),
        children![kit.label(words.get("export"), TextSize::Body, palette::INK)],
    ));
}
