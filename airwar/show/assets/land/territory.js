/* global byId, centre, neighbours, outline, shape */
/* exported drawTerritory */

/** The side with the nearest unit or place to each hex, or null if both are as near. See land/territory.py. */
function territory({ holders, counters }, land, reach) {
  const places = [...holders].filter(([, side]) => side);
  const owners = new Map([...places, ...counters.map((unit) => [unit.hex, unit.side])]);
  let ring = new Map(owners);
  for (let away = 0; away < (reach ?? Infinity) && ring.size; away++) {
    const last = ring;
    ring = new Map();
    for (const [hex, side] of last) {
      for (const near of neighbours(hex)) {
        if (!land.has(near) || owners.has(near)) continue;
        ring.set(near, ring.has(near) && ring.get(near) !== side ? null : side);
      }
    }
    for (const [hex, side] of ring) owners.set(hex, side);
  }
  return owners;
}

function hexside(one, other) {
  const [[x0, y0], [x1, y1]] = [centre(one), centre(other)];
  const [dx, dy] = [(y0 - y1) / Math.sqrt(3), (x1 - x0) / Math.sqrt(3)];
  return `M${(x0 + x1 - dx) / 2} ${(y0 + y1 - dy) / 2}l${dx} ${dy}`;
}

/** A line goes round each side's tint, so that the front isn't told by hue alone. */
function drawTerritory(scene, { sides, ground, reach }) {
  const land = new Set(ground);
  const owners = territory(scene, land, reach);
  const shapes = sides.flatMap((side, n) => {
    const held = [...owners.keys()].filter((hex) => owners.get(hex) === side);
    const front = held.flatMap((hex) =>
      neighbours(hex)
        .filter((near) => land.has(near) && owners.get(near) !== side)
        .map((near) => hexside(hex, near)),
    );
    return [
      shape("path", { class: `territory side${n}`, d: outline(held) }),
      shape("path", { class: `front side${n}`, d: front.join("") }),
    ];
  });
  byId("territory").replaceChildren(...shapes);
}
