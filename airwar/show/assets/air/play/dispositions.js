/* global COLOURS, DATA, PACES, button, choice, folded, labelled, make, note, number, ring, row, sheet, standingLosses, total */
/* exported Dispositions */

const GUN_STEPS = { heavy: 25, light: 100 };
const GUN_COLOURS = { heavy: COLOURS.bombs, light: COLOURS.plot };
const GUN_POLICIES = ["even", "by-value", "pivot", "decoys"];

/** The defender's orders for a week: where the guns, works and squadrons stand. */
class Dispositions {
  /** `kept` outlives each new state. */
  constructor(state, hand, board, kept) {
    Object.assign(this, { state, desk: state.desk, hand, board, kept });
  }

  panel() {
    const { desk, hand, kept, state } = this;
    const own = this.board.campaign.sites.filter(
      ({ side, kind }) => side === DATA.side && kind !== "landmark",
    );
    const names = own.map(({ name }) => name).sort();
    const link = (name) => button(name, () => this.#open(name), { className: "link" });
    const works = Object.entries(desk.works).map(([name, { place, per_week: output, damage }]) => [
      name,
      link(place),
      output,
      damage >= 1 ? "wrecked" : damage ? `${Math.round(damage * 100)}%` : "",
    ]);
    const guns = Object.entries(desk.guns).map(([name, { heavy, light }]) => [link(name), heavy, light]);
    const units = byName(desk.units).map((unit) => [unit.unit, link(unit.field), unit.ready, unit.aircraft]);
    return [
      make("h2", {}, "Your dispositions"),
      note("Click a site to place its guns, works and squadrons."),
      choice("Site", [["", "Find a site…"], ...names], kept.site ?? "", (name) => this.#open(name)),
      kept.site ? this.#site(kept.site) : "",
      desk.guns_move ? this.#pools() : note("The guns were placed before play (A16)."),
      labelled(
        "Doctrine, which suggests the scrambles",
        choice(
          "Doctrine",
          [...new Set([...desk.commanders, desk.orders.doctrine])],
          desk.orders.doctrine,
          (doctrine) => hand.edit((orders) => ({ ...orders, doctrine })),
        ),
      ),
      note(state.reasons[0]),
      folded("How else it decides", false, note(state.reasons.slice(1).join(" "))),
      standingLosses(state, hand.edit),
      folded("Guns", false, sheet(["Site", "Heavy", "Light"], guns)),
      folded(
        "Works",
        false,
        sheet(["Works", "City", "A week", "Damage"], works),
        note(`${desk.engines} engines in stock.`),
      ),
      folded("Squadrons", false, sheet(["Unit", "Base", "Ready", "In all"], units)),
    ];
  }

  actions() {
    const { hand, kept } = this;
    return [
      choice("When to stop", PACES, kept.pace, (pace) => (kept.pace = pace)),
      button(
        `Doctrine for the ${this.state.span}`,
        hand.fly(() => "never"),
      ),
      button(
        "To the plotting table",
        hand.fly(() => kept.pace),
        { id: "onward", name: "onward" },
      ),
    ];
  }

  pick({ site }) {
    if (site?.side !== DATA.side) return false;
    this.#open(site.name);
    return true;
  }

  draw(pen, labels) {
    const { board, desk, kept } = this;
    const pixel = (name) => board.camera.toScreen(...board.site(name).at);
    const radius = (guns = 0) => 4 + Math.sqrt(guns * board.camera.scale) / 2.5;
    const room = (name) =>
      Math.max(radius(desk.guns[name]?.heavy), radius(desk.guns[name]?.light), name === kept.site ? 14 : 6);
    for (const [name, guns] of Object.entries(desk.guns)) {
      for (const weight of Object.keys(GUN_STEPS).filter((key) => guns[key])) {
        Object.assign(pen, {
          strokeStyle: GUN_COLOURS[weight],
          fillStyle: `${GUN_COLOURS[weight]}20`,
          lineWidth: 1,
        });
        ring(pen, ...pixel(name), radius(guns[weight]));
        pen.fill();
        pen.stroke();
      }
    }
    if (kept.site) {
      const [x, y] = pixel(kept.site);
      board.sky.highlight({ x, y, radius: 9 });
    }
    const places = new Set(Object.values(desk.works).map((works) => works.place));
    const fields = new Set(desk.units.map((unit) => unit.field));
    for (const name of new Set([...Object.keys(desk.guns), ...places, ...fields]))
      labels.reserve(...pixel(name), room(name));
    // Where the whole caption has no room, a shorter one may have.
    const caption = (name, colour, ...texts) =>
      texts.some((text) => board.caption(pen, labels, text, board.site(name).at, colour, room(name) + 1));
    for (const place of places) {
      const here = this.#worksAt(place).map(([, works]) => works);
      const [makes, wrecked] = [here.map((works) => works.makes).join(", "), here[0].damage >= 1];
      caption(place, wrecked ? COLOURS.dim : COLOURS.ink, `${place}: ${wrecked ? "wrecked" : makes}`, place);
    }
    for (const field of fields) {
      const ready = total(desk.units, (unit) => (unit.field === field ? unit.ready : 0));
      caption(field, COLOURS.defender, `${field} ${ready}`, String(ready));
    }
  }

  #open(name) {
    this.kept.site = name || null;
    this.hand.redraw("#site");
  }

  #pools() {
    const { hand, desk } = this;
    const spare = (weight) => make("b", { className: weight }, `${spareGuns(desk, weight)} ${weight}`);
    const policies = [["", "Share them out…"], ...GUN_POLICIES];
    return make(
      "section",
      {},
      make("p", { id: "spare" }, "Guns in hand: ", spare("heavy"), " and ", spare("light"), "."),
      note("Those in hand stand at no site. Rings of the same colours show the rest on the map."),
      note("Take guns from one site to give them to another. Light guns fire only at low raids."),
      row(
        button("Take all back", () => hand.edit((orders) => ({ ...orders, guns: {}, gun_policy: null }))),
        choice("Gun policy", policies, "", (policy) =>
          hand.edit((orders) => ({ ...orders, guns: null, gun_policy: policy })),
        ),
      ),
    );
  }

