/* global byId, pageData, Camera, Story, axial, centre, hexUnder, labelAt, outline, sightFrom */
/* global drawCounters, drawFights, drawMarks, showHex, showLog */

const PHASE_MILLISECONDS = 900;
const data = pageData("data");
const [west, north, width, height] = byId("map").dataset.box.split(" ").map(Number);
const now = { story: new Story(data, ""), moment: data.opening, hex: null, timer: null, grow: 1 };

const camera = new Camera(byId("map"), {
  minScale: 0.05,
  maxScale: 4,
  bounds: { left: west, top: north, right: west + width, bottom: north + height },
  onChange() {
    byId("world").setAttribute("transform", `translate(${camera.toScreen(0, 0)}) scale(${camera.scale})`);
    // Seen from far off, the odds grow so that they can still be read.
    const grow = Math.min(Math.max(0.9 / camera.scale, 1), 2.2);
    if (grow === now.grow) return;
    now.grow = grow;
    drawFights(now.story.at(now.moment), data, grow);
  },
  onClick: (x, y) => choose(hexUnder(...camera.toMap(x, y))),
});

function draw() {
  const { story, moment, hex } = now;
  const scene = story.at(moment);
  const seen = hex && data.sight && byId("sight").checked ? sightFrom(hex, data.sight) : null;
  const unseen = seen ? Object.keys(data.terrain).filter((other) => !seen.has(other)) : [];
  drawCounters(byId("counters"), scene.counters, data.sides);
  drawMarks(scene, data);
  drawFights(scene, data, now.grow);
  byId("unseen").setAttribute("d", outline(unseen));
  byId("chosen").setAttribute("d", outline(hex ? [hex] : []));
  byId("turn").textContent = data.steps[scene.turn]?.text ?? "";
  const phase = scene.phase === scene.turn ? "" : data.steps[scene.phase].text;
  byId("phase").textContent = moment === data.opening ? "As set up" : phase;
  byId("time").max = story.stops.phase.length - 1;
  byId("time").value = story.stops.phase.findIndex((stop) => stop >= moment);
  showHex(hex, scene, seen, data);
  showLog(story, scene, moment, byId("moves").checked, (chosen, step) => {
    now.moment = chosen;
    choose(step.hexes?.[0] ?? step.path?.at(-1) ?? step.hex);
  });
}

function go(moment) {
  now.moment = moment;
  draw();
}

function stepBy(size, way) {
  go(now.story.next(now.moment, size, way));
}

function choose(hex) {
  now.hex = hex in data.terrain ? hex : null;
  if (now.hex) {
    const [x, y] = camera.toScreen(...centre(hex));
    if (x < 0 || y < 0 || x > camera.width || y > camera.height) camera.set(...centre(hex));
  }
  draw();
}

function moveChoice(rows, columns) {
  const [q, row] = axial(now.hex ?? hexUnder(camera.x, camera.y));
  const hex = labelAt(row + rows, q + Math.floor(row / 2) + columns);
  if (hex in data.terrain) choose(hex);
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

const KEYS = {
  ArrowLeft: () => stepBy("phase", -1),
  ArrowRight: () => stepBy("phase", 1),
  ArrowUp: () => stepBy("event", -1),
  ArrowDown: () => stepBy("event", 1),
  PageUp: () => stepBy("turn", -1),
  PageDown: () => stepBy("turn", 1),
  Home: () => go(data.opening),
  End: () => go(data.steps.length),
  Escape: () => choose(null),
  " ": playOrPause,
  0: () => camera.fit(),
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
  "zoom-fit": KEYS[0],
};

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  const taken = target.matches("select") || (key === " " && target.matches("button, input, summary"));
  if (taken || event.ctrlKey || event.metaKey || event.altKey) return;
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

camera.fit();
changeSide();
