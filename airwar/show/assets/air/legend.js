/* global AIRCRAFT_TO_A_SHAPE, ATTACKER, COLOURS, DEFENDER, byId, drawAircraft, drawBlast, drawBurst, drawCross, drawPlot, drawSite, fitCanvas, make, strokeLine */
/* exported showLegend, showScale */

function showScale(pixelsToAMile) {
  const miles = [200, 100, 50, 20, 10, 5].find((length) => length * pixelsToAMile < 130) ?? 2;
  byId("scale").textContent = `${miles} miles`;
  byId("scale").style.width = `${miles * pixelsToAMile}px`;
}

/** The key is drawn by the same hands as the map, so the two can't drift apart. */
function showLegend(view) {
  const aircraft = (shape, colour) => (pen) => drawAircraft(pen, 10, 10, 0, 6.5, shape, COLOURS[colour]);
  const site = (kind, colour) => (pen) => drawSite(pen, 10, 10, kind, colour);
  const entries = [
    [`${AIRCRAFT_TO_A_SHAPE} ${DEFENDER.title} fighters`, aircraft("fighter", "defender"), ATTACKER.name],
    [`${ATTACKER.adjective} fighters`, aircraft("fighter", "escort"), DEFENDER.name],
    ["bombers", aircraft("bomber", "attacker"), DEFENDER.name],
    ["last report", (pen) => drawPlot(pen, 10, 10, 0, 7), "truth", ATTACKER.name],
    ["fight", (pen) => drawBurst(pen, 10, 10, 8)],
    ["bombs", (pen) => drawBlast(pen, 10, 10, 9)],
    [`${DEFENDER.title} loss`, (pen) => drawCross(pen, 10, 10, 3.5, DEFENDER.name), ATTACKER.name],
    [`${ATTACKER.adjective} loss`, (pen) => drawCross(pen, 10, 10, 3.5, ATTACKER.name)],
    ["sector station", site("sector", COLOURS.defender), ATTACKER.name],
    ["airfield", site("airfield", COLOURS.defender)],
    ["HQ", site("headquarters", COLOURS.dim), ATTACKER.name],
    ["works", site("works", COLOURS.dim)],
    ["radar", site("radar", COLOURS.radar)],
    [
      "radar's reach",
      (pen) =>
        strokeLine(
          pen,
          [
            [2, 10],
            [18, 10],
          ],
          COLOURS.radar,
          1,
        ),
      ATTACKER.name,
    ],
  ];
  const items = entries
    .filter(([, , ...hiddenFrom]) => !hiddenFrom.includes(view))
    .map(([name, draw]) => {
      const canvas = make("canvas");
      draw(fitCanvas(canvas, 20, 20));
      return make("li", {}, canvas, name);
    });
  byId("legend").replaceChildren(...items);
}
