/* global byId, make, Server, Story, Watch, camera, chart, data, drawScene, fit, zoomOn, centre, neighbours */
/* global drawOverlay, once, showAgenda, showChoice, showNews, theirTurn, withPlans */

/** The least scale at which a hex is easy to click, or to touch. */
const HANDY = matchMedia("(pointer: coarse)").matches ? 0.85 : 0.7;
const NOTHING = { picked: [], offers: [], others: [], chances: [], refusal: "", seen: [] };
/** `carried` holds what the units picked before could have done in this hex. `news` is where the marks start. */
const now = { state: null, story: null, news: 0, hex: null, choice: NOTHING, carried: [], adding: false };
const server = new Server(receive, (message) => (byId("alert").textContent = message));
const watch = new Watch(draw);
let tasks = Promise.resolve();
let pending = 0;

/** Clicks are dealt with one at a time, so each finds the answer to the one before. */
function inTurn(task) {
  document.body.ariaBusy = ++pending > 0;
  tasks = tasks
    .then(task)
    .catch(reportError)
    .finally(() => (document.body.ariaBusy = --pending > 0));
}

/** What the panel's buttons do. Each acts only on the state in which it was drawn. */
const hand = {
  actor(what, words = []) {
    const version = server.version;
    return () => inTurn(() => version === server.version && server.act({ do: what, words }));
  },
  giver: (offer) => hand.actor("give", offer.orders),
  toggle: (id) => inTurn(() => toggle(id)),
};

function receive(state) {
  watch.stop();
  const known = now.state?.side === state.side || !data.fog ? now.state?.steps.length : undefined;
  const roomy = matchMedia("(width >= 62rem) and (height >= 45rem)").matches;
  if (!now.state || !state.undo) byId("goals").open = !now.state && roomy; // they give way to the news
  const story = new Story({ ...state, fog: data.fog }, data.fog ? state.side : "");
  const fresh = story.steps.slice(known ?? Infinity);
  const theirs = theirTurn(story, state.side);
  const news = known ?? theirs ?? story.steps.length;
  Object.assign(now, { state, story, news, hex: null, choice: NOTHING, carried: [] });
  byId("aims").replaceChildren(...state.aims.map((line) => make("p", {}, line)));
  if (state.asking && state.asking !== state.side) {
    byId("sit").textContent = `I play ${state.asking}, and am alone`;
    byId("curtain").showModal();
  } else {
    byId("curtain").close();
  }
  draw();
  if (known === undefined) lookAtOurs();
  if (state.agenda?.pick.length) ask(state.agenda.pick);
  const eventful = fresh.some((step) => step.kind === "battle" || isTheirPhase(step));
  if (eventful && !matchMedia("(prefers-reduced-motion: reduce)").matches) watch.start(story, known);
}

/** The game waits for a choice about these units. */
function ask(ids) {
  const { hex } = unitOf(ids[0]);
  lookRound(hex);
  inTurn(async () => {
    const refusal = byId("alert").textContent; // the player asked nothing, so it must outlast the answer
    await pick(ids, hex);
    byId("alert").textContent ||= refusal;
  });
}

