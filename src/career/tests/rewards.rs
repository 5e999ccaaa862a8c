//! The gold, score and tokens that a result pays.

use super::support::*;
use crate::{
    battle::Playable,
    profile::{BattleKind, Denied, Reward, Settlement},
    record::Action,
};

#[test]
fn a_win_pays_the_stages_reward_and_25_score() {
    let (mut career, gold) = (career_at(8), reward_of(8));
    let paid = Settlement {
        kind: BattleKind::Ranked,
        gold,
        tokens: 0,
        score: [0, 25],
        legacy: false,
        experience: 0,
        insight: 0,
        opened: Vec::new(),
    };
    assert_eq!(win(&mut career, &noon()), paid);
    assert_eq!(assets(&career), (gold, 8, 0, 25, 25));
}

#[test]
fn a_loss_pays_half_at_90_s_and_all_at_180_s_or_300_s() {
    for (seconds, gold) in [(90, reward_of(9) / 2), (180, reward_of(9)), (300, reward_of(9))] {
        let mut career = career_at(9);
        assert_eq!(lose(&mut career, &noon(), seconds).gold, gold);
        assert_eq!(assets(&career), (gold, 8, 0, 0, 25));
    }
}

#[test]
fn a_loss_or_giving_up_takes_20_score_down_to_0() {
    let mut career = career_at(8);
    career.profile.score = 45;
    assert_eq!(lose(&mut career, &noon(), 10).score, [45, 25]);
    assert_eq!(give_up(&mut career, &noon()).score, [25, 5]);
    assert_eq!(lose(&mut career, &noon(), 10).score, [5, 0]);
}

#[test]
fn giving_up_pays_nothing_and_refunds_no_stamina_however_long_it_lasted() {
    let mut career = career_at(30);
    let mut battle = career.begin(BattleKind::Ranked, &noon()).unwrap();
    play_to(&mut career, &mut battle, 300);
    battle.apply(Action::GiveUp).unwrap();
    assert!(!battle.outcome().unwrap().roads.is_empty());
    career.settle(&mut battle).unwrap();
    assert_eq!(assets(&career), (0, 29, 0, 0, 25));
}

#[test]
fn an_unfinished_battle_pays_nothing_and_stays_pending() {
    let mut career = career_at(30);
    let mut battle = career.begin(BattleKind::Ranked, &noon()).unwrap();
    play_to(&mut career, &mut battle, 100);
    assert_eq!(career.settle(&mut battle), None);
    assert_eq!(assets(&career), (0, 29, 0, 0, 25));
    assert!(career.profile().pending.is_some());
}

#[test]
fn a_loss_pays_nothing_in_the_four_tutorial_stages() {
    for stage in 1..=5 {
        let gold = if stage == 5 { reward_of(5) / 2 } else { 0 };
        assert_eq!(lose(&mut career_at(stage), &noon(), 90).gold, gold, "stage {stage}");
    }
}

#[test]
fn a_loss_with_no_soldier_made_pays_nothing_and_offers_no_doubling() {
    let mut career = career_at(8);
    let mut battle = career.begin(BattleKind::Ranked, &noon()).unwrap();
    battle.apply(Action::Start).unwrap();
    run_out(&mut battle);
    career.settle(&mut battle).unwrap();
    assert_eq!(assets(&career), (0, 7, 0, 0, 25));
    assert_eq!(career.request_video(Reward::Double, &noon()), Err(Denied::NoVideoHere));
}

#[test]
fn a_result_is_settled_once() {
    let mut career = career_at(5);
    let mut battle = won(&career.begin(BattleKind::Ranked, &noon()).unwrap());
    career.settle(&mut battle).unwrap();
    assert_eq!(career.settle(&mut battle), None);
    assert_eq!(assets(&career), (reward_of(5), 5, 1, 25, 25));
}

#[test]
fn a_settled_result_does_not_settle_the_next_battle() {
    let mut career = career_at(5);
    let mut battle = won(&career.begin(BattleKind::Ranked, &noon()).unwrap());
    career.settle(&mut battle).unwrap();
    let next = career.begin(BattleKind::Ranked, &noon()).unwrap();
    career.keep(&mut battle, true);
    assert_eq!(career.settle(&mut battle), None);
    assert_eq!(assets(&career), (reward_of(5), 5, 1, 25, 20));
    assert_eq!(career.resume().unwrap().hash(), next.hash());
}

#[test]
fn wins_pay_a_token_at_5_10_15_20_and_every_third_after() {
    let mut career = career_at(1);
    let paying: Vec<_> = (1..=33)
        .flat_map(|wins| {
            // Keeps the score from paying too.
            career.profile.score = 0;
            vec![wins; win(&mut career, &after(wins * HOUR)).tokens as usize]
        })
        .collect();
    assert_eq!(paying, [5, 10, 15, 20, 23, 26, 29, 32]);
    assert_eq!(career.profile().tokens, 8);
}

#[test]
fn each_500_of_score_pays_two_tokens_the_first_time_only() {
    for (score, best, tokens) in
        [(474, 474, 0), (475, 475, 2), (490, 500, 0), (990, 999, 2), (490, 999, 0), (5490, 5490, 2)]
    {
        let mut career = career_at(7);
        (career.profile.score, career.profile.best_score) = (score, best);
        assert_eq!(win(&mut career, &noon()).tokens, tokens, "score {score}, best {best}");
    }
}

#[test]
fn falling_below_500_and_climbing_back_pays_no_more_tokens() {
    let mut career = career_at(6);
    (career.profile.score, career.profile.best_score) = (480, 480);
    win(&mut career, &noon());
    assert_eq!(give_up(&mut career, &noon()).score, [505, 485]);
    win(&mut career, &noon());
    assert_eq!((career.profile().score, career.profile().tokens), (510, 2));
}
