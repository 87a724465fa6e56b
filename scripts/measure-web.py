#!/usr/bin/env python3
"""Measures an exported page of Space Mines in Chromium: its size, its start and its pace.

    glyphtube export space-mines --out mines.html && scripts/measure-web.py mines.html
"""

import argparse
import os
import re
import subprocess
import tempfile
from pathlib import Path

RUNS = 3
FLAGS = [
    "--headless",
    "--enable-logging=stderr",
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND",
]

# This runs before the game, and writes its findings to the browser's log.
PROBE = """<style>#screen { width: 816px !important; height: 816px !important; }</style>
<script>
let firstPicture;
const viewport = WebGL2RenderingContext.prototype.viewport;
WebGL2RenderingContext.prototype.viewport = function (...bounds) {
  firstPicture ??= Promise.resolve().then(() => {
    // Reading a pixel waits until the picture has really been drawn.
    this.readPixels(0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, new Uint8Array(4));
    measurePlay(performance.now());
  });
  return viewport.apply(this, bounds);
};

// The game asks for the gamepads once a tick. This one steers from side to side, and fires.
let ticks = 0;
navigator.getGamepads = () => {
  ticks++;
  return [{ axes: [Math.sin(ticks / 30), 0], buttons: [{ pressed: ticks > 30 }] }];
};

async function measurePlay(firstPictureAt) {
  await new Promise((resolve) => setTimeout(resolve, 2000));
  const [start, ticksAtStart] = [performance.now(), ticks];
  let frames = 0;
  for (; performance.now() < start + 10000; frames++) await new Promise(requestAnimationFrame);
  const rate = (count) => (1000 * count / (performance.now() - start)).toFixed(1);
  const { width, height } = document.getElementById("screen");
  console.log(`MEASURED first picture at ${firstPictureAt.toFixed()} ms; at ${width}x${height}, ` +
    `${rate(ticks - ticksAtStart)} ticks and ${rate(frames)} frames a second.`);
}
</script>
"""


def measure(page: Path, profile: Path) -> str:
    command = ["chromium", *FLAGS, "--window-size=900,1000", f"--user-data-dir={profile}"]
    if os.geteuid() == 0:
        command.append("--no-sandbox")
    with subprocess.Popen([*command, page.as_uri()], stderr=subprocess.PIPE, text=True) as browser:
        assert browser.stderr
        for line in browser.stderr:
            if found := re.search(r'MEASURED ([^"]*)', line):
                browser.terminate()
                return found[1]
    raise SystemExit("Chromium ended before the game had been played.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("page", type=Path)
    original: Path = parser.parse_args().page
    print(f"{original.stat().st_size} bytes")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        page = Path(folder) / "page.html"
        html = original.read_text()
        canvas = html.index("<canvas")
        page.write_text(html[:canvas] + PROBE + html[canvas:])
        # Only the first run has a new profile, with no compiled shaders in its cache.
        for _ in range(RUNS):
            print(measure(page, Path(folder) / "profile"))


if __name__ == "__main__":
    main()
