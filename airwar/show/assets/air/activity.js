/* global ATTACKER, COLOURS, Campaign, DEFENDER, FONT, byId, clockTime, fitCanvas, roleOf, total */
/* exported Activity */

const ACTIVITY_STEPS = 360;
const TICK_MINUTES = [15, 30, 60, 180, 360, 720];
const TICK_PIXELS = 45;

/** Behind the scrubber: the aircraft aloft through the day. A side sees its own, and only up to now. */
class Activity {
  #drawn = "";

  constructor(campaign) {
    Object.assign(this, { campaign, canvas: byId("activity") });
  }

  show(t, view) {
    const { campaign, canvas } = this;
    const [from, to] = campaign.span(t);
    const step = (to - from) / ACTIVITY_STEPS;
    const steps = Math.min(Math.floor((Campaign.horizon(t, view) - from) / step), ACTIVITY_STEPS);
    const { width, height } = canvas.getBoundingClientRect();
    const key = [from, view, steps, width].join();
    if (key === this.#drawn) return;
    this.#drawn = key;

    const pen = fitCanvas(canvas, width, height);
    const across = (when) => ((when - from) / (to - from)) * width;
    const floor = height - 11;
    const days = [...new Set([from, to - 1].map((when) => campaign.dayOf(when)))];
    pen.fillStyle = "#1b2936";
    for (const { dawn, dusk } of days.map((day) => campaign.days[day]))
      pen.fillRect(across(dawn), 0, across(dusk) - across(dawn), floor);

    const times = Array.from({ length: steps + 1 }, (_, index) => from + index * step);
    const flights = [...new Set(days.flatMap((day) => campaign.flightsOn(day, view)))];
    const aloft = (side, when) =>
      total(flights, (flight) =>
        flight.side === side && flight.t <= when && when < flight.until ? flight.states[0][1] : 0,
      );
    const curves = [ATTACKER.name, DEFENDER.name].map((side) => [
      side,
      times.map((when) => aloft(side, when)),
    ]);
    const most = Math.max(...curves.flatMap(([, counts]) => counts), 100);
    for (const [side, counts] of curves) {
      pen.beginPath();
      pen.moveTo(0, floor);
      counts.forEach((count, index) => pen.lineTo(across(times[index]), floor * (1 - count / most)));
      pen.lineTo(across(times.at(-1)), floor);
      pen.fillStyle = `${COLOURS[roleOf(side)]}c8`;
      pen.fill();
    }

    Object.assign(pen, { font: `9px ${FONT}`, fillStyle: COLOURS.dim, textAlign: "center" });
    pen.fillRect(0, floor, width, 0.5);
    const tick = TICK_MINUTES.find((minutes) => across(from + minutes) >= TICK_PIXELS) ?? TICK_MINUTES.at(-1);
    for (let when = Math.ceil(from / tick) * tick; when < to; when += tick) {
      const x = across(when);
      if (12 < x && x < width - 12) pen.fillText(clockTime(when), x, height - 1);
    }
  }
}
