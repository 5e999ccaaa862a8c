//! A campaign's places, orders and news in words.

use crate::{
    client::text::{Localization, key, key_of},
    expedition::{Campaign, News, Order, OrderEffect, OrderError, PLAYER, Troops, Work},
    tables::{Tables, expedition::Good},
};

pub(super) struct CampaignWording<'a> {
    pub words: &'a Localization,
    pub tables: &'a Tables,
    pub campaign: &'a Campaign,
}

/// What an order would cost and do.
pub(super) struct Forecast {
    pub changes: Vec<OrderEffect>,
    /// What no number says.
    pub also: Option<String>,
}

impl CampaignWording<'_> {
    pub fn place(&self, at: usize) -> &str {
        let site = &self.campaign.commanderies[at].site;
        self.words.named(&site.name_zh, &site.name_en)
    }

    pub fn power(&self, power: usize) -> String {
        let rules = self.tables.expedition.rules.powers.get(power);
        rules.map_or_else(
            || self.words.get(key!("rebels")),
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
            key!("about-so-many"),
            &[("men", &self.count(((men + 500) / 1000 * 1000).max(men.min(500))))],
        )
    }

    pub fn date(&self, months_passed: u32) -> String {
        let (year, month) = self.campaign.date(self.tables, months_passed);
        self.words.with(key!("date"), &[("year", &year), ("month", &month)])
    }

    pub fn treasury(&self) -> String {
        let (granary, coin) = (
            self.campaign.granary(self.tables, PLAYER),
            self.campaign.powers[PLAYER].store[Good::Coin],
        );
        self.words.with(
            key!("treasury"),
            &[
                ("coin", &self.count(coin)),
                ("total", &self.count(granary.total)),
                ("upkeep", &self.count(granary.upkeep)),
                ("surplus", &self.signed(granary.surplus).trim_start_matches('+')),
            ],
        )
    }

    pub fn troops(&self, troops: &Troops) -> String {
        let grade = self.words.get(key_of::grade(troops.grade(&self.tables.expedition.rules)));
        let rank = self.tables.warfare.rank_at(troops.experience as u32).rank;
        self.words.with(
            key!("troops"),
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
                words.with(key!("work-Make"), &[("good", &words.get(key_of::good(good)))])
            }
            Order::Work(_, work) => words.get(key_of::work(work)),
            Order::Reward(_) => words.get(key!("order-Reward")),
            Order::Gather(_) => words.get(key!("order-Gather")),
            Order::Govern { at, .. } => words.with(
                key!("order-Govern"),
                &[(
                    "province",
                    &words.get(key_of::province(self.campaign.commanderies[at].site.province)),
                )],
            ),
            Order::March(march) => words.with(
                key!("order-March"),
                &[("from", &self.place(march.from)), ("to", &self.place(march.to))],
            ),
            Order::Withdraw(at) => {
                words.with(key!("order-Withdraw"), &[("place", &self.place(at))])
            }
            Order::Spy(_) => words.get(key!("order-Spy")),
            Order::BuyGrain => words.get(key!("order-BuyGrain")),
            Order::SellGrain => words.get(key!("order-SellGrain")),
            Order::Ally { power } => {
                words.with(key!("order-Ally"), &[("power", &self.power(power))])
            }
            Order::Purchase { power, good } => words.with(
                key!("order-Purchase"),
                &[("power", &self.power(power)), ("good", &words.get(key_of::good(good)))],
            ),
        }
    }

    /// Its cost and effect, or why it cannot be given.
    pub fn forecast(&self, order: Order) -> Result<Forecast, String> {
        let (words, rules) = (self.words, &self.tables.expedition.rules);
        let changes = self
            .campaign
            .forecast(self.tables, PLAYER, order)
            .map_err(|obstacle| self.obstacle(obstacle))?;

        let also = match order {
            Order::Work(_, Work::Invent) => Some(words.get(key!("then-Invent"))),
            Order::Gather(_) => Some(words.get(key!("then-Gather"))),
            Order::Withdraw(_) => Some(words.get(key!("then-Withdraw"))),
            Order::Spy(_) => Some(words.with(
                key!("then-Spy"),
                &[("months", &self.campaign.spy_stay(self.tables, PLAYER))],
            )),
            Order::Ally { .. } => {
                Some(words.with(key!("then-Ally"), &[("months", &rules.court.alliance_months)]))
            }
            _ => None,
        };
        Ok(Forecast { changes, also })
    }

    /// The name of what an order changes, and by how much.
    pub fn change(&self, change: OrderEffect) -> [String; 2] {
        let words = self.words;
        match change {
            OrderEffect::Good(good, by) => [words.get(key_of::good(good)), self.signed(by)],
            OrderEffect::Stat(stat, [was, is]) => [
                words.get(key_of::figure(stat)),
                format!("{}→{}", words.amount(was), words.amount(is)),
            ],
        }
    }

    /// For the small print of a main button.
    pub fn in_a_line(&self, forecast: &Forecast) -> String {
        let changes = forecast.changes.iter().map(|&change| self.change(change).join(" "));
        Vec::from_iter(changes.chain(forecast.also.clone())).join("  ")
    }

    pub fn obstacle(&self, obstacle: OrderError) -> String {
        let words = self.words;
        let key = key_of::obstacle(obstacle);
        match obstacle {
            OrderError::Lacks { good, short } => words.with(
                key,
                &[("good", &words.get(key_of::good(good))), ("short", &self.count(short))],
            ),
            OrderError::NeedsFeature(feature) => {
                words.with(key, &[("feature", &words.get(key_of::feature(feature)))])
            }
            OrderError::NeedsTrade(number)
            | OrderError::NeedsStrategy(number)
            | OrderError::TooFew(number)
            | OrderError::TooMany(number)
            | OrderError::Settling(number) => words.with(key, &[("number", &number)]),
            _ => words.get(key),
        }
    }

    pub fn news(&self, news: News) -> String {
        let words = self.words;
        match news {
            News::Battle { at, powers, lost, taken } => words.with(
                match taken {
                    Some(true) => key!("news-taken"),
                    Some(false) => key!("news-held"),
                    None => key!("news-undecided"),
                },
                &[
                    ("place", &self.place(at)),
                    ("attacker", &self.power(powers[0])),
                    ("defender", &self.power(powers[1])),
                    ("attackers", &self.count(lost[0])),
                    ("defenders", &self.count(lost[1])),
                ],
            ),
            News::Fell { power, to } => words.with(
                key!("news-fell"),
                &[("power", &self.power(power)), ("victor", &self.power(to))],
            ),
            News::Revolt { at, .. } => {
                words.with(key!("news-revolt"), &[("place", &self.place(at))])
            }
            News::Famine { .. } => words.get(key!("news-famine")),
            News::Drifted { at, to } => words.with(
                key!("news-drifted"),
                &[("place", &self.place(at)), ("temper", &words.get(key_of::temper(to)))],
            ),
            News::AllianceEnded { power } => {
                words.with(key!("news-alliance"), &[("power", &self.power(power))])
            }
        }
    }
}
