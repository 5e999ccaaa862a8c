//! Copies every number that a ranked battle uses out of the tables.

use std::collections::BTreeMap;

use crate::{
    profile::Lineup,
    record::{Army, Enemy, Snapshot},
    rules::maps,
    tables::{Tables, clips::Clip},
};

pub(crate) fn freeze(tables: &Tables, stage: u32, lineup: &Lineup, seed: u64) -> Snapshot {
    let (ranked, row) = (&tables.ranked, tables.difficulty.row(stage));
    let army = |Lineup { levels, generals }| {
        let training = tables.training.at(levels);
        Army { levels, training, generals, castle: training.shield * row.castle_factor }
    };
    let theirs = army(Lineup { levels: [row.level; 4], generals: BTreeMap::new() });
    let lesson = tables.lessons.get(stage);
    let tutorial = lesson.filter(|_| stage <= ranked.tutorial_stages);
    Snapshot {
        stage,
        seed,
        ours: army(lineup.clone()),
        reference_horse: theirs.training.horse,
        theirs,
        map: match lesson {
            Some(lesson) => lesson.map.clone(),
            None => {
                let affordable = tables.battle.shop.opening_tiles(ranked.generated_points);
                maps::generate(
                    tables.regions.of(stage),
                    affordable.min(ranked.generated_road_tiles as usize),
                    seed,
                )
            }
        },
        points: lesson.map_or(ranked.generated_points, |lesson| lesson.points),
        cards: lesson.map(|lesson| lesson.cards.clone()).unwrap_or_default(),
        enemy: match tutorial {
            Some(lesson) => Enemy::Script(lesson.waves.clone()),
            None => Enemy::Budget(
                *tables.ai.group(row.ai_group).expect("the reader refuses an unknown group"),
            ),
        },
        time_limit: ranked.time_limit,
        reward: row.reward,
        full_loss_reward_at: tutorial.is_none().then_some(ranked.full_loss_reward_at),
        rules: tables.battle.clone(),
        identities: tables.identities.clone(),
    }
}

/// The battle of a tactics lesson: the first stage's armies on the clip's map, with castles that outlast it.
pub(crate) fn freeze_clip(tables: &Tables, clip: &Clip) -> Snapshot {
    let mut snapshot = freeze(tables, 1, &Lineup { levels: [1; 4], generals: BTreeMap::new() }, 0);
    for army in [&mut snapshot.ours, &mut snapshot.theirs] {
        army.castle = f64::from(u32::MAX);
    }
    Snapshot { map: clip.map.clone(), enemy: Enemy::Script(clip.waves.clone()), ..snapshot }
}
