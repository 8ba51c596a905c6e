/* global Board, DATA, DEFENDER, Dispositions, Feed, Losses, Plotting, Raids, Server, WIDE, button, byId, clockTime, folded, make, note, once, refill, sheet, total */

const SECONDS = { toAStop: 6, aWeek: 20, again: 60 };

/**
 * `job` is what waits for the player. `kept` is what he has picked, and `undo` has his earlier orders.
 * `draft` is the answer that he is making up, with the stop that it is for.
 */
const now = {
  state: null,
  job: null,
  kept: {},
  undo: [],
  draft: null,
  pressing: false,
  stale: false,
};
let queue = Promise.resolve();

const server = new Server(takeState, (error) => (byId("alert").textContent = error));
const board = new Board({
  overlay: (pen, labels) => now.job?.draw?.(pen, labels),
  onFrame: showMoment,
  onPick: (choice) => {
    const ordered = !board.playing && choice && now.job?.pick?.(choice);
    board.describe(ordered ? null : choice);
    if (ordered) redraw();
  },
});

/** One request at a time, so that each edit builds on the last. */
function inTurn(request) {
  queue = queue.then(request).catch(reportError);
}

function act(action, version) {
  return server.act({ week: now.state.week, edition: now.state.desk?.edition, ...action }, version);
}

/** Rewrite the week's orders, in a way that can be undone. */
function rewrite(action, sight) {
  const { week } = now.state;
  inTurn(async () => {
    const { desk } = now.state;
    if (!desk || week !== now.state.week) return;
    await act(action(desk));
    if (desk.orders && !byId("alert").textContent) now.undo.push(desk.orders);
    redraw(sight);
  });
}

const hand = {
  redraw,
  edit: (changed, sight) => rewrite((desk) => ({ do: "write", orders: changed(desk.orders, desk) }), sight),
  draft: (commander) => rewrite(() => ({ do: "draft", commander })),
  fly(pace) {
    const { week } = now.state;
    return once(() =>
      inTurn(() => now.state.desk && now.state.week === week && act({ do: "fly", pace: pace() })),
    );
  },
  answer(answer, changes = {}) {
    const { version } = server;
    const action = () => ({ do: "answer", answer: { ...answer, ...changes } });
    return once(() => inTurn(() => version === server.version && act(action(), version)));
  },
  /** Buttons that give this answer, and leave the next ones to the doctrine. */
  handOver: (answer) => [
    button("Doctrine for today", hand.answer(answer, { leave_day: true })),
    now.state.span === "week"
      ? button("Doctrine for the week", hand.answer(answer, { pace: "never", ask_losses: false }))
      : "",
  ],
};

function takeState(state) {
  const [before, { scene, stop, desk }] = [now.state, state];
  const moved = before?.scene.end !== scene.end;
  now.state = state;
  if (before?.week !== state.week)
    Object.assign(now, { kept: { pace: now.kept.pace ?? "advice" }, undo: [] });
  if (stop && stop.suggested.pace !== "never") now.kept.pace = stop.suggested.pace;
  if (now.draft?.stop !== JSON.stringify(stop))
    now.draft = { stop: JSON.stringify(stop), answer: structuredClone(stop?.suggested) };
  board.planning = Boolean(desk);
  document.body.classList.toggle("plotting", Boolean(stop && !stop.toll));
  board.camera.measure();
  board.show(scene);
  if (!before) board.fit(theatre());
  const Desk = DATA.side === DEFENDER.name ? Dispositions : Raids;
  if (stop) now.job = new (stop.toll ? Losses : Plotting)(state, now.draft.answer, hand, board, now.kept);
  else now.job = desk?.orders ? new Desk(state, hand, board, now.kept) : null;
  now.feed = new Feed(board.campaign);
  now.reportDue = Boolean(state.debrief) && (moved || now.reportDue);
  if (before && moved && !matchMedia("(prefers-reduced-motion: reduce)").matches)
    board.play(before.scene.end, stop ? SECONDS.toAStop : SECONDS.aWeek);
  redraw();
  if (moved || stop) byId("panel").scrollTop = 0;
}

/** The works, and the attacker's nearest fields. A far-off base would make all of these too small. */
function theatre() {
  const { sites } = board.campaign;
  const held = sites.filter(({ side, kind }) => side === DEFENDER.name && ["works", "sector"].includes(kind));
  const middle = [0, 1].map((axis) => median(held.map(({ at }) => at[axis])));
  const miles = ({ at }) => Math.hypot(at[0] - middle[0], at[1] - middle[1]);
  const fields = sites.filter(({ side }) => side !== DEFENDER.name);
  const reach = median(fields.map(miles));
  const near = [...held, ...fields].filter((site) => miles(site) <= reach);
  return (near.length ? near : sites).map(({ at }) => at);
}

