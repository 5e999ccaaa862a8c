//! Shows a soldier's stats, each as the product of its terms.

use bevy_egui::egui::{Grid, RichText, Ui};

use crate::{
    client::{
        text::{Localization, key},
        ui::palette,
    },
    editor::{style::ink, terms::products, widgets::figure},
    rules::{build::Build, stats::StatSources},
};

pub(super) fn show(ui: &mut Ui, words: &Localization, stat_sources: &StatSources, build: &Build) {
    let (stats, factors) = (stat_sources.stats(build), stat_sources.factors(build));
    let result = |value| RichText::new(figure(value)).color(ink(palette::VERMILION));
    Grid::new("formula").striped(true).spacing([8.0, 4.0]).min_col_width(0.0).show(ui, |ui| {
        for product in products(stat_sources, build) {
            ui.label(words.get(product.stat));
            ui.label(result(product.value));
            for (place, (key, value)) in product.terms.into_iter().enumerate() {
                let sign = if place == 0 { '=' } else { '×' };
                ui.vertical(|ui| {
                    ui.style_mut().wrap_mode = Some(bevy_egui::egui::TextWrapMode::Extend);
                    ui.label(format!("{sign} {}", figure(value)));
                    ui.label(RichText::new(words.get(key)).weak().size(11.0));
                });
            }
            if let Some(floor) = product.floor {
                ui.weak(format!("≥ {}", figure(floor)));
            }
            ui.end_row();
        }
        let derived = [
            (key!("ed-range"), stats.range),
            (key!("ed-reduction"), stats.reduction),
            (key!("ed-damage-rate"), stats.damage_per_second()),
            (key!("ed-toughness"), stats.toughness(stat_sources.formula)),
        ];
        for (key, value) in derived {
            ui.label(words.get(key));
            ui.label(result(value));
            ui.end_row();
        }
    });
    let slowness =
        [stat_sources.reference_horse, factors.attack_speed, stat_sources.formula.slowest_ratio]
            .map(figure);
    ui.weak(words.with(
        key!("ed-slowness"),
        &[("reference", &slowness[0]), ("quickness", &slowness[1]), ("most", &slowness[2])],
    ));
}
