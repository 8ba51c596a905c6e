/* global ATTACKER, Campaign, DATA, DEFENDER, Viewer, byId, connectControls, openLink, setAddress */

const viewer = new Viewer(new Campaign(DATA));
connectControls(viewer);

/** With no link, open on the costliest raid, as the defender first hears of it. */
function openMap() {
  const { campaign, camera } = viewer;
  camera.fit();
  if (openLink(viewer, location.hash)) return;
  const cost = ({ losses }) => losses[DEFENDER.name] + losses[ATTACKER.name];
  const [raid] = [...campaign.raids].sort((a, b) => cost(b) - cost(a));
  if (raid) viewer.pick(raid, raid.plotted?.t ?? raid.t);
  // Inside another page, such as a notebook, it waits to be played.
  viewer.change({ playing: self === top && !matchMedia("(prefers-reduced-motion: reduce)").matches });
}

// A frame may be given its size only later, and the map's scale depends on it.
if (viewer.camera.width) openMap();
else {
  const observer = new ResizeObserver(() => {
    if (!viewer.camera.width) return;
    observer.disconnect();
    openMap();
  });
  observer.observe(byId("sky"));
}
addEventListener("hashchange", ({ newURL }) => openLink(viewer, new URL(newURL).hash));

// The address follows the map while it is paused, after a wait, as browsers limit how often it may change.
let addressTimer;
viewer.onRest = () => {
  clearTimeout(addressTimer);
  if (!byId("link").hidden) addressTimer = setTimeout(() => setAddress(viewer), 300);
};
