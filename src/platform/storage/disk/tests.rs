//! Most tests take the writer's steps by hand, so that none depends on its timing.

use std::fs;
use std::path::Path;

use super::*;
use crate::game::Saved;
use crate::platform::storage::data_file;

/// A store whose writer has no thread.
struct GameCopy {
    store: Store,
    writer: Writer,
    saves: Saved,
}

impl GameCopy {
    fn open(folder: &Path) -> Self {
        let shared = Arc::new(Shared::default());
        let mut writer = Writer::new(Folder::new(folder.to_owned()), shared.clone());
        let saves = writer.load().saves;
        Self { store: Store { shared, thread: Mutex::new(None) }, writer, saves }
    }

    fn save(&mut self, name: &str, value: &str) {
        self.apply(change(name, value));
    }

    fn apply(&mut self, change: Change) {
        self.store.write(Kind::Save, change);
        self.writer.write_waiting();
    }

    fn events(&mut self) -> Vec<StoreEvent> {
        self.writer.scan();
        self.store.take_events()
    }

    #[track_caller]
    fn only_problem(&mut self) -> String {
        match &self.events()[..] {
            [StoreEvent::Problem(problem)] => problem.clone(),
            other => panic!("{other:?}"),
        }
    }
}

fn change(name: &str, value: &str) -> Change {
    Change { name: name.to_owned(), value: Some(value.to_owned()), keep_old: false }
}

fn changed(name: &str, value: Option<&str>) -> StoreEvent {
    StoreEvent::Changed { name: name.to_owned(), value: value.map(str::to_owned) }
}

fn file_names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn any_name_stays_in_the_folder_and_comes_back() {
    let root = tempfile::tempdir().unwrap();
    let folder = root.path().join("game");
    let longest = "é".repeat(32);
    let names = ["../out", "/etc/x", "a\\b", "..", "", "con", "Best", "best", "50%41", &longest];
    let saves: Saved = (0..).zip(names).map(|(n, name)| (name.into(), format!("{n}"))).collect();
    let mut copy = GameCopy::open(&folder);
    for (name, value) in &saves {
        copy.save(name, value);
    }
    assert_eq!(GameCopy::open(&folder).saves, saves);
    assert_eq!(file_names(root.path()), ["game"]);
}

#[test]
fn the_latest_value_is_on_disk_when_the_store_is_dropped() {
    let folder = tempfile::tempdir().unwrap();
    let (store, _) = Store::open_folder(folder.path().to_owned());
    for count in 0..=1000 {
        store.write(Kind::Save, change("count", &count.to_string()));
    }
    store.write(Kind::Setting, change("mute", "true"));
    drop(store);
    let (_, stored) = Store::open_folder(folder.path().to_owned());
    assert_eq!([&stored.saves["count"], &stored.settings["mute"]], ["1000", "true"]);
}

#[test]
fn a_copy_hears_of_what_another_saves_and_deletes_but_not_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let (mut first, mut second) = (GameCopy::open(folder.path()), GameCopy::open(folder.path()));
    first.save("a", "1");
    second.save("b", "2");
    assert_eq!(first.events(), [changed("b", Some("2"))]);
    assert_eq!(second.events(), [changed("a", Some("1"))]);
    second.apply(Change { value: None, ..change("a", "") });
    assert_eq!(first.events(), [changed("a", None)]);
    assert_eq!((first.events(), second.events()), (vec![], vec![]));
    assert_eq!(file_names(folder.path()), ["save-b.ron"]);
}

#[test]
fn of_the_values_that_were_written_in_the_same_moment_the_first_and_last_are_kept() {
    for is_noticed_in_time in [false, true] {
        let folder = tempfile::tempdir().unwrap();
        let (mut first, mut second) =
            (GameCopy::open(folder.path()), GameCopy::open(folder.path()));
        for round in 0..3 {
            second.save("best", &format!("5{round}"));
            if is_noticed_in_time {
                first.writer.scan();
            }
            first.save("best", "1");
            assert_eq!(first.events(), [], "the game's own value stands");
            second.events();
        }
        assert_eq!(file_names(folder.path()).len(), 3);
        for (name, value) in [("save-best-1.old", "50"), ("save-best-2.old", "52")] {
            assert_eq!(fs::read(folder.path().join(name)).unwrap(), data_file::contents(value));
        }
    }
}

