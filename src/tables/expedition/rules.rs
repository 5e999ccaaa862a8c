//! `expedition.ron`: the rules of a campaign's months.

use std::collections::BTreeMap;

use super::{Good, POWERS};
use crate::tables::{
    bounds::*,
    numbers,
    reader::Reader,
    warfare::{Grade, Warfare, skirmish::Pay},
};

pub(crate) const FILE: &str = "expedition.ron";

numbers! {
    struct CampaignRules {
        first_year: u32 = "whole",
        first_month: u32 = "count::<_, 1, 12>",
        harvest_month: u32 = "count::<_, 1, 12>",
        adviser_months: u32 = "whole",
        powers: [PowerRules; POWERS],
        start: Start,
        /// The training of each grade, from the lowest.
        grades: [f64; 6] = "each_positive",
        /// In the order of `Temper::ALL`.
        tempers: [TemperRules; 3],
        drift: Drift,
        /// In the order of `Arm::ALL`.
        kits: [RequiredGoods; 5],
        land: LandRules,
        unrest: UnrestRules,
        troops: TroopRules,
        works: WorkRules,
        grain: GrainRules,
        court: CourtRules,
        armies: ArmyRules,
        might: MightRules,
        captain: Captain,
        judgement: Judgement,
        /// 心得 for a battle, and for the campaign.
        insight: Pay,
        victory_insight: u32 = "whole",
    }

    struct PowerRules {
        name_zh: String,
        name_en: String,
        /// The months for which it starts as the player's ally.
        allied: u32 = "whole",
        /// The lead in strength at which it attacks.
        boldness: f64 = "positive",
        stock: BTreeMap<Good, u32> = "crate::tables::unique::unique",
    }

    struct Start {
        /// Of the people, and twice that in a capital.
        garrison: f64 = "share",
        training: f64 = "factor",
        morale: f64 = "factor",
        walls: u32 = "percent",
        capital_walls: u32 = "percent",
        /// In each commandery on a river.
        sampans: u32 = "whole",
    }

    /// Each pair is for more 强悍 than 柔和, and otherwise.
    struct TemperRules {
        recruits: Grade,
        all: Grade,
        majority: [Grade; 2],
        plurality: [Grade; 2],
        /// On coin and grain.
        yields: f64 = "factor",
        revolts_at: f64 = "positive",
    }

    struct Drift { rate: f64 = "share", each_neighbour: f64 = "factor", rough_land: f64 = "factor" }

    struct RequiredGoods {
        /// One of each for every man.
        needs: Vec<Good>,
        /// Added to training.
        bonus: f64 = "factor",
        berths: u32 = "count::<_, 1, 100>",
    }

    struct LandRules {
        /// From a thousand people at 100 trade a month, and at 100 farming a year.
        tax: f64 = "up_to::<_, 10_000>",
        harvest: f64 = "up_to::<_, 10_000>",
        luxury: f64 = "factor",
        growth: f64 = "share",
        /// Of the first people, and more with 沃野 or 通衢.
        most_people: f64 = "factor",
        feature_people: f64 = "factor",
        /// Of farming and trade, and more with each trait that raises it.
        ceiling: u32 = "percent",
        feature_ceiling: u32 = "percent",
    }

    struct UnrestRules {
        levy: f64 = "factor",
        squeeze: f64 = "factor",
        /// On a squeezed commandery's coin and grain.
        squeezed_yield: f64 = "factor",
        conquest: f64 = "factor",
        calms: f64 = "factor",
        rebels: f64 = "share",
    }

    struct TroopRules {
        levy: f64 = "share",
        /// Coin a man.
        levy_price: f64 = "factor",
        drill_price: f64 = "factor",
        reward_price: f64 = "factor",
        drill: f64 = "factor",
        reward: f64 = "factor",
        /// With 鼓舞.
        inspired_reward: f64 = "factor",
        /// Morale returns toward this by so much a month.
        usual_morale: f64 = "factor",
        morale_drift: f64 = "factor",
        famine_morale: f64 = "factor",
        famine_deserters: f64 = "share",
        experience: Pay,
    }

    struct WorkRules {
        develop: u32 = "percent",
        develop_price: u32 = "whole",
        wall_price: u32 = "whole",
        /// With 修筑.
        builder_price: f64 = "share",
        most_walls: u32 = "percent",
        pass_walls: u32 = "percent",
        /// From this level it is a stronghold: it has an outer wall, and sees far.
        stronghold: u32 = "percent",
        invent_price: u32 = "whole",
        invent_trade: u32 = "percent",
        invent_strategy: u32 = "percent",
        field_strategy: u32 = "percent",
    }

    struct GrainRules {
        /// A man a month.
        upkeep: f64 = "factor",
        /// A man a day for each road, by the terrain that it enters.
        transport: [f64; 5] = "each_positive",
        carried_days: u32 = "percent",
        /// Days' transport for moving troops within the realm.
        gathering_days: u32 = "percent",
        price: f64 = "positive",
        lot: u32 = "whole",
        /// The price moves by this share with each lot, and returns by `settles` a month.
        moves: f64 = "share",
        settles: f64 = "share",
        harvest_price: f64 = "positive",
    }

    struct CourtRules {
        spy_price: u32 = "whole",
        /// One month, and one more for each so much of the best adviser's strategy.
        spy_month_per: u32 = "count::<_, 1, 100>",
        envoy_price: u32 = "whole",
        alliance_months: u32 = "whole",
        purchase: u32 = "whole",
        markup: f64 = "factor",
    }

    struct ArmyRules {
        least_men: u32 = "count::<_, 1, 60_000>",
        most_men: u32 = "whole",
        chiefs_men: u32 = "whole",
        camp: f64 = "amount",
        town: f64 = "amount",
        each_wall: f64 = "amount",
        /// Of the fallen's equipment, for the winner.
        captured: f64 = "share",
        /// Of a routed army's survivors.
        scattered: f64 = "share",
        victory_morale: f64 = "factor",
        /// Of a fallen power's garrisons.
        surrendered: f64 = "share",
        /// Of each neighbour's garrison, which comes to a town that is attacked.
        relief: f64 = "share",
        /// Of each garrison in the rear, when it is gathered.
        gathered: f64 = "share",
        /// The months before men can march from a town that they have come to, or taken.
        after_moving: u32 = "percent",
        after_conquest: u32 = "percent",
    }

    /// Factors on a soldier's attack and health.
    struct MightRules {
        /// The army whose soldiers have their plain stats. Others go by the square root of their size.
        men: u32 = "count::<_, 1, 60_000>",
        /// At 0 and at 100.
        quality: [f64; 2] = "each_positive",
        command: [f64; 2] = "each_positive",
        deputy: [f64; 2] = "each_positive",
        experience: [f64; 2] = "each_positive",
        /// Added to defenders' health, for each level of walls.
        each_wall: f64 = "factor",
    }

    /// The unnamed 尉官, whose abilities are this share of his troops' quality.
    struct Captain { name_zh: String, name_en: String, ability: f64 = "share", strike: String }

    /// How governors, rivals and the adviser decide.
    struct Judgement {
        peace_months: u32 = "whole",
        /// The share by which the lead that it waits for falls each month.
        impatience: f64 = "share",
        /// Of the harvest, which upkeep may take.
        fed_share: f64 = "factor",
        coin_kept: u32 = "whole",
        /// The share of its people up to which a town levies.
        garrison: f64 = "share",
        /// Of a town's garrison and of a capital's, when the rest marches.
        left_behind: [f64; 2] = "each_positive",
        /// Of the strength of a garrison, for each level of walls.
        wall_worth: f64 = "factor",
        /// Of the men, for whom it stocks armour, horses and engines.
        fine_share: f64 = "share",
    }
}

