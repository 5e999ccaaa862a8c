//! A battle's code brings back the same battle, or says why it cannot.

use std::{fs, path::Path, sync::Arc};

use crate::{
    battle::{Playable, Recording},
    bundled::tables,
    career::{
        CodeError, LONGEST_CODE, battle_code, battle_code::pack, open_code, throwaway_battle,
    },
    job::Job,
    record::{Action, BattleLog, Replay, StateHash, stored},
    tables::Tables,
};

fn short_battle() -> Recording {
    let mut battle = Recording::new(throwaway_battle(tables(), 60, 7));
    battle.apply(Action::Start).unwrap();
    (0..300).for_each(|_| _ = battle.step());
    battle.apply(Action::GiveUp).unwrap();
    battle
}

fn last_hash(tables: &Tables, pasted: &str) -> Result<StateHash, CodeError> {
    let player = open_code(tables, pasted)?.finish().map_err(|_| CodeError::OtherVersion)?;
    Ok(player.seek(player.last_tick()).finish().hash())
}

fn code_of_edited(edit: impl FnOnce(&mut BattleLog)) -> String {
    let battle = short_battle();
    let (snapshot, actions) = (battle.view().snapshot().clone(), battle.log().to_vec());
    let mut log = BattleLog::new(0, snapshot, actions, 300, battle.hash());
    edit(&mut log);
    pack(tables(), &stored::to_short_text(&log)).unwrap()
}

#[test]
fn a_battle_of_each_mode_comes_back_from_a_code_that_fits_in_a_chat_message() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let files = fs::read_dir(fixtures.join("first-release/replays")).unwrap();
    for path in
        files.map(|file| file.unwrap().path()).chain([fixtures.join("replay-expedition-v2.ron")])
    {
        let battle = Recording::replay_of(&Replay::load(&path).unwrap()).unwrap();
        let code = battle_code(tables(), &battle).unwrap();
        assert!(code.len() < 1900, "{}: {}", path.display(), code.len());
        assert_eq!(last_hash(tables(), &code), Ok(battle.hash()), "{}", path.display());
    }
}

#[test]
fn a_code_is_found_as_people_paste_it() {
    let battle = short_battle();
    let code = battle_code(tables(), &battle).unwrap();
    let (start, end) = code.split_at(70);
    for pasted in [
        format!("  {code}\r\n"),
        format!("{start}\n{end}"),
        format!("https://example.org/yizi/?lang=en#battle={code}"),
        format!("看这一战：https://example.org/#battle={code}。"),
        format!("Look (https://example.org/#battle={code}), I won"),
        format!("https://example.org/#battle={code} is my best"),
    ] {
        assert_eq!(last_hash(tables(), &pasted), Ok(battle.hash()), "{pasted}");
    }
}

#[test]
fn a_code_that_is_cut_short_or_mistyped_never_shows_another_battle() {
    let code = battle_code(tables(), &short_battle()).unwrap();
    // The first eight characters say which tables it is for. The last two may hold only zeros.
    for place in 8..code.len() - 2 {
        let other = if &code[place..=place] == "x" { "y" } else { "x" };
        let mistyped = format!("{}{other}{}", &code[..place], &code[place + 1..]);
        assert_eq!(last_hash(tables(), &code[..place]), Err(CodeError::Broken));
        assert_eq!(last_hash(tables(), &mistyped), Err(CodeError::Broken), "at {place}");
    }
    for pasted in ["", "hello", "你好", "https://example.org/"] {
        assert_eq!(last_hash(tables(), pasted), Err(CodeError::Broken));
    }
}

#[test]
fn a_code_from_other_tables_or_with_another_ending_is_of_another_version() {
    let mut other = Tables::bundled().unwrap();
    Arc::make_mut(&mut other.battle).shop.grain += 1;
    assert_eq!(last_hash(&other, &code_of_edited(|_| {})), Err(CodeError::OtherVersion));
    let code = code_of_edited(|log| log.hash.0 ^= 1);
    assert_eq!(last_hash(tables(), &code), Err(CodeError::OtherVersion));
}

#[test]
fn a_code_that_is_or_unpacks_too_large_or_runs_past_its_time_is_refused() {
    assert_eq!(last_hash(tables(), &"A".repeat(LONGEST_CODE + 1)), Err(CodeError::TooLong));
    let blanks = pack(tables(), &" ".repeat(1 << 20)).unwrap();
    assert_eq!(last_hash(tables(), &blanks), Err(CodeError::TooLong));
    let endless = code_of_edited(|log| log.tick = u32::MAX);
    assert_eq!(last_hash(tables(), &endless), Err(CodeError::Broken));
}
