//! `career.ron`: stamina, score, tokens, recruiting and videos.

use serde::Deserialize;

use super::{bounds::count, content::Content, glyph::General, reader::Reader};

const FILE: &str = "career.ron";
const MAX_STARS: usize = 9;

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct CareerRules {
    pub training_wins: u32,
    #[serde(deserialize_with = "count::<_, 0, 23>")]
    pub day_turns_at: u32,
    #[serde(deserialize_with = "count::<_, 24, 1000>")]
    pub wrong_clock_hours: u32,
    /// The levels by which the daily puzzle's army is above its enemy.
    #[serde(default)]
    pub puzzle_lead: u32,
    pub stamina: StaminaRules,
    pub score: ScoreRules,
    pub tokens: TokenRules,
    pub recruiting: RecruitingRules,
    pub videos: VideoRules,
}

impl CareerRules {
    pub(super) fn read(reader: &Reader, content: Option<&Content>) -> Option<Self> {
        let rules: Self = reader.ron(FILE)?;
        let faults = [
            (
                rules.stamina.battle > rules.stamina.full,
                "a battle to cost no more than full stamina".into(),
            ),
            (
                content.is_some_and(|content| content.general(rules.recruiting.common).is_none()),
                format!(
                    "common to be a general of generals.csv, which {} is not",
                    rules.recruiting.common
                ),
            ),
            (!rules.tokens.at_wins.is_sorted_by(|a, b| a < b), "at_wins to rise".into()),
            (
                rules.recruiting.max_stars() as usize > MAX_STARS,
                format!("star_shards for at most {MAX_STARS} stars"),
            ),
        ];
        for (_, expected) in faults.into_iter().filter(|(faulty, _): &(bool, String)| *faulty) {
            reader.accept::<()>(FILE, Err(format!("expected {expected}")));
        }
        Some(rules)
    }
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StaminaRules {
    #[serde(deserialize_with = "count::<_, 1, 10_000>")]
    pub full: u32,
    pub battle: u32,
    #[serde(deserialize_with = "count::<_, 1, 86_400>")]
    pub regain_every: u32,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ScoreRules {
    pub win: u32,
    pub loss: u32,
    #[serde(deserialize_with = "count::<_, 1, 1_000_000>")]
    pub step: u32,
    pub rival_best_margin: u32,
    pub rival_spread: u16,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TokenRules {
    pub at_wins: Vec<u32>,
    #[serde(deserialize_with = "count::<_, 1, 1_000_000>")]
    pub then_every: u32,
    #[serde(deserialize_with = "count::<_, 1, 1_000_000>")]
    pub score_every: u32,
    pub for_score: u32,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RecruitingRules {
    #[serde(deserialize_with = "count::<_, 1, 1000>")]
    pub tokens_a_draw: u32,
    #[serde(deserialize_with = "count::<_, 2, 10>")]
    pub many_draws: u32,
    pub common: General,
    #[serde(deserialize_with = "count::<_, 0, 100>")]
    pub rare_percent: u32,
    #[serde(deserialize_with = "count::<_, 0, 1000>")]
    pub pity: u32,
    #[serde(deserialize_with = "count::<_, 1, 10_000>")]
    pub duplicate_shards: u32,
    pub star_shards: Vec<u16>,
}

impl RecruitingRules {
    pub fn max_stars(&self) -> u32 {
        self.star_shards.len() as u32 + 1
    }
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct VideoRules {
    #[serde(deserialize_with = "count::<_, 0, 86_400>")]
    pub spacing: u32,
    pub daily_doubles: u32,
    pub daily_stamina: u32,
    pub daily_tower_entries: u32,
    pub daily_in_battle: u32,
    pub stamina: u32,
    pub points: u16,
    pub last_stage_in_battle: u32,
    #[serde(deserialize_with = "count::<_, 1, 120>")]
    pub lesson_seconds: u32,
}
