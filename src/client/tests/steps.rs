//! Quick ways through the game, for tests that are not about pointing.

use bevy::prelude::*;

use super::rig::Rig;
use crate::{
    bundled::tables,
    client::{
        battle::DoAction,
        ink::BattleRunner,
        ui::{Menu, OnTap, PressGate},
    },
    players::Player,
    record::Action,
};

impl Rig {
    /// Presses each button as the keyboard does, so it need not be in view.
    pub fn press(&mut self, controls: &[&str]) {
        for control in controls {
            while self.app.world().resource::<PressGate>().is_guarding() {
                self.frames(1);
            }
            let (place, world) = (self.place(), self.app.world_mut());
            let mut buttons = world.query::<(&Name, &OnTap)>();
            let found = buttons.iter(world).find(|(name, _)| name.as_str() == *control);
            let tap =
                found.unwrap_or_else(|| panic!("there is no {control} on {place:?}")).1.clone();
            tap.press(&mut world.commands());
            world.flush();
            self.frames(3);
        }
    }

    /// Lets the model player buy what it would before the start.
    pub fn lay_a_road(&mut self) {
        let mut player = Player::normal(tables());
        while let Some(action) = player.act(self.battle()).filter(|&action| action != Action::Start)
        {
            self.app.world_mut().trigger(DoAction(action));
            self.frames(1);
        }
    }

    pub fn fight_to_the_end(&mut self) {
        self.press(&["start"]);
        let mut played = self.app.world_mut().query::<&mut BattleRunner>();
        played.single_mut(self.app.world_mut()).unwrap().nudge = 6000;
        self.await_menu(Menu::Result);
    }

    pub fn await_menu(&mut self, menu: Menu) {
        let opens = (0..200).any(|_| {
            self.frames(1);
            self.place().1 == menu
        });
        assert!(opens, "no {menu:?} on {:?}", self.place());
        self.frames(2);
    }
}
