/* global DEFENDER, roleOf */
/* exported COLOURS, FONT, SERIF, drawAircraft, drawBlast, drawBurst, drawCross, drawPlot, drawSite, fitCanvas, ring, strokeLine */

// Okabe and Ito's colours, which colour-blind readers can tell apart. Shapes differ too.
const COLOURS = {
  defender: "#56b4e9",
  attacker: "#e69f00",
  escort: "#ffdf9e",
  fight: "#ffffff",
  bombs: "#d55e00",
  radar: "#009e73",
  plot: "#f0e442",
  ink: "#e9eef2",
  dim: "#9fb0bd",
  dark: "#08111a",
  sea: "#0a1a2a",
  britain: "#263b3d",
  foreign: "#25272d",
  neutral: "#343a41",
  coast: "#86a3ae",
};
const FONT = '"Helvetica Neue", "Segoe UI", Roboto, Arial, sans-serif';
const SERIF = 'Georgia, "Liberation Serif", serif';

// Nose up, about two units across.
const OUTLINES = {
  fighter: new Path2D(
    "M0-.9 .13-.62 .14-.4Q1-.36 1-.12Q.8.08.13.12L.07.6 .38.72 .36.88 0 .86-.36.88-.38.72-.07.6-.13.12Q-.8.08-1-.12Q-1-.36-.14-.4L-.13-.62Z",
  ),
  bomber: new Path2D(
    "M0-1 .15-.8 .16-.42 .33-.4 .35-.74 .55-.74 .57-.36 1.35-.16 1.35.06 .15.2 .08.74 .5.86 .5 1.04-.5 1.04-.5.86-.08.74-.15.2-1.35.06-1.35-.16-.57-.36-.55-.74-.35-.74-.33-.4-.16-.42-.15-.8Z",
  ),
};

const SITE_SHAPES = {
  sector: new Path2D("M4.5 0A4.5 4.5 0 1 1 4.5-.01M1.3 0A1.3 1.3 0 1 1 1.3-.01"),
  airfield: new Path2D("M2.8 0A2.8 2.8 0 1 1 2.8-.01"),
  radar: new Path2D("M0-5 3.5 3H-3.5Z"),
  works: new Path2D("M-4 3V-1L-1.5-3V-1L1.5-3V-1H2.5V-5H4V3Z"),
  headquarters: new Path2D("M-2 4V-5L4-2.5-2 0"),
  place: new Path2D("M-1.5-1.5H1.5V1.5H-1.5Z"),
};

/** Size a canvas to its box, sharp on any screen, and return its cleared context. */
function fitCanvas(canvas, width, height) {
  const ratio = Math.min(devicePixelRatio, 2);
  const size = [Math.round(width * ratio), Math.round(height * ratio)];
  if (canvas.width !== size[0] || canvas.height !== size[1]) [canvas.width, canvas.height] = size;
  const pen = canvas.getContext("2d");
  pen.setTransform(ratio, 0, 0, ratio, 0, 0);
  pen.clearRect(0, 0, width, height);
  return pen;
}

function ring(pen, x, y, radius) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

function strokeLine(pen, points, colour, width) {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width });
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.stroke();
}

function drawAircraft(pen, x, y, heading, size, shape, colour) {
  pen.save();
  pen.translate(x, y);
  pen.rotate(heading);
  pen.scale(size, size);
  pen.fillStyle = colour;
  pen.fill(OUTLINES[shape]);
  pen.restore();
}

function drawSite(pen, x, y, kind, colour) {
  const shape = SITE_SHAPES[kind] ?? SITE_SHAPES.place;
  pen.translate(x, y);
  Object.assign(pen, { strokeStyle: colour, lineWidth: 1.1 });
  pen.stroke(shape);
  pen.translate(-x, -y);
}

/** The defender's loss is an upright cross, and the attacker's a saltire. */
function drawCross(pen, x, y, size, side) {
  const [dx, dy] = side === DEFENDER.name ? [size * 1.25, 0] : [size, size];
  for (const [colour, width] of [
    [COLOURS.dark, 4],
    [COLOURS[roleOf(side)], 2],
  ]) {
    strokeLine(
      pen,
      [
        [x - dx, y - dy],
        [x + dx, y + dy],
      ],
      colour,
      width,
    );
    strokeLine(
      pen,
      [
        [x + dy, y - dx],
        [x - dy, y + dx],
      ],
      colour,
      width,
    );
  }
}

/** A fight: tracer flying out of a ring. */
function drawBurst(pen, x, y, radius, turn = 0) {
  for (let ray = 0; ray < 12; ray++) {
    const angle = turn + (ray * Math.PI) / 6;
    const point = (share) => [x + Math.cos(angle) * radius * share, y + Math.sin(angle) * radius * share];
    strokeLine(pen, [point(0.6), point(ray % 2 ? 0.8 : 1)], COLOURS.fight, 1.3);
  }
}

function drawBlast(pen, x, y, radius) {
  const glow = pen.createRadialGradient(x, y, 0, x, y, radius);
  glow.addColorStop(0, "#fff3d6");
  glow.addColorStop(0.3, COLOURS.bombs);
  glow.addColorStop(1, `${COLOURS.bombs}00`);
  pen.fillStyle = glow;
  ring(pen, x, y, radius);
  pen.fill();
}

/** A plotter's arrow. */
function drawPlot(pen, x, y, heading, size) {
  pen.save();
  pen.translate(x, y);
  pen.rotate(heading);
  pen.beginPath();
  for (const [across, along] of [
    [0, -1],
    [0.75, 0.8],
    [0, 0.4],
    [-0.75, 0.8],
  ])
    pen.lineTo(across * size, along * size);
  pen.fillStyle = COLOURS.plot;
  pen.fill();
  pen.restore();
}
