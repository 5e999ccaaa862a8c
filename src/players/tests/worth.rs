//! What the models make of a trait's row.

use crate::{
    bundled::tables,
    players::worth::worth,
    rules::stats::SoldierStats,
    tables::{
        players::PlayerModel,
        tests::support::{Folder, assert_close},
    },
};

#[test]
fn a_trait_is_worth_what_its_row_says_whoever_bears_it() {
    // 15 damage a second and 100 health, in a life of 20 s.
    let stats = SoldierStats {
        melee: 20.0,
        ranged: 10.0,
        range: 200.0,
        health: 100.0,
        interval: 2.0,
        speed: 50.0,
        reduction: 0.0,
        closes: true,
    };
    let model = PlayerModel { stun_worth: 0.5, ..tables().players.normal.clone() };
    let rows = [
        (
            "trigger=melee every=2 target=circle whom=enemies count=3 range=80 effect=damage value=1.5",
            22.5,
            0.0,
        ),
        ("trigger=arrow target=victim effect=damage value=0.4", 2.0, 0.0),
        ("trigger=kill target=nearest whom=enemies count=2 effect=damage value=1", 2.0, 0.0),
        ("trigger=timer every=5 target=self effect=heal value=0.1", 0.0, 40.0),
        ("trigger=fall target=self effect=rise value=0.5", 0.0, 50.0),
        ("trigger=melee target=victim effect=stun lasts=1", 0.0, 25.0),
        ("trigger=enter target=self effect=stat stat=damage value=1 lasts=4", 3.0, 0.0),
        (
            "trigger=always target=nearest whom=enemies count=2 effect=stat stat=health operation=multiply value=0.9",
            0.0,
            20.0,
        ),
    ];
    for (row, offence, defence) in rows {
        let content =
            Folder::small().with_traits(&[&format!("owner=刀 {row}")]).read().unwrap().content;
        let found = worth(&content.characters[0].traits[0], &stats, &tables().battle, &model);
        assert_close(found.offence, offence);
        assert_close(found.defence, defence);
    }
}
