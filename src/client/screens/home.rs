//! Home: the title over the hills, the way into the next stage, and the ways to everything else.

use bevy::prelude::*;

use super::{
    frame::{GAP, stack},
    preview::Choose,
    rank::{rank_name, step_share},
    training::awaits_first_training,
};
use crate::{
    client::{
        account::{Account, Deny, reason},
        kit::{
            Kit, Look, OnTap, Parent, TOUCH_TARGET, TextSize, TutorialPointer, around, at, column,
            fill, palette, picture, plate, rect, row, sized, square,
        },
        screen::{Menu, Open, Pages, Root, Screen},
    },
    profile::Denied,
    tables::{Tables, glyph::Glyph},
};

const PEAKS_ASPECT: f32 = 1280.0 / 800.0;
const DOORS: f32 = 6.0;
const PANEL: Vec2 = Vec2::new(344.0, 192.0);

pub(super) fn plugin(app: &mut App) {
    app.add_page(Screen::Home, build);
}

fn build(mut commands: Commands, kit: Kit, account: Res<Account>) {
    let size = kit.canvas.size;
    // Portrait has the panel under the picture; landscape has it to the right of the title.
    let (panel, scene) = if kit.canvas.is_portrait() {
        let panel = rect((size.x - PANEL.x) / 2.0, size.y - PANEL.y - GAP, PANEL.x, PANEL.y);
        (panel, rect(0.0, 0.0, size.x, panel.min.y))
    } else {
        let panel =
            rect(size.x * 0.72 - PANEL.x / 2.0 - 4.0, size.y - PANEL.y - GAP, PANEL.x, PANEL.y);
        (panel, rect(0.0, 0.0, panel.min.x, size.y))
    };
    commands.spawn((Root::of(Screen::Home), fill())).with_children(|root| {
        paint_scene(root, &kit, account.tables(), scene, panel.min.y);
        draw_wallet(root, &kit, &account);
        draw_corner(root, &kit, &account);
        root.spawn(Node {
            flex_direction: FlexDirection::Column,
            justify_content: JustifyContent::SpaceBetween,
            ..at(panel)
        })
        .with_children(|panel| draw_panel(panel, &kit, &account));
        if account.profile().wins() == 0 {
            root.spawn(TutorialPointer::on("march"));
        } else if awaits_first_training(&account) {
            root.spawn(TutorialPointer::on("to-Training"));
        }
    });
}

fn paint_scene(root: &mut Parent, kit: &Kit, tables: &Tables, scene: Rect, horizon: f32) {
    let (art, size, portrait) = (&kit.art, kit.canvas.size, kit.canvas.is_portrait());
    let height = (horizon * 0.8).max(size.x / PEAKS_ASPECT * if portrait { 1.0 } else { 0.45 });
    let width = size.x.max(height * PEAKS_ASPECT);
    let sun = if portrait { 84.0 } else { 56.0 };
    root.spawn((
        around(Vec2::new(size.x * 0.66, 50.0 + horizon * 0.22), sun, sun),
        picture(&art.disc, palette::VERMILION.with_alpha(0.75)),
    ));
    let foot = horizon + if portrait { -34.0 } else { 0.0 };
    root.spawn((
        at(rect((size.x - width) / 2.0, foot - height, width, height)),
        picture(&art.peaks, Color::WHITE.with_alpha(0.8)),
    ));

    let name = kit.words.get("art-title");
    let (letters, place) = if portrait {
        (
            name.chars().map(String::from).collect::<Vec<_>>().join("\n"),
            Vec2::new(scene.width() * 0.24, scene.height() * 0.47),
        )
    } else {
        (name, Vec2::new(scene.center().x + 6.0, scene.height() * 0.36))
    };
    root.spawn((
        around(place, 0.0, 0.0),
        children![(
            kit.label(letters, TextSize::BrushTitle, palette::INK),
            UiTransform::from_scale(Vec2::splat(0.95))
        )],
    ));
    let seal = place + if portrait { Vec2::new(58.0, 92.0) } else { Vec2::new(112.0, 50.0) };
    root.spawn((
        around(seal, 30.0, 30.0),
        picture(&art.seal, palette::VERMILION),
        children![kit.label(kit.words.get("art-seal"), TextSize::BrushSmall, palette::TILE)],
    ));
    if kit.words.glosses() {
        let below = if portrait {
            Vec2::new(scene.width() * 0.58, 66.0)
        } else {
            place + Vec2::new(-16.0, 50.0)
        };
        root.spawn((
            around(below, 0.0, 0.0),
            children![kit.label(kit.words.get("subtitle"), TextSize::Large, palette::INK)],
        ));
    }

    let ground = scene.max.y - if portrait { 10.0 } else { 34.0 };
    let [surname, name] = tables.career.recruiting.common.halves();
    let parade: [&[Glyph]; 3] = [
        &[Glyph::HORSE, Glyph::BOW],
        &[Glyph::BLADE, Glyph::SHIELD],
        &[Glyph::BLADE, surname, name],
    ];
    for (place, glyphs) in [0.12, 0.3, 0.52].into_iter().zip(parade) {
        kit.pose(root, &tables.content, Vec2::new(scene.width() * place, ground), glyphs);
    }
    root.spawn((
        around(Vec2::new(scene.width() * 0.81, ground - 52.0), 84.0, 119.0),
        picture(&art.castles[1], Color::WHITE),
    ));
}

