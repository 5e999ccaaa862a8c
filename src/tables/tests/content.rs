//! Characters, combinations and generals as rows, and the first release's tables, which had none.

use std::fs;

use super::{names::GUAN_YU, support::Folder};
use crate::{
    rules::build::Build,
    tables::{
        glyph::Glyph,
        traits::{Effect, Trigger},
    },
};

#[test]
fn a_bad_row_is_refused_with_its_file_and_cause() {
    let faults = [
        ("generals.csv", "Guan Yu", "Guanyu", "two words"),
        ("generals.csv", "jade\n", "jade\n诸葛亮,Zhuge Liang,5,ink\n", "two Chinese characters"),
        ("generals.csv", "4,jade", "4,green", "one of vermilion"),
        ("combinations.csv", "2,骑弓", "2,骑枪", "two different characters of characters.csv"),
        ("characters.csv", "将,Rank,5\n", "", "missing a row for name_zh 将"),
        ("characters.csv", "Rank,5\n", "Rank,5\n山,Hill,6\n", "which maps and cards use"),
        ("career.ron", "\"赵云\"", "\"吕布\"", "a general of generals.csv"),
        ("battle.ron", "'骑': 1", "'骑': 1, '枪': 1", "found \"枪\", expected one of"),
        ("battle.ron", "'骑': 1", "'骑': 1, '关': 1", "found 关 in basic_weights"),
    ];
    for (file, old, new, words) in faults {
        let problem = Folder::small().replacing(file, old, new).only_problem();
        assert!(problem.file == file && problem.message.contains(words), "{problem}");
    }
}

#[test]
fn a_new_general_needs_his_row_of_identities() {
    let problem = Folder::small()
        .replacing("generals.csv", "jade\n", "jade\n马超,Ma Chao,5,ink\n")
        .only_problem();
    assert_eq!(
        problem.to_string(),
        "identities.csv, column identity: missing a row for identity 马超"
    );
}

#[test]
fn sorting_the_rows_changes_nothing() {
    let mut sorted = Folder::small();
    for file in ["characters.csv", "combinations.csv", "generals.csv", "traits.csv"] {
        let text = sorted.text(file);
        let mut lines: Vec<_> = text.lines().collect();
        lines[2..].reverse();
        sorted = sorted.with(file, lines.join("\n"));
    }
    assert_eq!(sorted.read().unwrap().content, Folder::small().read().unwrap().content);
}

#[test]
fn a_new_character_combines_and_two_generals_can_share_a_surname() {
    let stats = ",2,0,0,1,0,220,close,none\n";
    let identities = Folder::small().text("identities.csv") + "枪骑" + stats + "关平" + stats;
    let folder = Folder::small()
        .replacing("characters.csv", "Rank,5\n", "Rank,5\n枪,Spear,6\n")
        .replacing("combinations.csv", "骑弓\n", "骑弓\n枪骑,Lancer,3,枪骑\n")
        .replacing("generals.csv", "jade\n", "jade\n关平,Guan Ping,5,ink\n")
        .with("identities.csv", identities);
    let content = folder.read().unwrap().content;
    let made = ["骑枪", "平关羽", "关枪羽平"].map(|spelling| {
        let build = Build::spelled(&content, &spelling.parse().unwrap());
        (build.identity().to_string(), build.command(), build.layers(Glyph::of('枪')))
    });
    assert_eq!(made, [("枪骑".into(), 0, 1), ("关平".into(), 1, 0), ("关羽".into(), 1, 1)]);
}

fn first_release() -> Folder {
    let files =
        fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/first-release/numeric"))
            .unwrap();
    let file = |entry: fs::DirEntry| {
        (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap())
    };
    Folder(files.map(Result::unwrap).map(file).collect())
}

#[test]
fn a_designers_changes_to_the_first_releases_skills_are_kept() {
    let folder =
        first_release().replacing("battle.ron", "every: 3, share: 1.5", "every: 2, share: 2.5");
    let tables =
        folder.replacing("battle.ron", "resistance: 4.0", "resistance: 1.0").read().unwrap();
    let [cleave] = &tables.content.general(GUAN_YU).unwrap().traits[..] else {
        panic!("one trait")
    };
    assert_eq!(
        (cleave.trigger, &cleave.effect),
        (Trigger::Melee { every: 2 }, &Effect::Damage { share: 2.5, over: None })
    );
    assert_eq!(tables.battle.stun_resistance.0, 20);
}

#[test]
fn a_fault_in_the_first_releases_tables_is_reported_on_its_own_line() {
    for (old, new) in [("share: 1.5", "share: -1.5"), ("waves: (first: 9.0", "waves: (first: -9.0")]
    {
        let text = first_release().text("battle.ron");
        let line = text.lines().position(|line| line.contains(old)).unwrap() as u64 + 1;
        let problem = first_release().replacing("battle.ron", old, new).only_problem();
        assert_eq!((&*problem.file, problem.line), ("battle.ron", Some(line)), "{problem}");
    }
}

#[test]
fn an_old_battle_file_among_new_tables_is_refused_since_both_give_the_skills() {
    let problem =
        Folder::small().with("battle.ron", first_release().text("battle.ron")).only_problem();
    assert!(problem.message.contains("which traits.csv now holds"), "{problem}");
}
