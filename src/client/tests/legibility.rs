//! On every screen, in both languages and at any size, text is large enough, whole, and clear of other text.

use std::collections::{BTreeSet, HashSet};

use bevy::{prelude::*, text::TextLayoutInfo, ui::CalculatedClip};
use strum::VariantArray;

use super::{rig::Rig, tour::Tour};
use crate::{
    client::ui::{
        ButtonLook, Canvas, Menu, OnTap, PageRoot, Screen, Scroller, TOUCH_TARGET, palette,
    },
    profile::UI_SCALES,
};

const LEAST_TYPE: f32 = 14.0;
/// Layout rounds to pixels, and a line's box is a little larger than its ink.
const SLACK: f32 = 1.5;

/// One line of a text, in logical pixels.
struct Line {
    text: Entity,
    words: String,
    area: Rect,
    /// What scrolls or pans it, and the part of the window in which it can be seen.
    scroller: Option<Entity>,
    clip: Rect,
}

fn area_of(world: &World, node: Entity) -> Rect {
    let (computed, place) =
        (world.get::<ComputedNode>(node).unwrap(), world.get::<UiGlobalTransform>(node).unwrap());
    Rect::from_center_size(place.translation, computed.size)
}

/// The node and all that it lies in, innermost first.
fn lineage(world: &World, node: Entity) -> impl Iterator<Item = Entity> {
    std::iter::successors(Some(node), |&node| world.get::<ChildOf>(node).map(ChildOf::parent))
}

fn is_named(world: &World, node: Entity, name: &str) -> bool {
    world.get::<Name>(node).is_some_and(|own| own.as_str() == name)
}

fn faults(rig: &mut Rig) -> Vec<String> {
    let (has_dialog, world) = (rig.place().1 != Menu::None, rig.app.world_mut());
    let (canvas, mut faults, mut lines) = (*world.resource::<Canvas>(), Vec::new(), Vec::new());
    let window = Rect::from_corners(Vec2::ZERO, canvas.size * canvas.scale);
    let mut texts = world.query::<(
        Entity,
        &Text,
        &TextFont,
        &TextLayoutInfo,
        &UiGlobalTransform,
        &InheritedVisibility,
    )>();
    let mut buttons = world.query_filtered::<(Entity, &Name, Option<&ButtonLook>), With<OnTap>>();
    let world = &*world;
    let is_on_top = |node| {
        lineage(world, node).any(|each| world.entity(each).contains::<PageRoot<Menu>>())
            == has_dialog
    };
    let scroller_of = |node| {
        lineage(world, node).find(|&each| {
            world.entity(each).contains::<Scroller>() || is_named(world, each, "realm")
        })
    };
    for (text, words, font, layout, place, _) in texts
        .iter(world)
        .filter(|&(text, words, .., shown)| shown.get() && !words.is_empty() && is_on_top(text))
    {
        let mut fault = |what: &str| {
            faults.push(format!("{:?} {what}", words.chars().take(30).collect::<String>()))
        };
        let FontSize::Px(size) = font.font_size else { panic!("a size that is not in pixels") };
        if size * place.matrix2.y_axis.length() * canvas.scale < LEAST_TYPE - 0.01 {
            fault("is too small");
        }
        let (scroller, corner) =
            (scroller_of(text), world.get::<ComputedNode>(text).unwrap().size / 2.0);
        let clip = world
            .get::<CalculatedClip>(text)
            .map_or(window, |own| Rect::from_corners(own.clip.min, own.clip.max));
        let plate = lineage(world, text)
            .take_while(|&each| Some(each) != scroller)
            .find(|&each| world.get::<Node>(each).unwrap().border != UiRect::ZERO);
        let mut last_line = Rect::EMPTY;
        for run in &layout.run_geometry {
            let [min, max] = [run.bounds.min, run.bounds.max]
                .map(|point| place.transform_point2(point - corner));
            // A line's box has room above and below its letters.
            let area =
                Rect::from_center_size(min.midpoint(max), (max - min).abs() * Vec2::new(1.0, 0.8));
            last_line = area;
            // A page scrolls only up and down, and the map pans either way.
            let reach = match scroller {
                Some(map) if is_named(world, map, "realm") => Vec2::splat(f32::MAX / 4.0),
                Some(_) => Vec2::new(0.0, f32::MAX / 4.0),
                None => Vec2::ZERO,
            };
            let seen = Rect::from_center_half_size(
                clip.intersect(window).center(),
                clip.intersect(window).half_size() + reach + SLACK,
            );
            if !(seen.contains(area.min) && seen.contains(area.max)) {
                fault("is clipped");
            } else if plate
                .map(|plate| area_of(world, plate).inflate(SLACK))
                .is_some_and(|plate| plate.union(area) != plate)
            {
                fault("spills out of its plate");
            }
            // A toast lies over the page on purpose, on a plate of its own.
            if !lineage(world, text).any(|each| is_named(world, each, "toast")) {
                lines.push(Line {
                    text,
                    words: words.chars().take(30).collect(),
                    area,
                    scroller,
                    clip,
                });
            }
        }
        let last_word = words.rsplit([' ', '\u{202f}', '\n']).next().unwrap_or_default();
        let is_number = last_word.chars().all(|sign| sign.is_ascii_digit() || ".%".contains(sign));
        let has_wrapped =
            layout.glyphs.last().is_some_and(|last| last.line_index > words.matches('\n').count());
        if is_number
            && has_wrapped
            && last_line.width() < 0.7 * size * canvas.scale * last_word.len() as f32
        {
            fault("wraps a lone number");
        }
    }
    for (place, line) in lines.iter().enumerate() {
        for other in lines[..place].iter().filter(|other| other.text != line.text) {
            let shown = |each: &Line| {
                if line.scroller == other.scroller {
                    each.area
                } else {
                    each.area.intersect(each.clip)
                }
            };
            if shown(line).intersect(shown(other)).size().min_element() > SLACK {
                faults.push(format!("{:?} lies on {:?}", line.words, other.words));
            }
        }
    }
    for (button, name, look) in buttons.iter(world).filter(|&(button, ..)| is_on_top(button)) {
        let (area, scroller) = (area_of(world, button), scroller_of(button));
        let seen = scroller.map_or(window, |scroller| area_of(world, scroller)).inflate(SLACK);
        let is_enlarged = canvas.size.min_element() < 360.0;
        let may_be_out_of_view =
            scroller.is_some() && (look != Some(&ButtonLook::Main) || is_enlarged);
        if area.size().min_element() < TOUCH_TARGET - 0.5 {
            faults.push(format!("{name} is too small to touch"));
        } else if seen.union(area) != seen && !may_be_out_of_view {
            faults.push(format!("{name} is out of view"));
        }
    }
    faults
}

