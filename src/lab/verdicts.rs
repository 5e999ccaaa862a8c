//! The list of targets, each met or missed.

use serde::Serialize;

use super::{
    counted,
    statistics::{Estimate, Rate, Z_95},
};

#[derive(Serialize)]
pub(super) struct TargetVerdict {
    pub target: String,
    pub wanted: String,
    pub found: String,
    pub met: bool,
}

#[derive(Default)]
pub(super) struct Verdicts(pub Vec<TargetVerdict>);

impl Verdicts {
    pub fn add(
        &mut self,
        target: impl Into<String>,
        wanted: impl Into<String>,
        found: String,
        met: bool,
    ) {
        self.0.push(TargetVerdict { target: target.into(), wanted: wanted.into(), found, met });
    }

    /// A lead is judged by its measured value. Its 95% interval is shown beside it.
    pub fn lead(&mut self, target: String, [ahead, behind]: [Rate; 2], least: f64) {
        let lead = ahead.estimate().less(behind.estimate());
        let wanted = if least > 0.0 {
            format!("at least {}", counted((least * 100.0).round(), "point"))
        } else {
            "ahead".into()
        };
        let found = format!(
            "{} against {}: {} points",
            percent(ahead.value()),
            percent(behind.value()),
            spread(lead, 100.0)
        );
        self.add(target, wanted, found, lead.value >= least && lead.value > 0.0);
    }
}

pub(super) fn percent(share: f64) -> String {
    format!("{:.0}%", share * 100.0)
}

pub(super) fn spread(estimate: Estimate, scale: f64) -> String {
    format!("{:+.1} ± {:.1}", estimate.value * scale, estimate.error * Z_95 * scale)
}