#[test]
fn a_damaged_or_newer_file_is_kept_and_reported_once() {
    let cases: [(&[u8], &str); 5] = [
        (b"", "line 1"),
        (b"amber\n", "line 1"),
        (b"// glyphtube data 1\n\"\xe9\"", "UTF-8"),
        (b"// glyphtube data 1\n[1,\n2\n3]", "line 4, column 1: Expected comma"),
        (b"// glyphtube data 2\n7\n", "newer"),
    ];
    for (bytes, cause) in cases {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("save-best.ron");
        fs::write(&path, bytes).unwrap();
        let mut copy = GameCopy::open(folder.path());
        assert!(copy.saves.is_empty());
        copy.save("best", "9");
        copy.apply(Change { value: None, ..change("best", "") });
        copy.save("other", "1");
        assert_eq!(fs::read(&path).unwrap(), bytes);
        let problem = copy.only_problem();
        assert!(problem.contains(cause) && problem.contains("save-best.ron"), "{problem}");
        assert_eq!(GameCopy::open(folder.path()).saves["other"], "1");
    }
}

#[test]
fn a_value_that_the_game_could_not_read_is_copied_before_it_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let mut copy = GameCopy::open(folder.path());
    copy.save("best", "\"old\"");
    copy.store.write(Kind::Save, Change { keep_old: true, ..change("best", "4") });
    copy.save("best", "5");
    assert_eq!(GameCopy::open(folder.path()).saves["best"], "5");
    assert!(fs::read_to_string(folder.path().join("save-best-1.old")).unwrap().contains("\"old\""));
}

#[test]
fn a_failed_write_is_tried_again_and_is_reported_only_if_it_keeps_failing() {
    let root = tempfile::tempdir().unwrap();
    let (obstacle, folder) = (root.path().join("data"), root.path().join("data/game"));
    fs::write(&obstacle, "a file where the folder should be").unwrap();
    let mut copy = GameCopy::open(&folder);
    copy.save("a", "1");
    assert_eq!(copy.events(), []);
    for _ in 0..10 {
        copy.writer.write_waiting();
    }
    assert!(copy.only_problem().starts_with("cannot save to"));
    fs::remove_file(&obstacle).unwrap();
    copy.writer.write_waiting();
    assert_eq!(GameCopy::open(&folder).saves["a"], "1");
}

#[test]
#[cfg(unix)]
fn a_symbolic_link_stays_one_even_if_its_file_is_yet_to_be_made() {
    let root = tempfile::tempdir().unwrap();
    let link = root.path().join("game/save-best.ron");
    fs::create_dir(root.path().join("game")).unwrap();
    std::os::unix::fs::symlink("../synced.ron", &link).unwrap();
    let mut copy = GameCopy::open(&root.path().join("game"));
    for value in ["1", "2"] {
        copy.save("best", value);
        assert!(link.is_symlink());
        assert_eq!(fs::read(root.path().join("synced.ron")).unwrap(), data_file::contents(value));
    }
}

#[test]
fn what_a_kill_left_half_written_is_cleared_away() {
    let folder = tempfile::tempdir().unwrap();
    for name in [".tmpA1b2C3", "notes.txt"] {
        fs::write(folder.path().join(name), "// glyphtube da").unwrap();
    }
    GameCopy::open(folder.path());
    assert_eq!(file_names(folder.path()), ["notes.txt"]);
}

#[test]
fn a_file_edited_on_windows_still_loads() {
    let text = "\u{FEFF}// glyphtube data 1\r\n[1,\r\n2]";
    let utf16: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16] {
        assert_eq!(data_file::value_in(bytes).unwrap(), "[1,\r\n2]");
    }
}
