//! 通天塔: the climb, the best floor, today's rewards and the tactics held.

use crate::client::ui::Gauge;
use bevy::prelude::*;

use crate::{
    client::{
        account::{Account, ShowDenial, StartBattle},
        platform,
        text::key,
        ui::{
            ButtonLook, Kit, Menu, OnTap, Pages, Parent, Screen, TextSize, palette, picture, plate,
            row, sized, spread, stack,
        },
    },
    profile::{BattleKind, Reward},
    rules::tactics::Held,
    tables::tower::TowerRules,
};

/// How many floors the picture shows, and how many of them lie below the next one.
const FLOORS_SHOWN: u32 = 7;
const FLOORS_BELOW: u32 = 1;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(enter).add_page(Screen::Tower, build).add_page(Menu::Retire, ask_retire);
}

#[derive(Event, Clone)]
struct EnterTower;

fn enter(_: On<EnterTower>, mut commands: Commands, mut account: ResMut<Account>) {
    match account.enter_tower(&platform::now()) {
        Ok(()) => commands.trigger(StartBattle(BattleKind::Floor)),
        Err(denied) => commands.trigger(ShowDenial(denied)),
    }
}

fn build(mut commands: Commands, kit: Kit, account: Res<Account>) {
    let (profile, tables) = (account.profile(), account.tables());
    let entries =
        kit.words.with(key!("tower-entries"), &[("left", &profile.tower_entries_left(tables))]);
    let rules = account.frozen_run().map_or(&tables.tower, |frozen_run| &frozen_run.rules);
    kit.page_with_choices(
        &mut commands,
        Screen::Tower,
        Some(entries),
        |body| {
            body.spawn(kit.card(Node { align_items: AlignItems::Center, ..stack(0.0) }))
                .with_children(|card| {
                    let next = profile.tower.run.as_ref().map_or(1, |run| run.floor);
                    let lowest = next.saturating_sub(FLOORS_BELOW).max(1);
                    for height in (0..FLOORS_SHOWN).rev() {
                        draw_floor(
                            card,
                            &kit,
                            &account,
                            rules,
                            lowest.saturating_add(height),
                            next,
                            height,
                        );
                    }
                });
            body.spawn(kit.card(stack(6.0))).with_children(|card| {
                draw_standing(card, &kit, &account, rules);
                if profile.tower.run.is_none() && profile.tower_entries_left(tables) == 0 {
                    let hour = tables.career.day_turns_at;
                    card.spawn(kit.prose(
                        kit.words.with(key!("tower-no-entry"), &[("hour", &hour)]),
                        TextSize::Body,
                        palette::VERMILION,
                    ));
                }
            });
        },
        |foot| draw_choices(foot, &kit, &account),
    );
}

/// One storey of the pagoda: an eave over a wall, narrower the higher it is drawn.
fn draw_floor(
    card: &mut Parent,
    kit: &Kit,
    account: &Account,
    rules: &TowerRules,
    floor: u32,
    next: u32,
    height: u32,
) {
    let (profile, words, template) = (account.profile(), &kit.words, rules.template(floor));
    let width = (kit.column_width().min(400.0) - 40.0) * (1.0 - 0.02 * height as f32);
    let eave = |flip_x| {
        (
            sized(width / 2.0 + 12.0, 9.0),
            ImageNode { flip_x, ..picture(&kit.art.stroke, palette::INK) },
        )
    };
    card.spawn((
        row(0.0),
        children![
            (eave(true), UiTransform::from_xy(px(2), px(0))),
            (eave(false), UiTransform::from_xy(px(-2), px(0)))
        ],
    ));

    let (ground, ink, accent) = match floor.cmp(&next) {
        std::cmp::Ordering::Equal => (palette::VERMILION, palette::TILE, palette::TILE),
        std::cmp::Ordering::Less => (palette::FADED, palette::FADED_INK, palette::FADED_INK),
        std::cmp::Ordering::Greater => (palette::PAPER, palette::INK, palette::OCHRE),
    };
    let name = match rules.elite_of(template) {
        Some(elite) => {
            format!(
                "{} {}",
                words.get(key!("art-star")),
                words.named(&elite.name_zh, &elite.name_en)
            )
        }
        None => words.named(&template.name_zh, &template.name_en).into(),
    };
    let wall = Node {
        width: px(width),
        min_height: px(27),
        padding: UiRect::horizontal(px(8)),
        ..spread()
    };
    card.spawn(plate(wall, ground, palette::DARK_WOOD, 0.0)).with_children(|wall| {
        wall.spawn(kit.label(format!("{floor}  {name}"), TextSize::Body, ink));
        wall.spawn(row(6.0)).with_children(|rewards| {
            if floor > profile.tower.best_floor
                && account.tables().tower.token_floors.contains(&floor)
            {
                rewards.spawn(kit.label(words.get(key!("tower-token")), TextSize::Body, accent));
            }
            if profile.day.floors_cleared.contains(&floor) {
                rewards.spawn(kit.label(words.get(key!("tower-paid")), TextSize::Body, accent));
            } else {
                rewards.spawn(kit.figure(
                    &kit.art.coin,
                    rules.gold.of(floor).to_string(),
                    TextSize::Body,
                    accent,
                ));
            }
        });
    });
}

