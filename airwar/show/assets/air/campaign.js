/* global ATTACKER, Calendar, DAY, DEFENDER */
/* exported Campaign, countUpTo, total */

/** How many of some items, which are in order of `t`, have come by a time. */
function countUpTo(items, t, timeOf = (item) => item.t) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (timeOf(items[middle]) <= t) low = middle + 1;
    else high = middle;
  }
  return low;
}

function latest(items, t) {
  return items[countUpTo(items, t) - 1];
}

function total(items, amount) {
  return items.reduce((sum, item) => sum + amount(item), 0);
}

/** Where a flight is on its path of [t, x, y, height, fuel], and which way it points. */
function positionOn(path, t) {
  const next = Math.min(
    countUpTo(path, t, (row) => row[0]),
    path.length - 1,
  );
  const [from, to] = [path[Math.max(next - 1, 0)], path[next]];
  const share = to[0] > from[0] ? Math.min((t - from[0]) / (to[0] - from[0]), 1) : 1;
  const [, x, y, height, fuel] = from.map((value, column) => value + (to[column] - value) * share);
  const behind = path.findLast((row, index) => index < next && (row[1] !== to[1] || row[2] !== to[2]));
  const heading = behind ? Math.atan2(to[1] - behind[1], behind[2] - to[2]) : 0;
  return { x, y, height, fuel, heading };
}

/** Answers what there was at a time. All that is drawn or told comes through here, so this is the fog. */
class Campaign {
  #flightsByDay;
  #sites;
  #losses;

  constructor(data) {
    Object.assign(this, data);
    this.calendar = new Calendar(data.start);
    this.#losses = this.marks.filter((mark) => mark.kind === "loss");
    // The attacker knows of no headquarters, and takes a sector station for any other airfield.
    const all = [...this.sites].sort((a, b) => a.name.localeCompare(b.name, "en"));
    const outwardly = all
      .filter((site) => site.kind !== "headquarters")
      .map((site) => (site.kind === "sector" ? { ...site, kind: "airfield" } : site));
    this.#sites = { all, outwardly };

    this.#flightsByDay = this.days.map(() => []);
    for (const flight of this.flights) {
      for (let day = this.dayOf(flight.t); day <= this.dayOf(flight.until); day++)
        this.#flightsByDay[day].push(flight);
    }
  }

  dayOf(t) {
    return Math.max(Math.min(Math.floor(t / DAY), this.days.length - 1), 0);
  }

  /** The stretch of time that the scrubber covers: a day, or all of a page that shows less than a campaign. */
  span(t) {
    if (this.only) return [Math.floor(this.begin), Math.floor(this.end) + 1];
    return [this.dayOf(t) * DAY, (this.dayOf(t) + 1) * DAY];
  }

  /** The sites on a view's map, by name. */
  sitesOn(view) {
    return view === ATTACKER.name ? this.#sites.outwardly : this.#sites.all;
  }

  /** The aircraft lost that a view can count by a time. */
  losses(t, view) {
    const until = Campaign.horizon(t, view);
    return this.#losses.filter((loss) => loss.t <= until && Campaign.sees(view, loss.side));
  }

  flightsOn(day, view) {
    return this.#flightsByDay[day].filter((flight) => Campaign.sees(view, flight.side));
  }

  /** A state's `raid` is the one that it has to do with now, and its `raids` are all that the view knows of. */
  flying(t, view) {
    return this.flightsOn(this.dayOf(t), view)
      .filter((flight) => flight.t <= t && t < flight.until)
      .map((flight) => {
        const [, aircraft, phase] = flight.states[countUpTo(flight.states, t, (row) => row[0]) - 1];
        const raidsBy = (until) =>
          flight.raids.filter(([since]) => since <= until).map(([, number]) => this.raids[number]);
        const [raid, raids] = [raidsBy(t).at(-1), raidsBy(Campaign.horizon(t, view))];
        return { flight, aircraft, phase, raid, raids, ...positionOn(flight.path, t) };
      })
      .filter((state) => state.aircraft > 0);
  }

  /** The places a flight passed between two times. */
  trail(flight, from, to) {
    const ends = [Math.max(from, flight.t), to].map((t) => positionOn(flight.path, t));
    const turns = flight.path.filter(([t]) => from < t && t < to).map(([, x, y]) => ({ x, y }));
    return [ends[0], ...turns, ends[1]];
  }

  /** The plots on the defender's table, each with the reports that had come in. */
  plotted(t, view) {
    if (view !== DEFENDER.name) return [];
    return this.plots
      .filter((plot) => plot.t <= t && t < plot.until)
      .map((plot) => ({ plot, reports: plot.reports.slice(0, countUpTo(plot.reports, t)) }));
  }

  marksBetween(from, to, view) {
    const marks = this.marks.slice(countUpTo(this.marks, from), countUpTo(this.marks, to));
    return marks.filter((mark) => this.words(mark, view));
  }

  /** What a view is told of a mark; empty if it never learns of it. */
  words(mark, view) {
    return this.texts[mark[view]];
  }

  /** A raid's timeline. A side has only what it had learnt by then. */
  timeline(raid, t, view) {
    const lines = raid.lines[view].map(([when, kind, number]) => ({
      t: when,
      kind,
      text: this.texts[number],
    }));
    return lines.filter((line) => line.t <= Campaign.horizon(t, view));
  }

  /** When a view first knows of a raid; Infinity if never. */
  knownFrom(raid, view) {
    return view === DEFENDER.name ? (raid.plotted?.t ?? Infinity) : raid.t;
  }

  /** Whether a view takes a raid to be under way. */
  isOn(raid, t, view) {
    if (view !== DEFENDER.name) return raid.t <= t && t < raid.until;
    return this.plotted(t, view).some(({ plot }) => this.raids[plot.raid] === raid);
  }

  /** Null where the view can't know how a site stands. */
  condition(site, t, view) {
    if (!Campaign.sees(view, site.side)) return null;
    return latest(site.history, t) ?? { damage: 0, out: false };
  }

  /** The last morning's return of the units at a field, and the guns around a site. */
  garrison(site, t) {
    const [roll, guns] = [latest(this.rolls, t), latest(this.guns, t)];
    const here = (rows) => (rows ?? []).filter(([name]) => name === site.name).map((row) => row.slice(1));
    return { counted: roll?.t, units: here(roll?.units), guns: here(guns?.sites)[0] };
  }

  /** The last moment that a view knows of. Neither side can see ahead. */
  static horizon(t, view) {
    return view === "truth" ? Infinity : t;
  }

  static sees(view, side) {
    return view === "truth" || view === side;
  }
}
