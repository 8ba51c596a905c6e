/* global byId, centre, outline, shape */
/* exported drawOverlay, withPlans */

/** A zone this large is tinted faintly, so that the map still shows. */
const WIDE_HEXES = 100;

/** Orders that have yet to happen are drawn as fights with no roll: a ring, a badge and a line from each unit. */
function withPlans(scene, plans, side) {
  const fights = plans.map(({ hexes, badge }) => ({ hexes, result: badge, roll: null, text: badge }));
  const lines = plans.flatMap(({ units, hexes }) =>
    units.flatMap((id) => hexes.map((hex) => ({ side, from: scene.units.get(id)?.hex, hex, bare: true }))),
  );
  return { ...scene, fights: [...scene.fights, ...fights, ...lines] };
}

/** Light the hexes that can be clicked, and mark the counters that are picked, spent or to be attacked. */
function drawOverlay({ offers, picked }, agenda, ours) {
  const marching = (offer) =>
    offer.orders.every((order) => /^(move|advance|rebuild|retreat|place) /.test(order));
  const placed = offers.filter((offer) => offer.hex);
  const dots = placed
    .filter((offer) => !marching(offer))
    .map(({ hex }) => shape("circle", { class: "far", cx: centre(hex)[0], cy: centre(hex)[1], r: 13 }));
  const zones = Object.values(agenda?.zones ?? {}).map((hexes, n) =>
    shape("path", {
      d: outline(hexes),
      fill: `hsl(${n * 137} 80% 45% / ${hexes.length > WIDE_HEXES ? 0.12 : 0.35})`,
    }),
  );
  const near = zones.length ? "" : outline(placed.filter(marching).map((offer) => offer.hex));
  byId("reach").replaceChildren(...zones, shape("path", { class: "near", d: near }), ...dots);
  for (const counter of byId("counters").children) {
    const id = counter.dataset.unit;
    counter.classList.toggle("picked", picked.includes(id));
    counter.classList.toggle("owed", Boolean(agenda?.owed.includes(id)));
    counter.classList.toggle("spent", Boolean(agenda) && ours.has(id) && !Object.hasOwn(agenda.ready, id));
  }
}
