//! The panel of the home screen: the way into the next stage, and a door to each mode.

use bevy::prelude::*;

use crate::{
    client::{
        account::{Account, ShowDenial},
        screens::{rank::step_share, stage::ShowStage},
        text::{TextKey, key},
        ui::{
            ButtonLook, Kit, OnTap, OpenScreen, Parent, Screen, TextSize, at, column, flow,
            palette, picture, plate, rect, sized, square,
        },
    },
    profile::Denied,
};

const ACROSS: f32 = 4.0;
pub(super) const PANEL: Vec2 = Vec2::new(344.0, 246.0);

pub(super) fn draw_panel(panel: &mut Parent, kit: &Kit, account: &Account) {
    let (profile, tables, words) = (account.profile(), account.tables(), &kit.words);
    let standing = words.with(
        key!("standing"),
        &[("rank", &words.rank(tables, profile.score)), ("score", &profile.score)],
    );
    panel.spawn((
        column(3.0),
        children![
            kit.tag(standing, TextSize::Body, palette::ROAD),
            (sized(170.0, 7.0), kit.bar(step_share(tables, profile.score), palette::GOLD))
        ],
    ));
    let (label, tap) = if profile.awaits_free_general(tables) {
        (words.get(key!("recruit-free")), OnTap::trigger(OpenScreen(Screen::Recruit)))
    } else {
        (
            words.with(key!("march"), &[("stage", &words.stage(profile.stage()))]),
            OnTap::trigger(ShowStage(profile.stage())),
        )
    };
    let open = |screen| OnTap::trigger(OpenScreen(screen));
    panel.spawn(kit.button("march", sized(260.0, 50.0), ButtonLook::Main, label, tap));

    let rules = &tables.career.recruiting;
    let can_afford_training = (0..4)
        .any(|track| profile.training_cost(tables, track).is_some_and(|cost| cost <= profile.gold));
    let can_promote = tables
        .content
        .general_ids()
        .filter_map(|id| profile.roster.generals.get(&id))
        .any(|owned| owned.next_star(rules).is_some_and(|cost| cost <= owned.shards));
    let can_draw = profile.has_a_draw(tables);
    panel.spawn(Node { width: px(PANEL.x), ..flow(0.0) }).with_children(|doors| {
        let mut door = |name, access, news, tap| draw_door(doors, kit, name, access, news, tap);
        door(
            [key!("screen-Training"), key!("art-Training")],
            profile.can_train(tables),
            can_afford_training,
            open(Screen::Training),
        );
        door(
            [key!("screen-Roster"), key!("art-Roster")],
            Ok(()),
            can_promote,
            open(Screen::Roster),
        );
        door(
            [key!("screen-Recruit"), key!("art-Recruit")],
            profile.can_recruit(tables),
            can_draw,
            open(Screen::Recruit),
        );
        let can_climb = profile.tower.run.is_some() || profile.tower_entries_left(tables) > 0;
        door(
            [key!("screen-Tower"), key!("art-Tower")],
            profile.can_climb(tables),
            can_climb,
            open(Screen::Tower),
        );
        door(
            [key!("screen-Practice"), key!("art-Practice")],
            profile.has_won(1),
            false,
            OnTap::trigger(ShowStage(profile.wins())),
        );
        door(
            [key!("screen-Puzzle"), key!("art-Puzzle")],
            profile.can_try_generals(tables),
            // Its maps are from after the lessons.
            profile.day.puzzle_best.is_none() && profile.wins() >= tables.lessons.last_stage(),
            open(Screen::Puzzle),
        );
        door(
            [key!("screen-Skirmish"), key!("art-Skirmish")],
            profile.can_try_generals(tables),
            false,
            open(Screen::Skirmish),
        );
        door(
            [key!("screen-Expedition"), key!("art-Expedition")],
            profile.can_try_generals(tables),
            false,
            open(Screen::Expedition),
        );
    });
}

/// A round way to another screen. A locked one says what opens it; a red dot says that something waits there.
fn draw_door(
    doors: &mut Parent,
    kit: &Kit,
    [title, sign]: [TextKey; 2],
    access: Result<(), Denied>,
    news: bool,
    tap: OnTap,
) {
    let name = title.id().replace("screen-", "to-");
    let (words, look) = (&kit.words, ButtonLook::plain_if(access.is_ok()));
    let tap = access.map_or_else(|denied| OnTap::trigger(ShowDenial(denied)), |()| tap);
    let node = Node {
        width: px(PANEL.x / ACROSS - 1.0),
        height: px(79),
        justify_content: JustifyContent::Start,
        ..column(0.0)
    };
    doors.spawn((Name::new(name), node, tap)).with_children(|door| {
        let ground = if access.is_ok() { palette::TILE } else { palette::FADED };
        door.spawn(plate(square(44.0), ground, look.ink(), 22.0)).with_children(|disc| {
            disc.spawn((
                kit.tag(words.get(sign), TextSize::BrushLarge, look.ink()),
                UiTransform::from_scale(Vec2::splat(0.85)),
            ));
            if access.is_err() {
                disc.spawn((
                    at(rect(31.0, -2.0, 16.0, 16.0)),
                    picture(&kit.art.lock, palette::ROAD),
                ));
            } else if news {
                disc.spawn((
                    at(rect(33.0, 0.0, 11.0, 11.0)),
                    picture(&kit.art.disc, palette::VERMILION),
                ));
            }
        });
        door.spawn(kit.tag(words.get(title), TextSize::Body, look.ink()));
        if let Err(denied) = access {
            door.spawn(kit.tag(words.denial(denied), TextSize::Body, palette::VERMILION));
        }
    });
}
