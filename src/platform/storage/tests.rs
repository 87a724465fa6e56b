use std::collections::BTreeMap;
use std::fs;

use serde::{Deserialize, Serialize};

use super::*;

fn change(name: &str, value: &str) -> Change {
    Change { name: name.to_owned(), value: value.to_owned(), keep_old: false }
}

fn loaded(folder: &Path) -> Saved {
    Store::in_folder(folder.to_owned()).load(Kind::Save)
}

#[test]
fn any_name_stays_in_the_folder_and_comes_back() {
    let root = tempfile::tempdir().unwrap();
    let folder = root.path().join("game");
    let names = [
        "../out",
        "/etc/x",
        "a\\b",
        "..",
        "",
        "con",
        "Best",
        "best",
        "счёт",
        "50%41",
        &"é".repeat(32),
    ];
    let mut store = Store::in_folder(folder.clone());
    for (value, name) in names.iter().enumerate() {
        store.write(Kind::Save, &change(name, &value.to_string()));
    }
    assert_eq!(
        loaded(&folder),
        names
            .iter()
            .enumerate()
            .map(|(value, name)| (name.to_string(), value.to_string()))
            .collect()
    );
    assert_eq!(fs::read_dir(root.path()).unwrap().count(), 1);
}

#[test]
fn every_kind_of_serde_value_passes_the_check_for_damage() {
    #[derive(Serialize, Deserialize, PartialEq, Debug)]
    enum Thing {
        Unit,
        Pair(u128, char),
        Named { depth: Option<Option<u8>>, map: BTreeMap<(i8, i8), String>, far: f64, nothing: () },
    }
    let map = [((1, -1), "a\n\"b\"".to_owned())].into();
    let things = vec![
        Thing::Unit,
        Thing::Pair(u128::MAX, '\''),
        Thing::Named { depth: Some(None), map, far: f64::INFINITY, nothing: () },
    ];
    let value = value_in(contents(&ron::to_string(&things).unwrap()).as_bytes()).unwrap();
    assert_eq!(ron::from_str::<Vec<Thing>>(&value).unwrap(), things);
}

#[test]
fn two_copies_keep_each_others_keys() {
    let folder = tempfile::tempdir().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| Store::in_folder(folder.path().to_owned()));
    first.write(Kind::Save, &change("a", "1"));
    second.write(Kind::Save, &change("b", "2"));
    first.write(Kind::Save, &change("a", "3"));
    assert_eq!(loaded(folder.path()).into_values().collect::<Vec<_>>(), ["3", "2"]);
}

#[test]
fn a_damaged_or_newer_file_is_kept_and_reported_once() {
    let cases: [(&[u8], &str); 4] = [
        (b"", "damaged"),
        (b"\xff\xfe", "damaged"),
        (b"// glyphtube data 1\n[1,", "damaged"),
        (b"// glyphtube data 2\n7\n", "newer"),
    ];
    for (bytes, cause) in cases {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("save-best.ron");
        fs::write(&path, bytes).unwrap();
        let mut store = Store::in_folder(folder.path().to_owned());
        assert!(store.load(Kind::Save).is_empty());
        store.write(Kind::Save, &change("best", "9"));
        store.write(Kind::Save, &change("other", "1"));
        assert_eq!(fs::read(&path).unwrap(), bytes);
        assert!(
            matches!(&store.problems[..], [problem] if problem.contains(cause) && problem.contains("save-best.ron"))
        );
        assert_eq!(loaded(folder.path())["other"], "1");
    }
}

#[test]
fn a_value_that_the_game_could_not_read_is_copied_before_it_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = Store::in_folder(folder.path().to_owned());
    store.write(Kind::Save, &change("best", "\"old\""));
    store.write(Kind::Save, &Change { keep_old: true, ..change("best", "5") });
    assert_eq!(loaded(folder.path())["best"], "5");
    assert!(fs::read_to_string(folder.path().join("save-best-1.old")).unwrap().contains("\"old\""));
}

#[test]
fn an_unwritable_folder_is_reported_once() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut store = Store::in_folder(file.path().join("game"));
    store.write(Kind::Save, &change("a", "1"));
    store.write(Kind::Setting, &change("b", "2"));
    assert!(matches!(&store.problems[..], [problem] if problem.starts_with("cannot save to")));
}

#[test]
fn a_file_edited_on_windows_still_loads() {
    assert_eq!(
        value_in("\u{FEFF}// glyphtube data 1\r\n[1,\r\n2]".as_bytes()).unwrap(),
        "[1,\r\n2]"
    );
}