function draw() {
  const { state, story } = now;
  const playing = watch.moment !== null;
  const moment = watch.moment ?? story.steps.length;
  const [choice, agenda] = playing ? [NOTHING, null] : [now.choice, state.agenda];
  const scene = story.at(moment);
  const rank = ({ id }) => choice.picked.includes(id) * 2 + isReady(id);
  scene.counters.sort((one, other) => rank(one) - rank(other) || isCombat(one) - isCombat(other));
  if (!playing) {
    scene.recent = story.steps.slice(Math.min(now.news, scene.phase));
    scene.fights = scene.recent.filter((step) => step.kind === "battle");
  }
  const ours = new Set(scene.counters.filter(isOurs).map((unit) => unit.id));
  const seen = choice.seen.length ? new Set(choice.seen) : null;
  drawScene(withPlans(scene, agenda?.plans ?? [], state.side), now.hex, seen);
  drawOverlay(choice, agenda, ours);
  const shown = { ...now, choice, state: { ...state, agenda } };
  showChoice(shown, scene, hand);
  showAgenda(shown, scene, hand);
  const theirs = theirTurn(story, state.side);
  const oursBefore = story.steps.findLastIndex((step, n) => n < theirs && step.kind === "turn");
  showNews(story, Math.max(oursBefore, story.opening), moment, lookAtEvent);
  byId("turn").textContent = playing ? story.steps[scene.phase].text : state.heading;
  byId("phase").textContent = playing ? "Click the map to skip." : (agenda?.hint ?? "");
  byId("verdict").textContent = scene.verdict;
  byId("undo").disabled = !agenda;
  byId("undo").ariaDisabled = !state.undo; // it can still be pressed, and the refusal gives the reason
  byId("undo").title = state.undo ? "Take back the last order (U)" : "Nothing can be undone. Click for why.";
  byId("next").disabled = !Object.keys(agenda?.ready ?? {}).length;
  // Skip shares a button with Replay, so that a click which comes too late can't end the turn.
  byId("replay").disabled = !playing && theirs === undefined;
  byId("replay").textContent = playing ? "Skip" : "Replay";
  byId("onward").disabled = !agenda;
  byId("onward").textContent = state.agenda?.onward.label ?? (scene.verdict ? "Game over" : "Wait");
  byId("onward").onclick = agenda && once(hand.giver(agenda.onward));
}

function isOurs(unit) {
  return unit.side === now.state.side;
}

function isTheirPhase(step) {
  return step.kind === "phase" && step.side !== now.state.side;
}

function isReady(id) {
  return Object.hasOwn(now.state.agenda?.ready ?? {}, id);
}

/** Such a unit goes on top of its stack, so that a leader or a depot doesn't hide it. */
function isCombat(unit) {
  return !/^0-|^[A-Z]\d/.test(unit.label);
}

function unitOf(id) {
  return chart.scene.counters.find((unit) => unit.id === id) ?? { id, side: now.state.side };
}

/** `wanted` is an empty hex that the units were sent to. If they can't go there, the answer says why. */
async function pick(ids, hex, { carried = [], wanted = "" } = {}) {
  const choice = ids.length ? await server.ask({ picked: ids, hex: wanted }) : NOTHING;
  if (!choice) return;
  Object.assign(now, { choice, hex, carried });
  draw();
  document.querySelector("aside").scrollTop = 0;
}

function toggle(id) {
  const { picked } = now.choice;
  const { hex } = unitOf(id);
  if (hex && !picked.length) zoomOn([hex], HANDY);
  const ids = picked.includes(id) ? picked.filter((other) => other !== id) : [...picked, id];
  return pick(ids, picked.length ? now.hex : (hex ?? null));
}

/** A click gives an order at once only if it could mean nothing else. */
function clickOn(hex, adding) {
  if (!(hex in data.terrain)) return pick([], null);
  const { picked, offers } = now.choice;
  const here = chart.scene.counters.filter((unit) => unit.hex === hex);
  const [foes, friends] = [false, true].map((ours) =>
    here.filter((u) => isOurs(u) === ours).map((u) => u.id),
  );
  const ready = friends.filter(isReady);
  const ours = picked.filter((id) => isOurs(unitOf(id)));
  const fighting = ours.length < picked.length;
  const offered = offers.filter((offer) => offer.hex === hex);
  const joining = fighting && ready.length && ready.every((id) => now.choice.others.includes(id));
  if (adding || joining) {
    const ids = [...foes, ...ready];
    const rest = picked.filter((id) => !ids.includes(id));
    return pick(ids.every((id) => picked.includes(id)) ? rest : [...rest, ...ids], hex);
  }
  if (foes.length) return pick([...(fighting ? [] : ours), ...foes], hex);
  if (ready.length) return pick(hex === now.hex ? nextOf(ready, picked) : ready, hex, { carried: offered });
  if (offered.length === 1) return server.act({ do: "give", words: offered[0].orders });
  if (friends.length && !offered.length) return pick(friends, hex);
  const going = !fighting || offers.some((offer) => offer.hex); // else the click only drops the battle
  return pick(going ? ours.filter(isReady) : [], hex, { wanted: hex });
}