fn draw_wallet(root: &mut Parent, kit: &Kit, account: &Account) {
    let (profile, words) = (account.profile(), &kit.words);
    let bar = Node {
        justify_content: JustifyContent::Start,
        column_gap: px(4),
        ..at(rect(GAP, 6.0, kit.canvas.size.x - 2.0 * GAP, TOUCH_TARGET))
    };
    root.spawn(bar).with_children(|bar| {
        let stamina = (
            Name::new("stamina"),
            Node { height: px(TOUCH_TARGET), ..row(0.0) },
            OnTap::go(Menu::Stamina),
        );
        bar.spawn((stamina, children![kit.pill(super::stamina::stamina_text(words, account))]));
        bar.spawn(kit.pill(words.with("gold", &[("gold", &words.amount(profile.gold as f64))])));
        bar.spawn(kit.pill(words.with("tokens", &[("tokens", &profile.tokens)])));
    });
}

/// Down the right edge in portrait, and along the top in landscape.
fn draw_corner(root: &mut Parent, kit: &Kit, account: &Account) {
    let flex_direction =
        if kit.canvas.is_portrait() { FlexDirection::Column } else { FlexDirection::RowReverse };
    let corner = Node {
        position_type: PositionType::Absolute,
        top: px(6),
        right: px(GAP),
        flex_direction,
        row_gap: px(5),
        ..row(5.0)
    };
    root.spawn(corner).with_children(|corner| {
        let forge =
            account.profile().can_try_generals(account.tables()).is_ok().then_some(Screen::Forge);
        for screen in [Screen::Settings, Screen::Codex, Screen::Replays, Screen::Rank]
            .into_iter()
            .chain(forge)
        {
            let node = Node { flex_direction: FlexDirection::Column, ..square(TOUCH_TARGET) };
            corner.spawn((
                Look::Plain.frame(format!("to-{screen:?}"), node, OnTap::trigger(Open(screen))),
                children![
                    kit.label(
                        kit.words.get(&format!("art-{screen:?}")),
                        TextSize::Brush,
                        palette::INK
                    ),
                    kit.label(
                        kit.words.get(&format!("screen-{screen:?}")),
                        TextSize::Small,
                        palette::ROAD
                    ),
                ],
            ));
        }
    });
}

