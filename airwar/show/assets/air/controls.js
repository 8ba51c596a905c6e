/* global SPEEDS, VIEWS, byId, make, setAddress */
/* exported connectControls */

function togglePlay(viewer) {
  if (!viewer.playing && viewer.t >= viewer.campaign.end) viewer.seek(viewer.campaign.begin);
  viewer.change({ playing: !viewer.playing });
}

function toggleFollow(viewer) {
  viewer.change({ following: Boolean(viewer.raid) && !viewer.following });
  viewer.seek(viewer.t);
}

async function copyLink(viewer) {
  const button = byId("link");
  if (button.hidden) return;
  setAddress(viewer);
  try {
    await navigator.clipboard.writeText(location.href);
    button.textContent = "Copied";
  } catch {
    button.textContent = "In address bar";
  }
  setTimeout(() => (button.textContent = "Copy link"), 2500);
}

function closeCard(viewer) {
  if (byId("card").querySelector(":focus-visible")) byId("sky").focus({ preventScroll: true });
  viewer.change({ choice: null });
}

function connectButtons(viewer) {
  const { camera, campaign } = viewer;
  const clicks = {
    play: () => togglePlay(viewer),
    follow: () => toggleFollow(viewer),
    link: () => copyLink(viewer),
    "all-raids": () => viewer.change({ raid: null, following: false }),
    "close-card": () => closeCard(viewer),
    more: () => (byId("more").ariaExpanded = byId("more").ariaExpanded !== "true"),
    "show-help": () => byId("help").showModal(),
    "zoom-in": () => camera.key("+"),
    "zoom-out": () => camera.key("-"),
    "zoom-all": () => showAll(viewer),
  };
  for (const [id, action] of Object.entries(clicks)) byId(id).onclick = action;
  for (const button of byId("views").children) button.onclick = () => viewer.look(button.value);

  byId("link").hidden = location.protocol === "about:"; // an <iframe srcdoc> has no address

  byId("speed").append(...SPEEDS.map((value) => make("option", { value }, `${value} min/s`)));
  byId("speed").onchange = ({ target }) => viewer.change({ speed: Number(target.value) });
  byId("skip").onchange = ({ target }) => viewer.change({ skipping: target.checked });
  byId("slow").onchange = ({ target }) => viewer.change({ slowing: target.checked });
  byId("scrub").oninput = ({ target }) => {
    viewer.change({ playing: false });
    viewer.seek(campaign.span(viewer.t)[0] + Number(target.value));
  };

  byId("places").onchange = ({ target }) => {
    const site = campaign.sitesOn(viewer.view)[target.value];
    if (!site) return;
    viewer.change({ choice: { site }, following: false });
    camera.set(...site.at, Math.max(camera.scale, 7));
  };
  byId("places").onblur = ({ target }) => (target.value = "");
  byId("sky").addEventListener("pointermove", (event) => {
    byId("sky").style.cursor = viewer.targetAt(...camera.pixel(event)) ? "pointer" : "";
  });
}

function showAll(viewer) {
  viewer.change({ following: false });
  viewer.camera.fit();
}

/** Whether the focused control has its own use for a key. */
function takesKey({ target, key }) {
  if (target.matches("select")) return true;
  if (target.matches("[type=range]")) return /^(Arrow|Page)/.test(key);
  return key === " " && target.matches("button, input");
}

function connectKeys(viewer) {
  const changeSpeed = (step) =>
    viewer.change({ speed: SPEEDS[SPEEDS.indexOf(viewer.speed) + step] ?? viewer.speed });
  const changeDay = (step) => viewer.jumpToDay(viewer.campaign.dayOf(viewer.t) + step);
  const keys = {
    " ": () => togglePlay(viewer),
    "[": () => changeSpeed(-1),
    "]": () => changeSpeed(1),
    ",": () => viewer.seek(viewer.t - 1),
    ".": () => viewer.seek(viewer.t + 1),
    "<": () => viewer.seek(viewer.t - 10),
    ">": () => viewer.seek(viewer.t + 10),
    pageup: () => changeDay(-1),
    pagedown: () => changeDay(1),
    p: () => viewer.pickAnother(-1),
    n: () => viewer.pickAnother(1),
    f: () => toggleFollow(viewer),
    s: () => viewer.chooseNextFormation(),
    l: () => copyLink(viewer),
    0: () => showAll(viewer),
    "?": () => byId("help").showModal(),
    escape: () => (viewer.choice ? closeCard(viewer) : viewer.change({ raid: null, following: false })),
  };
  VIEWS.forEach((view, index) => (keys[index + 1] = () => viewer.look(view)));
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || byId("help").open || takesKey(event)) return;
    // Alt with an arrow is the browser's Back, but some keyboards need Alt for a bracket.
    if (event.altKey && event.key.length > 1) return;
    const action = keys[event.key.toLowerCase()];
    action?.();
    if (action || viewer.camera.key(event.key)) event.preventDefault();
  });
  // After a click, Space should play or pause, not press that button again.
  document.addEventListener("click", ({ detail, target }) => detail > 0 && target.closest("button")?.blur());
}

function connectControls(viewer) {
  connectButtons(viewer);
  connectKeys(viewer);
}
