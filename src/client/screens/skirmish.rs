//! 演武 before it is fought: the land, both armies and our officer.

use bevy::prelude::*;

use crate::{
    client::{
        account::{Account, fight_button},
        ink::side_colour,
        text::{key, key_of},
        ui::{
            ButtonLook, Gauge, Kit, OnTap, OpenScreen, PageRevision, Pages, Parent, Screen,
            TextSize, palette, sized, stack,
        },
    },
    profile::{BattleKind, SideMode, Skirmish},
    record::Side,
    tables::{
        Choice,
        warfare::{Arm, Grade, Land, Skill},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ChosenSkirmish>().add_page(Screen::Skirmish, build);
}

/// `None` until the player changes something.
#[derive(Resource, Default)]
struct ChosenSkirmish(Option<Skirmish>);

fn choose(terms: Skirmish) -> OnTap {
    OnTap::run(move |world| {
        world.insert_resource(ChosenSkirmish(Some(terms)));
        world.resource_mut::<PageRevision>().set_changed();
    })
}

fn build(mut commands: Commands, kit: Kit, account: Res<Account>, chosen: Res<ChosenSkirmish>) {
    let terms =
        chosen.0.or(account.profile().drills.last).unwrap_or(Skirmish::first(account.tables()));
    let cards = [draw_land, draw_enemy, draw_army, draw_officer];
    kit.page_with_footer(
        &mut commands,
        Screen::Skirmish,
        None,
        |body| {
            for draw in cards {
                body.spawn(kit.card(Node { justify_content: JustifyContent::Start, ..stack(5.0) }))
                    .with_children(|card| draw(card, &kit, &account, terms));
            }
        },
        |foot| {
            if account.profile().can_play(account.tables(), SideMode::Forge).is_ok() {
                foot.spawn(kit.button(
                    "to-Forge",
                    sized(84.0, 48.0),
                    ButtonLook::Plain,
                    kit.words.get(key!("screen-Forge")),
                    OnTap::trigger(OpenScreen(Screen::Forge)),
                ));
            }
            foot.spawn(fight_button(
                &kit,
                &account,
                BattleKind::Skirmish(terms),
                key!("fight"),
                200.0,
            ));
        },
    );
}

fn draw_land(card: &mut Parent, kit: &Kit, account: &Account, terms: Skirmish) {
    let words = &kit.words;
    card.spawn(kit.caption(words.get(key!("choose-land")), String::new()));
    kit.choices(card, "land", key_of::land, Land::ALL, terms.land, |land| {
        choose(Skirmish { land, ..terms })
    });
    let mut about = words.get(key_of::about_land(terms.land));
    if account.tables().warfare.skirmish.ramparts.contains(&terms.land) {
        about = format!("{about}\n{}", words.get(key!("about-rampart")));
    }
    card.spawn(kit.text(about, TextSize::Body, palette::ROAD));
}

fn draw_enemy(card: &mut Parent, kit: &Kit, account: &Account, terms: Skirmish) {
    let (words, warfare) = (&kit.words, &account.tables().warfare);
    let leader = warfare
        .officer(&warfare.skirmish.leaders[&terms.theirs])
        .map_or("", |officer| words.officer(officer));
    card.spawn(kit.caption(
        words.get(key!("choose-enemy")),
        words.with(key!("led-by"), &[("officer", &leader)]),
    ));
    kit.choices(card, "theirs", key_of::arm, Arm::ALL, terms.theirs, |theirs| {
        choose(Skirmish { theirs, ..terms })
    });
    kit.ratings(
        card,
        "ratings-Theirs",
        &warfare.equipment[terms.theirs as usize],
        side_colour(Side::Theirs),
    );
    card.spawn(kit.text(words.get(key!("choose-grade")), TextSize::Body, palette::ROAD));
    kit.choices(card, "grade", key_of::grade, Grade::ALL, terms.grade, |grade| {
        choose(Skirmish { grade, ..terms })
    });
}

fn draw_army(card: &mut Parent, kit: &Kit, account: &Account, terms: Skirmish) {
    let (words, tables, drills) = (&kit.words, account.tables(), &account.profile().drills);
    let (rank, experience) =
        (drills.veterancy(tables, terms.ours).rank, drills.experience(terms.ours));
    let next = tables.warfare.rank(rank + 1).experience;
    let standing = words.with(key!("veterancy"), &[("rank", &rank)]);
    card.spawn(kit.caption(words.get(key!("choose-army")), standing));
    let earned =
        Gauge::of(words.get(key!("experience")), format!("{}/{next}", experience.min(next)));
    kit.gauge_line(
        card,
        JustifyContent::End,
        [earned.filled(f64::from(experience) / f64::from(next.max(1)))],
    );
    kit.choices(card, "ours", key_of::arm, Arm::ALL, terms.ours, |ours| {
        choose(Skirmish { ours, ..terms })
    });
    kit.ratings(
        card,
        "ratings-Ours",
        &tables.warfare.equipment[terms.ours as usize],
        side_colour(Side::Ours),
    );
    card.spawn(kit.text(words.get(key_of::about_arm(terms.ours)), TextSize::Body, palette::ROAD));
}

fn draw_officer(card: &mut Parent, kit: &Kit, account: &Account, terms: Skirmish) {
    let (words, tables) = (&kit.words, account.tables());
    let leader = account.profile().arts.armed(tables, terms.leader(tables));
    let strike = &leader.strike;
    card.spawn(kit.caption(
        words.get(key!("choose-officer")),
        words.named(&strike.name_zh, &strike.name_en).into(),
    ));
    let officers = (0..).zip(tables.warfare.our_officers()).map(|(officer, each)| {
        (
            format!("officer-{officer}"),
            words.officer(each).to_owned(),
            each.name_zh == leader.name_zh,
            choose(Skirmish { officer, ..terms }),
        )
    });
    kit.chips(card, 5, officers);
    kit.strike(card, &tables.warfare.rules, strike);
    for &skill in leader.skills.iter().filter(|skill| matches!(skill, Skill::Scout | Skill::Steady))
    {
        let about = format!("{} · {}", words.get(key_of::skill(skill)), words.skill(tables, skill));
        card.spawn(kit.text(about, TextSize::Body, palette::ROAD));
    }
}
