//! `tactics.csv`.

use super::support::Folder;

const HEADER: &str = "name_zh,name_en,stat,operation,value,target\n";
const GOOD: &str = "甲,First,melee,add,0.2,any\n";

fn with_rows(rows: &str) -> Folder {
    Folder::small().with("tactics.csv", format!("{HEADER}{rows}"))
}

#[test]
fn a_bad_tactic_is_refused_with_its_line_column_and_what_was_expected() {
    let rows = [
        ("乙,Second,luck,add,1,any", "stat", ["luck", "damage_taken"]),
        ("乙,Second,melee,divide,1,any", "operation", ["divide", "multiply"]),
        ("乙,Second,melee,add,-0.2,any", "value", ["-0.2", "expected"]),
        ("乙,Second,melee,add,NaN,any", "value", ["NaN", "expected"]),
        ("乙,Second,melee,add,5000,any", "value", ["5000", "1000"]),
        ("乙,Second,melee,add,1,boss", "target", ["boss", "elite"]),
        ("乙,Second,march,add,1,castle", "target", ["castle", "only melee, ranged and damage"]),
        ("乙,,melee,add,1,any", "name_en", ["expected", "name"]),
        ("甲,Second,ranged,add,1,any", "name_zh", ["甲", "line 2"]),
    ];
    for (row, column, words) in rows {
        let problem = with_rows(&format!("{GOOD}{row}\n")).only_problem();
        let place = (&*problem.file, problem.line, problem.column.as_deref());
        assert_eq!(place, ("tactics.csv", Some(3), Some(column)), "{problem}");
        assert!(words.iter().all(|word| problem.message.contains(word)), "{problem}");
    }
}

#[test]
fn every_fault_of_a_tactic_row_is_listed() {
    let problems = with_rows("乙,Second,luck,divide,-1,boss\n").problems();
    let columns: Vec<_> = problems.iter().filter_map(|problem| problem.column.as_deref()).collect();
    assert_eq!(columns, ["stat", "operation", "value", "target"]);
}

#[test]
fn the_order_of_the_tactic_rows_changes_nothing() {
    let other = "乙,Second,income,add,2,any\n";
    let [first, second] = [format!("{GOOD}{other}"), format!("{other}{GOOD}")]
        .map(|rows| with_rows(&rows).read().unwrap().tactics);
    assert_eq!((first.len(), &first), (2, &second));
}

#[test]
fn more_than_200_tactics_are_refused_with_the_limit() {
    let rows = |count| -> String {
        (0..count).map(|number| format!("策{number},Plan {number},melee,add,0.1,any\n")).collect()
    };
    assert_eq!(with_rows(&rows(200)).read().unwrap().tactics.len(), 200);
    assert!(with_rows(&rows(201)).only_problem().message.contains("limit of 200"));
}

#[test]
fn the_points_column_may_be_left_out_or_empty() {
    let with_points =
        format!("{},points\n乙,Second,melee,add,1,any,12\n{}", HEADER.trim_end(), GOOD);
    let tactics = Folder::small().with("tactics.csv", with_points).read().unwrap().tactics;
    assert_eq!([tactics[0].points, tactics[1].points], [12, 0]);
    assert_eq!(with_rows(GOOD).read().unwrap().tactics[0], tactics[1]);
}
