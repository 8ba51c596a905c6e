"""The map of a whole campaign: its size, how soon it opens, and how smoothly it plays.

Run from the checkout: python -m benchmarks.viewer
"""

import statistics
import tempfile
import time
from pathlib import Path

from airwar import games
from airwar.core.journal import read_journal
from airwar.show.air import view
from tools.browser import chromium

OPENINGS = 5
FRAMES = 300

_DRAWN = "new Promise(done => requestAnimationFrame(() => setTimeout(() => done(performance.now()))))"
_PLAY = """async (frames) => {
    viewer.seek(viewer.t + 15);
    const times = [];
    while (times.length <= frames) times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((time, index) => time - times[index]);
}"""


def main() -> None:
    with tempfile.TemporaryDirectory() as name, chromium() as browser:
        folder, result = Path(name), games.run(seed=1)
        result.save(folder)
        started = time.process_time()
        file = folder / "view.html"
        file.write_text(view.page(read_journal(folder)), encoding="utf-8")
        print(f"written in {time.process_time() - started:.1f} s of CPU, from {len(result.events):,} events")
        print(f"size: {file.stat().st_size / 1e6:.1f} MB (goal: under 10)")

        page, openings = browser.new_page(viewport={"width": 1440, "height": 900}), []
        for _ in range(OPENINGS):
            page.goto("about:blank")
            page.goto(file.as_uri())
            openings.append(page.evaluate(_DRAWN) / 1000)
        print(f"first frame: median {statistics.median(openings):.2f} s, worst {max(openings):.2f} (goal: 2)")

        tools = page.context.new_cdp_session(page)
        tools.send("Performance.enable")

        def cpu_seconds() -> float:
            return next(
                m["value"]
                for m in tools.send("Performance.getMetrics")["metrics"]
                if m["name"] == "ProcessTime"
            )

        started = cpu_seconds()
        gaps = sorted(page.evaluate(_PLAY, FRAMES))
        print(f"the page's CPU time: {(cpu_seconds() - started) / FRAMES * 1000:.1f} ms a frame")
        median, slow = statistics.median(gaps), gaps[len(gaps) * 95 // 100]
        print(f"frames, following the costliest raid: median {median:.1f} ms, 95th percentile {slow:.1f}")


if __name__ == "__main__":
    main()
