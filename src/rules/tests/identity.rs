//! Who a soldier becomes.

use super::build;
use crate::tables::{glyph::Glyph, tests::names::BLADE_SHIELD};

fn who(spelling: &str) -> (&'static str, u32) {
    (build(spelling).identity().to_string().leak(), build(spelling).command())
}

#[test]
fn each_pair_makes_its_identity_in_either_order() {
    for name in ["刀盾", "赵云", "黄忠", "张飞", "关羽"] {
        assert_eq!(who(name), (name, 0));
        assert_eq!(who(&name.chars().rev().collect::<String>()), (name, 0));
    }
    assert_eq!([who("骑弓"), who("弓骑")], [("骑射", 0); 2]);
}

#[test]
fn other_pairs_make_nothing() {
    for spelling in ["", "刀弓", "刀骑", "盾弓", "盾骑", "赵飞", "赵赵"] {
        assert_eq!(who(spelling), ("普通", 0), "{spelling}");
    }
}

#[test]
fn a_pair_needs_no_adjacency() {
    assert_eq!(who("云刀赵"), ("赵云", 0));
    assert_eq!(who("盾弓刀"), ("刀盾", 0));
}

#[test]
fn the_first_complete_name_is_the_general() {
    assert_eq!(who("赵黄忠云"), ("黄忠", 2));
}

#[test]
fn three_zhao_and_two_yun_give_only_three_command_layers() {
    assert_eq!(who("赵赵赵云云"), ("赵云", 3));
    let layers = [Glyph::of('赵'), Glyph::of('云')].map(|half| build("赵赵赵云云").layers(half));
    assert_eq!(layers, [3, 2], "the name's own layers stay");
}

#[test]
fn a_repeated_or_later_name_only_adds_command() {
    assert_eq!(who("赵云赵云"), ("赵云", 2));
    assert_eq!(who("赵云关羽将"), ("赵云", 3));
}

#[test]
fn a_soldier_who_is_no_general_has_no_command() {
    assert_eq!(who("刀盾赵黄张将将"), ("刀盾", 0));
}

#[test]
fn the_first_combination_excludes_the_other() {
    assert_eq!(who("刀骑盾弓").0, "刀盾");
    assert_eq!(who("刀骑弓盾").0, "骑射");
}

#[test]
fn a_general_keeps_an_earlier_combination_but_gains_no_later_one() {
    assert_eq!(build("赵刀盾云").combination(), Some(BLADE_SHIELD));
    assert_eq!(build("刀赵云盾").combination(), None);
}
