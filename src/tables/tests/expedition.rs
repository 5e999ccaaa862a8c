//! The tables of the expedition.

use super::support::Folder;

#[test]
fn a_bad_cell_is_refused_with_its_column_and_what_was_expected() {
    let cases = [
        (
            "commanderies.csv",
            "强悍,放牧,hill",
            "强悍,放牧 水乡,hill",
            "traits",
            "not both pasture and waterways",
        ),
        (
            "commanderies.csv",
            "平实,关隘,pass",
            "平实,关隘 通衢,pass",
            "traits",
            "not both crossroads and pass",
        ),
        ("commanderies.csv", "沃野 通衢 特产 矿产", "沃野", "traits", "as in every capital"),
        ("commanderies.csv", "强悍,放牧,hill", "柔和,放牧,hill", "temper", "fierce, since"),
        ("commanderies.csv", "梓潼 巴郡 江阳", "梓潼 巴都", "neighbours", "which 巴都 is not"),
        ("commanderies.csv", "益州", "蜀州", "province", "yi (益州)"),
        ("equipment.csv", "pasture", "grass", "needs_trait", "pasture (放牧)"),
        ("equipment.csv", "0.06", "6", "wear", "from 0 to 1"),
    ];
    for (file, old, new, column, expected) in cases {
        let problem = Folder::small().replacing(file, old, new).problems().remove(0);
        assert_eq!((&*problem.file, problem.column.as_deref()), (file, Some(column)), "{problem}");
        assert!(problem.line.is_some() && problem.message.contains(expected), "{problem}");
    }
}

#[test]
fn a_map_or_rules_that_no_campaign_could_follow_are_refused() {
    let island = "\n夷洲,Yizhou,扬州,950,700,2,no,9000,10,10,强悍,,forest,no,\n成都,";
    let cases = [
        ("commanderies.csv", "0,yes,480000", "0,no,480000", "0 capitals of power 0"),
        ("commanderies.csv", "\n成都,", island, "to 夷洲"),
        ("equipment.csv", "\nrams", "\n#rams", "rams"),
        ("expedition.ron", "grades: (20.0", "grades: (50.0", "grades that rise"),
        ("expedition.ron", "needs: [Armour]", "needs: [Coin]", "each kit"),
        ("expedition.ron", "力劈", "无招", "strikes.csv"),
        ("siege.ron", "[0.45, 0.55]", "[]", "some depths"),
    ];
    for (file, old, new, expected) in cases {
        let problem = Folder::small().replacing(file, old, new).only_problem();
        assert!(problem.file == file && problem.message.contains(expected), "{problem}");
    }
}

#[test]
fn a_road_needs_naming_at_only_one_end() {
    let one_end = Folder::small().replacing("commanderies.csv", "梓潼 巴郡 江阳", "");
    assert!(one_end.read().unwrap() == Folder::small().read().unwrap());
}