/** The other side's turn shows units where they no longer are, and a choice's hexes are not yet lit. */
function clickOnlySkips() {
  return watch.moment !== null && (watch.steps.some(isTheirPhase) || now.state.agenda?.pick.length > 0);
}

/** Clicks on one stack pick all of it, then each unit in turn, and then none. */
function nextOf(stack, picked) {
  const sorted = [...stack].sort();
  const among = sorted.filter((id) => picked.includes(id));
  if (!among.length) return sorted;
  const next = among.length > 1 ? 0 : sorted.indexOf(among[0]) + 1;
  return sorted.slice(next, next + 1);
}

function pickNextStack() {
  const ready = Object.keys(now.state.agenda?.ready ?? {}).map(unitOf);
  const hexes = [...new Set(ready.map((unit) => unit.hex).filter(Boolean))].sort();
  const hex = hexes.find((other) => other > (now.hex ?? "")) ?? hexes[0];
  if (!hex)
    return pick(
      ready.slice(0, 1).map((unit) => unit.id),
      null,
    );
  lookRound(hex);
  return pick(
    ready.filter((unit) => unit.hex === hex).map((unit) => unit.id),
    hex,
  );
}

/** Start near the side's own units, and close enough to click on them. */
function lookAtOurs() {
  const hexes = chart.scene.counters.filter(isOurs).map((unit) => unit.hex);
  fit();
  if (camera.scale >= HANDY || !hexes.length) return;
  const middle = (axis) => hexes.map((hex) => centre(hex)[axis]).sort((a, b) => a - b)[hexes.length >> 1];
  const away = (hex) => Math.hypot(centre(hex)[0] - middle(0), centre(hex)[1] - middle(1));
  const [hex] = hexes.toSorted((one, other) => away(one) - away(other));
  lookRound(hex);
}

/** Bring a hex into view, with three hexes on every side. */
function lookRound(hex) {
  const near = neighbours(hex).flatMap(neighbours).flatMap(neighbours);
  zoomOn([hex, ...near.filter((other) => other in data.terrain)], HANDY);
}

function lookAtEvent(moment) {
  const hexes = now.story.hexesOf(moment);
  if (watch.stop() || !hexes.length) return;
  zoomOn(hexes, HANDY);
  inTurn(() => pick([], hexes[0]));
}

const KEYS = {
  Escape: () => watch.stop() || inTurn(() => pick([], null)),
  n: () => byId("next").click(),
  u: () => byId("undo").click(),
  0: fit,
};

document.addEventListener("keydown", (event) => {
  if (event.target.matches("input") || event.ctrlKey || event.metaKey || event.altKey) return;
  const action = KEYS[event.key] ?? KEYS[event.key.toLowerCase()];
  if (action) action();
  else if (event.target.closest("aside, footer") || !camera.key(event.key)) return;
  event.preventDefault();
});
byId("map").addEventListener("pointerdown", (event) => (now.adding = event.shiftKey));
chart.onHex = (hex) => {
  const { adding } = now;
  if (clickOnlySkips()) return watch.stop();
  inTurn(() => {
    if (clickOnlySkips()) return; // it was made before that began to play
    watch.stop({ cameraStays: true });
    return clickOn(hex, adding);
  });
};
byId("undo").onclick = once(() => inTurn(() => server.act({ do: "undo" })));
byId("next").onclick = () => inTurn(pickNextStack);
byId("replay").onclick = () => watch.stop() || watch.start(now.story, theirTurn(now.story, now.state.side));
byId("sit").onclick = once(() => inTurn(() => server.act({ do: "sit" })));
byId("curtain").oncancel = (event) => event.preventDefault();
byId("typed").onsubmit = (event) => {
  event.preventDefault();
  hand.actor("give", [byId("order").value])();
  byId("order").select();
};
window.addEventListener("focus", () => inTurn(() => server.refresh()));

inTurn(() => server.refresh());
