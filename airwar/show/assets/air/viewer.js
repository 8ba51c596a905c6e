/* global ATTACKER, Activity, Camera, Campaign, Card, DATA, DAY, DEFENDER, Ground, Panel, Sky, Strip, byId, clockTime, labelOf, make, showLegend, showScale, total */
/* exported SPEEDS, VIEWS, Viewer */

const VIEWS = DATA.side ? [DATA.side] : ["truth", DEFENDER.name, ATTACKER.name];
const SPEEDS = [0.25, 0.5, 1, 2, 5, 15, 60]; // minutes to a second
const RAID_MILES = 150; // the height of the map when a raid is picked
const LEAD_MINUTES = 5;
const USUAL_SPEED = 2;
const READING_MINUTES = 2; // for how long each line of a fight slows the clock
const SECONDS_A_LINE = 0.8;
const FOLLOW_SLACK = 0.16; // how far from the middle, as a share of the map, a followed raid may stray

/** What is being looked at, and when. Every control changes this, and the next frame shows it. */
class Viewer {
  view = VIEWS[0];
  speed = USUAL_SPEED;
  playing = false;
  skipping = true;
  slowing = true;
  raid = null;
  following = false;
  choice = null;
  /** Hears each change made while paused. */
  onRest = () => {};

  #pending = false;
  #lastFrame = null;
  #legend = {};

  constructor(campaign) {
    this.campaign = campaign;
    this.t = campaign.begin;
    const { left, top, right, bottom } = campaign.bounds;
    this.camera = new Camera(byId("sky"), {
      minScale: Math.min(0.4, 320 / Math.max(right - left, bottom - top)), // all of it fits a phone
      maxScale: 40,
      bounds: campaign.bounds,
      onChange: (cause) => this.change(cause === "pan" ? { following: false } : {}),
      onClick: (x, y) => this.change({ choice: this.targetAt(x, y)?.choice ?? null }),
    });
    this.ground = new Ground(byId("ground"), this.camera, campaign);
    this.sky = new Sky(byId("sky"), this.camera, campaign);
    this.card = new Card(campaign);
    this.panel = new Panel(campaign, { pick: (raid) => this.pick(raid), seek: (t) => this.seek(t) });
    this.strip = campaign.only ? null : new Strip(campaign, (day) => this.jumpToDay(day));
    this.activity = new Activity(campaign);
  }

  change(values) {
    Object.assign(this, values);
    if (this.#pending) return;
    this.#pending = true;
    requestAnimationFrame((now) => this.#frame(now));
  }

  seek(t) {
    this.change({ t: Math.min(Math.max(t, this.campaign.begin), this.campaign.end) });
    this.#follow(1);
  }

  look(view) {
    const site = this.campaign.sitesOn(view).find(({ name }) => name === this.choice?.site?.name);
    this.change({ view, choice: site ? { site } : null });
    this.#follow(1);
  }

  pick(raid, t = this.#entrance(raid)) {
    const { camera } = this;
    this.change({ raid, following: true, choice: null, t: Math.min(t, this.campaign.end) });
    const [x, y] = this.#centreOfRaid() ?? [camera.x, camera.y];
    camera.set(x, y, Math.min(camera.width, camera.height) / RAID_MILES);
  }

  /** Pick the raid after this one (1) or before it (-1), among those that this view ever knew of. */
  pickAnother(step) {
    const raids = this.#knownRaids();
    const later = raids.filter((raid) => this.campaign.knownFrom(raid, this.view) < this.t).length;
    const index = raids.includes(this.raid) ? raids.indexOf(this.raid) + step : later + Math.min(step, 0);
    if (raids[index]) this.pick(raids[index]);
  }

  jumpToDay(day) {
    if (this.campaign.only || !this.campaign.days[day]) return;
    const starts = this.#knownRaids().map((raid) => this.campaign.knownFrom(raid, this.view));
    this.change({ raid: null, following: false });
    this.seek(starts.find((t) => this.campaign.dayOf(t) === day) ?? day * DAY + DAY / 2);
  }

  /** What stands under a pixel: aircraft before sites, and sites before the marks that may cover them. */
  targetAt(x, y) {
    const distance = (target) => Math.hypot(target.x - x, target.y - y);
    const rank = ({ choice }) => (choice.mark ? 2 : choice.site ? 1 : 0);
    const near = [...this.sky.targets, ...this.ground.targets].filter(
      (target) => distance(target) <= target.radius + 3,
    );
    return near.sort((a, b) => rank(a) - rank(b) || distance(a) - distance(b))[0];
  }

  chooseNextFormation() {
    const targets = this.sky.targets.filter(({ choice }) => !choice.mark);
    const next = targets[(targets.findIndex((target) => this.#isChosen(target)) + 1) % targets.length];
    this.change({ choice: next?.choice ?? null });
  }

  /** Forming up can take an hour, so a raid is joined shortly before it sets course. */
  #entrance(raid) {
    const known = this.campaign.knownFrom(raid, this.view);
    return this.view === DEFENDER.name ? known : Math.max(known, raid.departs - LEAD_MINUTES);
  }

  #isChosen({ choice }) {
    const same = (key) => choice[key] && choice[key] === this.choice?.[key];
    return ["site", "plot", "mark"].some(same) || choice.flights?.includes(this.choice?.flights?.[0]);
  }

  #knownRaids() {
    const from = (raid) => this.campaign.knownFrom(raid, this.view);
    return this.campaign.raids.filter((raid) => from(raid) < Infinity).sort((a, b) => from(a) - from(b));
  }

  #frame(now) {
    // A tab that was hidden carries on from where it stopped.
    if (this.playing && this.#lastFrame !== null)
      this.#advance(Math.min((now - this.#lastFrame) / 1000, 0.25));
    this.#lastFrame = this.playing ? now : null;
    this.#pending = false;
    if (this.playing) this.change({});
    this.#draw();
    if (!this.playing) this.onRest();
  }

  #advance(seconds) {
    const { campaign } = this;
    const [before, speed] = [this.t, this.speed / this.#slowdown()];
    this.t = Math.min(this.t + seconds * speed, campaign.end);
    if (this.raid && before <= this.raid.until && this.raid.until < this.t) {
      // The timeline is not taken from someone who is reading it, nor from a page that has no other.
      if (this.panel.held || campaign.only === "raid") {
        this.playing = false;
        return;
      }
      Object.assign(this, { raid: null, following: false });
    }
    if (this.skipping) {
      const next = this.#knownRaids().find((raid) => raid.until > this.t);
      if (next) this.t = Math.max(this.t, campaign.knownFrom(next, this.view));
    }
    if (this.t >= campaign.end) Object.assign(this, { t: campaign.end, playing: false });
    this.#follow(Math.min(seconds * (2 + speed), 1));
  }

  /** By how many times the picked raid's fight slows the clock: enough to give each line time to be read. */
  #slowdown() {
    const { raid, t, view } = this;
    if (!raid || !this.slowing) return 1;
    const fresh = raid.lines[view].filter(([when]) => when <= t && t < when + READING_MINUTES);
    if (!fresh.some(([, kind]) => kind === "fight" || kind === "bombs")) return 1;
    return 1 + (fresh.length * SECONDS_A_LINE * Math.min(this.speed, USUAL_SPEED)) / READING_MINUTES;
  }

  /** Slide a share of the way towards having the raid near the middle. */
  #follow(share) {
    const centre = this.following && this.#centreOfRaid();
    if (!centre) return;
    const { camera } = this;
    const slack = (FOLLOW_SLACK * Math.min(camera.width, camera.height)) / camera.scale;
    const [dx, dy] = [centre[0] - camera.x, centre[1] - camera.y].map(
      (gap) => Math.sign(gap) * Math.max(Math.abs(gap) - slack, 0),
    );
    if (Math.hypot(dx, dy) * camera.scale > 0.5) camera.set(camera.x + dx * share, camera.y + dy * share);
  }

