/* global DATA, button, choice, folded, labelOf, make, note, number, row, sheet, tick, total */
/* exported Losses, standingLosses */

/** The part of the week's orders that says which types fall first (A18). */
function standingLosses({ losable, desk }, edit) {
  if (!losable.length) return "";
  const { losses, ask_losses: asks } = desk.orders;
  const change = (listed) => edit((orders) => ({ ...orders, losses: listed(orders.losses) }));
  const without = (type) => (listed) => listed.filter((other) => other !== type);
  const others = losable.filter((type) => !losses.includes(type));
  return folded(
    "Losses",
    false,
    note("In a fight, the types listed here fall first, in this order. The rest follow as usual."),
    ...losses.map((type, index) =>
      row(
        make("span", {}, `${index + 1}. ${type}`),
        button("×", () => change(without(type)), { ariaLabel: `Take ${type} off the list` }),
      ),
    ),
    choice("Add a type to lose", [["", "Add a type…"], ...others], "", (type) =>
      change((listed) => [...without(type)(listed), type]),
    ),
    tick("Ask me at each fight", asks, (ask) => edit((orders) => ({ ...orders, ask_losses: ask }))),
  );
}

/** A stop at which a fight's losses are shared out. */
class Losses {
  constructor({ stop }, answer, hand) {
    Object.assign(this, { toll: stop.toll, answer, hand });
  }

  panel() {
    const { toll, answer } = this;
    const whose = toll.side === DATA.side ? "of our" : labelOf(toll.side);
    const rows = Object.entries(toll.among).map(([name, aircraft]) => [
      name.includes(toll.types[name]) ? name : `${name} (${toll.types[name]})`,
      aircraft,
      number(`${name} lost`, answer.lose[name], [0, Math.min(aircraft, toll.hits)], (count) =>
        this.#lose(name, count),
      ),
    ]);
    return [
      make("h2", {}, `${toll.hits} ${whose} aircraft ${toll.hits === 1 ? "falls" : "fall"}`),
      note("Choose which (A18). Change one figure, and the others make up the number."),
      sheet(["", "In the fight", "Lost"], rows),
      tick("Ask me at each fight", answer.ask_losses, (ask) => (answer.ask_losses = ask)),
    ];
  }

  actions() {
    const { answer, hand } = this;
    return [...hand.handOver(answer), button("Take these losses", hand.answer(answer), { id: "onward" })];
  }

  #lose(name, count) {
    const { toll, answer } = this;
    answer.lose[name] = count;
    for (const other of [...Object.keys(toll.among).filter((key) => key !== name), name]) {
      const wanted = answer.lose[other] + toll.hits - total(Object.values(answer.lose), (lost) => lost);
      answer.lose[other] = Math.min(Math.max(wanted, 0), toll.among[other]);
    }
    this.hand.redraw();
  }
}
