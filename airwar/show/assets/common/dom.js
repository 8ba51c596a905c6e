/* exported byId, make, pageData */

function byId(id) {
  return document.getElementById(id);
}

/** A new element. Strings among the children become text, never markup. */
function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** What the page holds in a script element of JSON. */
function pageData(id) {
  return JSON.parse(byId(id).textContent);
}
