/* global byId, data, make, once, row */
/* exported showAgenda, showChoice, showNews */

const MOST_UNFOLDED = 6;

function button(label, action, className = "") {
  return make("button", { className, onclick: once(action) }, ...[label].flat());
}

function chances(lines) {
  return make("small", {}, lines.join(" · "));
}

/** A unit's name, which picks it or lets it go. */
function chip({ id, side, label, type, name, status }, picked, hand) {
  const title = [name, type, status].filter(Boolean).join(", ");
  const className = `chip side${data.sides.indexOf(side)}`;
  const element = make("button", { className, title, onclick: () => hand.toggle(id) }, make("b", {}, id));
  element.append(` ${label}`, status ? ` (${status})` : "");
  element.setAttribute("aria-pressed", picked.includes(id));
  return element;
}

/** The hex, the units in question, the odds, and a button for each thing that they can do. */
function showChoice({ hex, choice, carried, state }, scene, hand) {
  const units = new Map(scene.counters.map((unit) => [unit.id, unit]));
  const here = scene.counters.filter((unit) => unit.hex === hex).map((unit) => unit.id);
  const listed = [...new Set([...here, ...choice.picked, ...choice.others])]
    .map((id) => units.get(id) ?? { id, side: state.side, label: state.agenda?.ready[id] ?? "" })
    .sort(
      (one, other) => (other.side === state.side) - (one.side === state.side) || (one.id > other.id) - 0.5,
    );
  const offMap = !choice.picked.some((id) => units.has(id)); // its few hexes may be far out of view
  const offers = [...carried, ...choice.offers.filter((offer) => offMap || !offer.hex || offer.hex === hex)];
  const lendable = choice.picked.filter(
    (id) => state.agenda?.delegable && Object.hasOwn(state.agenda.ready, id),
  );
  const facts = [data.terrain[hex], hex in data.heights && `height ${data.heights[hex]}`].filter(Boolean);
  const [zone] = Object.entries(state.agenda?.zones ?? {}).find(([, hexes]) => hexes.includes(hex)) ?? [];
  const [odds, ...results] = choice.chances;
  const offered = (offer) => {
    const weighty =
      offer.chances.length || /^(attack|lose) /.test(offer.orders[0]) || carried.includes(offer);
    return button([offer.label, chances(offer.chances)], hand.giver(offer), weighty ? "main" : "");
  };
  const parts = [
    hex && make("p", {}, make("b", {}, `${hex} ${data.names[hex] ?? ""}`), ` ${facts.join(", ")}`),
    zone && make("p", { className: "hint" }, zone),
    listed.length && row(...listed.map((unit) => chip(unit, choice.picked, hand))),
    odds && make("p", { id: "odds" }, make("b", {}, odds), chances(results)),
    choice.refusal && make("p", { className: "refusal" }, choice.refusal),
    (offers.length || lendable.length) &&
      row(
        ...offers.map(offered),
        ...(lendable.length ? [button("Hand to the computer", hand.actor("delegate", lendable))] : []),
      ),
  ];
  byId("choice").replaceChildren(...parts.filter(Boolean));
}

function showAgenda({ state: { agenda, side, choosing }, choice }, scene, hand) {
  const ready = Object.entries(agenda?.ready ?? {});
  const chips = (onMap) =>
    ready
      .filter(([id]) => scene.units.has(id) === onMap)
      .map(([id, label]) => chip({ id, side, label }, choice.picked, hand));
  const extras = () => (agenda?.extras ?? []).map((offer) => button(offer.label, hand.giver(offer)));
  const declared = (agenda?.plans ?? []).filter((plan) => plan.cancel);
  const lent = hand.actor("delegate", Object.keys(agenda?.ready ?? {}));
  const folded = (id, title, units) =>
    make("details", { id, open: byId(id)?.open ?? false }, make("summary", {}, title), row(...units));
  const away = chips(false);
  byId("warning").textContent = agenda?.warning ?? "";
  byId("plans").replaceChildren(
    ...declared.map(({ cancel }) =>
      row(
        make("p", {}, make("b", {}, cancel.label), chances(cancel.chances)),
        button("Cancel", hand.giver(cancel)),
      ),
    ),
  );
  byId("extras").replaceChildren(...extras());
  if (!agenda) return byId("todo").replaceChildren();
  byId("todo").replaceChildren(
    folded("ready", `${ready.length} of your units can still act`, chips(true)),
    away.length > MOST_UNFOLDED
      ? folded("away", `Off the map: ${away.length} units`, away)
      : away.length
        ? row("Off the map:", ...away)
        : "",
    row(
      ...(agenda.delegable && ready.length ? [button("Computer orders the rest", lent)] : []),
      ...(choosing ? [] : [button("Computer ends the turn", hand.actor("auto"))]),
      ...(agenda.pick.length ? extras() : []),
    ),
    ...agenda.notes.map((note) => make("p", { className: "hint" }, note)),
  );
}

/** The events between two moments, latest first, each under its phase. Plain marches are left to the map. */
function showNews(story, from, to, onChoose) {
  const phases = [{ headings: [], events: [] }];
  story.steps.slice(from, to).forEach((step, n) => {
    if (!story.tells(step) || step.kind === "knows" || (step.kind === "move" && !step.how)) return;
    const text = make("button", { onclick: () => onChoose(from + n + 1) }, step.text);
    const item = make("li", { className: step.kind }, text);
    const opensTurn = step.kind === "phase" && phases[0].headings.at(-1)?.className === "turn";
    if (opensTurn) phases[0].headings.push(item);
    else if (["turn", "phase"].includes(step.kind)) phases.unshift({ headings: [item], events: [] });
    else phases[0].events.unshift(item);
  });
  byId("log").replaceChildren(...phases.flatMap(({ headings, events }) => [...headings, ...events]));
}
