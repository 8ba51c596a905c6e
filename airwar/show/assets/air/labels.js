/* global COLOURS, FONT, strokeLine */
/* exported Labels */

/** Writes labels beside points, leaving out any that would cover an earlier one. */
class Labels {
  #taken = [];

  constructor(pen) {
    this.pen = pen;
  }

  reserve(x, y, radius) {
    this.#taken.push([x - radius, y - radius, 2 * radius, 2 * radius]);
  }

  name(text, x, y, colour, size) {
    const { pen } = this;
    pen.font = `${size}px ${FONT}`;
    const box = this.#room(x, y, 7, pen.measureText(text).width + 3, size + 2);
    if (!box) return;
    Object.assign(pen, { fillStyle: colour, textAlign: "left", textBaseline: "middle" });
    pen.fillText(text, box[0] + 1, box[1] + box[3] / 2 + 1);
  }

  /** A title and a detail on a dark plate, over a gauge from 0 to 1 if one is given. */
  plate(title, detail, x, y, gap, colour, gauge) {
    const { pen } = this;
    const lines = [
      [title, `600 11px ${FONT}`, colour],
      [detail, `10px ${FONT}`, COLOURS.ink],
    ];
    const widths = lines.map(([text, font]) => Object.assign(pen, { font }).measureText(text).width);
    const room = (further) => this.#room(x, y, gap + further, Math.max(...widths) + 10, 31);
    const box = room(0) ?? room(35) ?? room(70);
    if (!box) return;
    const [left, top, width, height] = box;
    strokeLine(
      pen,
      [
        [x, y],
        [left + width / 2, top + height / 2],
      ],
      `${colour}80`,
      1,
    );
    Object.assign(pen, { fillStyle: `${COLOURS.dark}e8`, textAlign: "left", textBaseline: "middle" });
    pen.fillRect(...box);
    lines.forEach(([text, font, fillStyle], row) => {
      Object.assign(pen, { font, fillStyle }).fillText(text, left + 5, top + 9 + 12 * row);
    });
    if (gauge === undefined) return;
    pen.fillStyle = `${colour}40`;
    pen.fillRect(left, top + height - 2, width, 2);
    pen.fillStyle = colour;
    pen.fillRect(left, top + height - 2, width * Math.min(Math.max(gauge, 0), 1), 2);
  }

  #room(x, y, gap, width, height) {
    const corners = [
      [x + gap, y - height / 2],
      [x - gap - width, y - height / 2],
      [x - width / 2, y + gap],
      [x - width / 2, y - gap - height],
    ];
    const covers = (a, b) =>
      a[0] < b[0] + b[2] && b[0] < a[0] + a[2] && a[1] < b[1] + b[3] && b[1] < a[1] + a[3];
    const box = corners
      .map((corner) => [...corner, width, height])
      .find((free) => !this.#taken.some((taken) => covers(free, taken)));
    if (box) this.#taken.push(box);
    return box;
  }
}
