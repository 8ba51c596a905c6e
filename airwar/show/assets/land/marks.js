/* global byId, centre, outline, shape */
/* exported drawFights, drawMarks */

/** What is drawn besides the counters: objectives, rumours of the enemy, and this phase's moves and losses. */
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
  byId("objectives").replaceChildren(...stars, ...towns);
  byId("areas").replaceChildren(...areas);
  byId("trails").replaceChildren(...trails, ...wrecks);
}

/** This phase's shots and battles, with their badges `grow` times their usual size. */
function drawFights(scene, { sides }, grow) {
  const fights = scene.recent.filter((step) => step.kind === "battle" || step.kind === "fire");
  const shots = fights
    .filter((step) => step.from)
    .map((step) =>
      shape("path", {
        class: `shot side${sides.indexOf(step.side)}`,
        d: `M${centre(step.from)}L${centre(step.hex)}`,
      }),
    );
  byId("fights").style.setProperty("--grow", grow);
  byId("fights").replaceChildren(...shots, ...badges(fights, grow));
}

/** Each fight's odds, roll and result, above its hex and raised until it hides no other. */
function badges(fights, grow) {
  const placed = [];
  return fights.map((fight) => {
    const hex = fight.hexes?.[0] ?? fight.hex;
    const [x, y] = centre(hex);
    const words = [
      fight.kind === "battle" && fight.odds,
      fight.roll !== null && `[${fight.roll}]`,
      fight.result,
    ];
    const text = words.filter(Boolean).join(" ");
    const width = 5.8 * text.length + 6;
    const box = { x: x / grow, y: y / grow, width };
    const hides = (other) =>
      Math.abs(other.x - box.x) < (other.width + width) / 2 && Math.abs(other.y - box.y) < 13.5;
    let rise = 0;
    for (let other; (other = placed.find(hides));) {
      box.y = other.y - 14;
      rise = y / grow - box.y;
    }
    placed.push(box);
    return shape(
      "g",
      { class: "fight", transform: `translate(${x} ${y})` },
      shape("title", {}, fight.text),
      shape("circle", { r: 21 }),
      shape(
        "g",
        { class: "badge" },
        shape("rect", { x: -width / 2, y: -27 - rise, width, height: 13, rx: 3 }),
        shape("text", { y: -17 - rise }, text),
      ),
    );
  });
}
