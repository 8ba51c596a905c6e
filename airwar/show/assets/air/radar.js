/* exported radarCover */

const RADAR_STEPS = 180;

/** The area that some circles of [x, y, radius] cover, and its outer edge. */
function radarCover(circles) {
  const [area, edge] = [new Path2D(), new Path2D()];
  for (const circle of circles) {
    const [x, y, radius] = circle;
    const others = circles.filter((other) => other !== circle);
    area.moveTo(x + radius, y);
    area.arc(x, y, radius, 0, 2 * Math.PI);
    let drawing = false;
    for (let step = 0; step <= RADAR_STEPS; step++) {
      const angle = (2 * Math.PI * step) / RADAR_STEPS;
      const point = [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
      const outer = others.every(
        (other) => Math.hypot(point[0] - other[0], point[1] - other[1]) > other[2] - 0.2,
      );
      if (outer && drawing) edge.lineTo(...point);
      else if (outer) edge.moveTo(...point);
      drawing = outer;
    }
  }
  return { area, edge };
}
