/* global COLOURS, DATA, button, choice, feet, folded, labelled, make, note, number, ring, row, sheet, tick, total */
/* exported PACES, Plotting, WIDE */

const PACES = [
  ["advice", "Stop at new raids, and to reinforce"],
  ["raid", "Stop at new raids only"],
  ["report", "Stop at every report"],
];
/** As in play.css. */
const WIDE = matchMedia("(width >= 1200px)");
const STATES = "Squadrons, nearest first";
const NEARER_SHARE = 0.65;
const SCOUTS = { share: 0.1, most: 12 };
const LINES_A_PLOT = 3;

/** A stop at the plotting table: the doctrine's suggestion, which the player changes as he likes. */
class Plotting {
  constructor({ stop, reasons, losable }, answer, hand, board, kept) {
    Object.assign(this, { stop, reasons, losable, hand, board, answer });
    const suggested = ({ number }) => this.#sends(number).length > 0;
    const rank = (hostile) => 2 * suggested(hostile) + this.#isNew(hostile);
    this.hostiles = [...stop.hostiles].sort((a, b) => rank(b) - rank(a));
    this.picked = this.hostiles[0]?.number;
    const plots = this.hostiles.map(({ number }) => this.#reports(number).at(-1).at);
    // The week opens on the plots and the nearer squadrons. After that, the player's own zoom is kept if it can be.
    const nearest = this.#nearest();
    if (!kept.framed)
      board.fit([
        ...plots,
        ...nearest.slice(0, nearest.length * NEARER_SHARE).map(({ field }) => board.site(field).at),
      ]);
    kept.framed = true;
    board.reveal(plots);
  }

  panel() {
    const { answer } = this;
    const fresh = this.hostiles.filter((hostile) => this.#isNew(hostile)).length;
    return [
      make("h2", {}, fresh ? (fresh === 1 ? "A new raid" : `${fresh} new raids`) : "New reports"),
      note("Accept the scramble, or change it. Pick a plot, and click an airfield to send its squadrons."),
      make("div", { id: "plots" }, ...this.hostiles.map((hostile) => this.#chip(hostile))),
      ...this.hostiles
        .filter(({ number }) => number === this.picked)
        .map((hostile) => this.#hostile(hostile)),
      folded("How the doctrine decides", false, note(this.reasons.join(" "))),
      WIDE.matches ? "" : folded(STATES, true, this.#states()),
      this.losable.length
        ? tick("Ask me for the losses at each fight", answer.ask_losses, (ask) => (answer.ask_losses = ask))
        : "",
    ];
  }

  /** What stands beside the map, where the screen is wide enough. */
  tote() {
    return [make("h3", {}, STATES), this.#states()];
  }

  actions() {
    const { answer, hand } = this;
    const sent = total(answer.send, ({ aircraft }) => aircraft);
    return [
      choice("When to stop", PACES, answer.pace, (pace) => (answer.pace = pace)),
      ...hand.handOver(answer),
      button(sent ? `Scramble ${sent}` : "Send nobody", hand.answer(answer), {
        id: "onward",
        name: "onward",
      }),
    ];
  }

  /** True if the click was an order. */
  pick({ plot, site }) {
    const here = this.stop.squadrons.filter((squadron) => squadron.field === site?.name);
    const free = here.filter((squadron) => this.#left(squadron, false) > 0);
    if (plot && this.hostiles.some(({ number }) => number === plot.number)) this.picked = plot.number;
    else if (free.length) this.#add(this.picked, free[0], false);
    else return false;
    return true;
  }

  draw(pen, labels) {
    const { board } = this;
    for (const { plot, unit } of this.answer.send) {
      const points = [board.site(this.#squadron(unit).field).at, this.#reports(plot).at(-1).at];
      board.line(pen, points, `${COLOURS.defender}${plot === this.picked ? "" : "60"}`, 1.5);
    }
    for (const field of new Set(this.stop.squadrons.map((squadron) => squadron.field))) {
      const here = this.stop.squadrons.filter((squadron) => squadron.field === field);
      const [left, { at }] = [total(here, (squadron) => this.#left(squadron, false)), board.site(field)];
      pen.fillStyle = `${COLOURS.defender}${left ? "c0" : "30"}`;
      ring(pen, ...board.camera.toScreen(...at), 3 + Math.sqrt(left) / 3);
      pen.fill();
      if (left) board.caption(pen, labels, ` ${left} `, at, COLOURS.ink);
    }
    for (const { name, at, kind } of board.campaign.sites)
      if (kind === "works" && !board.ground.names.some(({ text }) => text === name))
        board.caption(pen, labels, name, at, COLOURS.dim);
    const target = board.sky.targets.find(({ choice }) => choice.plot?.number === this.picked);
    if (target) board.sky.highlight(target);
  }

  /** Every plot in a few characters, since twenty may be on the table at once. */
  #chip(hostile) {
    const { number: plot, strength } = hostile;
    const adding = total(this.#sends(plot), ({ aircraft }) => aircraft);
    const held = hostile.fighters_sent ? `${hostile.fighters_sent} sent` : "hold";
    const gist = this.answer.ignore.includes(plot) ? "let go" : adding ? `send ${adding}` : held;
    const properties = {
      name: `Hostile ${plot}`,
      className: this.#isNew(hostile) ? "new" : "",
      ariaPressed: plot === this.picked,
      onclick: () => this.#change(() => (this.picked = plot)),
    };
    return make("button", properties, `${plot}: ${strength}+`, make("small", {}, gist));
  }

  #hostile(hostile) {
    const { number: plot, strength, types_met: met, may_be: likely, fighters_sent: sent } = hostile;
    const types = met.length
      ? `Pilots met ${met.join(", ")}.`
      : likely.length && `The speed of a ${likely.join(" or ")}.`;
    const course = `${hostile.place}, ${feet(hostile.height_ft)}, ${hostile.speed_mph} mph`;
    const facts = [
      `Last seen ${course}.`,
      hostile.homebound && "Going home.",
      types,
      sent && `${sent} sent.`,
    ];
    const adding = total(this.#sends(plot), ({ aircraft }) => aircraft);
    const scouting = adding && !met.length && adding + sent < Math.min(strength * SCOUTS.share, SCOUTS.most);
    return make(
      "section",
      { className: "picked" },
      make("h3", {}, `Hostile ${plot}: ${strength}+`),
      note(facts.filter(Boolean).join(" ")),
      ...this.#news(plot),
      ...this.#orders(plot, this.#sends(plot), this.answer.ignore.includes(plot)),
      scouting ? note("So few can only scout. If they meet it, you learn its types.") : "",
    );
  }

  #news(plot) {
    const { campaign } = this.board;
    const raid = campaign.raids.find(({ plotted }) => plotted.plot === plot);
    const lines = campaign.timeline(raid, campaign.end, DATA.side);
    const telling = lines.filter(({ kind }) => ["loss", "bombs", "abort", "miss"].includes(kind));
    return telling.slice(-LINES_A_PLOT).map(({ text }) => note(text, "news"));
  }

  #orders(plot, sends, ignored) {
    const { answer } = this;
    const drop = (unwanted) => (answer.send = answer.send.filter((send) => !unwanted.includes(send)));
    const each = (values) => this.#change(() => sends.forEach((send) => Object.assign(send, values(send))));
    const lines = sends.map((send) => {
      const squadron = this.#squadron(send.unit);
      const most = send.aircraft + this.#left(squadron, send.from_patrol);
      return row(
        number(`${send.unit} to send`, send.aircraft, [send.from_patrol ? most : 1, most], (aircraft) =>
          this.#change(() => (send.aircraft = aircraft)),
        ),
        make("span", {}, this.#named(squadron, plot, send.from_patrol)),
        button("×", () => this.#change(() => drop([send])), { ariaLabel: `Keep back ${send.unit}` }),
      );
    });
    const free = this.#nearest()
      .flatMap((squadron) => [true, false].map((patrol) => [squadron, patrol]))
      .filter(([squadron, patrol]) => this.#left(squadron, patrol) > 0);
    const offers = free.map(([squadron, patrol], index) => [
      index,
      `${this.#left(squadron, patrol)} of ${this.#named(squadron, plot, patrol)}`,
    ]);
    const grounded = sends.filter((send) => !send.from_patrol);
    const rally = (send) => (send.from_patrol ? null : this.#squadron(grounded[0].unit).field);
    const tactics = row(
      labelled(
        "Miles inland",
        number("Miles inland", Math.round(sends[0]?.inland_miles), [0, 999], (miles) =>
          each(() => ({ inland_miles: miles })),
        ),
      ),
      tick("As a wing", Boolean(grounded[0]?.rally), (on) =>
        each((send) => ({ rally: on ? rally(send) : null })),
      ),
    );
    const letGo = (on) => {
      answer.ignore = [...answer.ignore.filter((other) => other !== plot), ...(on ? [plot] : [])];
      drop(sends);
    };
    return [
      row(
        choice("Add a squadron", [["", "Add a squadron…"], ...offers], "", (index) =>
          this.#change(() => this.#add(plot, ...free[index])),
        ),
        button("Hold back", () => this.#change(() => drop(sends)), { disabled: !sends.length }),
        button("Let it go", () => this.#change(() => letGo(!ignored)), {
          ariaPressed: ignored,
          title: "Send nobody, and don't stop for this plot again",
        }),
      ),
      sends.length ? tactics : "",
      ...lines,
    ];
  }

  #states() {
    const { campaign } = this.board;
    const flying = campaign.flying(campaign.end, DATA.side);
    const rows = this.#nearest().map((squadron) => {
      const up = total(flying, ({ flight, aircraft }) => (flight.unit === squadron.unit ? aircraft : 0));
      const counts = [this.#left(squadron, false), up, Math.max(squadron.busy - up, 0)];
      return [squadron.unit, squadron.field, ...counts.map((count) => count || "·"), squadron.aircraft];
    });
    return sheet(["Unit", "Base", "Ready", "Up", "Busy", "In all"], rows);
  }

  /** The squadrons that have any aircraft, by their distance from the picked plot. */
  #nearest() {
    return this.stop.squadrons
      .filter(({ aircraft }) => aircraft)
      .sort((a, b) => this.#miles(a, this.picked) - this.#miles(b, this.picked));
  }

  #add(plot, squadron, patrol) {
    const [like, aircraft] = [this.#sends(plot), this.#left(squadron, patrol)];
    const same = like.find((send) => send.unit === squadron.unit && send.from_patrol === patrol);
    this.answer.ignore = this.answer.ignore.filter((other) => other !== plot);
    if (same) same.aircraft += aircraft;
    else {
      const rally = patrol ? null : (like[0]?.rally ?? null);
      const order = { plot, unit: squadron.unit, aircraft, from_patrol: patrol, rally };
      this.answer.send.push({ inland_miles: 0, ...like[0], ...order });
    }
  }

  #change(action) {
    action();
    this.hand.redraw();
  }

  #named(squadron, plot, patrol) {
    const state = patrol ? ", on patrol" : squadron.at_readiness ? "" : ", not at readiness";
    const type = squadron.unit.includes(squadron.type) ? "" : `${squadron.type}, `;
    return `${squadron.unit} (${type}${squadron.field}, ${this.#miles(squadron, plot)} miles${state})`;
  }

  #miles({ field }, plot) {
    const [from, to] = [this.board.site(field).at, this.#reports(plot).at(-1).at];
    return Math.round(Math.hypot(from[0] - to[0], from[1] - to[1]));
  }

  /** Those of a squadron that have not been given to any plot. */
  #left(squadron, patrol) {
    const given = this.answer.send.filter(
      (send) => send.unit === squadron.unit && send.from_patrol === patrol,
    );
    return (patrol ? squadron.on_patrol : squadron.ready) - total(given, ({ aircraft }) => aircraft);
  }

  #isNew({ number, fresh }) {
    return fresh && this.#reports(number)[0].t === this.board.campaign.end;
  }

  #sends(plot) {
    return this.answer.send.filter((send) => send.plot === plot);
  }

  #squadron(name) {
    return this.stop.squadrons.find(({ unit }) => unit === name);
  }

  #reports(number) {
    return this.board.campaign.plots.find((plot) => plot.number === number).reports;
  }
}
