//! Summaries of a batch of runs.

/// The normal quantile of a two-sided 95% interval.
const Z_95: f64 = 1.959_963_984_540_054;

/// Wilson's interval, which stays honest near 0% and 100%.
pub(super) fn interval_95(wins: u32, runs: u32) -> [f64; 2] {
    let (wins, runs, z2) = (f64::from(wins), f64::from(runs), Z_95 * Z_95);
    let centre = (wins + z2 / 2.0) / (runs + z2);
    let margin = Z_95 * (wins * (runs - wins) / runs + z2 / 4.0).sqrt() / (runs + z2);
    let low = if wins == 0.0 { 0.0 } else { centre - margin };
    let high = if wins == runs { 1.0 } else { centre + margin };
    [low, high]
}

pub(super) fn median(values: impl Iterator<Item = f64>) -> Option<f64> {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    let upper = values.get(values.len() / 2)?;
    Some((values[(values.len() - 1) / 2] + upper) / 2.0)
}

/// The places, in a sorted sample, between which the true median lies 95% of the time.
pub(super) fn median_interval_95(count: usize) -> [usize; 2] {
    let low = ((count as f64 - Z_95 * (count as f64).sqrt()) / 2.0).floor().max(1.0) as usize - 1;
    [low, count - 1 - low]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_median_of_a_hundred_lies_between_the_40th_and_the_61st() {
        assert_eq!(median_interval_95(100), [39, 60]);
        assert_eq!(median_interval_95(1), [0, 0]);
    }

    #[test]
    fn half_of_a_hundred_runs_gives_the_textbook_wilson_interval() {
        let [low, high] = interval_95(50, 100);
        assert!((low - 0.4038).abs() < 1e-4 && (high - 0.5962).abs() < 1e-4, "{low} {high}");
    }

    #[test]
    fn no_win_still_leaves_room_above_zero() {
        let [low, high] = interval_95(0, 10);
        assert!(low == 0.0 && (high - 0.2775).abs() < 1e-4, "{low} {high}");
    }

    #[test]
    fn the_median_of_an_even_count_is_the_mean_of_the_middle_two() {
        assert_eq!(median([9.0, 1.0, 4.0, 2.0].into_iter()), Some(3.0));
        assert_eq!(median([9.0, 1.0, 4.0].into_iter()), Some(4.0));
        assert_eq!(median([].into_iter()), None);
    }
}
