/* global byId, centre, outline, shape */
/* exported drawMarks */

/** What is drawn besides the counters: objectives, rumours of the enemy, and this phase's moves and fights. */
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
  const shots = recent("fire").flatMap((step) =>
    step.from
      ? [
          shape("path", {
            class: `shot ${sideOf(step.side)}`,
            d: `M${centre(step.from)}L${centre(step.hex)}`,
          }),
        ]
      : [],
  );
  byId("objectives").replaceChildren(...stars, ...towns);
  byId("areas").replaceChildren(...areas);
  byId("trails").replaceChildren(...trails, ...wrecks);
  byId("fights").replaceChildren(...shots, ...badges(recent("battle", "fire")));
}

/** Each fight's odds, roll and result, piled above its hex. */
function badges(fights) {
  const piled = new Map();
  return fights.map((fight) => {
    const hex = fight.hexes?.[0] ?? fight.hex;
    const height = piled.get(hex) ?? 0;
    piled.set(hex, height + 1);
    const [x, y] = centre(hex);
    const words = [
      fight.kind === "battle" && fight.odds,
      fight.roll !== null && `[${fight.roll}]`,
      fight.result,
    ];
    const text = words.filter(Boolean).join(" ");
    const width = 5.8 * text.length + 6;
    return shape(
      "g",
      { class: "fight", transform: `translate(${x} ${y})` },
      shape("title", {}, fight.text),
      shape("circle", { r: 21 }),
      shape(
        "g",
        { class: "badge" },
        shape("rect", { x: -width / 2, y: -27 - 14 * height, width, height: 13, rx: 3 }),
        shape("text", { y: -17 - 14 * height }, text),
      ),
    );
  });
}
