//! The daily puzzle before it is fought.

use bevy::prelude::*;

use crate::{
    career::freeze_puzzle,
    client::{
        account::{Account, best_time, fight_button},
        text::key,
        ui::{
            GAP, Kit, Pages, Screen, TextSize, backdrop, details, palette, picture, row, sized,
            stack,
        },
    },
    profile::BattleKind,
};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Screen::Puzzle, build);
}

fn build(mut commands: Commands, kit: Kit, account: Res<Account>) {
    let (words, tables, today) = (&kit.words, account.tables(), account.profile().day.today());
    let puzzle = freeze_puzzle(tables, today);
    let army = words.with(
        key!("puzzle-army"),
        &[("ours", &puzzle.ours.levels[0]), ("theirs", &puzzle.theirs.levels[0])],
    );
    kit.page_with_choices(
        &mut commands,
        Screen::Puzzle,
        None,
        |body| {
            body.spawn(kit.card(stack(GAP))).with_children(|card| {
                let (width, region) =
                    (kit.column_width() - 24.0, tables.regions.of(puzzle.stage).backdrop);
                let middle = Some(Rect::new(320.0, 0.0, 1216.0, 320.0));
                let view = ImageNode {
                    rect: middle,
                    ..picture(&backdrop(&kit.assets, region), Color::WHITE)
                };
                card.spawn((sized(width, (width / 2.8).round()), view));
                card.spawn(row(12.0)).with_children(|line| {
                    let general = puzzle.ours.generals.keys().next().copied();
                    let with = general.map_or(words.get(key!("no-generals")), |general| {
                        words.with(
                            key!("generals-brought"),
                            &[("names", &words.general(&puzzle.content, general))],
                        )
                    });
                    line.spawn((
                        details(),
                        children![
                            kit.label(
                                words.region(tables, puzzle.stage),
                                TextSize::Brush,
                                palette::INK
                            ),
                            kit.label(format!("{today} · {with}"), TextSize::Body, palette::ROAD),
                            kit.label(army, TextSize::Body, palette::INDIGO),
                        ],
                    ));
                    general.into_iter().for_each(|general| {
                        _ = line.spawn(kit.portrait(&puzzle.content, general, 52.0, true))
                    });
                });
            });
            let about = words.with(key!("puzzle-about"), &[("hour", &tables.career.day_turns_at)]);
            body.spawn((
                kit.card(stack(GAP)),
                children![
                    kit.prose(best_time(words, &account), TextSize::Figure, palette::VERMILION),
                    kit.prose(about, TextSize::Body, palette::ROAD),
                ],
            ));
        },
        |foot| {
            let fight =
                fight_button(&kit, &account, BattleKind::Puzzle(today), key!("fight"), 200.0);
            foot.spawn(fight);
        },
    );
}
