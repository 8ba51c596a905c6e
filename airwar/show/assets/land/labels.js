/* global byId, HEX, ROW, centre, labelAt, shape */
/* exported drawNames, drawNumbers, nameBoxes, overlap */

const NAME_PIXELS = 11;
const NUMBER_PIXELS = 9;
/** From this scale, every hex has room for its number. */
const ALL_NUMBERED = 1.1;
const NUMBERS_APART_PIXELS = 80;

/** The room taken by the names that are shown. It is kept, as measuring text is slow. */
let nameBoxes = [];

/** A box is its centre, and half of its width and height. */
function overlap(one, other) {
  return Math.abs(one.x - other.x) < one.w + other.w && Math.abs(one.y - other.y) < one.h + other.h;
}

/** Names keep their size on the screen, so some give way as the map shrinks. */
function drawNames(scale) {
  const names = document.querySelector(".names");
  names.setAttribute("font-size", NAME_PIXELS / Math.min(scale, 1.4));
  for (const name of names.children) name.style.display = scale < Number(name.dataset.scale) ? "none" : "";
  nameBoxes = [...names.children]
    .filter((name) => !name.style.display)
    .map((name) => name.getBBox())
    .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2, w: width / 2, h: height / 2 }));
}

/** From far off only every few hexes are numbered. Those out of view are left out, as text is slow to draw. */
function drawNumbers(camera, terrain) {
  const every = camera.scale >= ALL_NUMBERED ? 1 : Math.ceil(NUMBERS_APART_PIXELS / HEX / camera.scale);
  const size = NUMBER_PIXELS / Math.min(camera.scale, 1.3);
  const [[left, top], [right, bottom]] = [camera.toMap(0, 0), camera.toMap(camera.width, camera.height)];
  const first = (from) => Math.ceil(Math.max(from, 1) / every) * every - 1;
  const numbers = [];
  for (let row = first(top / ROW); row <= Math.min(bottom / ROW + 1, 98); row += every) {
    for (let column = first(left / HEX); column <= Math.min(right / HEX + 1, 98); column += every) {
      const label = labelAt(row, column);
      const [x, y] = centre(label);
      const box = { x, y: every > 1 ? y : y - 14, w: size * 1.3, h: size / 3 };
      if (!(label in terrain) || nameBoxes.some((name) => overlap(box, name))) continue;
      numbers.push(shape("text", { x, y: box.y + box.h }, label));
    }
  }
  byId("numbers").setAttribute("font-size", size);
  byId("numbers").replaceChildren(...numbers);
}
