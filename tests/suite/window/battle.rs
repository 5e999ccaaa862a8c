use yizi::{
    battle::Battle, career::throwaway_battle, players::Player, record::Action, tables::Tables,
};

use super::driver::{Display, Game};
use crate::support::{lab, scratch};

/// Does an action as a person would, by dragging or by two taps.
pub fn perform(game: &mut Game, action: Action, drag: bool) {
    let done =
        game.until("a battle", |map| map["battle"].is_object())["battle"]["actions"].as_u64();
    let mut carry = |from: String, to: String| {
        if drag {
            game.drag(&from, &to);
        } else {
            game.tap(&from);
            game.tap(&to);
        }
    };
    match action {
        Action::Place { slot, cell } => {
            carry(format!("card-{slot}"), format!("cell-{}", cell.index()))
        }
        Action::Move { from, to } => {
            carry(format!("cell-{}", from.index()), format!("cell-{}", to.index()))
        }
        Action::Harvest { slot } => game.tap(&format!("card-{slot}")),
        Action::Reroll => game.tap("reroll"),
        Action::Start => game.tap("start"),
        other => panic!("no test needs {other:?}"),
    }
    game.until(&format!("{action:?}"), |map| map["battle"]["actions"].as_u64() > done);
}

pub fn fight_at_top_speed(game: &mut Game) -> serde_json::Value {
    for pace in [2, 4] {
        game.tap("speed");
        game.until("a faster pace", |map| map["battle"]["pace"] == pace);
    }
    game.until("the result", |map| map["menu"] == "Result")
}

#[test]
#[ignore = "needs Xvfb; run scripts/test"]
fn a_road_laid_by_pointer_fights_to_the_result_and_its_replay_gives_the_same_hash_in_the_lab() {
    let (display, dir, tables) =
        (Display::open(), scratch("window-battle"), Tables::bundled().unwrap());
    let mut game = display.launch(&dir, &["--stage", "21", "--seed", "7", "--window", "360x640"]);

    // The model player chooses on a twin of the battle, and the pointer carries out each choice.
    let (mut twin, mut player) =
        (Battle::new(throwaway_battle(&tables, 21, 7)), Player::normal(&tables));
    let mut placed = 0;
    while let Some(action) = player.act(&twin).filter(|&action| action != Action::Start) {
        twin.apply(action).unwrap();
        perform(&mut game, action, placed % 2 == 0);
        placed += usize::from(matches!(action, Action::Place { .. }));
        assert_eq!(game.until("a map", |_| true)["battle"]["hash"], twin.hash().to_string());
        // The model may want the card that was dealt face down.
        if let Action::Place { slot, .. } | Action::Harvest { slot } = action
            && twin.apply(Action::TurnCard).is_ok()
        {
            game.tap(&format!("card-{slot}"));
            game.until("the turned card", |map| map["battle"]["hash"] == twin.hash().to_string());
        }
    }
    assert!(placed >= 3, "both ways of placing were used");
    perform(&mut game, Action::Start, false);
    let shown = fight_at_top_speed(&mut game);

    let (status, replayed) = lab(&["replay", dir.join("replays/last.ron").to_str().unwrap()]);
    assert_eq!(status, 0);
    assert_eq!(replayed["hash"], shown["battle"]["hash"]);
    assert_eq!(replayed["ticks"], shown["battle"]["tick"]);
    assert!(replayed["ending"].is_string());
}
