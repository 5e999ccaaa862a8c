//! `expedition.ron`: the rules of a campaign's months.

use std::collections::BTreeMap;

use serde::Serialize;

pub(crate) use super::economy::{CourtRules, GrainRules, LandRules, UnrestRules, WorkRules};
pub(crate) use super::military::{ArmyRules, Captain, MightRules, RequiredGoods, TroopRules};
use super::{Good, POWERS};
use crate::tables::{
    bounds::*,
    reader::Reader,
    schema::{Table, constants},
    warfare::{Grade, Warfare, skirmish::Pay},
};

pub(crate) const FILE: &str = "expedition.ron";

pub(crate) const TABLE: Table =
    Table::ron::<CampaignRules>(FILE, ["The rules of an expedition's months.", "征战每月的规则。"]);

constants! {
    #[derive(Serialize)]
    struct CampaignRules {
        first_year: u32 [TO_60_000], "The year in which it begins." "开始的年份。";
        first_month: u32 [1, 12], "The month in which it begins." "开始的月份。";
        harvest_month: u32 [1, 12], "The month of the harvest." "秋收的月份。";
        adviser_months: u32 [TO_60_000] as Months, "How long the adviser teaches." "军师教学的月数。";
        powers: [PowerRules; POWERS], "The powers, with the player's first." "各势力，玩家在最前。";
        start: Start, "How each commandery starts." "各郡的初始状态。";
        grades: [f64; 6] [POSITIVE],
            "The training at which 丁, 丙, 次乙, 乙, 次甲 and 甲 begin, rising to at most 100."
            "丁、丙、次乙、乙、次甲、甲所需的训练度，须递增且不超过 100。";
        tempers: [TemperRules; 3], "The tempers 强悍, 平实 and 柔和." "强悍、平实、柔和三种民风。";
        drift: Drift,
            "How tempers change: farming pulls toward 平实, and trade toward 柔和."
            "民风如何变化：农业趋向平实，商业趋向柔和。";
        kits: [RequiredGoods; 5],
            "The equipment of standard, mobile, heavy, rattan and siege armies."
            "标准、机动、重装、藤甲、战具部队的装备。";
        land: LandRules, "Taxes, harvests and growth." "税收、收成与增长。";
        unrest: UnrestRules, "What raises and calms unrest." "民怨的增减。";
        troops: TroopRules, "Levies, drill and morale." "征兵、训练与士气。";
        works: WorkRules, "Development, walls and invention." "开发、城防与发明。";
        grain: GrainRules, "Upkeep, transport and the market." "军粮、运输与粮市。";
        court: CourtRules, "Spies, envoys and purchases." "细作、使者与采买。";
        armies: ArmyRules, "Armies' sizes, and what follows a battle." "军队的规模与战后处理。";
        might: MightRules, "The factors on a soldier's attack and health." "士兵攻击与生命的系数。";
        captain: Captain, "The unnamed officer who fills an empty post." "填补空缺的无名将领。";
        judgement: Judgement, "How governors, rivals and the adviser decide." "太守、对手与军师如何决策。";
        insight: Pay as Insight, "What a battle pays." "每场战斗所得的心得。";
        victory_insight: u32 [TO_60_000] as Insight, "What winning the expedition pays." "赢得征战所得的心得。";
    }

    #[derive(Serialize)]
    struct PowerRules {
        name_zh: String, "Its Chinese name, whose first character is on its flag." "中文名，首字写在旗上。";
        name_en: String, "Its English name." "英文名。";
        allied: u32 [TO_60_000] as Months, "How long it starts as the player's ally." "开局与玩家结盟的月数。";
        boldness: f64 [POSITIVE] as Factor, "The lead in strength at which it attacks." "实力达到对方多少倍时进攻。";
        stock: BTreeMap<Good, u32>,
            "What it starts with. Men and boats cannot be listed." "初始库存。不可填兵员与船只。";
    }

    #[derive(Serialize)]
    struct Start {
        garrison: f64 [SHARE] as Share,
            "The garrison as a share of the people, doubled in a capital." "守军占人口的比例，都城加倍。";
        training: f64 [TO_100], "The garrison's training." "守军的训练度。";
        morale: f64 [TO_100] as Morale, "Its morale." "守军的士气。";
        walls: u32 [TO_100] as Levels, "The walls of a town." "城防等级。";
        capital_walls: u32 [TO_100] as Levels, "The walls of a capital." "都城的城防等级。";
        sampans: u32 [TO_60_000] as Men, "The sampans in each commandery on a river." "每个沿河郡的板舢。";
    }

    #[derive(Serialize)]
    struct TemperRules {
        recruits: Grade, "The grade of its recruits." "新兵的战力。";
        all: Grade, "The highest grade of troops who are all of this temper." "全为此民风的部队的最高战力。";
        majority: [Grade; 2],
            "The same for over half: with more 强悍 than 柔和, and otherwise."
            "过半时的最高战力：强悍多于柔和时，及其他情况。";
        plurality: [Grade; 2],
            "The same for more than of either other temper." "多于另两种民风时的最高战力，两项同上。";
        yields: f64 [TO_100] as Factor, "The factor on coin and grain." "钱粮产出的系数。";
        revolts_at: f64 [POSITIVE], "The unrest at which it revolts." "民怨达到此数即叛乱。";
    }

    #[derive(Serialize)]
    struct Drift {
        rate: f64 [SHARE] as Share,
            "How far a temper's hold moves toward its pull each month." "民风每月向其引力靠近的比例。";
        each_neighbour: f64 [TO_100], "Each neighbour's pull toward its own temper." "每个邻郡对自身民风的引力。";
        rough_land: f64 [TO_100], "The pull of forest, hill or pass toward 强悍." "森林、山坡、关隘对强悍的引力。";
    }

    #[derive(Serialize)]
    struct Judgement {
        peace_months: u32 [TO_60_000] as Months, "How long the rivals wait before any attack." "对手开局多久不进攻。";
        impatience: f64 [SHARE] as Share,
            "How much the lead that a rival waits for falls each month." "对手进攻所需的优势每月下降的比例。";
        fed_share: f64 [TO_100] as Share, "How much of the harvest upkeep may take." "口粮最多可占收成的比例。";
        coin_kept: u32 [TO_60_000] as Coin, "What a power keeps in reserve." "势力留作储备的钱。";
        garrison: f64 [SHARE] as Share, "A town levies up to this share of its people." "征兵到人口的此比例为止。";
        left_behind: [f64; 2] [POSITIVE] as Share,
            "What stays when the rest marches: in a town, and in a capital." "出征时留守的比例：普通城池，及都城。";
        wall_worth: f64 [TO_100] as Share,
            "What each level of walls adds to a garrison's reckoned strength." "估算守军实力时每级城防的加成。";
        fine_share: f64 [SHARE] as Share,
            "For how many of its men a power stocks armour, horses and engines."
            "为多少比例的兵员储备重装、马匹与战具。";
    }
}

impl CampaignRules {
    pub(super) fn read(reader: &Reader, warfare: Option<&Warfare>) -> Option<Self> {
        let rules: Self = reader.ron(FILE)?;
        reader.ok_or_report(FILE, rules.check(warfare?)).map(|()| rules)
    }

    /// A power's flag bears the first character of its name. Rebels have none.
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