impl CampaignRules {
    pub(super) fn read(reader: &Reader, warfare: Option<&Warfare>) -> Option<Self> {
        let rules: Self = reader.ron(FILE)?;
        reader.accept(FILE, rules.check(warfare?)).map(|()| rules)
    }

    /// The first character of its name. Rebels have none.
    pub fn sign_of(&self, power: usize) -> Option<char> {
        self.powers.get(power)?.name_zh.chars().next()
    }

    fn check(&self, warfare: &Warfare) -> Result<(), String> {
        let is_gear = |good: &Good| Good::GEAR.contains(good);
        let fault = if !self.grades.is_sorted_by(|a, b| a < b) || self.grades[5] > 100.0 {
            "expected grades that rise to at most 100"
        } else if self.kits.iter().any(|kit| {
            kit.needs.is_empty()
                || !kit.needs.iter().all(is_gear)
                || !kit.needs.is_sorted_by(|a, b| a < b)
        }) {
            "expected each kit to need some of Arms, Armour, Horses and Engines, once each and in that order"
        } else if self
            .powers
            .iter()
            .flat_map(|power| power.stock.keys())
            .any(|good| !is_gear(good) && ![Good::Coin, Good::Grain].contains(good))
        {
            "expected no men or boats in a power's stock"
        } else if ![self.armies.least_men, self.armies.most_men, self.armies.chiefs_men].is_sorted()
        {
            "expected least_men, most_men and chiefs_men to rise"
        } else if warfare.strikes.iter().all(|strike| strike.name_zh != self.captain.strike) {
            "captain: expected a strike that is a name_zh of strikes.csv"
        } else {
            return Ok(());
        };
        Err(fault.into())
    }
}
