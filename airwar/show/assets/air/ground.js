/* global COLOURS, SERIF, FONT, Labels, drawSite, fitCanvas, radarCover, ring, strokeLine */
/* exported Ground */

// For each kind of site, the pixels to a mile from which it is drawn, and from which it is named.
const SITE_SCALES = {
  city: [0, 0],
  sector: [0, 2.4],
  port: [1.5, 2.4],
  works: [0, 5],
  radar: [0, 6],
  airfield: [1.2, 6.5],
  headquarters: [3, 7],
  convoy: [5, 7],
  landmark: [7, 7],
};

const FIELDS = ["sector", "airfield"];

/** The layer that seldom changes: sea, land, radar lines and sites. */
class Ground {
  #drawn = "";
  #radar = { key: null, covers: [] };

  constructor(canvas, camera, campaign) {
    Object.assign(this, { canvas, camera, campaign, targets: [] });
    const outline = (points) => ({ points, box: Ground.#boxAround(points) });
    this.britain = campaign.coast.britain.map(outline);
    this.foreign = campaign.coast.foreign.map(outline);
    const rank = (site) => Ground.#scales(site)[1];
    this.sites = [...campaign.sites].sort((a, b) => rank(a) - rank(b));
  }

  draw(t, view) {
    const { camera, campaign } = this;
    const conditions = this.sites.map((site) => campaign.condition(site, t, view));
    const key = [
      camera.x,
      camera.y,
      camera.scale,
      camera.width,
      camera.height,
      view,
      ...conditions.map((now) => now?.t),
    ].join();
    if (key === this.#drawn) return;
    this.#drawn = key;
    const pen = fitCanvas(this.canvas, camera.width, camera.height);
    pen.fillStyle = COLOURS.sea;
    pen.fillRect(0, 0, camera.width, camera.height);
    for (const line of campaign.graticule)
      strokeLine(
        pen,
        line.map((point) => camera.toScreen(...point)),
        "#11253a",
        1,
      );
    this.#land(pen, this.foreign, COLOURS.foreign);
    if (view !== "luftwaffe")
      this.#radarLines(
        pen,
        this.sites.filter((site, index) => !conditions[index]?.out),
      );
    this.#land(pen, this.britain, COLOURS.britain);
    this.#regions(pen);
    this.#sites(pen, conditions);
    this.#scaleBar(pen);
  }

  #land(pen, islands, colour) {
    const { camera } = this;
    const [left, top] = camera.toMap(0, 0);
    const [right, bottom] = camera.toMap(camera.width, camera.height);
    pen.beginPath();
    for (const { points, box } of islands) {
      if (box.right < left || box.left > right || box.bottom < top || box.top > bottom) continue;
      pen.moveTo(...camera.toScreen(...points[0]));
      for (const [x, y] of points) pen.lineTo(...camera.toScreen(x, y));
    }
    Object.assign(pen, { fillStyle: colour, strokeStyle: COLOURS.coast, lineWidth: 0.5 });
    pen.fill();
    pen.stroke();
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
    const { scale } = this.camera;
    pen.save();
    pen.translate(...this.camera.toScreen(0, 0));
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

  #regions(pen) {
    Object.assign(pen, {
      font: `italic 15px ${SERIF}`,
      fillStyle: "#5d7484",
      textAlign: "center",
      letterSpacing: "4px",
    });
    for (const { name, at } of this.campaign.regions) pen.fillText(name, ...this.camera.toScreen(...at));
    pen.letterSpacing = "0px";
  }

  #sites(pen, conditions) {
    const { camera } = this;
    const labels = new Labels(pen);
    this.targets = [];
    this.sites.forEach((site, index) => {
      const [x, y] = camera.toScreen(...site.at);
      if (camera.scale < Ground.#scales(site)[0] || x < 0 || y < 0 || x > camera.width || y > camera.height)
        return;
      const hurt = conditions[index];
      const colour =
        site.kind === "radar"
          ? COLOURS.radar
          : FIELDS.includes(site.kind)
            ? `${COLOURS[site.side]}a0`
            : COLOURS.dim;
      if (hurt?.damage > 0 || hurt?.out) {
        pen.fillStyle = `${COLOURS.bombs}70`;
        ring(pen, x, y, 5 + 5 * hurt.damage);
        pen.fill();
      }
      drawSite(pen, x, y, site.kind === "sector" && !hurt ? "airfield" : site.kind, colour);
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
      this.targets.push({ x, y, radius: 7, choice: { site } });
    });
    for (const {
      x,
      y,
      choice: { site },
    } of this.targets) {
      const [colour, size] = site.kind === "city" ? ["#c3ced6", 12] : ["#8fa3b0", 10];
      if (camera.scale >= Ground.#scales(site)[1]) labels.name(site.name, x, y, colour, size);
    }
  }

  #scaleBar(pen) {
    const { width, height, scale } = this.camera;
    const miles = [200, 100, 50, 20, 10, 5, 2].find((length) => length * scale < 130) ?? 1;
    const [left, right, y] = [width - 14 - miles * scale, width - 14, height - 34];
    strokeLine(
      pen,
      [
        [left, y - 4],
        [left, y],
        [right, y],
        [right, y - 4],
      ],
      COLOURS.dim,
      1,
    );
    Object.assign(pen, {
      font: `10px ${FONT}`,
      fillStyle: COLOURS.dim,
      textAlign: "center",
      textBaseline: "middle",
    });
    pen.fillText(`${miles} miles`, (left + right) / 2, y - 8);
  }

  static #scales(site) {
    return SITE_SCALES[site.kind] ?? SITE_SCALES.landmark;
  }

  static #boxAround(points) {
    const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
    return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
  }
}