fn draw_standing(card: &mut Parent, kit: &Kit, account: &Account, rules: &TowerRules) {
    let (profile, words) = (account.profile(), &kit.words);
    let cleared = &profile.day.floors_cleared;
    let gold: u64 = cleared.iter().map(|&floor| rules.gold.of(floor)).sum();
    card.spawn(kit.prose(
        words.with(key!("tower-best"), &[("floor", &profile.tower.best_floor)]),
        TextSize::Figure,
        palette::INK,
    ));
    card.spawn(kit.prose(
        words.with(key!("tower-today"), &[("floors", &cleared.len()), ("gold", &gold)]),
        TextSize::Body,
        palette::OCHRE,
    ));
    let carry = profile.tower.run.as_ref().and_then(|run| run.carry.as_ref());
    let Some((carry, frozen_run)) = carry.zip(account.frozen_run()) else {
        let terms = [("points", &rules.floor_points), ("every", &rules.tactics.every)]
            .map(|(name, value)| (name, value as _));
        card.spawn(kit.text(
            words.with(key!("tower-about"), &terms),
            TextSize::Body,
            palette::ROAD,
        ));
        return;
    };
    let castle = [carry.kept.castle.ceil(), rules.castle].map(|health| words.amount(health));
    let state = words.with(
        key!("tower-state"),
        &[
            ("castle", &castle[0]),
            ("full", &castle[1]),
            ("points", &words.amount(carry.points.into())),
        ],
    );
    let gauges = [
        Gauge::new(&kit.art.wall, palette::VERMILION, &castle[0])
            .filled(carry.kept.castle / rules.castle),
        Gauge::new(&kit.art.points, Color::WHITE, words.amount(carry.points.into())),
    ];
    kit.gauges(card, "run", gauges, state);
    for tactic in Held::new(&frozen_run.tactics, &carry.kept.held).0 {
        card.spawn((
            plate(
                Node { padding: UiRect::axes(px(8), px(4)), ..spread() },
                palette::PAPER,
                palette::HAIRLINE,
                4.0,
            ),
            children![
                kit.label(
                    words.named(&tactic.name_zh, &tactic.name_en),
                    TextSize::Body,
                    palette::VERMILION
                ),
                (
                    kit.text(words.tactic_effect(tactic), TextSize::Body, palette::INK),
                    TextLayout::justify(Justify::Right)
                ),
            ],
        ));
    }
}

fn draw_choices(foot: &mut Parent, kit: &Kit, account: &Account) {
    let (profile, words) = (account.profile(), &kit.words);
    let climb = |label, tap| {
        kit.button(
            "climb",
            Node { flex_shrink: 1.0, ..sized(220.0, 48.0) },
            ButtonLook::Main,
            label,
            tap,
        )
    };
    match &profile.tower.run {
        Some(run) => {
            let label = words.get(key!("retire"));
            foot.spawn(kit.button(
                "retire",
                sized(84.0, 48.0),
                ButtonLook::Plain,
                label,
                OnTap::go(Menu::Retire),
            ));
            foot.spawn(climb(
                words.with(key!("climb-on"), &[("floor", &words.floor(run.floor))]),
                OnTap::trigger(StartBattle(BattleKind::Floor)),
            ))
        }
        None if profile.tower_entries_left(account.tables()) > 0 => {
            foot.spawn(climb(words.get(key!("climb")), OnTap::trigger(EnterTower)))
        }
        None => foot.spawn(kit.video_offer(
            "video-tower",
            account,
            Reward::TowerEntry,
            words.get(key!("video-tower")),
        )),
    };
}

fn ask_retire(mut commands: Commands, kit: Kit) {
    let retire = OnTap::run(|world| {
        _ = world.resource_mut::<Account>().retire();
        world.resource_mut::<NextState<Menu>>().set(Menu::None);
    });
    kit.question(
        &mut commands,
        Menu::Retire,
        [key!("retire-title"), key!("retire-yes"), key!("retire-no")],
        kit.words.get(key!("retire-detail")),
        retire,
    );
}
