/* exported Calendar, DAY, clockTime, counted, feet, inTonnes, spaced */

const DAY = 1440;

/** Turns minutes from the first midnight into dates. UTC keeps the reader's own time zone out of it. */
class Calendar {
  static STYLES = {
    long: { weekday: "long", day: "numeric", month: "long", year: "numeric" },
    short: { day: "numeric", month: "short" },
    day: { day: "numeric" },
  };

  #formats = {};

  constructor(start) {
    this.origin = Date.parse(`${start}T00:00Z`);
  }

  date(t, style) {
    this.#formats[style] ??= new Intl.DateTimeFormat("en-GB", { ...Calendar.STYLES[style], timeZone: "UTC" });
    return this.#formats[style].format(this.origin + t * 60000).replace(",", "");
  }

  moment(t) {
    return `${clockTime(t)} on ${this.date(t, "short")}`;
  }

  stamp(t) {
    return new Date(this.origin + Math.ceil(t * 60 - 1e-6) * 1000).toISOString().slice(0, 19);
  }

  /** NaN if it is not a stamp. */
  parse(stamp) {
    return (Date.parse(`${stamp}Z`) - this.origin) / 60000;
  }
}

function clockTime(t) {
  const minutes = Math.floor(t) % DAY;
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, "0")).join(":");
}

function counted(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

function inTonnes(tonnes) {
  return counted(Math.round(tonnes), "tonne");
}

function feet(height) {
  if (height === null) return "height unknown";
  return `${String(Math.round(height / 100) * 100).replace(/(\d)(\d{3})$/, "$1,$2")} ft`;
}

function spaced(name) {
  return name.replaceAll("_", " ");
}