fn assert_legible(size: &str, ui_scales: &[u8]) {
    let (mut found, mut screens, mut menus) = (BTreeSet::new(), HashSet::new(), HashSet::new());
    for (language, &ui_scale) in ["en", "zh-CN"]
        .into_iter()
        .flat_map(|language| ui_scales.iter().map(move |scale| (language, scale)))
    {
        let mut look = |rig: &mut Rig, stop: &str| {
            screens.insert(rig.place().0);
            menus.insert(rig.place().1);
            found.extend(
                faults(rig)
                    .into_iter()
                    .map(|fault| format!("{size} {language} {ui_scale}% {stop}: {fault}")),
            );
        };
        Tour { size, language, ui_scale, look: &mut look }.walk();
    }
    assert!(found.is_empty(), "\n{}", Vec::from_iter(found).join("\n"));
    let blank = [Screen::Loading, Screen::Failed, Screen::Opening];
    let missed: Vec<_> = Screen::VARIANTS
        .iter()
        .filter(|screen| !screens.contains(*screen) && !blank.contains(screen))
        .collect();
    let missed_menus: Vec<_> =
        Menu::VARIANTS.iter().filter(|menu| !menus.contains(*menu)).collect();
    assert_eq!((missed, missed_menus), (Vec::new(), Vec::new()));
}

#[test]
fn on_a_small_phone() {
    assert_legible("360x640", &UI_SCALES);
}

#[test]
fn on_a_tall_phone() {
    assert_legible("390x844", &UI_SCALES);
}

#[test]
fn in_a_window() {
    assert_legible("1280x720", &UI_SCALES);
}

#[test]
fn on_a_full_screen() {
    assert_legible("1920x1080", &UI_SCALES);
}

#[test]
fn every_colour_of_text_has_a_contrast_of_4_5_to_1_with_its_grounds() {
    use palette::*;
    let inks = [INK, ROAD, MUTED, VERMILION, INDIGO, OCHRE, JADE, PLUM];
    let on_light = inks.into_iter().flat_map(|ink| [(ink, PAPER), (ink, TILE)]);
    let on_dark = [VERMILION, INDIGO, DARK_WOOD, OCHRE, JADE, ROAD].map(|ground| (ground, TILE));
    for (dark, light) in on_light.chain(on_dark).chain([(FADED_INK, FADED)]) {
        let contrast =
            (light.to_linear().luminance() + 0.05) / (dark.to_linear().luminance() + 0.05);
        assert!(contrast >= 4.5, "{dark:?} and {light:?} have {contrast}");
    }
}
