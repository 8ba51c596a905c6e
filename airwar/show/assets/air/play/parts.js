/* global make */
/* exported button, choice, folded, labelled, note, number, refill, sheet, tick */

function button(text, onclick, properties = {}) {
  return make("button", { onclick, ...properties }, text);
}

function note(text, className = "note") {
  return make("p", { className }, text);
}

function labelled(text, control) {
  return make("label", {}, make("span", {}, text), control);
}

/** Each option is a value, or a value and its text. A control's name lets it keep the focus when redrawn. */
function choice(name, options, value, onchange) {
  const items = options.map((option) => [option].flat()).map(([key, text]) => new Option(text ?? key, key));
  const select = make("select", { name, ariaLabel: name }, ...items);
  return Object.assign(select, { value, onchange: () => onchange(select.value) });
}

/** `onchange` hears only whole numbers within the limits. */
function number(name, value, [min, max], onchange) {
  const input = make("input", { type: "number", name, ariaLabel: name, min, max, defaultValue: value });
  input.onchange = () => {
    input.value = input.defaultValue = Math.min(Math.max(Math.round(Number(input.value)), min), max);
    onchange(Number(input.value));
  };
  return input;
}

function tick(text, checked, onchange, name = text) {
  const box = make("input", { type: "checkbox", name, checked, onchange: () => onchange(box.checked) });
  return make("label", { className: "tick" }, box, text);
}

function sheet(headings, rows) {
  const line = (tag, cells) => make("tr", {}, ...cells.map((cell) => make(tag, {}, cell)));
  const table = make("table", {}, line("th", headings), ...rows.map((cells) => line("td", cells)));
  return make("div", { className: "sheet" }, table);
}

const unfolded = new Map();

/** A section that stays as open or shut as the player left it. */
function folded(title, open, ...children) {
  const summary = make("summary", { onclick: () => unfolded.set(title, !details.open) }, title);
  const details = make("details", { open: unfolded.get(title) ?? open }, summary, ...children);
  return details;
}

/** Replace what an element holds, and keep the focus and anything half typed. */
function refill(element, children) {
  const old = element.contains(document.activeElement) && document.activeElement;
  const typed = old && old.type === "number" && old.value !== old.defaultValue && old.value;
  if (old) old.onchange = null; // removing it would announce a change
  element.replaceChildren(...children);
  const again = old?.name && [...element.querySelectorAll("[name]")].find(({ name }) => name === old.name);
  if (!again) return;
  again.focus({ preventScroll: true });
  if (again.type === "number") again.select();
  if (!typed) return;
  again.value = typed;
  again.onblur = () => again.value !== again.defaultValue && again.onchange();
}