fn draw_panel(panel: &mut Parent, kit: &Kit, account: &Account) {
    let (profile, tables, words) = (account.profile(), account.tables(), &kit.words);
    let standing = words.with(
        "standing",
        &[("rank", &rank_name(words, tables, profile.score)), ("score", &profile.score)],
    );
    panel.spawn((
        stack(3.0),
        children![
            kit.prose(standing, TextSize::Body, palette::ROAD),
            (sized(170.0, 7.0), kit.bar(step_share(tables, profile.score), palette::GOLD))
        ],
    ));
    let (label, tap) = if profile.awaits_free_general(tables) {
        (words.get("recruit-free"), OnTap::trigger(Open(Screen::Recruit)))
    } else {
        (
            words.with("march", &[("stage", &words.stage(profile.stage()))]),
            OnTap::trigger(Choose(profile.stage())),
        )
    };
    let open = |screen| OnTap::trigger(Open(screen));
    panel.spawn(Node { align_items: AlignItems::Start, height: px(66), ..row(4.0) }).with_children(
        |line| {
            draw_door(
                line,
                kit,
                "Skirmish",
                profile.can_try_generals(tables),
                false,
                open(Screen::Skirmish),
            );
            line.spawn(kit.button("march", sized(220.0, 52.0), Look::Main, label, tap));
            draw_door(
                line,
                kit,
                "Expedition",
                profile.can_try_generals(tables),
                false,
                open(Screen::Expedition),
            );
        },
    );

    let rules = &tables.career.recruiting;
    let can_afford_training = (0..4)
        .any(|track| profile.training_cost(tables, track).is_some_and(|cost| cost <= profile.gold));
    let can_promote = tables
        .content
        .general_ids()
        .filter_map(|id| profile.roster.generals.get(&id))
        .any(|owned| owned.next_star(rules).is_some_and(|cost| cost <= owned.shards));
    let can_draw = profile.has_a_draw(tables);
    panel.spawn(row(0.0)).with_children(|doors| {
        let mut door = |name, access, news, tap| draw_door(doors, kit, name, access, news, tap);
        door("Training", profile.can_train(tables), can_afford_training, open(Screen::Training));
        door("Roster", Ok(()), can_promote, open(Screen::Roster));
        door("Recruit", profile.can_recruit(tables), can_draw, open(Screen::Recruit));
        let can_climb = profile.tower.run.is_some() || profile.tower_entries_left(tables) > 0;
        door("Tower", profile.can_climb(tables), can_climb, open(Screen::Tower));
        door("Practice", profile.has_won(1), false, OnTap::trigger(Choose(profile.wins())));
        door(
            "Puzzle",
            profile.can_try_generals(tables),
            // Its maps are from after the lessons.
            profile.day.puzzle_best.is_none() && profile.wins() >= tables.lessons.last_stage(),
            open(Screen::Puzzle),
        );
    });
}

/// A round way to another screen. A locked one says what opens it; a red dot says that something waits there.
fn draw_door(
    doors: &mut Parent,
    kit: &Kit,
    name: &str,
    access: Result<(), Denied>,
    news: bool,
    tap: OnTap,
) {
    let (words, look) = (&kit.words, Look::plain_if(access.is_ok()));
    let tap = access.map_or_else(|denied| OnTap::trigger(Deny(denied)), |()| tap);
    let node = Node {
        width: px(PANEL.x / DOORS),
        height: px(78),
        justify_content: JustifyContent::Start,
        ..column(2.0)
    };
    doors.spawn((Name::new(format!("to-{name}")), node, tap)).with_children(|door| {
        let ground = if access.is_ok() { palette::TILE } else { palette::FADED };
        door.spawn(plate(square(48.0), ground, look.ink(), 24.0)).with_children(|disc| {
            disc.spawn((
                kit.label(words.get(&format!("art-{name}")), TextSize::BrushLarge, look.ink()),
                UiTransform::from_scale(Vec2::splat(0.85)),
            ));
            if access.is_err() {
                disc.spawn((
                    at(rect(33.0, -2.0, 16.0, 16.0)),
                    picture(&kit.art.lock, palette::ROAD),
                ));
            } else if news {
                disc.spawn((
                    at(rect(36.0, 0.0, 11.0, 11.0)),
                    picture(&kit.art.disc, palette::VERMILION),
                ));
            }
        });
        door.spawn(kit.label(words.get(&format!("screen-{name}")), TextSize::Body, look.ink()));
        if let Err(denied) = access {
            door.spawn(kit.label(
                reason(words, denied),
                if words.glosses() { TextSize::Gloss } else { TextSize::Small },
                palette::VERMILION,
            ));
        }
    });
}
