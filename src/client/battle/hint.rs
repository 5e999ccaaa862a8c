//! The hint panel: why something was refused, what a drop would change, or what a thing is.

use bevy::prelude::*;

use super::{
    Current, Panels, explain,
    grip::{Grip, Spot},
    preview::Preview,
    session::Playback,
};
use crate::{
    battle::View,
    client::{
        kit::{Kit, Panel, Type, column, fill, palette, plate},
        words::Words,
    },
    record::{Refusal, Side},
    rules::strength::wave_strength,
};

const NOTICE_SECONDS: f32 = 2.5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notice>().add_systems(Update, show_hint.in_set(Panels));
}

/// The last refusal, and when it stops being shown.
#[derive(Resource, Default)]
pub(super) struct Notice(Option<(Refusal, f32)>);

impl Notice {
    pub fn refuse(&mut self, refusal: Option<Refusal>, time: &Time) {
        self.0 = refusal.map(|refusal| (refusal, time.elapsed_secs() + NOTICE_SECONDS));
    }
}

#[derive(PartialEq)]
pub(super) struct Hint(Vec<(String, Color)>);

fn show_hint(
    mut panel: Panel<Hint>,
    kit: Kit,
    time: Res<Time>,
    played: Current,
    grip: Res<Grip>,
    preview: Res<Preview>,
    notice: Res<Notice>,
    playback: Res<Playback>,
) {
    let (view, words) = (played.battle.view(), &*kit.words);
    let refused = notice.0.filter(|&(_, until)| time.elapsed_secs() < until);
    let refused =
        refused.map(|(refusal, _)| (explain::refusal(words, refusal), palette::VERMILION));
    let urgent = refused.or_else(|| consequence(words, view, &grip, &preview));
    let subject = grip.over.filter(|&spot| spot == Spot::Bin).or(grip.held).or(grip.over);
    let about = subject.and_then(|spot| explain::spot(words, view, spot));
    let about = about.map_or_else(
        || (words.get(advice(view, playback.paused)), palette::MUTED),
        |about| (about, palette::INK),
    );
    // Portrait has room for one message only.
    let room = if kit.canvas.is_portrait() || words.glosses() { 1 } else { 2 };
    let mut lines: Vec<_> = [about].into_iter().chain(urgent).collect();
    lines.drain(..lines.len().saturating_sub(room));

    panel.show(Hint(lines), |parent, hint| {
        let node = Node {
            padding: UiRect::horizontal(px(6)),
            flex_direction: column(0.0).flex_direction,
            row_gap: px(3),
            ..fill()
        };
        parent
            .spawn(plate(node, palette::TILE.with_alpha(0.5), palette::HAIRLINE, 4.0))
            .with_children(|panel| {
                for (line, ink) in &hint.0 {
                    panel.spawn(kit.prose(line, Type::Body, *ink));
                }
            });
    });
}

/// What would come of dropping the held piece where it is now.
fn consequence(
    words: &Words,
    view: View,
    grip: &Grip,
    preview: &Preview,
) -> Option<(String, Color)> {
    let short = match grip.held? {
        Spot::Card(slot) => view.hand()[usize::from(slot)].price.saturating_sub(view.points()),
        _ => 0,
    };
    let unaffordable = (short > 0).then_some(Refusal::TooDear { short });
    let refused = |refusal| (explain::refusal(words, refusal), palette::VERMILION);
    match &preview.roads {
        Some(Err(refusal)) => Some(refused(*refusal)),
        Some(Ok(after)) => {
            let strength = |roads| wave_strength(&view.snapshot().armoury(Side::Ours), roads, 0.0);
            let ink = if strength(after) < strength(view.roads()) {
                palette::VERMILION
            } else {
                palette::JADE
            };
            explain::change(words, view, after)
                .map(|change| (change, ink))
                .or(unaffordable.map(refused))
        }
        None => unaffordable.map(refused),
    }
}

fn advice(view: View, paused: bool) -> &'static str {
    match (view.roads().is_empty(), view.has_started()) {
        (true, _) => "advice-lay",
        (_, false) => "advice-start",
        _ if paused => "advice-paused",
        _ => "advice-grow",
    }
}
