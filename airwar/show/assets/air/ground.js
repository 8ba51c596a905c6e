/* global ATTACKER, COLOURS, Camera, Labels, SERIF, drawSite, fitCanvas, radarCover, ring, roleOf, strokeLine */
/* exported Ground */

// For each kind of site, the pixels to a mile from which it is drawn, and from which it is named.
const SITE_SCALES = {
  city: [0, 1.2],
  sector: [0, 2.4],
  port: [1.5, 4],
  works: [0, 6],
  radar: [0, 6],
  airfield: [0, 6.5],
  headquarters: [3, 7],
  convoy: [5, 7],
  landmark: [7, 7],
};

const FIELDS = ["sector", "airfield"];

const SPARE_PIXELS = 140;

/** A camera's view as it stands now, with some to spare on every side. */
function sheetOf({ x, y, scale, width, height }) {
  const spare = 2 * SPARE_PIXELS;
  const { toScreen, toMap } = Camera.prototype;
  return { x, y, scale, width: width + spare, height: height + spare, toScreen, toMap };
}

/** The layer that seldom changes: sea, land, radar lines and sites. A short pan slides it, and paints nothing. */
class Ground {
  #drawn = "";
  #radar = { key: null, covers: [] };
  #shown = [];
  #names = [];
  #outlines = {};

  constructor(canvas, camera, campaign) {
    Object.assign(this, { canvas, camera, campaign, sheet: sheetOf(camera) });
    const outline = (points) => ({ points, box: Ground.#boxAround(points) });
    for (const part of ["defender", "attacker", "neutral", "borders"]) {
      this.#outlines[part] = campaign.coast[part].map(outline);
    }
  }

  get targets() {
    return this.#shown.map((site) => {
      const [x, y] = this.camera.toScreen(...site.at);
      return { x, y, radius: 7, choice: { site } };
    });
  }

  /** The names that are wholly in sight. The moving layer writes them, so that the edge cuts none in half. */
  get names() {
    const { camera, sheet } = this;
    return this.#names
      .map(({ box: [left, top, ...size], ...name }) => {
        return { ...name, box: [...camera.toScreen(...sheet.toMap(left, top)).map(Math.round), ...size] };
      })
      .filter(
        ({ box: [x, y, wide, high] }) =>
          x >= 0 && y >= 0 && x + wide <= camera.width && y + high <= camera.height,
      );
  }

  /** `target` names a site to be shown and named at any scale. */
  draw(t, view, target) {
    const { camera, campaign } = this;
    const conditions = new Map(
      campaign.sitesOn(view).map((site) => [site, campaign.condition(site, t, view)]),
    );
    const changes = [...conditions.values()].map((now) => now?.t);
    const key = [camera.scale, camera.width, camera.height, view, target, ...changes].join();
    const slide = () =>
      ["x", "y"].map((axis) => Math.round((this.sheet[axis] - camera[axis]) * camera.scale));
    if (key !== this.#drawn || slide().some((pixels) => Math.abs(pixels) > SPARE_PIXELS)) {
      this.#drawn = key;
      this.#paint(view, conditions, target);
    }
    this.canvas.style.translate = slide()
      .map((pixels) => `${pixels - SPARE_PIXELS}px`)
      .join(" ");
  }