  /** Where this view takes the raid to be: its last report, or the middle of its bombers, or of its fighters. */
  #centreOfRaid() {
    const { campaign, t, view } = this;
    if (view === DEFENDER.name)
      return campaign
        .plotted(t, view)
        .find(({ plot }) => campaign.raids[plot.raid] === this.raid)
        ?.reports.at(-1).at;
    const all = campaign.flying(t, ATTACKER.name).filter(({ raid }) => raid === this.raid);
    const bombers = all.filter(({ flight }) => flight.duty === "bombers");
    const states = bombers.length ? bombers : all;
    const aircraft = total(states, (state) => state.aircraft);
    return aircraft
      ? ["x", "y"].map((axis) => total(states, (state) => state[axis] * state.aircraft) / aircraft)
      : null;
  }

  #draw() {
    const { t, view, raid, sky, ground } = this;
    ground.draw(t, view, view === DEFENDER.name ? null : raid?.target);
    const covered = ["zoom", "scale", "slowed", "card"]
      .map(byId)
      .map((over) => [over.offsetLeft, over.offsetTop, over.offsetWidth, over.offsetHeight]);
    sky.draw(t, view, raid, covered, ground.names);
    const chosen = [...sky.targets, ...ground.targets].find((target) => this.#isChosen(target));
    if (chosen) sky.highlight(chosen);
    this.card.show(this.choice, t, view, sky.formations);
    this.panel.show(t, view, raid);
    this.strip?.show(t, view, this.camera.width);
    this.activity.show(t, view);
    const { scale } = this.camera;
    if (view !== this.#legend.view) {
      showLegend(view);
      const options = this.campaign.sitesOn(view).map(({ name }, value) => make("option", { value }, name));
      byId("places").replaceChildren(byId("places").firstChild, ...options);
    }
    if (scale !== this.#legend.scale) showScale(scale);
    this.#legend = { view, scale };
    this.#showControls();
  }

  #showControls() {
    const { t, campaign } = this;
    const write = (id, text) => byId(id).textContent !== text && (byId(id).textContent = text);
    write("time", clockTime(t));
    write("date", campaign.calendar.date(t, "long"));
    write("situation", this.#situation());
    write("play", this.playing ? "Pause" : "Play");
    byId("speed").value = this.speed;
    const [from, to] = campaign.span(t);
    Object.assign(byId("scrub"), { max: to - from - 1, value: Math.floor(t - from) });
    byId("slowed").hidden = !(this.playing && this.#slowdown() > 1);
    if (byId("verdict")) byId("verdict").hidden = Campaign.horizon(t, this.view) < campaign.end;
    byId("scrub").ariaValueText = clockTime(t);
    byId("follow").ariaPressed = this.following;
    for (const button of byId("views").children) button.ariaPressed = button.value === this.view;
  }

  #situation() {
    const { sky, view } = this;
    const aloft = (side) =>
      total(sky.formations, ({ flight, aircraft }) => (flight.side === side ? aircraft : 0));
    const counts = [DEFENDER.name, ATTACKER.name]
      .filter((side) => Campaign.sees(view, side))
      .map((side) => `${aloft(side)} ${labelOf(side)}`);
    const reported = `${total(sky.plots, ({ reports }) => reports.at(-1).strength)} hostile reported`;
    if (view === DEFENDER.name) counts.push(reported);
    const where = this.campaign.only === "raid" ? "In the air for this raid" : "In the air";
    return `Weather ${this.campaign.days[this.campaign.dayOf(this.t)].weather}. ${where}: ${counts.join(", ")}.`;
  }
}
