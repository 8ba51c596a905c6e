/* global DATA, button, choice, labelled, make, note, number, row, tick */
/* exported DUTIES, raidForm */

const DUTIES = { bombers: "Bombers", escort: "Close escort", free_hunt: "Free hunt" };
const USUAL = { attack: "level", height_ft: 15000, aircraft: 30 };

/** The fields of one raid. `change(make)` replaces it with what `make` returns, given the raid as it then is. */
function raidForm(raid, { desk, board, dayName }, change) {
  const set = (key) => (value) => change((now) => ({ ...now, [key]: value }));
  const targets = board.campaign.sites.filter(({ side }) => side !== DATA.side).map(({ name }) => name);
  const time = make("input", { type: "time", name: "Time", ariaLabel: "Time", value: raid.time });
  // It changes with each digit, so it is read only when it is left.
  time.onblur = () => time.isConnected && time.value && time.value !== raid.time && set("time")(time.value);
  time.onkeydown = ({ key }) => key === "Enter" && time.blur();
  const alone = !Object.values(raid.bombers ?? {}).some(Boolean);
  const own = board.campaign.sites.filter(({ side }) => side === DATA.side).map(({ name }) => name);
  const fields = [["", "Any field"], ...own.sort()];
  const days = desk.dates.map((date) => [date, dayName(date)]);
  return [
    row(
      labelled("Day", choice("Day", days, raid.date, set("date"))),
      labelled(raid.time_marks === "target" ? "Over the target" : "Take-off", time),
      labelled(
        "Target",
        choice("Target", [...new Set([...targets, raid.target])].sort(), raid.target, set("target")),
      ),
    ),
    row(
      labelled(
        "Attack",
        choice("Attack", ["level", "dive", "low"], raid.attack ?? USUAL.attack, set("attack")),
      ),
      labelled("Feet", number("Feet", raid.height_ft ?? USUAL.height_ft, [50, 50000], set("height_ft"))),
      labelled(
        "Forms up over",
        choice("Forms up over", fields, raid.rendezvous ?? "", (name) => set("rendezvous")(name || null)),
      ),
      alone
        ? labelled(
            "Mph, or 0",
            number("Mph", raid.speed_mph ?? 0, [0, 999], (mph) => set("speed_mph")(mph || null)),
          )
        : "",
    ),
    ...Object.keys(DUTIES).flatMap((duty) => forceFields(raid, duty, desk, change)),
    row(
      tick("Feint", raid.feint, set("feint")),
      tick("Fight past the fuel limit", raid.press_on, set("press_on")),
      raid.escort ? tick("Escort in relays", raid.in_relays, set("in_relays")) : "",
    ),
    raid.route?.length
      ? row(
          note(`By way of ${raid.route.join(", ")}.`),
          button("Go straight", () => set("route")([])),
        )
      : "",
  ];
}

function forceFields(raid, duty, desk, change) {
  const fits = (type) => duty === "bombers" || desk.types[type].role === "fighter";
  const types = [...new Set(desk.units.map(({ type }) => type))].filter(fits);
  const units = desk.units.filter(({ type }) => fits(type));
  const offers = [
    ...types,
    ...units.map(({ unit, type, field, ready }) => [unit, `${unit}: ${ready} ${type}, ${field}`]),
  ];
  const put = (old, added) =>
    change((now) => {
      const kept = Object.entries(now[duty] ?? {}).filter(([name]) => name !== old);
      return { ...now, [duty]: { ...Object.fromEntries(kept), ...added } };
    });
  const lines = Object.entries(raid[duty] ?? {}).map(([name, aircraft]) => {
    const listed = offers.some((offer) => [offer].flat()[0] === name) ? offers : [name, ...offers];
    return row(
      number(`${DUTIES[duty]}: ${name}`, aircraft, [1, 9999], (count) => put(null, { [name]: count })),
      choice(`${DUTIES[duty]} in place of ${name}`, listed, name, (other) =>
        put(name, { [other]: aircraft }),
      ),
      button("×", () => put(name, {}), {
        ariaLabel: `Take ${name} out of the ${DUTIES[duty].toLowerCase()}`,
      }),
    );
  });
  const add = choice(`Add to ${DUTIES[duty].toLowerCase()}`, [["", "Add…"], ...offers], "", (name) =>
    put(null, { [name]: USUAL.aircraft }),
  );
  add.className = "add";
  return [row(make("b", {}, DUTIES[duty]), add), ...lines];
}
