/* global byId, Story, axial, hexUnder, labelAt, sightFrom, showHex, showLog */
/* global camera, chart, data, drawScene, fit, zoomOn */

const PHASE_MILLISECONDS = 900;
const now = { story: new Story(data, ""), moment: data.opening, hex: null, timer: null };

function draw() {
  const { story, moment, hex } = now;
  const scene = story.at(moment);
  const seen = hex && data.sight && byId("sight").checked ? sightFrom(hex, data.sight) : null;
  drawScene(scene, hex, seen);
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

chart.onHex = (hex) => choose([hex]);
byId("key").open = matchMedia("(width >= 36rem) and (height >= 36rem)").matches;
changeSide();
fit();
