/* global AIRCRAFT_TO_A_SHAPE, COLOURS, byId, drawAircraft, drawBlast, drawBurst, drawCross, drawPlot, drawSite, fitCanvas, make, strokeLine */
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
    [`${AIRCRAFT_TO_A_SHAPE} RAF fighters`, aircraft("fighter", "raf"), "luftwaffe"],
    ["German fighters", aircraft("fighter", "escort"), "raf"],
    ["bombers", aircraft("bomber", "luftwaffe"), "raf"],
    ["last report", (pen) => drawPlot(pen, 10, 10, 0, 7), "truth", "luftwaffe"],
    ["fight", (pen) => drawBurst(pen, 10, 10, 8)],
    ["bombs", (pen) => drawBlast(pen, 10, 10, 9)],
    ["RAF loss", (pen) => drawCross(pen, 10, 10, 3.5, "raf"), "luftwaffe"],
    ["German loss", (pen) => drawCross(pen, 10, 10, 3.5, "luftwaffe")],
    ["sector", site("sector", COLOURS.raf), "luftwaffe"],
    ["field", site("airfield", COLOURS.raf)],
    ["works", site("works", COLOURS.dim)],
    ["radar", site("radar", COLOURS.radar)],
    [
      "radar line",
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
      "luftwaffe",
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
