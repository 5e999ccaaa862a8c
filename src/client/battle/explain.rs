//! Soldiers, cards, tiles and terrain in words, with the battle's own numbers.

use super::drag::Spot;
use crate::{
    battle::{SoldierView, View},
    career::DefeatAdvice,
    client::localization::Localization,
    record::{Refusal, Side},
    rules::{build::Build, roads::Road, stats::SoldierStats},
    tables::{
        content::Content,
        glyph::Glyph,
        map::{Face, Terrain},
        ticks::seconds,
    },
};

/// 刀2 盾1 将3: a general's name is his title, not one of his layers.
pub(super) fn layers(words: &Localization, content: &Content, build: &Build) -> String {
    let held = content.glyphs().into_iter().map(|glyph| (glyph, build.layers(glyph)));
    let shown = held.filter(|&(glyph, layers)| {
        layers > 0 && !(content.is_name(glyph) && build.general().is_some())
    });
    let command = Some((Glyph::COMMAND, build.command())).filter(|&(_, layers)| layers > 0);
    let parts: Vec<_> = shown
        .chain(command)
        .map(|(glyph, layers)| {
            words.with("layers", &[("glyph", &words.glyph(content, glyph)), ("layers", &layers)])
        })
        .collect();
    parts.join(" ")
}

pub(super) fn strength(words: &Localization, panel: &SoldierStats) -> String {
    words.with(
        "soldier-strength",
        &[
            ("damage", &words.amount(panel.damage_per_second())),
            ("health", &words.amount(panel.health)),
        ],
    )
}

pub(super) fn traits(words: &Localization, panel: &SoldierStats) -> String {
    let reduction = (panel.reduction > 0.0).then(|| {
        words.with("soldier-reduction", &[("percent", &(panel.reduction * 100.0).round())])
    });
    let range = (panel.range > 0.0)
        .then(|| words.with("soldier-range", &[("range", &panel.range.round())]));
    reduction.into_iter().chain(range).collect::<Vec<_>>().join(" ")
}

pub(super) fn refusal(words: &Localization, refusal: Refusal) -> String {
    match refusal {
        Refusal::TooDear { short } => words.with("refused-TooDear", &[("short", &short)]),
        other => words.get(&format!("refused-{other:?}")),
    }
}

pub(super) fn counsel(words: &Localization, content: &Content, counsel: DefeatAdvice) -> String {
    let name = |glyph: Glyph| words.glyph(content, glyph);
    match counsel {
        DefeatAdvice::Unspent { points } => words.with("counsel-unspent", &[("points", &points)]),
        DefeatAdvice::Uncombined { plain, made } => {
            words.with("counsel-uncombined", &[("plain", &plain), ("made", &made)])
        }
        DefeatAdvice::Untrained { track, ours, theirs } => words.with(
            "counsel-untrained",
            &[("track", &name(track)), ("ours", &ours), ("theirs", &theirs)],
        ),
        DefeatAdvice::IdleTiles { tiles } => words.with("counsel-idle", &[("tiles", &tiles)]),
        DefeatAdvice::OneRoad => words.get("counsel-one-road"),
        DefeatAdvice::Unformed(general) => {
            let [first, second] = general.halves();
            words.with(
                "counsel-unformed",
                &[
                    ("general", &words.general(content, general)),
                    ("first", &first),
                    ("second", &second),
                ],
            )
        }
        DefeatAdvice::Stack { glyph, roads } => {
            words.with("counsel-stack", &[("glyph", &name(glyph)), ("roads", &roads)])
        }
    }
}

pub(super) fn soldier(words: &Localization, view: View, soldier: &SoldierView) -> String {
    if !soldier.is_seen() {
        return words.get("about-rustle");
    }
    let name = match view.officer(soldier) {
        Some(officer) => words.officer(officer).into(),
        None if soldier.elite => words.get("elite"),
        None => words.identity(&view.snapshot().content, soldier.build.identity()),
    };
    let health = [soldier.health.left(), soldier.panel.health].map(|health| words.amount(health));
    let state = words.with(
        "soldier-state",
        &[
            ("left", &health[0]),
            ("full", &health[1]),
            ("damage", &words.amount(soldier.panel.damage_per_second())),
        ],
    );
    let side = words.get(&format!("side-{:?}", soldier.side));
    let figures = [state, traits(words, &soldier.panel)].join(" · ");
    format!(
        "{side} · {name} {}\n{}",
        layers(words, &view.snapshot().content, &soldier.build),
        figures.trim_end_matches(" · ")
    )
}

/// The whole wave, before and after.
pub(super) fn change(words: &Localization, view: View, after: &[Road]) -> Option<String> {
    let stat_sources = view.stat_sources(Side::Ours);
    let totals = |roads: &[Road]| {
        let panels: Vec<_> = roads.iter().map(|road| stat_sources.panel(&road.build)).collect();
        let total = |stat: fn(&SoldierStats) -> f64| {
            words.amount(panels.iter().map(stat).fold(0.0, |sum, value| sum + value))
        };
        let most = |stat: fn(&SoldierStats) -> f64| {
            panels.iter().map(stat).fold(0.0, f64::max).round().to_string()
        };
        [
            ("change-soldiers", panels.len().to_string()),
            ("change-damage", total(SoldierStats::damage_per_second)),
            ("change-health", total(|panel| panel.health)),
            ("change-reduction", most(|panel| panel.reduction * 100.0) + "%"),
            ("change-range", most(|panel| panel.range)),
        ]
    };
    let changed = totals(view.roads())
        .into_iter()
        .zip(totals(after))
        .filter(|(before, after)| before != after);
    let parts: Vec<_> = changed
        .map(|((key, before), (_, after))| format!("{} {before}→{after}", words.get(key)))
        .collect();
    if after.len() < view.roads().len() {
        return Some(format!("{} {}", words.get("cuts-road"), parts[0]));
    }
    (!parts.is_empty()).then(|| parts.join(" · "))
}

pub(super) fn spot(words: &Localization, view: View, spot: Spot) -> Option<String> {
    let (rules, content) = (&view.snapshot().rules, &view.snapshot().content);
    Some(match spot {
        Spot::Bin => words.get("about-bin"),
        Spot::Card(slot) => match view.hand()[usize::from(slot)].face {
            Face::Tile(face, _) => words.about_glyph(content, face),
            Face::Grain => words.with("about-grain", &[("points", &rules.shop.grain)]),
        },
        Spot::Cell(cell) => match (view.tiles()[cell.index()], view.snapshot().map.terrain(cell)) {
            (Some(tile), _) => words.about_glyph(content, tile.glyph),
            (_, Terrain::Open | Terrain::Gap) => return None,
            (_, Terrain::Rock) => words.get("about-rock"),
            (_, Terrain::Drill) => {
                words.with("about-drill", &[("layers", &rules.board.drill_layers)])
            }
            (_, Terrain::Camp) => {
                words.with("about-camp", &[("seconds", &seconds(rules.board.wave_every.0))])
            }
        },
    })
}
