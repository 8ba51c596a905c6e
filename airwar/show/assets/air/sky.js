/* global ATTACKER, COLOURS, DEFENDER, Labels, counted, drawAircraft, drawBlast, drawBurst, drawCross, drawPlot, feet, fitCanvas, formationsOf, ring, roleOf, stations, strokeLine */
/* exported Sky, AIRCRAFT_TO_A_SHAPE */

const AIRCRAFT_TO_A_SHAPE = 6;
const MOST_LABELS = 7;
const DIMMED = 0.45;
const TRAIL_MINUTES = 12;
const FEET_TO_A_PIXEL = 1800;
const MARK_MINUTES = { loss: 60, bombs: 40, fight: 6, guns: 4 };

/** The layer that moves: formations, plots, fights, bombs and losses. */
class Sky {
  constructor(canvas, camera, campaign) {
    Object.assign(this, { canvas, camera, campaign, targets: [], formations: [], plots: [] });
  }

  /** `covered` lists the boxes where controls lie over the map, and `names` are the ground's. */
  draw(t, view, raid, covered, names) {
    const { camera, campaign } = this;
    const pen = fitCanvas(this.canvas, camera.width, camera.height);
    const labels = new Labels(pen, camera, [
      ...covered,
      ...names.filter(({ leads }) => leads).map(({ box }) => box),
    ]);
    const theirs = ({ members }) => members.some(({ raids }) => raids.includes(raid));
    Object.assign(this, { labels, targets: [] });
    this.size = Math.min(Math.max(2.1 * Math.sqrt(camera.scale), 2), 8);
    this.plots = campaign.plotted(t, view);
    this.formations = formationsOf(campaign.flying(t, view));
    this.formations.sort((a, b) => theirs(b) - theirs(a) || b.aircraft - a.aircraft);
    const shown = this.formations
      .map((formation) => this.#laidOut(formation))
      .filter(({ x, y }) => this.#inSight(x, y));

    const marks = campaign.marksBetween(t - MARK_MINUTES.loss, t, view);

    this.#names(pen, names);
    this.#night(pen, t);
    for (const { formation } of shown) this.#trail(pen, formation, t);
    for (const mark of marks) if (mark.kind !== "fight") this.#mark(pen, mark, t, view);
    for (const laid of shown) this.#shadow(pen, laid);
    for (const laid of shown) {
      pen.globalAlpha = raid && !theirs(laid.formation) ? DIMMED : 1;
      this.#formation(pen, laid, labels);
    }
    pen.globalAlpha = 1;
    for (const mark of marks) if (mark.kind === "fight") this.#mark(pen, mark, t, view);
    const picked = ({ plot }) => campaign.raids[plot.raid] === raid;
    for (const plot of this.plots.sort((a, b) => picked(b) - picked(a))) this.#plot(pen, plot, t, labels);
    // The picked raid's formations come first, and then the largest. Fewer are labelled from far off.
    const named = shown.filter(({ formation }) => !raid || theirs(formation));
    for (const laid of named.slice(0, Math.max(MOST_LABELS * Math.sqrt(camera.scale / 5), 2)))
      this.#label(laid, labels);
  }

  /** An empty sky, with some of the ground's names. */
  clear(names) {
    Object.assign(this, { targets: [], formations: [], plots: [] });
    const pen = fitCanvas(this.canvas, this.camera.width, this.camera.height);
    this.labels = new Labels(
      pen,
      this.camera,
      names.map(({ box }) => box),
    );
    this.#names(pen, names);
  }

  /** A ring around whatever the card describes. */
  highlight({ x, y, radius }) {
    const pen = this.canvas.getContext("2d");
    Object.assign(pen, { strokeStyle: COLOURS.ink, lineWidth: 1.5 });
    ring(pen, x, y, radius + 5);
    pen.stroke();
  }

  #inSight(x, y) {
    const margin = 80;
    return x > -margin && y > -margin && x < this.camera.width + margin && y < this.camera.height + margin;
  }

  #names(pen, names) {
    Object.assign(pen, {
      textAlign: "left",
      textBaseline: "middle",
      strokeStyle: COLOURS.britain,
      lineWidth: 4,
      lineJoin: "round",
    });
    for (const { text, style, box, leads } of names) {
      const start = [box[0] + 1, box[1] + box[3] / 2 + 1];
      Object.assign(pen, style);
      if (leads) pen.strokeText(text, ...start);
      pen.fillText(text, ...start);
    }
    pen.letterSpacing = "0px";
  }

