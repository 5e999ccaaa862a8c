//! The hint panel: why something was refused, what a drop would change, or what a thing is.

use bevy::prelude::*;

use super::{
    BattlePanels, CurrentBattle,
    drag::{DragState, Spot},
    explain,
    preview::Preview,
    session::Playback,
    tutorial::Guide,
};
use crate::{
    battle::View,
    client::{
        GameTables,
        kit::{Kit, Panel, TextSize, fill, palette, plate},
        localization::Localization,
    },
    record::{Mode, Refusal, Side},
    rules::strength::wave_strength,
    tables::{Tables, map::Face},
};

const OBJECTION_SECONDS: f32 = 2.5;
/// With points for this many cards, he has forgotten the shop.
const SPARE_CARDS: u32 = 2;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShownRefusal>().add_systems(Update, show_hint.in_set(BattlePanels));
}

/// Why the last action was refused, and when that stops being shown.
#[derive(Resource, Default)]
pub(super) struct ShownRefusal(Option<(String, f32)>);

impl ShownRefusal {
    pub fn raise(&mut self, reason: Option<String>, time: &Time) {
        self.0 = reason.map(|reason| (reason, time.elapsed_secs() + OBJECTION_SECONDS));
    }
}

#[derive(PartialEq)]
pub(super) struct Hint {
    lines: Vec<(String, Color)>,
    guided: bool,
}

fn show_hint(
    mut panel: Panel<Hint>,
    kit: Kit,
    time: Res<Time>,
    numbers: Res<GameTables>,
    played: CurrentBattle,
    drag: Res<DragState>,
    guide: Res<Guide>,
    preview: Res<Preview>,
    objection: Res<ShownRefusal>,
    playback: Res<Playback>,
) {
    let (view, words) = (played.battle.view(), &*kit.words);
    let objection = objection.0.clone().filter(|&(_, until)| time.elapsed_secs() < until);
    let objection = objection.map(|(reason, _)| (reason, palette::VERMILION));
    let (about, urgent) = match &guide.step {
        Some((_, saying)) => ((words.get(saying), palette::INK), objection),
        None => {
            let subject = drag.over.filter(|&spot| spot == Spot::Bin).or(drag.held).or(drag.over);
            let about = subject
                .and_then(|spot| explain::spot(words, view, spot))
                .or_else(|| {
                    view.soldiers()
                        .find(|soldier| Some(soldier.serial) == drag.soldier)
                        .map(|soldier| explain::soldier(words, view, &soldier))
                })
                .map(|about| (about, palette::INK));
            let reminder = || {
                let idle = drag.held.is_none()
                    && drag.soldier.is_none()
                    && played.script.is_none()
                    && played.battle.is_running();
                (idle && view.points() >= SPARE_CARDS * view.snapshot().rules.shop.plain_price())
                    .then(|| (words.get("advice-spend"), palette::OCHRE))
            };
            let advice = || {
                let text = if played.script.is_some() {
                    words.get("watching")
                } else {
                    advice(words, &numbers, view, playback.paused)
                };
                (text, palette::MUTED)
            };
            (
                about.unwrap_or_else(advice),
                objection.or_else(|| consequence(words, view, &drag, &preview)).or_else(reminder),
            )
        }
    };
    // Only Chinese in landscape has room for both.
    let room = if kit.canvas.is_portrait() || words.glosses() { 1 } else { 2 };
    let mut lines: Vec<_> = [about].into_iter().chain(urgent).collect();
    lines.drain(..lines.len().saturating_sub(room));

    panel.show(Hint { lines, guided: guide.step.is_some() }, |parent, hint| {
        let node = Node {
            padding: UiRect::horizontal(px(6)),
            flex_direction: FlexDirection::Column,
            row_gap: px(3),
            ..fill()
        };
        let (ground, edge) = if hint.guided {
            (palette::TILE.mix(&palette::GOLD, 0.12), palette::GOLD)
        } else {
            (palette::TILE.with_alpha(0.5), palette::HAIRLINE)
        };
        parent.spawn(plate(node, ground, edge, 4.0)).with_children(|panel| {
            for (line, ink) in &hint.lines {
                panel.spawn(kit.prose(line, TextSize::Body, *ink));
            }
        });
    });
}

/// What would come of dropping the held piece where it is now.
fn consequence(
    words: &Localization,
    view: View,
    drag: &DragState,
    preview: &Preview,
) -> Option<(String, Color)> {
    let short = match drag.held? {
        Spot::Card(slot) => view.hand()[usize::from(slot)].price.saturating_sub(view.points()),
        _ => 0,
    };
    let unaffordable = (short > 0).then_some(Refusal::TooDear { short });
    let refused = |refusal| (explain::refusal(words, refusal), palette::VERMILION);
    match &preview.roads {
        Some(Err(refusal)) => Some(refused(*refusal)),
        Some(Ok(after)) => {
            let strength = |roads| wave_strength(&view.stat_sources(Side::Ours), roads, 0.0);
            let ink = if strength(after) < strength(view.roads()) {
                palette::VERMILION
            } else {
                palette::JADE
            };
            let displaces = matches!((drag.held, drag.over), (Some(Spot::Card(slot)), Some(Spot::Cell(cell))) if view.tiles()[cell.index()].is_some_and(|tile| !matches!(view.hand()[usize::from(slot)].face, Face::Tile(glyph, _) if glyph == tile.glyph)));
            let parts =
                [displaces.then(|| words.get("displaces")), explain::change(words, view, after)];
            parts
                .into_iter()
                .flatten()
                .reduce(|first, second| format!("{first} {second}"))
                .map(|change| (change, ink))
                .or(unaffordable.map(refused))
        }
        None => unaffordable.map(refused),
    }
}

fn advice(words: &Localization, tables: &Tables, view: View, paused: bool) -> String {
    let snapshot = view.snapshot();
    let tip = match snapshot.mode {
        Mode::Ranked => {
            tables.lessons.get(snapshot.stage).map(|lesson| words.choice("tip", lesson.teaches))
        }
        Mode::Trial(general) => Some(words.trial_tip(&snapshot.content, general)),
        Mode::Field(ref war) => {
            Some(words.get(if war.siege.is_some() { "tip-siege" } else { "tip-field" }))
        }
        Mode::Tower(_) | Mode::Puzzle => None,
    };
    words.get(match (view.roads().is_empty(), view.has_started(), tip) {
        (true, false, Some(tip)) => return tip,
        (true, ..) => "advice-lay",
        (_, false, _) => "advice-start",
        _ if paused => "advice-paused",
        _ => "advice-grow",
    })
}
