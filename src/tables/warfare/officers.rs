//! `officers.csv`: who leads an army on the field.

use std::cmp::Reverse;

use super::Strike;
use crate::tables::{bounds::*, choice, numbers, reader::Reader, sheet::Sheet};

pub(crate) const FILE: &str = "officers.csv";
pub(crate) const COLUMNS: [&str; 9] = [
    "name_zh",
    "name_en",
    "power",
    "command",
    "strategy",
    "prowess",
    "experience",
    "skills",
    "strike",
];
const MOST_OFFICERS: usize = 250;

choice!(
    /// Five each of 统御, 兵谋, 武艺 and 经验. A skirmish heeds only 侦察 and 阵势.
    Skill {
        Inspire "inspire" "鼓舞", Scout "scout" "侦察", Swift "swift" "快速", Steady "steady" "阵势", Stealth "stealth" "隐蔽",
        Fire "fire" "火攻", Flood "flood" "水攻", Rumour "rumour" "伪报", Counterplot "counterplot" "反间", Restore "restore" "回复",
        Duellist "duellist" "单挑", Taunt "taunt" "挑衅", Assault "assault" "突击", Breach "breach" "破坏", Builder "builder" "修筑",
        Foot "foot" "步战", Cavalry "cavalry" "马军", Missiles "missiles" "矢石", Naval "naval" "水战", Insight "insight" "洞察",
    }
);

numbers! {
    struct Officer {
        name_zh: String,
        name_en: String,
        /// Whom he serves; 0 is the player.
        power: u32 = "count::<_, 0, 3>",
        /// 统御, 兵谋, 武艺 and 经验.
        command: u32 = "count::<_, 1, 100>",
        strategy: u32 = "count::<_, 1, 100>",
        prowess: u32 = "count::<_, 1, 100>",
        experience: u32 = "count::<_, 1, 100>",
        skills: Vec<Skill>,
        strike: Strike,
    }
}

/// The strongest fighter first, whatever the rows' order.
pub(super) fn read(reader: &Reader, strikes: Option<&[Strike]>) -> Option<Vec<Officer>> {
    let rows = Sheet::open(reader, FILE, &COLUMNS)?.keyed("name_zh", |row| {
        let (name_zh, name_en, power) =
            (row.name("name_zh"), row.name("name_en"), row.whole("power", 0..=3));
        let [command, strategy, prowess, experience] =
            [3, 4, 5, 6].map(|at| row.whole(COLUMNS[at], 1..=100));
        let (skills, strike) = (
            row.several("skills"),
            strikes?.iter().find(|strike| strike.name_zh == row.text("strike")),
        );
        if strike.is_none() {
            row.reject("strike", "a name_zh of strikes.csv");
        }
        let strike = strike?.clone();
        Some((
            name_zh.clone(),
            Officer {
                name_zh,
                name_en,
                power,
                command,
                strategy,
                prowess,
                experience,
                skills,
                strike,
            },
        ))
    });
    let mut officers: Vec<_> = strikes.map(|_| rows.into_values().collect())?;
    officers.sort_by_key(|officer| (officer.power, Reverse(officer.prowess)));
    reader.accept(
        FILE,
        match officers.first() {
            _ if officers.len() > MOST_OFFICERS => {
                Err(format!("has more than the limit of {MOST_OFFICERS} officers"))
            }
            Some(Officer { power: 0, .. }) => Ok(officers),
            _ => Err("expected an officer of power 0, the player's".into()),
        },
    )
}
