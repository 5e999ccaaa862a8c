//! Shows a soldier's stats, each as the product of its terms.

use bevy_egui::egui::{Grid, RichText, Ui};

use crate::{
    client::{host::palette, localization::Localization},
    editor::{
        style::ink,
        terms::products,
        widgets::{Say, figure},
    },
    rules::{build::Build, stats::StatSources},
};

pub(super) fn show(ui: &mut Ui, words: &Localization, stat_sources: &StatSources, build: &Build) {
    let (panel, factors) = (stat_sources.panel(build), stat_sources.factors(build));
    let result = |value| RichText::new(figure(value)).color(ink(palette::VERMILION));
    Grid::new("formula").striped(true).spacing([8.0, 4.0]).min_col_width(0.0).show(ui, |ui| {
        for product in products(stat_sources, build) {
            ui.label(words.say(product.stat));
            ui.label(result(product.value));
            for (place, (key, value)) in product.terms.into_iter().enumerate() {
                let sign = if place == 0 { '=' } else { '×' };
                ui.vertical(|ui| {
                    ui.style_mut().wrap_mode = Some(bevy_egui::egui::TextWrapMode::Extend);
                    ui.label(format!("{sign} {}", figure(value)));
                    ui.label(RichText::new(words.say(&format!("term-{key}"))).weak().size(11.0));
                });
            }
            if let Some(floor) = product.floor {
                ui.weak(format!("≥ {}", figure(floor)));
            }
            ui.end_row();
        }
        let derived = [
            ("range", panel.range),
            ("reduction", panel.reduction),
            ("damage-rate", panel.damage_per_second()),
            ("toughness", panel.toughness(stat_sources.formula)),
        ];
        for (key, value) in derived {
            ui.label(words.say(key));
            ui.label(result(value));
            ui.end_row();
        }
    });
    let slowness =
        [stat_sources.reference_horse, factors.attack_speed, stat_sources.formula.slowest_ratio]
            .map(figure);
    ui.weak(words.with(
        "ed-slowness",
        &[("reference", &slowness[0]), ("quickness", &slowness[1]), ("most", &slowness[2])],
    ));
}
