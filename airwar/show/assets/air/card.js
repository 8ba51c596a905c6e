/* global DEFENDER, byId, clockTime, counted, feet, inTonnes, make, spaced, termsIn */
/* exported Card */

const SITE_TITLES = { sector: "Sector station", radar: "Radar station", works: "Aircraft works" };
const MARK_TITLES = { loss: "An aircraft lost", bombs: "Bombs", fight: "A fight", guns: "Guns" };
const PHASES = {
  form_up: "forming up",
  raid: "outbound",
  intercept: "intercepting",
  patrol: "on patrol",
  search: "searching",
  fight: "fighting",
  home: "going home",
};

/** The state of whatever was clicked, kept up to date as time runs. */
class Card {
  #shown = "";

  constructor(campaign) {
    this.campaign = campaign;
  }

  show(choice, t, view, formations) {
    const content = choice && this.#describe(choice, t, view, formations);
    const key = JSON.stringify(content);
    if (key === this.#shown) return;
    this.#shown = key;
    byId("card").hidden = !content;
    if (!content) return byId("card-body").replaceChildren();
    const { title, notes, headings = [], rows = [] } = content;
    const row = (tag, cells) => make("tr", {}, ...cells.map((cell) => make(tag, {}, String(cell))));
    const table = rows.length
      ? make("table", {}, row("th", headings), ...rows.map((cells) => row("td", cells)))
      : "";
    // One of each kind is enough to read the rest by.
    const terms = termsIn([title, ...notes, ...rows.flat()].join("\n")).filter(
      (term, index, all) => all.findIndex(({ kind }) => kind === term.kind) === index,
    );
    byId("card-body").replaceChildren(
      make("h2", {}, title),
      ...notes.filter(Boolean).map((note) => make("p", {}, note)),
      table,
      ...terms.map(({ note }) => make("small", {}, note)),
    );
  }

  #describe({ site, flights, plot, mark }, t, view, formations) {
    if (site) return this.#site(site, t, view);
    if (flights)
      return this.#flights(
        formations.flatMap(({ members }) => members).filter(({ flight }) => flights.includes(flight)),
        view,
      );
    if (plot) return this.#plot(plot, t);
    return (
      mark.t <= t && {
        title: MARK_TITLES[mark.kind],
        notes: [`${clockTime(mark.t)}. ${this.campaign.words(mark, view)}`],
      }
    );
  }

  #flights(states, view) {
    if (states.length === 0) return null;
    const [{ flight }] = states;
    const raid = view !== DEFENDER.name && states[0].raid;
    return {
      title: states.length > 1 ? `A formation of ${states.length} flights` : flight.unit,
      notes: [
        `Up from ${flight.field} at ${clockTime(flight.t)}${states.length > 1 ? ` (${flight.unit})` : ""}.`,
        raid && `Raid ${raid.id}, on ${raid.target}.`,
      ],
      headings: ["Unit", "Aircraft", "Height", "Fuel", "Doing"],
      rows: states.map((state) => [
        state.flight.unit,
        `${state.aircraft} ${state.flight.type}`,
        feet(state.height),
        `${Math.max(Math.round(state.fuel), 0)} min`,
        state.phase === "raid" && state.flight.duty !== "bombers"
          ? spaced(state.flight.duty)
          : (PHASES[state.phase] ?? spaced(state.phase)),
      ]),
    };
  }

  #plot(plot, t) {
    const reports = plot.reports.filter((report) => report.t <= t);
    return (
      reports.length > 0 && {
        title: `Hostile ${plot.number}`,
        notes: [t >= plot.until && `Taken off the table at ${clockTime(plot.until)}.`],
        headings: ["Came in", "From", "Where", "Strength", "Height"],
        rows: reports.map((report) => [
          clockTime(report.t),
          report.source,
          report.place,
          `${report.strength}+`,
          feet(report.height_ft),
        ]),
      }
    );
  }

  #site(site, t, view) {
    const { campaign } = this;
    const kind = SITE_TITLES[site.kind] ?? site.kind[0].toUpperCase() + site.kind.slice(1);
    const condition = campaign.condition(site, t, view);
    if (!condition) return { title: site.name, notes: [`${kind}.`, "Its state is not known to this side."] };
    const { counted: when, units, guns } = campaign.garrison(site, t);
    const notes = [
      `${kind}. ${site.about}`,
      this.#damage(site, condition, view),
      condition.out && "Out of action.",
      guns && `${guns[0]} heavy and ${counted(guns[1], "light gun")}.`,
      units.length > 0 && `Based here at ${campaign.calendar.moment(when)}:`,
    ];
    return {
      title: site.name,
      notes,
      headings: ["Unit", "Type", "Aircraft", "Serviceable", "Crews"],
      rows: units,
    };
  }

  /** A city has no share damaged, and is never said to be whole. The defender can't weigh the bombs. */
  #damage(site, { damage, bombed, tonnes }, view) {
    if (site.kind === "city" ? !tonnes : !damage) return site.kind !== "city" && "Undamaged.";
    const load = tonnes >= 1 && view !== DEFENDER.name ? `, with ${inTonnes(tonnes)}` : "";
    const share = damage >= 0.01 ? ` That left it ${Math.round(damage * 100)}% damaged.` : "";
    return `Last bombed by a raid at ${this.campaign.calendar.moment(bombed)}${load}.${share}`;
  }
}
