//! What the codex says of the field rules and the army types.

use super::entries::{CodexEntry, Emblem, time, topic};
use crate::{
    client::{kit::palette, localization::Localization},
    tables::{
        Tables,
        warfare::{Size, rules::FATIGUE_LEVELS},
    },
};

fn less(factor: f64) -> f64 {
    (1.0 - factor) * 100.0
}

pub(super) fn field_rules(words: &Localization, tables: &Tables) -> Vec<CodexEntry> {
    let (rules, top) = (&*tables.warfare.rules, tables.warfare.rank(u32::MAX));
    let (harm, fatigue, ground, knocks, strikes) =
        (&rules.harm, &rules.fatigue, &rules.ground, &rules.knocks, &rules.strikes);
    let forge = &tables.forge.rules;
    let spent = &fatigue.levels[FATIGUE_LEVELS - 1];
    let steepest = fatigue.uphill.last().map_or(0.0, |climb| climb.extra * 100.0);
    let topics: [(&str, &[(&str, f64)]); _] = [
        (
            "resistances",
            &[("most", harm.most_resistance.into()), ("weakness", harm.most_fire_weakness.into())],
        ),
        ("armour", &[("stops", harm.armour_stops.into())]),
        (
            "fatigue",
            &[
                ("most", fatigue.most.into()),
                ("attack", less(spent.attack)),
                ("speed", less(spent.speed)),
                ("armour", less(spent.armour)),
            ],
        ),
        (
            "cover",
            &[
                ("forest-speed", less(ground.forest.speed)),
                ("forest-melee", less(ground.forest.melee)),
                ("ford-speed", less(ground.shallows.speed)),
                ("ford-melee", less(ground.shallows.melee)),
            ],
        ),
        (
            "spotting",
            &[("spotting", ground.spotting), ("scouting", ground.scouting), ("metre", rules.metre)],
        ),
        ("slope", &[("most", ground.most_slope * 100.0), ("tires", steepest)]),
        (
            "veterancy",
            &[
                ("rank", top.rank.into()),
                ("attack", -less(top.attack)),
                ("health", -less(top.health)),
            ],
        ),
        (
            "sizes",
            &[
                ("least", knocks.masses[Size::VerySmall as usize]),
                ("most", knocks.masses[Size::VeryLarge as usize]),
            ],
        ),
        (
            "knocks",
            &[
                ("run", knocks.run_up),
                ("flank", knocks.from.flank),
                ("rear", knocks.from.rear),
                ("officer", rules.officers.knock_resistance.into()),
            ],
        ),
        (
            "down",
            &[
                ("falling", time(knocks.falling)),
                ("lying", time(knocks.lying)),
                ("rising", time(knocks.rising)),
            ],
        ),
        ("hold", &[("share", rules.hold_breaks_above * 100.0), ("braced", less(knocks.braced))]),
        ("falls", &[("damage", ground.fall_damage), ("wall", rules.rampart.share * 100.0)]),
        (
            "officers",
            &[
                ("every", strikes.every.into()),
                ("blows", strikes.blows_a_thousand),
                ("returns", time(rules.officers.returns_after)),
            ],
        ),
        (
            "forge",
            &[
                ("points", forge.points.into()),
                ("create", forge.insight.create.into()),
                ("improve", forge.insight.improve.into()),
                ("win", forge.insight.skirmish.win.into()),
            ],
        ),
        (
            "finishing",
            &[("peak", strikes.rend_peaks_at * 100.0), ("execute", strikes.execute_at * 100.0)],
        ),
        ("healing", &[("most", strikes.most_healing * 100.0)]),
        ("facing", &[("flank", rules.facing.flank * 100.0), ("rear", rules.facing.rear * 100.0)]),
    ];
    topics.into_iter().map(|(key, figures)| topic(words, key, figures)).collect()
}

pub(super) fn armies(words: &Localization, tables: &Tables) -> Vec<CodexEntry> {
    let entries = tables.warfare.equipment.iter().map(|equipment| CodexEntry {
        emblem: Emblem::Sign(words.choice("art-arm", equipment.arm), palette::VERMILION),
        title: words.choice("arm", equipment.arm),
        text: format!("{}\n{}", words.ratings(equipment), words.choice("about-arm", equipment.arm)),
    });
    entries.collect()
}
