/* global byId, centre, nameBoxes, overlap, shape */
/* exported drawBadges */

const BADGE_HEIGHT = 13;
/** Half the room that a stack of counters takes, with its flag. */
const STACK = 22;
const RINGS = 60;
const BEARINGS = [0, 8, 4, 12, 2, 14, 6, 10, 1, 15, 7, 9, 3, 13, 5, 11].map((n) => (n * Math.PI) / 8);

/** Places for a badge, in widening rings round its hex. */
function* around({ x, y }, w, h) {
  for (let ring = 0; ring < RINGS; ring++) {
    const away = STACK + 1 + ring * h;
    for (const bearing of BEARINGS) {
      yield { x: x + (away + w) * Math.sin(bearing), y: y - (away + h) * Math.cos(bearing), w, h };
    }
  }
}

/** The nearest place that hides nothing. If the hex is in view, so is the place, where there is one. */
function clearPlace(hex, w, h, taken, camera) {
  const view = {
    x: camera.x,
    y: camera.y,
    w: camera.width / camera.scale / 2,
    h: camera.height / camera.scale / 2,
  };
  const inner = { ...view, w: view.w - 2 * w, h: view.h - 2 * h };
  let unseen;
  for (const box of around(hex, w, h)) {
    if (taken.some((other) => overlap(box, other))) continue;
    if (overlap(box, inner) || !overlap(hex, view)) return box;
    unseen ??= box;
  }
  return unseen;
}

/** Each fight's odds, roll and result, clear of counters, names and each other, with a line to its hex. */
function drawBadges({ fights, counters }, camera) {
  const grow = Math.min(Math.max(1.1 / camera.scale, 0.7), 7);
  const stackAt = (hex) => ({ x: centre(hex)[0], y: centre(hex)[1], w: STACK, h: STACK });
  const hexesOf = (fight) => fight.hexes ?? [fight.hex];
  const stacks = new Set([...counters.map((unit) => unit.hex), ...fights.flatMap(hexesOf)]);
  const taken = [...[...stacks].map(stackAt), ...nameBoxes];
  const [badges, leaders] = [[], []];
  for (const fight of fights.filter((each) => !each.bare)) {
    const words = [
      fight.kind === "battle" && fight.odds,
      fight.roll !== null && `[${fight.roll}]`,
      fight.result,
    ];
    const text = words.filter(Boolean).join(" ");
    const [hex, width] = [stackAt(hexesOf(fight)[0]), 5.8 * text.length + 6];
    const box = clearPlace(hex, (width / 2 + 1) * grow, (BADGE_HEIGHT / 2 + 1) * grow, taken, camera);
    if (!box) continue;
    taken.push(box);
    const [dx, dy] = [box.x - hex.x, box.y - hex.y];
    const rim = STACK / Math.hypot(dx, dy);
    leaders.push(
      shape("path", { class: "leader", d: `M${hex.x + dx * rim} ${hex.y + dy * rim}L${box.x} ${box.y}` }),
    );
    badges.push(
      shape(
        "g",
        { class: "badge", transform: `translate(${box.x} ${box.y}) scale(${grow})` },
        shape(
          "rect",
          { x: -width / 2, y: -BADGE_HEIGHT / 2, width, height: BADGE_HEIGHT, rx: 3 },
          shape("title", {}, fight.text),
        ),
        shape("text", { y: 3.4 }, text),
      ),
    );
  }
  byId("leaders").replaceChildren(...leaders);
  byId("badges").replaceChildren(...badges);
}