  #night(pen, t) {
    const { dawn, dusk } = this.campaign.days[this.campaign.dayOf(t)];
    const darkness = Math.min(Math.max(dawn - t, t - dusk) / 40 + 0.5, 1);
    if (!(darkness > 0)) return;
    pen.fillStyle = `rgb(0 3 12 / ${darkness * 0.45})`;
    pen.fillRect(0, 0, this.camera.width, this.camera.height);
  }

  /** Bombers take the middle of a formation, and their escort stands around them. */
  #laidOut(formation) {
    const [x, y] = this.camera.toScreen(formation.x, formation.y);
    const count = (aircraft) => Math.ceil(aircraft / AIRCRAFT_TO_A_SHAPE);
    const bombers = count(formation.bombers);
    const places = stations.slice(0, bombers + count(formation.aircraft - formation.bombers));
    const spacing = this.size * (bombers ? 2.7 : 2.2);
    const [cos, sin] = [Math.cos(formation.heading) * spacing, Math.sin(formation.heading) * spacing];
    const shapes = places.map(([across, astern], index) => ({
      x: x + across * cos - astern * sin,
      y: y + across * sin + astern * cos,
      shape: index < bombers ? "bomber" : "fighter",
    }));
    const radius = Math.max(...places.map((place) => Math.hypot(...place))) * spacing + this.size;
    return { formation, x, y, shapes, radius };
  }

  #trail(pen, { flight, aircraft, raid }, t) {
    const width = Math.min(0.8 + aircraft / 40, 3);
    for (const minutes of [TRAIL_MINUTES * 2, TRAIL_MINUTES, TRAIL_MINUTES / 3]) {
      const points = this.campaign
        .trail(flight, t - minutes, t)
        .map(({ x, y }) => this.camera.toScreen(x, y));
      strokeLine(pen, points, `${COLOURS[roleOf(flight.side)]}${raid ? "28" : "10"}`, width);
    }
  }

  #shadow(pen, { formation, shapes }) {
    const drop = formation.height / FEET_TO_A_PIXEL;
    for (const { x, y, shape } of shapes)
      drawAircraft(pen, x + drop * 0.6, y + drop, formation.heading, this.size, shape, "#00000059");
  }

  #formation(pen, { formation, x, y, shapes, radius }, labels) {
    const { flight, heading } = formation;
    for (const one of shapes) {
      const colour =
        flight.side === ATTACKER.name && one.shape === "fighter"
          ? COLOURS.escort
          : COLOURS[roleOf(flight.side)];
      drawAircraft(pen, one.x, one.y, heading, this.size, one.shape, colour);
    }
    labels.reserve(x, y, radius * 0.8);
    this.targets.push({ x, y, radius, choice: { flights: formation.members.map((state) => state.flight) } });
  }

  #label({ formation, x, y, radius }, labels) {
    const { flight, members, aircraft, bombers, height, fuel, fuelShare } = formation;
    const oneType = members.every((state) => state.flight.type === flight.type);
    const parts = [
      bombers && counted(bombers, "bomber"),
      aircraft > bombers && counted(aircraft - bombers, "fighter"),
    ];
    const title = oneType ? `${aircraft} ${flight.type}` : parts.filter(Boolean).join(" + ");
    const detail = `${feet(height)} · fuel ${Math.max(Math.round(fuel), 0)} min`;
    labels.plate(title, detail, x, y, radius + 4, COLOURS[roleOf(flight.side)], fuelShare);
  }

  /** The arrow stands at the last report. The dashes run to where its course and speed would have it by now. */
  #plot(pen, { plot, reports }, t, labels) {
    const report = reports.at(-1);
    const track = reports.map(({ at }) => this.camera.toScreen(...at));
    const [x, y] = track.at(-1);
    const heading = (report.heading_deg * Math.PI) / 180;
    const speed = report.heading_deg === null ? 0 : report.speed_mph;
    const run = ((t - report.seen) / 60) * speed * this.camera.scale;
    const size = Math.min(7 + Math.sqrt(report.strength), 22);
    strokeLine(pen, track, `${COLOURS.plot}70`, 1.5);
    for (const point of track.slice(0, -1)) drawPlot(pen, ...point, heading, 4);
    pen.setLineDash([2, 5]);
    strokeLine(
      pen,
      [
        [x, y],
        [x + run * Math.sin(heading), y - run * Math.cos(heading)],
      ],
      COLOURS.plot,
      1.5,
    );
    pen.setLineDash([]);
    drawPlot(pen, x, y, heading, size);
    labels.reserve(x, y, size * 0.8);
    const detail = `${feet(report.height_ft)} · ${Math.round(t - report.seen)} min old`;
    labels.plate(`Hostile ${plot.number}: ${report.strength}+`, detail, x, y, size + 4, COLOURS.plot);
    this.targets.push({ x, y, radius: size, choice: { plot } });
  }

  #mark(pen, mark, t, view) {
    const age = (t - mark.t) / MARK_MINUTES[mark.kind];
    let [x, y] = this.camera.toScreen(...mark.at);
    if (age >= 1 || !this.#inSight(x, y)) return;
    let radius = this.size * 1.5;
    pen.globalAlpha = 1 - age * age;
    if (mark.kind === "loss") {
      // Losses in one fight share a spot, so they are set out in a spiral to be counted. The sides take
      // alternate places, so that the gaps among one's losses don't tell of the other's.
      const place = 2 * mark.nth + (mark.side === DEFENDER.name ? 1 : 0);
      const [angle, away] = [place * 2.4, this.size * 1.1 * Math.sqrt(place)];
      [x, y, radius] = [x + away * Math.cos(angle), y + away * Math.sin(angle), this.size * 0.6];
      drawCross(pen, x, y, radius * (0.9 + Math.max(0, 1 - age * 40)), mark.side);
    } else if (mark.kind === "bombs") {
      radius = this.size * Math.min(2.5 + Math.sqrt(mark.size) / 2, 8);
      drawBlast(pen, x, y, radius * Math.min(0.6 + age * 12, 1));
    } else if (mark.kind === "fight") {
      // Its size is both sides' numbers together, which neither knows.
      radius = this.size * (view === "truth" ? Math.min(2 + Math.sqrt(mark.size) / 3, 6) : 4);
      drawBurst(pen, x, y, radius * (0.8 + 0.5 * age), age);
    } else {
      Object.assign(pen, { strokeStyle: COLOURS.ink, lineWidth: 1 });
      for (let puff = 0; puff < 7; puff++) {
        ring(
          pen,
          x + 2 * radius * Math.cos(puff * 2.4) * (puff / 7),
          y + 2 * radius * Math.sin(puff * 2.4) * (puff / 7),
          1 + 3 * age,
        );
        pen.stroke();
      }
    }
    pen.globalAlpha = 1;
    this.targets.push({ x, y, radius, choice: { mark } });
  }
}
