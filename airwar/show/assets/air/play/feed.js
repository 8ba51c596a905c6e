/* global DATA, byId, clockTime, countUpTo, make */
/* exported Feed */

const FEED_LINES = 150;
const ROUTINE = ["takeoff", "land", "refuelled", "plot_ended"];
const DEED = / (fights|turns back|makes no contact|stays on the ground)\b.*/; // a whole wing may report the same

/** All that the side has heard this week, latest first. */
class Feed {
  #lines = [];
  #heard = null;

  constructor(campaign) {
    this.campaign = campaign;
    for (const raid of campaign.raids) {
      for (const line of campaign.timeline(raid, campaign.end, DATA.side)) {
        const last = this.#lines.at(-1);
        const [deed, before] = [line, last].map((told) => told?.text.match(DEED)?.[0]);
        if (deed && deed === before && last.raid === raid && last.t === line.t) last.others += 1;
        else if (!ROUTINE.includes(line.kind)) this.#lines.push({ ...line, raid, others: 0 });
      }
    }
    this.#lines.sort((a, b) => a.t - b.t);
  }

  show(t) {
    const { calendar } = this.campaign;
    const heard = countUpTo(this.#lines, t);
    if (heard === this.#heard) return;
    this.#heard = heard;
    const lines = this.#lines.slice(Math.max(heard - FEED_LINES, 0), heard);
    const items = lines.map(({ t: when, kind, text, raid, others }) => {
      const today = calendar.date(when, "short") === calendar.date(t, "short");
      const time = make("time", {}, today ? clockTime(when) : calendar.moment(when));
      const words = others ? `${text} Likewise ${others} more.` : text;
      return make("li", { className: kind }, time, " ", make("b", {}, raid.target ?? raid.id), " ", words);
    });
    byId("feed").replaceChildren(...items.reverse());
  }
}
