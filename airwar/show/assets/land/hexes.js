/* exported HEX, ROW, axial, labelAt, centre, neighbours, hexUnder, outline, sightFrom, shape */

/** A hex is named by its label, such as "0816", and is this wide. */
const HEX = 40;
const ROW = (HEX * Math.sqrt(3)) / 2;
const AROUND = [
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
  [1, -1],
];

function axial(label) {
  const row = Number(label.slice(0, 2)) - 1;
  return [Number(label.slice(2)) - 1 - Math.floor(row / 2), row];
}

function labelAt(row, column) {
  return [row + 1, column + 1].map((number) => String(number).padStart(2, "0")).join("");
}

function centre(label) {
  const [q, r] = axial(label);
  return [(q + r / 2) * HEX, r * ROW];
}

/** Some may be off the map. */
function neighbours(label) {
  const [q, r] = axial(label);
  return AROUND.map(([dq, dr]) => labelAt(r + dr, q + dq + Math.floor((r + dr) / 2)));
}

/** The hex whose centre is nearest, which may be off the map. */
function hexUnder(x, y) {
  const [first, second] = [Math.floor(y / ROW), Math.floor(y / ROW) + 1].map((row) => {
    const column = Math.round(x / HEX - (row & 1) / 2);
    return { row, column, away: Math.hypot(x - (column + (row & 1) / 2) * HEX, y - row * ROW) };
  });
  const { row, column } = first.away < second.away ? first : second;
  return labelAt(row, column);
}

function outline(labels) {
  return labels.map((label) => `M${centre(label)}m0-23.1l20 11.55v23.1l-20 11.55l-20-11.55v-23.1z`).join("");
}

/** The hexes in sight of one. The lines were worked out by the game's own rule, and stored one way round. */
function sightFrom(label, { offsets, seen }) {
  const [q, r] = axial(label);
  const found = new Set([label]);
  offsets.forEach(([dq, dr], bit) => {
    for (const way of [1, -1]) {
      const row = r + way * dr;
      const other = labelAt(row, q + way * dq + Math.floor(row / 2));
      if (!(other in seen)) continue;
      const bits = atob(seen[way > 0 ? label : other]);
      if (bits.charCodeAt(bit >> 3) & (1 << (bit & 7))) found.add(other);
    }
  });
  return found;
}

/** A new SVG element. Strings among the children become text, never markup. */
function shape(tag, attributes = {}, ...children) {
  const element = document.createElementNS(document.querySelector("svg").namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}
