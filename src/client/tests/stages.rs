//! What a player sees and does on a ranked stage, and on the way to one.

use super::rig::{Rig, saved_at};
use crate::{
    bundled::tables,
    career::tests::disks::Scratch,
    client::{
        battle::Playback,
        ink::BattleRunner,
        platform::Device,
        ui::{Menu, Screen},
    },
    record::{Action, Side},
    tables::commanders::ArmyShape,
};

fn at_stage(stage: u32, controls: &[&str]) -> (Scratch, Rig) {
    let folder = saved_at(stage, |profile| profile.best_times = [(41, 1490)].into());
    let mut rig = Rig::launch(Device::Desktop, "390x844", &folder.0);
    rig.press(controls);
    (folder, rig)
}

fn run_for(rig: &mut Rig, ticks: u32) {
    let mut runners = rig.app.world_mut().query::<&mut BattleRunner>();
    runners.single_mut(rig.app.world_mut()).unwrap().nudge = ticks;
    rig.frames(2);
}

#[test]
fn the_journey_opens_at_the_players_land_and_leads_to_a_passed_stage_and_back() {
    let (_folder, mut rig) = at_stage(44, &["to-Journey"]);
    rig.frames(5);
    assert!(rig.area("page").contains(rig.area("stage-44").center()));
    assert!(rig.shows("1:14") && rig.shows("Sima Yi") && !rig.offers("stage-51"));
    rig.tap(&["stage-45"]);
    assert_eq!(rig.place().0, Screen::Journey);
    rig.tap(&["stage-41"]);
    for text in ["Cao Bao", "Steady", "River: only a tile", "Best time:", "Practice"] {
        assert!(rig.shows(text), "{text}");
    }
    rig.tap(&["back"]);
    assert_eq!(rig.place().0, Screen::Journey);
}

#[test]
fn the_tutorial_takes_a_road_of_the_players_own() {
    let (_folder, mut rig) = at_stage(3, &["march", "fight"]);
    // 骑┌, 盾┘ and 骑│ go round by the right, where the guide goes straight up.
    rig.tap(&["card-3", "cell-12", "card-4", "cell-13", "card-0", "cell-8", "card-1", "cell-3"]);
    assert_eq!((rig.actions().len(), rig.battle().view().roads().len()), (4, 1));
    rig.tap(&["start"]);
    assert!(rig.battle().is_running() && rig.place().1 == Menu::None);
}

#[test]
fn the_guide_comes_back_after_an_undo_and_speaks_again_in_battle() {
    let (_folder, mut rig) = at_stage(1, &["march", "fight"]);
    rig.tap(&["card-2", "cell-0"]);
    assert!(!rig.offers("skip"));
    rig.tap(&["undo", "card-0", "cell-12", "card-1", "cell-7"]);
    assert!(rig.shows("You choose the last tile"));
    rig.tap(&["card-3", "cell-2", "start"]);
    assert!(!rig.shows("You can buy in battle too"));
    run_for(&mut rig, 7 * 20);
    assert!(rig.shows("You can buy in battle too"));
}

#[test]
fn a_new_card_is_turned_by_a_tap_and_a_tile_merges_with_its_like() {
    let (_folder, mut rig) = at_stage(2, &["to-Journey", "stage-1", "fight"]);
    rig.tap(&["card-0", "cell-12"]);
    assert!(rig.shows("Turn"));
    rig.tap(&["card-0"]);
    assert!(!rig.shows("Turn") && !rig.battle().view().can_undo());
    rig.tap(&["card-1", "cell-7"]);
    let [from, to] = ["cell-7", "cell-12"].map(|cell| rig.area(cell).center());
    rig.drag(from, to);
    assert!(matches!(rig.actions()[..], [_, Action::TurnCard, _, Action::Merge { .. }]));
}

#[test]
fn a_preview_says_why_a_soldier_would_stop_using_his_blade() {
    let (_folder, mut rig) = at_stage(2, &["to-Journey", "stage-1", "fight"]);
    // With 刀 and 弓 he closes to melee, and with 骑 for his other 刀 he is a Horse archer.
    rig.tap(&["card-0", "cell-12", "card-2", "cell-7", "card-1", "cell-2", "card-3"]);
    rig.point_at("cell-2");
    rig.frames(2);
    assert!(rig.shows("He will stay back and shoot"));
}

#[test]
fn an_attack_slows_the_battle_for_a_while_and_hold_then_keeps_soldiers_inside() {
    let (_folder, mut rig) = at_stage(22, &["march", "fight", "start", "no-road-yes", "speed"]);
    let speed = |rig: &Rig| rig.app.world().resource::<Playback>().speed();
    assert_eq!(speed(&rig), 2);
    while rig.battle().view().castle(Side::Ours).share_left() == 1.0 {
        run_for(&mut rig, 10);
    }
    assert!(speed(&rig) == 1 && rig.shows("under attack"));
    rig.press(&["flag"]);
    assert!(rig.battle().view().hold_line() == Some(0) && rig.shows("Inside:"));
    run_for(&mut rig, 5 * 20);
    assert_eq!(speed(&rig), 2);
    rig.press(&["flag"]);
    assert_eq!(rig.battle().view().hold_line(), None);
}

#[test]
fn a_surge_is_told_of_before_the_start_and_15_seconds_ahead() {
    let stage = (21..).find(|stage| tables().commanders[stage].army == ArmyShape::Surge).unwrap();
    let folder = saved_at(stage, |profile| profile.levels[2] = 100);
    let mut rig = Rig::launch(Device::Desktop, "390x844", &folder.0);
    rig.press(&["march", "fight", "waves"]);
    assert!(rig.shows("Late surge") && rig.shows("Smithy"));
    rig.press(&["start", "no-road-yes"]);
    // Its first wave comes at 81 s.
    run_for(&mut rig, 64 * 20);
    assert!(!rig.shows("A much stronger wave"));
    run_for(&mut rig, 2 * 20);
    assert!(rig.shows("A much stronger wave"));
}
