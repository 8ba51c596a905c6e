/* global ATTACKER, Campaign, DAY, DEFENDER, Roving, byId, labelOf, make, roleOf */
/* exported Strip */

const TALLEST_BARS = { attacker: 28, defender: 20 };

/** Under the map: the losses of each day, to jump by. */
class Strip {
  #counted = "";
  #placed = "";

  constructor(campaign, jump) {
    Object.assign(this, { campaign, strip: byId("strip"), sides: [ATTACKER.name, DEFENDER.name] });
    this.roving = new Roving(this.strip, "ArrowLeft", "ArrowRight");
    this.buttons = campaign.days.map((_, day) => {
      const number = campaign.calendar.date(day * DAY, "day");
      const name = day === 0 || number === "1" ? campaign.calendar.date(day * DAY, "short") : number;
      const bars = this.sides.map((side) => make("i", { className: roleOf(side) }));
      return make("button", { tabIndex: -1, onclick: () => jump(day) }, ...bars, make("span", {}, name));
    });
    this.strip.append(...this.buttons);
  }

  show(t, view, width) {
    const [today, losses] = [this.campaign.dayOf(t), this.campaign.losses(t, view)];
    const [counted, placed] = [[today, view, losses.length].join(), [today, width].join()];
    if (counted !== this.#counted) this.#bars(losses, Campaign.horizon(t, view), view);
    if (placed !== this.#placed) this.#centre(this.buttons[today]);
    [this.#counted, this.#placed] = [counted, placed];
  }

  /** All the bars are to one scale, which is taken from what this view knows. */
  #bars(losses, horizon, view) {
    const { sides, buttons } = this;
    for (const side of sides)
      byId("days").querySelector(`p .${roleOf(side)}`).hidden = !Campaign.sees(view, side);
    const days = buttons.map(() => sides.map(() => 0));
    for (const { day, side } of losses) if (days[day]) days[day][sides.indexOf(side)]++;
    const fits = days.flatMap((lost) => sides.map((side, n) => TALLEST_BARS[roleOf(side)] / lost[n]));
    const units = Math.min(...fits, 2);
    buttons.forEach((button, day) => {
      days[day].forEach(
        (lost, n) => (button.children[n].style.height = `calc(${lost * units} * var(--unit))`),
      );
      const told = sides
        .map((side, n) => Campaign.sees(view, side) && `${days[day][n]} ${labelOf(side)}`)
        .filter(Boolean);
      const lost = `: ${told.join(" and ")} lost${horizon < (day + 1) * DAY ? " so far" : ""}`;
      button.title = this.campaign.calendar.date(day * DAY, "long") + (horizon < day * DAY ? "" : lost);
      button.ariaLabel = button.title;
    });
  }

  #centre(today) {
    for (const button of this.buttons) button.setAttribute("aria-current", button === today);
    this.strip.scrollLeft = today.offsetLeft - (this.strip.clientWidth - today.offsetWidth) / 2;
    this.roving.offer(today);
  }
}
