//! A campaign's places, orders and news in words.

use crate::{
    client::localization::Localization,
    expedition::{Campaign, News, Order, OrderEffect, OrderError, PLAYER, Troops, Work},
    tables::{Tables, expedition::Good},
};

pub(super) struct CampaignWording<'a> {
    pub words: &'a Localization,
    pub tables: &'a Tables,
    pub campaign: &'a Campaign,
}

impl CampaignWording<'_> {
    pub fn place(&self, at: usize) -> &str {
        let site = &self.campaign.commanderies[at].site;
        self.words.named(&site.name_zh, &site.name_en)
    }

    pub fn power(&self, power: usize) -> String {
        let rules = self.tables.expedition.rules.powers.get(power);
        rules.map_or_else(
            || self.words.get("rebels"),
            |own| self.words.named(&own.name_zh, &own.name_en).into(),
        )
    }

    pub fn count(&self, amount: u64) -> String {
        self.words.amount(amount as f64)
    }

    pub fn signed(&self, amount: i64) -> String {
        format!("{}{}", if amount < 0 { '−' } else { '+' }, self.count(amount.unsigned_abs()))
    }

    /// To the nearest thousand, as a glimpse tells it.
    pub fn roughly(&self, men: u64) -> String {
        self.words.with(
            "about-so-many",
            &[("men", &self.count(((men + 500) / 1000 * 1000).max(men.min(500))))],
        )
    }

    pub fn date(&self, months_passed: u32) -> String {
        let (year, month) = self.campaign.date(self.tables, months_passed);
        self.words.with("date", &[("year", &year), ("month", &month)])
    }

    pub fn treasury(&self) -> String {
        let (granary, coin) = (
            self.campaign.granary(self.tables, PLAYER),
            self.campaign.powers[PLAYER].store[Good::Coin],
        );
        self.words.with(
            "treasury",
            &[
                ("coin", &self.count(coin)),
                ("total", &self.count(granary.total)),
                ("upkeep", &self.count(granary.upkeep)),
                ("surplus", &self.signed(granary.surplus).trim_start_matches('+')),
            ],
        )
    }

    pub fn troops(&self, troops: &Troops) -> String {
        let grade = self.words.choice("grade", troops.grade(&self.tables.expedition.rules));
        let rank = self.tables.warfare.rank_at(troops.experience as u32).rank;
        self.words.with(
            "troops",
            &[
                ("men", &self.count(troops.men())),
                ("grade", &grade),
                ("morale", &troops.morale.floor()),
                ("rank", &rank),
            ],
        )
    }

    pub fn order(&self, order: Order) -> String {
        let words = self.words;
        match order {
            Order::Work(_, Work::Make(good)) => {
                words.with("work-Make", &[("good", &words.choice("good", good))])
            }
            Order::Work(_, work) => words.choice("work", work),
            Order::Reward(_) => words.get("order-Reward"),
            Order::Gather(_) => words.get("order-Gather"),
            Order::Govern { at, .. } => words.with(
                "order-Govern",
                &[(
                    "province",
                    &words.choice("province", self.campaign.commanderies[at].site.province),
                )],
            ),
            Order::March(march) => words.with(
                "order-March",
                &[("from", &self.place(march.from)), ("to", &self.place(march.to))],
            ),
            Order::Withdraw(at) => words.with("order-Withdraw", &[("place", &self.place(at))]),
            Order::Spy(_) => words.get("order-Spy"),
            Order::BuyGrain => words.get("order-BuyGrain"),
            Order::SellGrain => words.get("order-SellGrain"),
            Order::Ally { power } => words.with("order-Ally", &[("power", &self.power(power))]),
            Order::Purchase { power, good } => words.with(
                "order-Purchase",
                &[("power", &self.power(power)), ("good", &words.choice("good", good))],
            ),
        }
    }

    /// Its cost and effect, or why it cannot be given.
    pub fn forecast(&self, order: Order) -> Result<String, String> {
        let (words, rules) = (self.words, &self.tables.expedition.rules);
        let changes = self
            .campaign
            .forecast(self.tables, PLAYER, order)
            .map_err(|obstacle| self.obstacle(obstacle))?;
        let changes = changes.into_iter().map(|change| match change {
            OrderEffect::Good(good, by) => {
                format!("{} {}", words.choice("good", good), self.signed(by))
            }
            OrderEffect::Figure(name, [was, is]) => format!(
                "{} {}→{}",
                words.get(&format!("figure-{name}")),
                words.amount(was),
                words.amount(is)
            ),
        });
        let also = match order {
            Order::Work(_, Work::Invent) => Some(words.get("then-Invent")),
            Order::Gather(_) => Some(words.get("then-Gather")),
            Order::Withdraw(_) => Some(words.get("then-Withdraw")),
            Order::Spy(_) => Some(
                words.with("then-Spy", &[("months", &self.campaign.spy_stay(self.tables, PLAYER))]),
            ),
            Order::Ally { .. } => {
                Some(words.with("then-Ally", &[("months", &rules.court.alliance_months)]))
            }
            _ => None,
        };
        Ok(changes.chain(also).collect::<Vec<_>>().join(" · "))
    }

    pub fn obstacle(&self, obstacle: OrderError) -> String {
        let words = self.words;
        let counted = |kind: &str, number: u32| {
            words.with(&format!("obstacle-{kind}"), &[("number", &number)])
        };
        match obstacle {
            OrderError::Lacks { good, short } => words.with(
                "obstacle-Lacks",
                &[("good", &words.choice("good", good)), ("short", &self.count(short))],
            ),
            OrderError::NeedsFeature(feature) => words
                .with("obstacle-NeedsFeature", &[("feature", &words.choice("feature", feature))]),
            OrderError::NeedsTrade(number) => counted("NeedsTrade", number),
            OrderError::NeedsStrategy(number) => counted("NeedsStrategy", number),
            OrderError::TooFew(number) => counted("TooFew", number),
            OrderError::TooMany(number) => counted("TooMany", number),
            OrderError::Settling(number) => counted("Settling", number),
            other => words.choice("obstacle", other),
        }
    }

    pub fn news(&self, news: News) -> String {
        let words = self.words;
        match news {
            News::Battle { at, powers, lost, taken } => words.with(
                match taken {
                    Some(true) => "news-taken",
                    Some(false) => "news-held",
                    None => "news-undecided",
                },
                &[
                    ("place", &self.place(at)),
                    ("attacker", &self.power(powers[0])),
                    ("defender", &self.power(powers[1])),
                    ("attackers", &self.count(lost[0])),
                    ("defenders", &self.count(lost[1])),
                ],
            ),
            News::Fell { power, to } => words
                .with("news-fell", &[("power", &self.power(power)), ("victor", &self.power(to))]),
            News::Revolt { at, .. } => words.with("news-revolt", &[("place", &self.place(at))]),
            News::Famine { .. } => words.get("news-famine"),
            News::Drifted { at, to } => words.with(
                "news-drifted",
                &[("place", &self.place(at)), ("temper", &words.choice("temper", to))],
            ),
            News::AllianceEnded { power } => {
                words.with("news-alliance", &[("power", &self.power(power))])
            }
        }
    }
}
