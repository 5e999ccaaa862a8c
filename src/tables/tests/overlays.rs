//! Overlays: what they add and replace, and where their faults are said to be.

use std::{fs, path::Path};

use super::support::Folder;
use crate::tables::{Overlay, Problem, glyph::Glyph, warfare::Arm};

#[track_caller]
fn only_problem(file: &'static str, text: &str) -> Problem {
    let mut problems = Folder::small().overlaid(&[(file, text)]).map(drop).unwrap_err().0;
    assert_eq!(problems.len(), 1, "{problems:#?}");
    problems.remove(0)
}

#[test]
fn a_row_replaces_the_one_with_its_key_however_the_overlay_is_laid_out() {
    let text =
        "\u{feff}Castle factor;stage;reward;level;kind;ai_group;notes\r\n7,5;2;99;2;1;1;softer\r\n";
    let edited = Folder::small().replacing("difficulty.csv", "2,25,2,1,1,10.5", "2,99,2,1,1,7.5");
    assert_eq!(
        Folder::small().overlaid(&[("difficulty.csv", text)]).unwrap(),
        edited.read().unwrap()
    );
}

#[test]
fn a_key_in_chinese_replaces_the_same_key_in_english() {
    let text = Folder::small().text("army_types.csv");
    let line = |start| {
        text.lines().find(|line| line.trim_start_matches('\u{feff}').starts_with(start)).unwrap()
    };
    let [english, chinese] = crate::tables::Choice::names(Arm::Heavy);
    let overlay = format!("{}\n{}", line("type,"), line(english).replacen(english, chinese, 1));
    assert_eq!(
        Folder::small().overlaid(&[("army_types.csv", &overlay)]).unwrap(),
        Folder::small().read().unwrap()
    );
}

#[test]
fn a_new_key_adds_a_row() {
    let text = "name_zh,name_en,stat,operation,value,target\n壮士,Stalwarts,health,add,0.5,any";
    let [before, after] =
        [Folder::small().read(), Folder::small().overlaid(&[("tactics.csv", text)])]
            .map(Result::unwrap);
    assert_eq!(after.tactics.len(), before.tactics.len() + 1);
}

#[test]
fn a_ron_file_changes_only_the_fields_entries_and_rows_that_it_names() {
    let battle =
        "// Richer.\n(shop: (income: 9, growth_cap: Some(2), basic_weights: {'弓': 4}), field: ())";
    let tower = r#"(token_floors: [7], anchors: [(floor: 5, health: 1.0)])"#;
    let clips = r#"[(name: "new", from: 1.0, waves: [], map: (rows: [". . .", ". 营 ."]))]"#;
    let before = Folder::small().read().unwrap();
    let after = Folder::small()
        .overlaid(&[("battle.ron", battle), ("tower.ron", tower), ("clips.ron", clips)])
        .unwrap();
    let mut expected = (*before.battle).clone();
    (expected.shop.income, expected.shop.growth_cap) = (9, Some(2));
    expected.shop.basic_weights.insert(Glyph::BOW, 4);
    assert_eq!((&*after.battle, &after.tower.token_floors), (&expected, &vec![7]));
    let mut anchors = before.tower.anchors;
    anchors[1].health = 1.0;
    assert_eq!(after.tower.anchors, anchors);
    // Four clips are shipped, so the new one has the fifth turn.
    assert_eq!((&*after.clips.turn(4).name, after.clips.turn(0)), ("new", before.clips.turn(0)));
}

#[test]
fn a_fault_names_the_overlays_file_and_its_line_there() {
    let faults = [
        (
            "traits.csv",
            "id,owner,trigger,target,effect,value\n\na,关羽,melee,self,damage,1",
            "is for enemies",
        ),
        (
            "generals.csv",
            "name_zh,name_en,order,colour\n关羽,Guan Yu,4,ink\n关羽,Guan Yu,4,ink",
            "duplicate of line 2",
        ),
        ("battle.ron", "(\n shop: (\n  growth_percent: 1.2,\n ),\n)", "found 1.2"),
        ("battle.ron", "(\n shop: (income: 1),\n shopp: (),\n)", "shopp"),
        ("battle.ron", "(\n shop: (income: 1,\n income: 2))", "found income twice"),
        ("battle.ron", "(\n shop: (\n income 2))", "xpected"),
        ("battle.ron", "(\n shop: (\n basic_weights: {'枪': 1}))", "found \"枪\""),
    ];
    for (file, text, words) in faults {
        let problem = only_problem(file, text);
        assert_eq!(
            (Path::new(&problem.file), problem.line),
            (&*Path::new("mod").join(file), Some(3)),
            "{problem}"
        );
        assert!(problem.message.contains(words), "{problem}");
    }
}

#[test]
fn a_fault_of_the_table_beneath_keeps_its_own_line() {
    let folder = Folder::small().replacing("battle.ron", "melee_range: 50.0", "melee_range: -1.0");
    let overlaid = folder.overlaid(&[("battle.ron", "(formula: (\n\nmarch: (base:\n 2.0)))")]);
    assert_eq!(overlaid.map(drop).unwrap_err().0, [folder.only_problem()]);
}

#[test]
fn a_folder_is_refused_if_it_is_missing_has_no_table_or_has_one_that_would_be_passed_over() {
    let dir = tempfile::tempdir().unwrap();
    let fault = |dir: &Path| Overlay::load(dir).unwrap_err().to_string();
    assert!(fault(&dir.path().join("none")).contains("cannot be read"));
    ["README.md", ".~lock.traits.csv#", "~$traits.csv"]
        .iter()
        .for_each(|name| fs::write(dir.path().join(name), "").unwrap());
    assert!(fault(dir.path()).contains("holds no table"));
    fs::write(dir.path().join("traits.csv"), "").unwrap();
    assert_eq!(
        Vec::from_iter(Overlay::load(dir.path()).unwrap().files.into_keys()),
        ["traits.csv"]
    );
    for name in ["trait.csv", "generals.xlsx", "generals.csv.txt"] {
        fs::write(dir.path().join(name), "").unwrap();
        assert!(fault(dir.path()).contains(&format!("{name}: is not one of")), "{name}");
    }
}