  #paint(view, conditions, target) {
    const sheet = (this.sheet = sheetOf(this.camera));
    const pen = fitCanvas(this.canvas, sheet.width, sheet.height);
    Object.assign(this.canvas.style, { width: `${sheet.width}px`, height: `${sheet.height}px` });
    pen.fillStyle = COLOURS.sea;
    pen.fillRect(0, 0, sheet.width, sheet.height);
    for (const line of this.campaign.graticule) {
      const points = line.map((point) => sheet.toScreen(...point));
      strokeLine(pen, points, "#11253a", 1);
    }
    const working = [...conditions.keys()].filter((site) => !conditions.get(site)?.out);
    const { defender, attacker, neutral, borders } = this.#outlines;
    this.#land(pen, neutral, COLOURS.neutral);
    this.#land(pen, attacker, COLOURS.foreign);
    if (view !== ATTACKER.name) this.#radarLines(pen, working);
    this.#land(pen, defender, COLOURS.britain);
    this.#trace(pen, borders);
    pen.strokeStyle = `${COLOURS.coast}90`;
    pen.stroke();
    this.#margin(pen);
    this.#names = this.#regions(pen);
    this.#sites(pen, conditions, target);
  }

  #land(pen, islands, colour) {
    this.#trace(pen, islands);
    Object.assign(pen, { fillStyle: colour, strokeStyle: COLOURS.coast, lineWidth: 0.5 });
    pen.fill();
    pen.stroke();
  }

  /** Makes a path of those lines that may be in sight. */
  #trace(pen, lines) {
    const { sheet } = this;
    const [left, top] = sheet.toMap(0, 0);
    const [right, bottom] = sheet.toMap(sheet.width, sheet.height);
    pen.beginPath();
    for (const { points, box } of lines) {
      if (box.right < left || box.left > right || box.bottom < top || box.top > bottom) continue;
      pen.moveTo(...sheet.toScreen(...points[0]));
      for (const [x, y] of points) pen.lineTo(...sheet.toScreen(x, y));
    }
  }

  /** One line for each kind of station, around those that are working. */
  #radarLines(pen, working) {
    const stations = working.filter((site) => site.reach > 0);
    const key = JSON.stringify(stations.map((site) => site.name));
    if (key !== this.#radar.key) {
      const reaches = [...new Set(stations.map((site) => site.reach))];
      const circles = (reach) =>
        stations.filter((site) => site.reach === reach).map((site) => [...site.at, reach]);
      const chains = [...reaches.map(circles), this.campaign.radar_line];
      this.#radar = { key, covers: chains.map(radarCover) };
    }
    const { scale } = this.sheet;
    pen.save();
    pen.translate(...this.sheet.toScreen(0, 0));
    pen.scale(scale, scale);
    Object.assign(pen, {
      fillStyle: `${COLOURS.radar}0f`,
      strokeStyle: `${COLOURS.radar}c0`,
      lineWidth: 1 / scale,
    });
    pen.setLineDash([5 / scale, 4 / scale]);
    for (const { area, edge } of this.#radar.covers) {
      pen.fill(area);
      pen.stroke(edge);
    }
    pen.restore();
  }

  /** Covers what lies beyond the coastline's data, where the land would seem to end. */
  #margin(pen) {
    const { sheet } = this;
    const outside = new Path2D();
    for (const point of this.campaign.edge) outside.lineTo(...sheet.toScreen(...point));
    outside.closePath();
    outside.rect(0, 0, sheet.width, sheet.height);
    pen.fillStyle = COLOURS.dark;
    pen.fill(outside, "evenodd");
  }

  #regions(pen) {
    const size = Math.min(7 + 3 * this.sheet.scale, 16);
    const style = {
      font: `italic ${size}px ${SERIF}`,
      fillStyle: "#5d7484",
      letterSpacing: `${size / 2 - 4}px`,
    };
    return this.campaign.regions.map(({ name, at }) => {
      const [[x, y], { width }] = [this.sheet.toScreen(...at), Object.assign(pen, style).measureText(name)];
      return { text: name, style, box: [x - width / 2, y - size, width, size] };
    });
  }

  #sites(pen, conditions, target) {
    const { sheet } = this;
    const labels = new Labels(pen, sheet);
    const scales = (site) =>
      site.name === target ? [0, 0] : (SITE_SCALES[site.kind] ?? SITE_SCALES.landmark);
    const leads = (site) => site.name === target || site.kind === "city";
    const name = (site) => {
      if (sheet.scale < scales(site)[1]) return;
      const [colour, size] = leads(site) ? ["#c3ced6", 12] : ["#8fa3b0", 10];
      const placed = labels.name(site.name, ...sheet.toScreen(...site.at), colour, size);
      if (placed) this.#names.push({ ...placed, leads: leads(site) });
    };
    const sites = [...conditions.keys()].sort((a, b) => scales(a)[1] - scales(b)[1]);
    sites.filter(leads).forEach(name); // even over other sites, which would crowd them out on a small map
    this.#shown = [];
    sites.forEach((site) => {
      const [x, y] = sheet.toScreen(...site.at);
      if (sheet.scale < scales(site)[0] || x < 0 || y < 0 || x > sheet.width || y > sheet.height) return;
      const hurt = conditions.get(site);
      const colour =
        site.kind === "radar"
          ? COLOURS.radar
          : FIELDS.includes(site.kind)
            ? `${COLOURS[roleOf(site.side)]}a0`
            : COLOURS.dim;
      if (hurt?.damage > 0 || hurt?.out || (site.kind === "city" && hurt?.tonnes)) {
        pen.fillStyle = `${COLOURS.bombs}70`;
        ring(pen, x, y, 5 + 5 * hurt.damage);
        pen.fill();
      }
      drawSite(pen, x, y, site.kind, colour);
      if (hurt?.out)
        strokeLine(
          pen,
          [
            [x - 7, y + 7],
            [x + 7, y - 7],
          ],
          COLOURS.ink,
          1.5,
        );
      labels.reserve(x, y, 3);
      this.#shown.push(site);
    });
    this.#shown.filter((site) => !leads(site)).forEach(name);
  }

  static #boxAround(points) {
    const [xs, ys] = [0, 1].map((axis) => Float64Array.from(points, (point) => point[axis]).sort());
    return { left: xs[0], right: xs.at(-1), top: ys[0], bottom: ys.at(-1) };
  }
}
