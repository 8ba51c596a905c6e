/* global centre, shape */
/* exported drawCounters */

/** Map symbols, for a box 16 wide and 10 high. The first whose word is in a unit's type is used. */
const CROSS = "M-8-5L8 5M-8 5L8-5";
const TRACK = "M-3-2.7h6a2.7 2.7 0 0 1 0 5.4h-6a2.7 2.7 0 0 1 0-5.4";
const WHEELS = "M-5 3h.1M5 3h.1M0 3h.1";
const SYMBOLS = [
  [/anti.?tank/, "M-8 5L0-5L8 5"],
  [/airborne|para/, `${CROSS}M-3 4q1.5-2.5 3 0q1.5-2.5 3 0`],
  [/mountain/, `${CROSS}M-2 5L0 2L2 5z`],
  [/mechani[sz]ed|half.?track/, CROSS + TRACK],
  [/motori[sz]ed/, `${CROSS}M0-5V5`],
  [/\bcars?\b|scout/, `M-8 5L8-5${TRACK}`],
  [/armou?r|tank|panzer/, TRACK],
  [/cavalry/, "M-8 5L8-5"],
  [/machine/, `${CROSS}M0-4V4`],
  [/infantry|rifle|shock|fortress/, CROSS],
  [/artillery|gun|mortar|howitzer/, "M0-1a1 1 0 0 1 0 2a1 1 0 0 1 0-2M0-2a2 2 0 0 1 0 4a2 2 0 0 1 0-4"],
  [/transport|truck|lorry|wagon|carrier/, `M-6 0h12${WHEELS}`],
  [/supply/, "M-8 2H8"],
  [/observer/, "M-4 3L0-3L4 3z"],
  [/leader/, "M-3 4V-3H4V0H-3"],
  [/air|bomber|fighter/, "M-6-2V2L6-2V2z"],
];
const MOST_STACKED = 4;

/** The sides differ in shape as well as colour: square corners for the first, round for the second. */
function counter(unit, side, x, y) {
  const symbol = SYMBOLS.find(([words]) => words.test(unit.type.toLowerCase()))?.[1] ?? "";
  const squeezed = unit.label.length > 5 ? { textLength: 25, lengthAdjust: "spacingAndGlyphs" } : {};
  const faded = unit.status === "last seen" ? " faded" : "";
  return shape(
    "g",
    { class: `counter side${side}${faded}`, transform: `translate(${x} ${y})`, "data-unit": unit.id },
    shape("title", {}, [unit.id, unit.type, unit.label, unit.status].filter(Boolean).join(", ")),
    shape("rect", { class: "face", x: -15, y: -15, width: 30, height: 30, rx: side ? 8 : 1 }),
    shape("path", { class: "symbol", d: `M-8-5h16v10h-16z${symbol}`, transform: "translate(0 -6)" }),
    shape("text", { y: 10, ...squeezed }, unit.label),
    ...(unit.status && !faded ? [shape("path", { class: "flag", d: "M13-20l6 10h-12z" })] : []),
  );
}

function drawCounters(layer, units, sides) {
  const stacks = new Map();
  for (const unit of units) stacks.set(unit.hex, [...(stacks.get(unit.hex) ?? []), unit]);
  layer.replaceChildren();
  for (const [hex, stack] of stacks) {
    const [x, y] = centre(hex);
    const shown = stack.slice(-MOST_STACKED);
    shown.forEach((unit, n) => {
      const shift = ((shown.length - 1) / 2 - n) * 3;
      layer.append(counter(unit, sides.indexOf(unit.side), x + shift, y + shift));
    });
  }
}
