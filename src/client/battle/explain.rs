//! Soldiers, cards, tiles and terrain in words, with the battle's own numbers.

use super::state::Spot;
use crate::{
    battle::{SoldierView, View},
    client::text::{Localization, key, key_of},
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
            words.with(
                key!("layers"),
                &[("glyph", &words.glyph(content, glyph)), ("layers", &layers)],
            )
        })
        .collect();
    parts.join(" ")
}

pub(super) fn strength(words: &Localization, stats: &SoldierStats) -> String {
    words.with(
        key!("soldier-strength"),
        &[
            ("damage", &words.amount(stats.damage_per_second())),
            ("health", &words.amount(stats.health)),
        ],
    )
}

pub(super) fn traits(words: &Localization, stats: &SoldierStats) -> String {
    let reduction = (stats.reduction > 0.0).then(|| {
        words.with(key!("soldier-reduction"), &[("percent", &(stats.reduction * 100.0).round())])
    });
    let range = (stats.range > 0.0)
        .then(|| words.with(key!("soldier-range"), &[("range", &stats.range.round())]));
    reduction.into_iter().chain(range).collect::<Vec<_>>().join(" ")
}

pub(super) fn refusal(words: &Localization, refusal: Refusal) -> String {
    match refusal {
        Refusal::TooDear { short } => words.with(key_of::refused(refusal), &[("short", &short)]),
        other => words.get(key_of::refused(other)),
    }
}

pub(super) fn soldier(words: &Localization, view: View, soldier: &SoldierView) -> String {
    if !soldier.is_seen() {
        return words.get(key!("about-rustle"));
    }
    let name = match view.officer(soldier) {
        Some(officer) => words.officer(officer).into(),
        None if soldier.elite => words.get(key!("elite")),
        None => words.identity(&view.snapshot().content, soldier.build.identity()),
    };
    let health = [soldier.health.left(), soldier.stats.health].map(|health| words.amount(health));
    let state = words.with(
        key!("soldier-state"),
        &[
            ("left", &health[0]),
            ("full", &health[1]),
            ("damage", &words.amount(soldier.stats.damage_per_second())),
        ],
    );
    let side = words.get(key_of::side(soldier.side));
    let figures = [state, traits(words, &soldier.stats)].join(" · ");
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
        let all_stats: Vec<_> = roads.iter().map(|road| stat_sources.stats(&road.build)).collect();
        let total = |stat: fn(&SoldierStats) -> f64| {
            words.amount(all_stats.iter().map(stat).fold(0.0, |sum, value| sum + value))
        };
        let most = |stat: fn(&SoldierStats) -> f64| {
            all_stats.iter().map(stat).fold(0.0, f64::max).round().to_string()
        };
        [
            (key!("change-soldiers"), all_stats.len().to_string()),
            (key!("change-damage"), total(SoldierStats::damage_per_second)),
            (key!("change-health"), total(|stats| stats.health)),
            (key!("change-reduction"), most(|stats| stats.reduction * 100.0) + "%"),
            (key!("change-range"), most(|stats| stats.range)),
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
        return Some(format!("{} {}", words.get(key!("cuts-road")), parts[0]));
    }
    (!parts.is_empty()).then(|| parts.join(" · "))
}

pub(super) fn spot(words: &Localization, view: View, spot: Spot) -> Option<String> {
    let (rules, content) = (&view.snapshot().rules, &view.snapshot().content);
    Some(match spot {
        Spot::Bin => words.get(key!("about-bin")),
        Spot::Card(slot) => match view.hand()[usize::from(slot)].face {
            Face::Tile(face, _) => words.about_glyph(content, face),
            Face::Grain => words.with(key!("about-grain"), &[("points", &rules.shop.grain)]),
        },
        Spot::Cell(cell) => match (view.tiles()[cell.index()], view.snapshot().map.terrain(cell)) {
            (Some(tile), _) => words.about_glyph(content, tile.glyph),
            (_, Terrain::Open | Terrain::Gap) => return None,
            (_, Terrain::Rock) => words.get(key!("about-rock")),
            (_, Terrain::Drill) => {
                words.with(key!("about-drill"), &[("layers", &rules.board.drill_layers)])
            }
            (_, Terrain::Camp) => {
                words.with(key!("about-camp"), &[("seconds", &seconds(rules.board.wave_every.0))])
            }
        },
    })
}
