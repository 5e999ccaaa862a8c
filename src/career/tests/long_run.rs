//! A model player's first 60 wins, against a ledger that knows only the rules and the tables' rows.

use super::{disks::TestDisk, support::*};
use crate::{
    battle::Recording,
    bundled::tables,
    career::Career,
    profile::{BattleKind, Course, Denied, Reward},
};

#[derive(Debug, Default)]
struct Ledger {
    battles: u32,
    wins: u32,
    score: u32,
    best_score: u32,
    gold_earned: u64,
    gold_spent: u64,
    tokens_earned: u32,
    tokens_spent: u32,
    levels_bought: [u32; 4],
}

impl Ledger {
    /// Returns the battle's gold.
    fn enter(&mut self, battle: &Recording) -> u64 {
        let (outcome, stage) = (battle.outcome().unwrap(), self.wins + 1);
        self.battles += 1;
        let gold = if outcome.won() {
            (self.wins, self.score) = (stage, self.score + 25);
            let pays = if stage <= 20 { stage % 5 } else { (stage - 20) % 3 } == 0;
            let crosses = self.score / 500 > self.best_score / 500;
            self.tokens_earned += u32::from(pays) + 2 * u32::from(crosses);
            self.best_score = self.best_score.max(self.score);
            reward_of(stage)
        } else {
            self.score = self.score.saturating_sub(20);
            let paid = stage > 4 && outcome.roads.iter().any(|road| road.made > 0);
            let ticks = if paid { battle.view().tick().min(180 * 20) } else { 0 };
            reward_of(stage) * u64::from(ticks) / (180 * 20)
        };
        self.gold_earned += gold;
        gold
    }

    /// Buys the lowest track for as long as the ledger says that there is gold.
    fn train(&mut self, career: &mut Career) {
        while self.wins > 0 {
            let track = (0..4).min_by_key(|&track| self.levels_bought[track]).unwrap();
            let cost = tables().training.row(1 + self.levels_bought[track]).costs[track].unwrap();
            if self.gold_spent + cost > self.gold_earned {
                return assert_eq!(career.train(Course::Track(track)), Err(Denied::NoGold));
            }
            career.train(Course::Track(track)).unwrap();
            self.gold_spent += cost;
            self.levels_bought[track] += 1;
        }
    }

    fn check(&self, career: &Career) {
        let profile = career.profile();
        assert_eq!(profile.gold, self.gold_earned - self.gold_spent, "{self:?}");
        assert_eq!(profile.tokens, self.tokens_earned - self.tokens_spent, "{self:?}");
        assert_eq!((profile.wins(), profile.score), (self.wins, self.score), "{self:?}");
        assert_eq!(profile.levels, self.levels_bought.map(|bought| bought + 1));
    }
}

#[test]
fn gold_tokens_and_score_add_up_over_a_model_players_first_60_wins() {
    let (disk, mut ledger) = (TestDisk::default(), Ledger::default());
    let (mut seconds, mut charged) = (0, 0);
    while ledger.wins < 60 {
        assert!(ledger.battles < 300, "stuck: {ledger:?}");
        let mut career = disk.launch();
        charged += i64::from(ledger.wins >= 4);
        let mut battle = loop {
            match career.begin(BattleKind::Ranked, &after(seconds)) {
                Ok(battle) => break battle,
                Err(Denied::NoStamina) => seconds += 5 * MINUTE,
                Err(Denied::FreeGeneralFirst) if ledger.wins == 50 => {
                    career.recruit_free().unwrap();
                }
                Err(denied) => panic!("{denied:?}: {ledger:?}"),
            }
        };
        // Full stamina pays for six battles, and each later one takes 25 minutes.
        assert_eq!(seconds, (charged - 6).max(0) * 25 * MINUTE);
        play_to(&mut career, &mut battle, u32::MAX);
        let gold = ledger.enter(&battle);
        assert_eq!(career.settle(&mut battle).unwrap().gold, gold, "{ledger:?}");
        if gold > 0 && ledger.battles.is_multiple_of(12) {
            watch(&mut career, Reward::Double, &after(seconds)).unwrap();
            ledger.gold_earned += gold;
        }
        ledger.train(&mut career);
        if ledger.wins > 50 && ledger.tokens_earned - ledger.tokens_spent >= 10 {
            assert_eq!(career.draw(10).unwrap().len(), 10);
            ledger.tokens_spent += 10;
        }
        ledger.check(&career);
    }
    ledger.check(&disk.launch());
    // Four tokens to win 20, and thirteen for wins 23 to 59.
    assert_eq!(ledger.tokens_earned, 4 + 13 + ledger.best_score / 500 * 2);
    println!("{ledger:?}");
}
