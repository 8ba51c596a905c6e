/* global byId, pageData, Camera, Story, HEX, axial, centre, hexUnder, labelAt, outline, sightFrom */
/* global drawBadges, drawCounters, drawMarks, drawNames, drawNumbers, drawTerritory, showHex, showLog */

const PHASE_MILLISECONDS = 900;
/** The scale at which a counter and its hex's number are easy to read. */
const CLOSE = 1.3;
const data = pageData("data");
const [west, north, width, height] = byId("map").dataset.box.split(" ").map(Number);
const now = { story: new Story(data, ""), moment: data.opening, scene: null, hex: null, timer: null };
const scales = { fitted: 1, lettered: null };

const camera = new Camera(byId("map"), {
  minScale: 0.05,
  maxScale: 4,
  bounds: { left: west, top: north, right: west + width, bottom: north + height },
  onChange() {
    byId("world").setAttribute("transform", `translate(${camera.toScreen(0, 0)}) scale(${camera.scale})`);
    if (camera.scale !== scales.lettered) {
      scales.lettered = camera.scale;
      drawNames(camera.scale);
      drawBadges(now.scene, camera);
    }
    drawNumbers(camera, data.terrain);
  },
  onClick: (x, y) => choose([hexUnder(...camera.toMap(x, y))]),
});

function draw() {
  const { story, moment, hex } = now;
  const scene = (now.scene = story.at(moment));
  const seen = hex && data.sight && byId("sight").checked ? sightFrom(hex, data.sight) : null;
  const unseen = seen ? Object.keys(data.terrain).filter((other) => !seen.has(other)) : [];
  drawTerritory(scene, data);
  drawCounters(byId("counters"), scene.counters, data.sides);
  drawMarks(scene, data);
  drawBadges(scene, camera);
  byId("unseen").setAttribute("d", outline(unseen));
  byId("chosen").setAttribute("d", outline(hex ? [hex] : []));
  byId("turn").textContent = data.steps[scene.turn]?.text ?? "";
  const phase = scene.phase === scene.turn ? "" : data.steps[scene.phase].text;
  byId("phase").textContent = moment === data.opening ? "As set up" : phase;
  byId("verdict").textContent = scene.verdict;
  byId("time").max = story.stops.phase.length - 1;
  byId("time").value = story.stops.phase.findIndex((stop) => stop >= moment);
  showHex(hex, scene, seen, data);
  showLog(story, scene, moment, byId("moves").checked, chooseEvent);
}

function go(moment) {
  now.moment = moment;
  draw();
}

function stepBy(size, way) {
  go(now.story.next(now.moment, size, way));
}

function chooseEvent(moment) {
  now.moment = moment;
  choose(moment > data.opening ? now.story.hexesOf(moment) : []);
}

/** Choose the first of some hexes, and show them all. */
function choose(hexes) {
  now.hex = hexes[0] in data.terrain ? hexes[0] : null;
  if (now.hex) zoomOn(hexes);
  draw();
}

/** The map stays still if the hexes are already close and well in view. */
function zoomOn(hexes) {
  const [xs, ys] = [0, 1].map((axis) => hexes.map((hex) => centre(hex)[axis]));
  const [left, top] = [Math.max(Math.min(...xs) - HEX, west), Math.max(Math.min(...ys) - HEX, north)];
  const right = Math.min(Math.max(...xs) + HEX, west + width);
  const bottom = Math.min(Math.max(...ys) + HEX, north + height);
  const whole = Math.min(camera.width / (right - left), camera.height / (bottom - top));
  const scale = Math.min(Math.max(camera.scale, CLOSE), whole);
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

function moveChoice(rows, columns) {
  const [q, row] = axial(now.hex ?? hexUnder(camera.x, camera.y));
  const hex = labelAt(row + rows, q + Math.floor(row / 2) + columns);
  if (hex in data.terrain) choose([hex]);
}

function playOrPause() {
  if (now.timer) {
    now.timer = clearInterval(now.timer);
  } else {
    if (now.moment === data.steps.length) go(data.opening);
    now.timer = setInterval(() => {
      stepBy("phase", 1);
      if (now.moment === data.steps.length) playOrPause();
    }, PHASE_MILLISECONDS);
  }
  byId("play").textContent = now.timer ? "Pause" : "Play";
}

function changeSide() {
  now.story = new Story(data, byId("side").value);
  draw();
}

function nextSide() {
  if (!data.fog) return;
  byId("side").selectedIndex = (byId("side").selectedIndex + 1) % byId("side").length;
  changeSide();
}

function overflows(element) {
  return element.scrollHeight > element.clientHeight;
}

const KEYS = {
  ArrowLeft: () => stepBy("phase", -1),
  ArrowRight: () => stepBy("phase", 1),
  ArrowUp: () => chooseEvent(now.story.next(now.moment, "event", -1)),
  ArrowDown: () => chooseEvent(now.story.next(now.moment, "event", 1)),
  PageUp: () => stepBy("turn", -1),
  PageDown: () => stepBy("turn", 1),
  Home: () => go(data.opening),
  End: () => go(data.steps.length),
  Escape: () => choose([]),
  " ": playOrPause,
  0: fit,
  k: nextSide,
  K: nextSide,
};
const HEX_KEYS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
const BUTTONS = {
  back: KEYS.ArrowLeft,
  on: KEYS.ArrowRight,
  "turn-back": KEYS.PageUp,
  "turn-on": KEYS.PageDown,
  play: playOrPause,
  "zoom-in": () => camera.key("+"),
  "zoom-out": () => camera.key("-"),
  "zoom-fit": fit,
};

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  const taken = target.matches("select") || (key === " " && target.matches("button, input, summary"));
  const scrolls = /Up|Down/.test(key) && target.closest("#help") && overflows(byId("help"));
  if (taken || scrolls || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.shiftKey && key in HEX_KEYS) moveChoice(...HEX_KEYS[key]);
  else if (key in KEYS) KEYS[key]();
  else if (!camera.key(key)) return;
  event.preventDefault();
});
for (const [id, action] of Object.entries(BUTTONS)) byId(id).addEventListener("click", action);
byId("time").addEventListener("input", (event) => go(now.story.stops.phase[event.target.value]));
byId("side").addEventListener("change", changeSide);
byId("sight").addEventListener("change", draw);
byId("moves").addEventListener("change", draw);

// The whole map stays in view when a phone is turned, unless the reader has zoomed.
new ResizeObserver(() => camera.scale === scales.fitted && fit()).observe(byId("map"));

byId("key").open = matchMedia("(width >= 36rem) and (height >= 36rem)").matches;
changeSide();
fit();
