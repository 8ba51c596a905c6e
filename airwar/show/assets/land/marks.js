/* global byId, centre, outline, shape */
/* exported drawMarks */

/** What is drawn besides the counters: objectives, rumours of the enemy, and this phase's moves, fights and losses. */
function drawMarks(scene, { sides, objectives }) {
  const sideOf = (side) => `side${sides.indexOf(side)}`;
  const recent = (...kinds) => scene.recent.filter((step) => kinds.includes(step.kind));
  const stars = objectives.map((hex) => {
    const [x, y] = centre(hex);
    return shape(
      "g",
      { class: sideOf(scene.holders.get(hex)) },
      shape("path", { class: "held", d: outline([hex]) }),
      shape("use", { href: "#star", x, y, class: "star" }),
    );
  });
  const towns = [...scene.holders]
    .filter(([hex, side]) => side && !objectives.includes(hex))
    .map(([hex, side]) => {
      const [cx, cy] = centre(hex);
      return shape("circle", { class: `town ${sideOf(side)}`, cx, cy, r: 6 });
    });
  const areas = scene.areas.map((area) => shape("path", { class: "area", d: outline(area.hexes) }));
  const trails = recent("move").map((step) =>
    shape("polyline", {
      class: `trail ${sideOf(step.side)} ${step.how === "rail" || step.how === "sea" ? "carried" : ""}`,
      points: step.path.map(centre).join(" "),
    }),
  );
  const wrecks = recent("loss").flatMap(({ hex, side }) =>
    hex
      ? [shape("path", { class: `wreck ${sideOf(side)}`, d: `M${centre(hex)}m-9-9l18 18m0-18l-18 18` })]
      : [],
  );
  const shots = scene.fights
    .filter((step) => step.from)
    .map((step) =>
      shape("path", { class: `shot ${sideOf(step.side)}`, d: `M${centre(step.from)}L${centre(step.hex)}` }),
    );
  const rings = scene.fights
    .flatMap((step) => step.hexes ?? [step.hex])
    .map(centre)
    .map(([cx, cy]) => shape("circle", { class: "fight", cx, cy, r: 22 }));
  byId("objectives").replaceChildren(...stars, ...towns);
  byId("areas").replaceChildren(...areas);
  byId("trails").replaceChildren(...trails, ...wrecks);
  byId("fights").replaceChildren(...shots, ...rings);
}
