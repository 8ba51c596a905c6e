/* global byId, pageData, Camera, HEX, centre, hexUnder, outline */
/* global drawBadges, drawCounters, drawMarks, drawNames, drawNumbers, drawTerritory */
/* exported data, camera, chart, drawScene, zoomOn, fit */

/** The scale at which a counter and its hex's number are easy to read. */
const CLOSE = 1.3;
const data = pageData("data");
const [west, north, width, height] = byId("map").dataset.box.split(" ").map(Number);
const scales = { fitted: 1, lettered: null };
/** The scene that is drawn, and what the page does with a click on a hex, which may be off the map. */
const chart = { scene: { fights: [], counters: [] }, onHex: null };

const camera = new Camera(byId("map"), {
  minScale: 0.05,
  maxScale: 4,
  bounds: { left: west, top: north, right: west + width, bottom: north + height },
  onChange() {
    byId("world").setAttribute("transform", `translate(${camera.toScreen(0, 0)}) scale(${camera.scale})`);
    if (camera.scale !== scales.lettered) {
      scales.lettered = camera.scale;
      drawNames(camera.scale);
      drawBadges(chart.scene, camera);
    }
    drawNumbers(camera, data.terrain);
  },
  onClick: (x, y) => chart.onHex(hexUnder(...camera.toMap(x, y))),
});

/** All that is not in `seen`, if that is given, is darkened. */
function drawScene(scene, hex, seen) {
  const unseen = seen ? Object.keys(data.terrain).filter((other) => !seen.has(other)) : [];
  chart.scene = scene;
  drawTerritory(scene, data);
  drawCounters(byId("counters"), scene.counters, data.sides);
  drawMarks(scene, data);
  drawBadges(scene, camera);
  byId("unseen").setAttribute("d", outline(unseen));
  byId("chosen").setAttribute("d", outline(hex ? [hex] : []));
}

/** The map stays still if the hexes are already close and well in view. */
function zoomOn(hexes, close = CLOSE) {
  const [xs, ys] = [0, 1].map((axis) => hexes.map((hex) => centre(hex)[axis]));
  const [left, top] = [Math.max(Math.min(...xs) - HEX, west), Math.max(Math.min(...ys) - HEX, north)];
  const right = Math.min(Math.max(...xs) + HEX, west + width);
  const bottom = Math.min(Math.max(...ys) + HEX, north + height);
  const whole = Math.min(camera.width / (right - left), camera.height / (bottom - top));
  const scale = Math.min(Math.max(camera.scale, close), whole);
  const [[x0, y0], [x1, y1]] = [camera.toScreen(left, top), camera.toScreen(right, bottom)];
  const inView = Math.min(x0, y0, camera.width - x1, camera.height - y1) > -1;
  if (scale === camera.scale && inView) return;
  const x = within((left + right) / 2, camera.width / scale, west, width);
  camera.set(x, within((top + bottom) / 2, camera.height / scale, north, height), scale);
}

/** The middle of a view of some span, moved so that it looks past the map's edge as little as it can. */
function within(middle, span, start, length) {
  const half = Math.min(span, length) / 2;
  return Math.min(Math.max(middle, start + half), start + length - half);
}

function fit() {
  camera.fit();
  scales.fitted = camera.scale;
}

byId("zoom-in").addEventListener("click", () => camera.key("+"));
byId("zoom-out").addEventListener("click", () => camera.key("-"));
byId("zoom-fit").addEventListener("click", fit);

// The whole map stays in view when a phone is turned, unless the reader has zoomed.
new ResizeObserver(() => camera.scale === scales.fitted && fit()).observe(byId("map"));
