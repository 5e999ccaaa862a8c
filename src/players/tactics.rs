//! Which tactic a model takes.

use super::judge::BoardJudge;
use crate::{
    battle::View,
    record::{Action, Mode},
    rules::{compare::below, roads::Flow},
    tables::players::PlayerModel,
};

/// Takes the tactic that makes the next wave strongest. A tactic that does not show in the wave counts a little.
pub(super) fn choose(view: View, model: &PlayerModel) -> Option<Action> {
    let (snapshot, held) = (view.snapshot(), view.tactics_held());
    let Mode::Tower(climb) = &snapshot.mode else { return None };
    let flow = Flow::new(&snapshot.map, view.tiles());
    let strength = |tactics: &[u8]| {
        let traits = snapshot.army_traits(tactics);
        BoardJudge::holding(view, model, tactics, snapshot.road_rules(&traits)).of_tactics(&flow)
    };
    let bare = strength(&[]).max(f64::EPSILON);
    let worth = |tactic: u8| (strength(&[tactic]) / bare - 1.0).max(model.least_tactic_worth);
    let first_by = |tactics: &[u8], sign: f64| {
        let worths = (0..).zip(tactics).map(|(place, &tactic)| (place, worth(tactic)));
        worths.reduce(|best, next| if below(sign * best.1, sign * next.1) { next } else { best })
    };
    let (take, gain) = first_by(view.tactics_offered(), 1.0)?;
    Some(match first_by(held, -1.0).filter(|_| held.len() >= climb.tactic_rules.slots as usize) {
        None => Action::Tactic { take: Some(take), replace: None },
        Some((slot, loss)) if below(loss, gain) => {
            Action::Tactic { take: Some(take), replace: Some(slot) }
        }
        Some(_) => Action::Tactic { take: None, replace: None },
    })
}
