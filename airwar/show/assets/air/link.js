/* global DEFENDER, VIEWS */
/* exported openLink, setAddress */

const BOTH = "both-sides"; // what links call the view "truth", a name that they also accept

/** The part of an address, from the #, that brings back this moment. */
function linkTo({ campaign, camera, t, view, raid }) {
  const map = [camera.x.toFixed(1), camera.y.toFixed(1), camera.scale.toFixed(2)].join("_");
  const named = view === "truth" ? BOTH : view;
  return `#at=${campaign.calendar.stamp(t)}&view=${named}${raid ? raidInLink(raid, view) : ""}&map=${map}`;
}

/** A raid's id names its target, so the defender's links go by the number of its plot. */
function raidInLink({ id, plotted }, view) {
  if (view !== DEFENDER.name) return `&raid=${encodeURIComponent(id)}`;
  return plotted ? `&hostile=${plotted.plot}` : "";
}

/** Some frames may not change their address. */
function setAddress(viewer) {
  try {
    history.replaceState(null, "", linkTo(viewer));
  } catch (error) {
    if (error.name !== "SecurityError") throw error;
  }
}

/** Go to what a link names, passing over any part that makes no sense. False if it names no time or raid. */
function openLink(viewer, hash) {
  const { campaign, camera } = viewer;
  const parts = new URLSearchParams(hash.slice(1));
  const t = campaign.calendar.parse(parts.get("at"));
  const raid = campaign.raids.find(
    ({ id, plotted }) => id === parts.get("raid") || (plotted && `${plotted.plot}` === parts.get("hostile")),
  );
  const view = parts.get("view") === BOTH ? "truth" : parts.get("view");
  const map = (parts.get("map") ?? "").split("_").map(Number);
  if (VIEWS.includes(view)) viewer.look(view);
  if (!raid && Number.isNaN(t)) return false;
  viewer.change({ playing: false, raid: null, following: false });
  viewer.seek(Number.isNaN(t) ? raid.t : t);
  if (raid) viewer.pick(raid, viewer.t);
  if (map.length === 3 && map.every(Number.isFinite)) camera.set(...map);
  return true;
}
