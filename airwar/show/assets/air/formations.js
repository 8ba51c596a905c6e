/* global total */
/* exported formationsOf, stations */

const TOGETHER_MILES = 3;

/** Flights of one side and raid that fly together are one formation, however many units it takes. */
function formationsOf(states) {
  const groups = [];
  for (const state of states) {
    const together = ([lead]) =>
      lead.flight.side === state.flight.side &&
      lead.raid === state.raid &&
      Math.hypot(lead.x - state.x, lead.y - state.y) < TOGETHER_MILES;
    const group = groups.find(together);
    if (group) group.push(state);
    else groups.push([state]);
  }
  return groups.map((members) => {
    const bombing = members.filter((state) => state.flight.duty === "bombers");
    const lead = bombing[0] ?? members[0];
    const emptiest = members.reduce((a, b) => (b.fuel < a.fuel ? b : a));
    const aircraft = total(members, (state) => state.aircraft);
    const bombers = total(bombing, (state) => state.aircraft);
    const fuelShare = emptiest.fuel / emptiest.flight.path[0][4];
    return { ...lead, members, aircraft, bombers, fuel: emptiest.fuel, fuelShare };
  });
}

/** Places in a formation, as [across, astern], from the middle outwards: rows of interlocking vics. */
const stations = (() => {
  const places = [];
  for (let row = -6; row <= 6; row++) {
    for (let column = -6; column <= 6; column++) places.push([column + (row % 2 ? 0.5 : 0), row * 0.85]);
  }
  const remoteness = ([across, astern]) => Math.hypot(across, astern - 0.4);
  return places.sort((a, b) => remoteness(a) - remoteness(b)).slice(0, 60);
})();
