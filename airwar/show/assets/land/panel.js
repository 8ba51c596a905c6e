/* global byId, make */
/* exported showLog, showHex */

/** The events of the turn that is shown. Those still to come are dimmed, and the verdict is kept back. */
function showLog(story, scene, moment, withMoves, onChoose) {
  const end = story.steps.findIndex((step, n) => n > scene.turn && step.kind === "turn");
  const items = [];
  let latest;
  for (let n = Math.max(scene.turn + 1, story.opening); n < (end < 0 ? story.steps.length : end); n++) {
    const step = story.steps[n];
    if (!story.tells(step) || (step.kind === "move" && !withMoves && n !== moment - 1)) continue;
    if (step.kind === "verdict" && n >= moment) continue;
    const button = make("button", { tabIndex: -1, onclick: () => onChoose(n + 1) }, step.text);
    items.push(make("li", { className: `${step.kind} ${n < moment ? "past" : "future"}` }, button));
    if (n < moment) latest = items.at(-1);
  }
  const log = byId("log");
  const [focused, scrolled] = [log.contains(document.activeElement), log.scrollTop];
  log.replaceChildren(...items);
  latest?.classList.add("latest");
  // The whole list is one stop for Tab. It is made anew, so the focus has to be handed on.
  const stop = (latest ?? items[0])?.firstChild ?? log;
  log.tabIndex = -1;
  stop.tabIndex = 0;
  if (focused) stop.focus({ preventScroll: true });
  const [top, height] = latest ? [latest.offsetTop, latest.offsetHeight] : [0, 0];
  log.scrollTop = Math.min(Math.max(scrolled, top + height - log.clientHeight), top);
}

function showHex(hex, scene, seen, data) {
  if (!hex) {
    byId("hex").replaceChildren(
      make("p", { className: "hint" }, "Choose a hex or an event to zoom in on it."),
    );
    return;
  }
  const holder = scene.holders.get(hex);
  const facts = [
    data.terrain[hex],
    hex in data.heights && `height ${data.heights[hex]}`,
    holder && `held by ${holder}`,
  ];
  const units = scene.counters
    .filter((unit) => unit.hex === hex)
    .map((unit) => {
      const words = [...new Set([unit.name !== unit.id && unit.name, unit.type, unit.label, unit.status])];
      return make("li", {}, make("b", {}, `${unit.side} ${unit.id}`), ` ${words.filter(Boolean).join(", ")}`);
    });
  const sight = seen && `In line of sight: ${seen.size} hexes, looking up to ${data.sight.radius} away.`;
  byId("hex").replaceChildren(
    make("p", {}, make("b", {}, `${hex} ${data.names[hex] ?? ""}`), ` ${facts.filter(Boolean).join(", ")}`),
    make("ul", {}, ...units),
    make("p", { className: "hint" }, sight || ""),
  );
}
