//! Opens a debug battle or a replay.

use std::{collections::BTreeMap, path::Path};

use bevy_egui::egui::{ComboBox, DragValue, Frame, TextEdit, Ui};

use super::PanelContext;
use crate::{
    battle::{Recording, ReplayCheck},
    client::{
        app::editor_link::Game,
        text::{Localization, key},
        ui::palette,
    },
    editor::{
        setup::{Setup, Venue, refreeze},
        style::ink,
        widgets::{Named, button, choices, levels, number},
    },
    job::Job,
    players::Player,
    profile::Lineup,
    record::{Replay, Snapshot},
    tables::{Tables, glyph::General},
};

const HIGHEST_FLOOR: u32 = 999;

#[derive(Clone, Copy, PartialEq)]
enum LaunchKind {
    Stage,
    Floor,
    Trial,
}

pub(in crate::editor) struct Launcher {
    kind: LaunchKind,
    floor: u32,
    tactic: Option<String>,
    /// `None` for the free general.
    general: Option<General>,
    /// As typed: a seed has more digits than a dragged number keeps.
    seed: String,
    /// `None` for the army that the stage's target expects.
    lineup: Option<Lineup>,
    /// The last battle opened from here.
    opened: Option<(Setup, Snapshot)>,
    replay_path: String,
    replay_fault: Option<String>,
}

impl Default for Launcher {
    fn default() -> Self {
        Self {
            kind: LaunchKind::Stage,
            floor: 1,
            tactic: None,
            general: None,
            seed: "1".into(),
            lineup: None,
            opened: None,
            replay_path: String::new(),
            replay_fault: None,
        }
    }
}

