"""Make docs/images/viewer.png. Run from the checkout: python -m tools.screenshot"""

import tempfile
from pathlib import Path

from airwar import games
from airwar.core.journal import read_journal
from airwar.show.air import view
from tools.browser import chromium

PICTURE = Path(__file__).parent.parent / "docs/images/viewer.png"

# The page opens on the costliest raid. Stop it in the thick of its fights.
_POSE = """() => {
    const fights = viewer.raid.lines.truth.filter(([, kind]) => kind === "fight");
    viewer.change({ playing: false });
    viewer.pick(viewer.raid, fights[fights.length >> 1][0] + 1);
    const { camera } = viewer, kent = { x: 30, y: 52 };
    camera.set((camera.x + kent.x) / 2, (camera.y + kent.y) / 2, camera.scale * 1.4);
    return new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
}"""


def main() -> None:
    with tempfile.TemporaryDirectory() as name, chromium() as browser:
        folder = Path(name)
        games.run(seed=1).save(folder)
        file = folder / "view.html"
        file.write_text(view.page(read_journal(folder)), encoding="utf-8")
        page = browser.new_page(viewport={"width": 1440, "height": 860})
        page.goto(file.as_uri())
        page.evaluate(_POSE)
        page.screenshot(path=PICTURE)
    print(PICTURE)


if __name__ == "__main__":
    main()