function median(values) {
  return values.sort((a, b) => a - b)[values.length >> 1];
}

/** `sight` selects what must be scrolled into sight. */
function redraw(sight) {
  // A control that is replaced while it is pressed never hears the click.
  now.stale = now.pressing;
  now.sight = sight ?? now.sight;
  if (now.stale) return;
  now.wasPlaying = board.playing;
  refill(byId("panel"), board.playing ? [] : panel());
  refill(byId("tote"), (WIDE.matches && !board.playing && now.job?.tote?.()) || []);
  refill(byId("actions"), actions());
  byId("feed").hidden = Boolean(now.state.desk) && !board.playing;
  if (now.sight) byId("panel").querySelector(now.sight)?.scrollIntoView({ block: "nearest" });
  now.sight = null;
  if (now.reportDue && !board.playing) showReport();
  board.redraw();
}

function panel() {
  const { verdict, desk, aim } = now.state;
  const ending = verdict ? [make("h2", {}, "The game is over"), note(verdict, "timing")] : [];
  const faults = (desk?.errors ?? []).map((error) => note(error, "warning"));
  const mend = faults.length
    ? [make("h2", {}, "The orders file has faults"), note("Mend it and reload, or start afresh.")]
    : [];
  return [
    ...ending,
    ...mend,
    ...faults,
    ...(now.job?.panel() ?? []),
    desk ? folded("How the game is won", false, note(aim)) : "",
  ];
}

function showReport() {
  const { title, headings, rows, notes } = now.state.debrief;
  now.reportDue = false;
  byId("report-body").replaceChildren(
    make("h2", {}, title),
    ...notes.map((text) => note(text)),
    sheet(headings, rows),
  );
  if (!byId("report").open) byId("report").showModal();
}

function actions() {
  const { desk, debrief, span } = now.state;
  if (board.playing)
    return [
      button(
        "Skip ahead",
        once(() => board.skip()),
        { id: "skip", name: "onward" },
      ),
    ];
  const undo = () => inTurn(() => now.undo.length && act({ do: "write", orders: now.undo.pop() }));
  return [
    debrief ? button(desk ? "Last week" : `The ${span}'s report`, showReport) : "",
    desk?.orders ? button("Undo", undo, { name: "Undo", disabled: !now.undo.length }) : "",
    desk?.errors ? button("Start afresh", () => hand.draft(null)) : "",
    ...(now.job?.actions() ?? []),
  ];
}

/** What goes with the map's clock. */
function showMoment() {
  const { t, campaign, sky, playing } = board;
  const { week, weeks, desk, span } = now.state;
  const planning = desk && !playing;
  const aloft = total(sky.formations, ({ aircraft }) => aircraft);
  const reported = total(sky.plots, ({ reports }) => reports.at(-1).strength);
  const hostile = DATA.side === DEFENDER.name ? `, and ${reported} hostile reported` : "";
  const weekly = planning && span === "week";
  byId("time").textContent = weekly ? `Week ${week}` : clockTime(t);
  byId("date").textContent = weekly ? `of ${weeks}` : campaign.calendar.date(t, "long");
  byId("situation").textContent = planning
    ? `${desk.score ?? ""} Your orders are saved as you give them.`
    : `Weather ${campaign.days[campaign.dayOf(t)].weather}. ${aloft} of ours in the air${hostile}.`;
  if (now.wasPlaying !== playing) redraw();
  now.feed.show(t);
}

byId("again").onclick = () => board.play(now.state.scene.begin, SECONDS.again);
document.addEventListener("pointerdown", ({ target }) => (now.pressing = Boolean(target.closest("button"))));
for (const type of ["pointerup", "pointercancel"])
  document.addEventListener(type, () =>
    setTimeout(() => {
      now.pressing = false;
      if (now.stale) redraw();
    }),
  );
WIDE.onchange = () => now.state && redraw();
window.addEventListener("focus", () => inTurn(() => server.refresh()));
window.addEventListener("pagehide", () =>
  sessionStorage.setItem(location.pathname, JSON.stringify(now.draft)),
);

inTurn(() => (now.draft = JSON.parse(sessionStorage.getItem(location.pathname))));
inTurn(() => server.refresh());