impl Launcher {
    /// Shows only while the present tables would make another battle than the one on screen.
    pub fn offer_restart(
        &mut self,
        ui: &mut Ui,
        editor: &PanelContext,
        tables: &Tables,
        game: &mut Game,
    ) {
        let Some(old) = game.battle().map(|battle| battle.view().snapshot()) else { return };
        let ours = self.opened.as_mut().filter(|(_, snapshot)| snapshot == old);
        let new =
            ours.as_ref().map_or_else(|| refreeze(tables, old), |(setup, _)| setup.freeze(tables));
        if new == *old {
            return;
        }
        let frame = Frame::group(ui.style()).stroke((2.0, ink(palette::GOLD)));
        let offer = |ui: &mut Ui| {
            ui.label(editor.words.get(key!("ed-stale")));
            button(ui, editor.words, key!("ed-restart"), true)
        };
        if frame.show(ui, |ui| ui.horizontal_wrapped(offer).inner).inner {
            ours.into_iter().for_each(|(_, snapshot)| snapshot.clone_from(&new));
            game.play(new);
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        editor: &mut PanelContext,
        tables: &Tables,
        game: &mut Game,
    ) {
        let words = editor.words;
        let venue = ui.horizontal_wrapped(|ui| self.choose_venue(ui, editor, tables)).inner;
        let lineup = self.choose_lineup(ui, words, tables, &venue);
        ui.horizontal_wrapped(|ui| {
            ui.label(words.get(key!("ed-seed")));
            ui.add(TextEdit::singleline(&mut self.seed).desired_width(150.0)).named("seed");
            let Ok(seed) = self.seed.trim().parse() else {
                ui.colored_label(ui.visuals().error_fg_color, words.get(key!("ed-bad-seed")));
                return;
            };
            let (plays, watches) = (
                button(ui, words, key!("ed-play"), true),
                button(ui, words, key!("ed-watch-model"), true),
            );
            if plays || watches {
                let setup = Setup { venue, lineup, seed };
                let snapshot = setup.freeze(tables);
                self.opened = Some((setup, snapshot.clone()));
                if plays {
                    return game.play(snapshot);
                }
                let mut recording = Recording::new(snapshot);
                Player::normal(tables).play(&mut recording);
                self.open_replay(game, Ok(recording.to_replay()));
            }
        });
        ui.horizontal_wrapped(|ui| {
            let path = TextEdit::singleline(&mut self.replay_path)
                .hint_text(words.get(key!("ed-replay-path")));
            ui.add(path.desired_width(260.0)).named("replay-path");
            if button(ui, words, key!("ed-load-replay"), !self.replay_path.is_empty()) {
                // A file manager's "copy as path" adds the quotes.
                let replay = Replay::load(Path::new(self.replay_path.trim().trim_matches('"')));
                self.open_replay(game, replay.map_err(|error| error.to_string()));
            }
        });
        if let Some(fault) = &self.replay_fault {
            ui.colored_label(
                ui.visuals().error_fg_color,
                words.with(key!("ed-bad-replay"), &[("fault", fault)]),
            );
        }
    }

    fn open_replay(&mut self, game: &mut Game, replay: Result<Replay, String>) {
        let script = replay.and_then(|replay| {
            ReplayCheck::new(replay).finish().map_err(|error| error.to_string())
        });
        self.replay_fault = script.map(|script| game.watch(script)).err();
    }

    fn choose_venue(&mut self, ui: &mut Ui, editor: &mut PanelContext, tables: &Tables) -> Venue {
        let words = editor.words;
        choices(
            ui,
            words,
            &mut self.kind,
            &[
                (LaunchKind::Stage, key!("ed-a-stage")),
                (LaunchKind::Floor, key!("ed-a-floor")),
                (LaunchKind::Trial, key!("ed-a-trial")),
            ],
        );
        ui.separator();
        match self.kind {
            LaunchKind::Stage => {
                number(ui, words, key!("ed-stage"), editor.stage, 1..=tables.ranked.last_stage);
                Venue::Stage(*editor.stage)
            }
            LaunchKind::Floor => {
                number(ui, words, key!("ed-floor"), &mut self.floor, 1..=HIGHEST_FLOOR);
                let any = words.get(key!("ed-any-tactic"));
                let offer = ComboBox::from_id_salt("tactic")
                    .height(400.0)
                    .selected_text(self.tactic.as_ref().unwrap_or(&any));
                let offer = offer.show_ui(ui, |ui| {
                    ui.selectable_value(&mut self.tactic, None, any);
                    for tactic in &tables.tactics {
                        let name = format!("{} {}", tactic.name_zh, tactic.name_en);
                        ui.selectable_value(&mut self.tactic, Some(tactic.name_zh.clone()), name)
                            .named(&tactic.name_en);
                    }
                });
                offer.response.named("tactic");
                Venue::Floor(self.floor, self.tactic.clone())
            }
            LaunchKind::Trial => {
                let chosen = self.general.get_or_insert(tables.career.recruiting.common);
                for general in tables.content.general_ids() {
                    ui.selectable_value(chosen, general, words.general(&tables.content, general));
                }
                Venue::Trial(*chosen)
            }
        }
    }

    fn choose_lineup(
        &mut self,
        ui: &mut Ui,
        words: &Localization,
        tables: &Tables,
        venue: &Venue,
    ) -> Lineup {
        let usual = match *venue {
            Venue::Stage(stage) => {
                let even = Lineup::even_with(tables, stage);
                let mid = tables
                    .targets
                    .stages
                    .get(&stage)
                    .map(|target| [target.training[1].min(tables.ranked.max_level); 4]);
                Lineup { levels: mid.unwrap_or(even.levels), ..even }
            }
            _ => Lineup { levels: [1; 4], generals: BTreeMap::new() },
        };
        let mut lineup = self.lineup.clone().unwrap_or(usual.clone());
        ui.horizontal_wrapped(|ui| levels(ui, words, &mut lineup.levels, tables.ranked.max_level));
        ui.horizontal_wrapped(|ui| {
            for general in tables.content.general_ids() {
                let mut brought = lineup.generals.contains_key(&general);
                ui.checkbox(&mut brought, words.general(&tables.content, general)).named(general);
                if brought {
                    let stars = DragValue::new(lineup.generals.entry(general).or_insert(1));
                    ui.add(
                        stars
                            .range(1..=tables.career.recruiting.max_stars() as u8)
                            .speed(0.05)
                            .suffix("★"),
                    );
                } else {
                    lineup.generals.remove(&general);
                }
            }
            if button(ui, words, key!("ed-usual-army"), lineup != usual) {
                lineup = usual.clone();
            }
        });
        self.lineup = Some(lineup.clone()).filter(|lineup| *lineup != usual);
        lineup
    }
}
