//! BASIC in a page. Each listing reports through BEST, which reaches the browser's storage.

use std::path::PathBuf;
use std::sync::LazyLock;

use serde_json::json;

use crate::harness::{Chromium, Tab, pages};
use crate::support::fixture;

static PROMPT_PAGE: LazyLock<PathBuf> = LazyLock::new(|| pages::basic(None));

fn wait_for_best(tab: &Tab, name: &str, score: u32) {
    let saved = format!("localStorage['glyphtube/glyphtube/save-basic-best-{name}.ron']");
    tab.wait_until(&format!("{saved}?.trim().endsWith('{score}.0') === true"));
}

fn paste(tab: &Tab, text: &str) {
    tab.eval(&format!(
        "{{ const clipboardData = new DataTransfer();
            clipboardData.setData('text', {});
            dispatchEvent(new ClipboardEvent('paste', {{ clipboardData }})); }}",
        json!(text)
    ));
}

fn drop_file(tab: &Tab, name: &str, text: &str) {
    tab.eval(&format!(
        "{{ const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([{}], '{name}'));
            dispatchEvent(new DragEvent('drop', {{ dataTransfer }})); }}",
        json!(text)
    ));
}

#[test]
#[ignore = "needs Chromium and the wasm32 target"]
fn a_listing_plays_and_the_prompt_takes_drops_and_pastes() {
    let chromium = Chromium::start();
    let tab = Tab::blank(&chromium);
    tab.open_game(&pages::basic(Some("10 REM </script>{{title}}\n20 INPUT A$:B=ASC(A$):BEST B")));
    tab.press("a");
    tab.press("Enter");
    wait_for_best(&tab, "listing", 65);
    assert_eq!(tab.eval("document.title"), "listing");

    tab.open_game(&PROMPT_PAGE);
    paste(&tab, "10 b=7:best b\r\nrun\r\n");
    wait_for_best(&tab, "", 7);
    drop_file(&tab, "new.bas", "10 B=8:BEST B");
    wait_for_best(&tab, "new", 8);

    // This one wants 72 columns, so the page is loaded again.
    drop_file(&tab, "wide.bas", "10 PRINT TAB(60);\"WIDE\"");
    tab.wait_until("performance.getEntriesByType('navigation')[0]?.type === 'reload'");
    tab.wait_for_start();
}

#[test]
#[ignore = "needs Chromium and the wasm32 target"]
fn on_a_phone_the_prompt_focuses_the_text_field_until_a_command_runs() {
    let chromium = Chromium::start();
    let tab = Tab::phone(&chromium, 390, 740);
    tab.open_game(&PROMPT_PAGE);
    tab.wait_until("document.activeElement.id == 'typing'");
    tab.call("Input.insertText", json!({ "text": "b=9:best b:tick 9999" }));
    tab.press("Enter");
    wait_for_best(&tab, "", 9);
    tab.wait_until("document.activeElement.id == 'screen'");
}

/// The fixture is all that the prompt's page of version 0.2.0 had stored. Its file COUNT adds 1 to
/// the best score of 1, and its draft adds 10.
#[test]
#[ignore = "needs Chromium and the wasm32 target"]
fn what_a_page_stored_in_version_0_2_opens() {
    let chromium = Chromium::start();
    let tab = Tab::blank(&chromium);
    tab.open_game(&PROMPT_PAGE);
    tab.eval(&format!("Object.assign(localStorage, {})", fixture("format-2/local-storage.json")));
    tab.open_game(&PROMPT_PAGE);
    paste(&tab, "run\n");
    wait_for_best(&tab, "count", 11);
    paste(&tab, "load \"count\"\nrun\n");
    wait_for_best(&tab, "count", 12);

    // The stored display is the worn tube, and the stored sound is off.
    for (key, setting, value) in [("F5", "display", "Lcd"), ("F7", "mute", "false")] {
        tab.press(key);
        let stored = format!("localStorage['glyphtube/glyphtube/setting-{setting}.ron']");
        tab.wait_until(&format!("{stored}.includes('{value}')"));
    }
}
