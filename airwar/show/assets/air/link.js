/* global VIEWS */
/* exported linkTo, openLink */

/** The part of an address, from the #, that brings back this moment. */
function linkTo({ campaign, camera, t, view, raid }) {
  const map = [camera.x.toFixed(1), camera.y.toFixed(1), camera.scale.toFixed(2)].join("_");
  const picked = raid ? `&raid=${encodeURIComponent(raid.id)}` : "";
  return `#at=${campaign.calendar.stamp(t)}&view=${view}${picked}&map=${map}`;
}

/** Go to what a link names, passing over any part that makes no sense. False if it names no time or raid. */
function openLink(viewer, hash) {
  const { campaign, camera } = viewer;
  const parts = new URLSearchParams(hash.slice(1));
  const t = campaign.calendar.parse(parts.get("at"));
  const raid = campaign.raids.find(({ id }) => id === parts.get("raid"));
  const map = (parts.get("map") ?? "").split("_").map(Number);
  if (VIEWS.includes(parts.get("view"))) viewer.look(parts.get("view"));
  if (!raid && Number.isNaN(t)) return false;
  viewer.change({ playing: false, raid: null, following: false });
  viewer.seek(Number.isNaN(t) ? raid.t : t);
  if (raid) viewer.pick(raid, viewer.t);
  if (map.length === 3 && map.every(Number.isFinite)) camera.set(...map);
  return true;
}