  #site(name) {
    const { desk, hand } = this;
    const post = (unit, field) =>
      hand.edit((orders) => ({ ...orders, moves: { ...orders.moves, [unit]: field } }));
    const based = desk.units
      .filter(({ field }) => field === name)
      .map(({ unit, ready }) =>
        row(
          make("span", {}, `${unit}, ${ready} ready`),
          choice(`Move ${unit}`, [["", "Move to…"], ...desk.bases], "", (field) => post(unit, field)),
        ),
      );
    const others = byName(desk.units)
      .filter(({ field }) => field !== name)
      .map(({ unit, field }) => [unit, `${unit}, at ${field}`]);
    const bring = choice("Bring a squadron", [["", "Bring a squadron here…"], ...others], "", (unit) =>
      post(unit, name),
    );
    return make(
      "section",
      { id: "site", className: "picked" },
      make("h3", {}, name),
      ...Object.keys(GUN_STEPS).map((weight) => this.#battery(name, weight)),
      ...this.#worksAt(name).map(([works]) => this.#works(works)),
      ...based,
      desk.bases.includes(name) ? bring : "",
    );
  }

  #battery(site, weight) {
    const [here, spare] = [this.desk.guns[site]?.[weight] ?? 0, spareGuns(this.desk, weight)];
    const title = make("span", { className: weight }, `${weight[0].toUpperCase()}${weight.slice(1)} guns`);
    if (!this.desk.guns_move) return row(title, String(here));
    const place = (wanted) =>
      this.hand.edit((orders, desk) => {
        const now = desk.guns[site]?.[weight] ?? 0;
        const count = Math.min(Math.max(wanted(now), 0), now + spareGuns(desk, weight));
        const guns = { ...desk.guns, [site]: { ...desk.guns[site], [weight]: count } };
        return { ...orders, guns, gun_policy: null };
      });
    const step = (sign, text, name, disabled) =>
      button(text, () => place((now) => now + sign * GUN_STEPS[weight]), { name, ariaLabel: name, disabled });
    return row(
      title,
      step(-1, "−", `Fewer ${weight} guns`, !here),
      number(`${weight} guns`, here, [0, here + spare], (count) => place(() => count)),
      step(1, "+", `More ${weight} guns`, !spare),
    );
  }

  #works(name) {
    const { works, works_move: movable } = this.desk;
    const { damage, per_week: output, place } = works[name];
    const state = damage >= 1 ? "wrecked" : `${output} a week`;
    const standing = Object.values(works).filter((other) => other.damage < 1 && other.place !== place);
    const cities = [["", "Move to…"], ...new Set(standing.map((other) => other.place).sort())];
    const move = choice(`Move ${name}`, cities, "", (city) =>
      this.hand.edit((orders, desk) => moved(orders, desk, name, city)),
    );
    return row(make("span", {}, `${name}, ${state}`), movable && damage < 1 ? move : "");
  }

  #worksAt(place) {
    return Object.entries(this.desk.works).filter(([, works]) => works.place === place);
  }
}

/** Units, with 2 before 10. */
function byName(units) {
  return [...units].sort((a, b) => a.unit.localeCompare(b.unit, "en", { numeric: true }));
}

function spareGuns({ guns, pools }, weight) {
  return pools[weight] - total(Object.values(guns), (battery) => battery[weight]);
}

/** As many cities must hold one works, and two, as before (A19), so most moves are exchanges. */
function moved(orders, { works }, name, city) {
  const at = (place) => Object.keys(works).filter((other) => works[other].place === place);
  const { place } = works[name];
  const back = at(place).length === at(city).length + 1 ? {} : { [at(city)[0]]: place };
  return { ...orders, works: { ...orders.works, ...back, [name]: city } };
}
