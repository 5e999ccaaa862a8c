//! The officers who serve the player, with their abilities and skills.

use bevy::prelude::*;

use crate::{
    client::{
        account::Account,
        text::{Localization, key, key_of},
        ui::{Gauge, Kit, Parent, Screen, TextSize, palette},
    },
    expedition::PLAYER,
    tables::{Choice, Tables, expedition::Combo, warfare::Skill},
};

/// With the combinations that they complete.
pub(super) fn skill_names(words: &Localization, tables: &Tables, skills: &[Skill]) -> Vec<String> {
    let combos =
        Combo::ALL.iter().filter(|&&combo| tables.expedition.siege.completes(skills, combo));
    let combos = combos.map(|&combo| {
        format!("{} {}", words.get(key!("art-star")), words.get(key_of::combo(combo)))
    });
    combos.chain(skills.iter().map(|&skill| words.get(key_of::skill(skill)))).collect()
}

pub(super) fn build(mut commands: Commands, kit: Kit, account: Res<Account>) {
    let Some(campaign) = account.campaign() else { return };
    let (words, wording) = (&kit.words, kit.wording(&account, campaign));
    let content = |body: &mut Parent| {
        body.spawn(kit.footnote(words.get(key!("officers-about"))));
        for (place, officer) in campaign.officers_of(PLAYER) {
            let officer = account.profile().arts.armed(wording.tables, officer);
            let army = campaign
                .armies
                .iter()
                .find(|army| army.staff.members().any(|member| member == place));
            let strike = words.named(&officer.strike.name_zh, &officer.strike.name_en);
            let note = army.map_or(strike.into(), |army| {
                words.with(key!("officer-away"), &[("place", &wording.place(army.to))])
            });
            let abilities = words.with(
                key!("abilities"),
                &[
                    ("command", &officer.command),
                    ("strategy", &officer.strategy),
                    ("prowess", &officer.prowess),
                    ("experience", &officer.experience),
                ],
            );
            body.spawn(kit.list()).with_children(|card| {
                card.spawn(kit.caption(words.officer(&officer).into(), note));
                let rated = [
                    (&kit.art.flag, officer.command),
                    (&kit.art.strike_fan, officer.strategy),
                    (&kit.art.sword, officer.prowess),
                ];
                let gauges = rated.map(|(icon, value)| {
                    Gauge::new(icon, palette::ROAD, value).filled(f64::from(value) / 100.0)
                });
                kit.gauges(card, &format!("abilities-{place}"), gauges, abilities);
                for &skill in &officer.skills {
                    card.spawn(kit.text(
                        format!(
                            "{} · {}",
                            words.get(key_of::skill(skill)),
                            words.skill(wording.tables, skill)
                        ),
                        TextSize::Body,
                        palette::PLUM,
                    ));
                }
            });
        }
    };
    kit.top_aligned_page(&mut commands, Screen::Officers, content);
}
