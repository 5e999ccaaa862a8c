//! The first months of an expedition, by touch.

use super::rig::{Rig, saved_at};
use crate::{
    client::{platform::Device, ui::Screen},
    expedition::{Campaign, PLAYER},
};

impl Rig {
    fn campaign(&self) -> &Campaign {
        self.profile().expedition.as_ref().unwrap()
    }
}

#[test]
fn the_advisers_orders_and_a_delegated_battle_take_a_commandery() {
    let folder = saved_at(15, |_| {});
    let mut rig = Rig::launch(Device::Android, "390x844", &folder.0);
    rig.tap(&["to-Expedition", "begin-expedition"]);
    let first = rig.campaign().held_by(PLAYER).count();
    while rig.campaign().battles == 0 {
        assert!(rig.campaign().month < 3, "the adviser has ordered no attack");
        let wanted = ["set-out", "follow-advice", "end-month", "delegate", "onward"];
        match wanted.into_iter().find(|control| rig.offers(control)) {
            Some(control) => rig.tap(&[control]),
            // The battle takes some frames.
            None => rig.frames(1),
        }
    }
    assert_eq!(
        (rig.campaign().held_by(PLAYER).count(), rig.place().0),
        (first + 1, Screen::Report)
    );
}
