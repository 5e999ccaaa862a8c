//! Under the field rules: who is fighting whom, and the state of the soldier who is pointed at.

use bevy::prelude::*;

use super::FieldRules;
use crate::{
    battle::{Condition, SquadReport, Standing, View},
    client::{
        battle::state::{BattlePanels, CurrentBattle, DragState},
        ink::side_colour,
        text::{Localization, TextKey, key, key_of},
        ui::{Kit, Panel, TextSize, at, column, palette, plate, rect, shadow},
    },
    record::Side,
    rules::warfare::fatigue::Fatigue,
    tables::warfare::{WarRules, rules::FATIGUE_LEVELS},
};

/// In landscape a second line would lie over the castle's banner, so it starts this far in.
const PAST_BANNER: f32 = 60.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_forces, show_condition).run_if(any_with_component::<FieldRules>).in_set(BattlePanels),
    );
}

/// Ours, then theirs.
#[derive(PartialEq)]
pub(crate) struct Forces([String; 2]);

#[derive(PartialEq)]
pub(crate) struct SoldierDetails(Vec<String>);

fn show_forces(mut panel: Panel<Forces>, kit: Kit, played: CurrentBattle) {
    let (view, words) = (played.battle.view(), &kit.words);
    let Some(engagement) = view.snapshot().engagement() else { return };
    let lines = Side::BOTH.map(|side| match (view.standing(side), engagement.force(side)) {
        (Some(Standing { remnant, reserves, supply_days }), _) => words.with(
            key!("host-standing"),
            &[
                ("men", &words.amount(remnant.men.into())),
                ("reserves", &reserves),
                ("morale", &remnant.morale.ceil()),
                ("days", &supply_days),
            ],
        ),
        (None, force) => words.veteran_arm(force.equipment.arm, force.veterancy.rank),
    });
    panel.show(Forces(lines), |parent, Forces(lines)| {
        for ((side, justify_content), line) in
            Side::BOTH.into_iter().zip([JustifyContent::Start, JustifyContent::End]).zip(lines)
        {
            let is_low = line.contains('\n') && !kit.canvas.is_portrait();
            let inset = if is_low { PAST_BANNER } else { 10.0 };
            let strip = Node {
                justify_content,
                align_items: AlignItems::Start,
                ..at(rect(inset, 31.0, kit.canvas.size.x - 2.0 * inset, 26.0))
            };
            parent.spawn((
                strip,
                children![(
                    Name::new(format!("force-{side:?}")),
                    kit.label(line, TextSize::Small, side_colour(side)),
                    BackgroundColor(palette::PAPER.with_alpha(0.7))
                )],
            ));
        }
    });
}

fn show_condition(
    mut panel: Panel<SoldierDetails>,
    kit: Kit,
    played: CurrentBattle,
    drag: Res<DragState>,
) {
    let lines = detail_lines(&kit.words, played.battle.view(), &drag).unwrap_or_default();
    panel.show(SoldierDetails(lines), |parent, SoldierDetails(lines)| {
        if !lines.is_empty() {
            let sheet = Node { padding: UiRect::axes(px(7), px(2)), ..column(0.0) };
            let text = kit.prose(lines.join("\n"), TextSize::Small, palette::INK);
            parent.spawn((
                Node {
                    align_items: AlignItems::Start,
                    ..at(rect(6.0, 44.0, kit.canvas.size.x - 12.0, 60.0))
                },
                GlobalZIndex(1),
                children![(
                    Name::new("soldier-details"),
                    plate(sheet, palette::TILE, palette::JADE, 4.0),
                    shadow(),
                    children![text]
                )],
            ));
        }
    });
}

fn detail_lines(words: &Localization, view: View, drag: &DragState) -> Option<Vec<String>> {
    let (rules, serial) = (&view.snapshot().engagement()?.rules, drag.soldier?);
    let soldier = view.soldiers().find(|soldier| soldier.serial == serial && soldier.is_seen())?;
    let (condition, squad) = (soldier.condition?, view.squad_of(serial)?);
    Some(vec![
        body(words, rules, condition),
        resistances(words, condition),
        squad_line(words, rules, squad),
    ])
}

fn fatigue_name(words: &Localization, rules: &WarRules, fatigue: Fatigue) -> String {
    const LEVELS: [TextKey; FATIGUE_LEVELS] = [
        key!("fatigue-0"),
        key!("fatigue-1"),
        key!("fatigue-2"),
        key!("fatigue-3"),
        key!("fatigue-4"),
        key!("fatigue-5"),
    ];
    words.get(LEVELS[fatigue.level(&rules.fatigue)])
}

fn body(words: &Localization, rules: &WarRules, condition: Condition) -> String {
    let state = words.with(
        key!("details-body"),
        &[
            ("size", &words.get(key_of::size(condition.size))),
            ("armour", &condition.armour),
            ("fatigue", &fatigue_name(words, rules, condition.fatigue)),
        ],
    );
    let qi = condition.qi.map(|qi| words.with(key!("details-qi"), &[("qi", &qi.floor())]));
    [Some(state), qi, condition.holds.then(|| words.get(key!("details-holds")))]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" · ")
}

fn resistances(words: &Localization, condition: Condition) -> String {
    Some(words.resistances(condition.resistances))
        .filter(|listed| !listed.is_empty())
        .unwrap_or_else(|| words.get(key!("no-resistance")))
}

fn squad_line(words: &Localization, rules: &WarRules, squad: SquadReport) -> String {
    words.with(
        key!("details-squad"),
        &[
            ("living", &squad.living),
            ("fatigue", &fatigue_name(words, rules, squad.fatigue)),
            ("healing", &words.amount(squad.healing_left.floor())),
        ],
    )
}
