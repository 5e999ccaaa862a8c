//! Where a result leads, in each mode.

use bevy::prelude::*;

use super::orders::BattleCommand;
use crate::{
    client::{
        account::{Account, Fight},
        kit::{Kit, Look, OnTap, Parent, TextSize, palette, row, sized},
        screen::{Leave, Open, Screen},
        screens::{awaits_first_training, fight_button, matchup_line},
    },
    profile::BattleKind,
};

pub(super) fn draw_way_on(
    sheet: &mut Parent,
    kit: &Kit,
    account: &Account,
    bout: BattleKind,
    won: bool,
) {
    let (profile, tables, words) = (account.profile(), account.tables(), &kit.words);
    let detour = match bout {
        BattleKind::Ranked if profile.awaits_free_general(tables) => {
            Some((Screen::Recruit, "recruit-free"))
        }
        BattleKind::Ranked if awaits_first_training(account) => {
            Some((Screen::Training, "go-train"))
        }
        _ => None,
    };
    // The day may have turned meanwhile.
    let bout = if let BattleKind::Puzzle(_) = bout {
        BattleKind::Puzzle(profile.day.today())
    } else {
        bout
    };
    if bout == BattleKind::Ranked {
        let ahead = detour.map_or_else(
            || matchup_line(words, account),
            |(_, key)| words.get(&format!("{key}-why")),
        );
        sheet.spawn(kit.prose(ahead, TextSize::Body, palette::INDIGO));
    }
    sheet.spawn(row(6.0)).with_children(|choices| {
        choices.spawn(kit.choice("go-home", Look::Plain, OnTap::trigger(Open(Screen::Home))));
        if let Some((screen, key)) = detour {
            choices.spawn(kit.button(
                key,
                sized(190.0, 48.0),
                Look::Main,
                words.get(key),
                OnTap::trigger(Open(screen)),
            ));
            return;
        }
        if profile.can_train(tables).is_ok() && !matches!(bout, BattleKind::Puzzle(_)) {
            choices.spawn(kit.choice("train", Look::Plain, OnTap::trigger(Open(Screen::Training))));
        }
        choices.spawn(fight_button(
            kit,
            account,
            bout,
            if won && bout == BattleKind::Ranked { "next-stage" } else { "again" },
            132.0,
        ));
    });
}

pub(super) fn draw_climb_on(sheet: &mut Parent, kit: &Kit, account: &Account) {
    let (words, tower) = (&kit.words, OnTap::trigger(Open(Screen::Tower)));
    let Some((run, frozen_run)) = account.profile().tower.run.as_ref().zip(account.frozen_run())
    else {
        sheet.spawn(kit.prose(words.get("run-over"), TextSize::Body, palette::INDIGO));
        sheet.spawn((row(0.0), children![kit.choice("go-tower", Look::Main, tower)]));
        return;
    };
    let template = frozen_run.rules.template(run.floor);
    let mut ahead = format!(
        "{} · {}",
        words.floor(run.floor),
        words.named(&template.name_zh, &template.name_en)
    );
    if let Some(elite) = frozen_run.rules.elite_of(template) {
        ahead += &format!(
            " · {} {}",
            words.get("art-star"),
            words.named(&elite.name_zh, &elite.name_en)
        );
    }
    let points = run.carry.as_ref().map_or(0, |carry| frozen_run.floor_points(carry));
    let rest = words.with("floor-rest", &[("points", &points)]);
    sheet.spawn(kit.prose(format!("{rest}\n{ahead}"), TextSize::Body, palette::INDIGO));
    let next = kit.button(
        "fight",
        sized(170.0, 48.0),
        Look::Main,
        words.get("next-floor"),
        OnTap::trigger(Fight(BattleKind::Floor)),
    );
    sheet.spawn((row(6.0), children![kit.choice("go-tower", Look::Plain, tower), next]));
}

pub(super) fn draw_after_trial(
    sheet: &mut Parent,
    kit: &Kit,
    account: &Account,
    trial: BattleKind,
) {
    let free = account.profile().awaits_free_general(account.tables());
    let (key, screen) =
        if free { ("recruit-free", Screen::Recruit) } else { ("go-roster", Screen::Roster) };
    let onward = kit.button(
        key,
        sized(170.0, 48.0),
        Look::Main,
        kit.words.get(key),
        OnTap::trigger(Open(screen)),
    );
    sheet.spawn((
        row(6.0),
        children![kit.choice("again", Look::Plain, OnTap::trigger(Fight(trial))), onward],
    ));
}

pub(super) fn draw_after_skirmish(sheet: &mut Parent, kit: &Kit, again: BattleKind) {
    sheet.spawn((
        row(6.0),
        children![
            kit.choice("change-terms", Look::Plain, OnTap::trigger(Open(Screen::Skirmish))),
            kit.choice("again", Look::Main, OnTap::trigger(Fight(again)))
        ],
    ));
}

/// After an unstaked battle.
pub(super) fn draw_encore(sheet: &mut Parent, kit: &Kit, is_replay: bool) {
    sheet.spawn((
        row(6.0),
        children![
            kit.choice("leave", Look::Plain, OnTap::trigger(Leave)),
            kit.choice(
                if is_replay { "watch-again" } else { "again" },
                Look::Main,
                OnTap::trigger(BattleCommand::Encore)
            ),
        ],
    ));
}
