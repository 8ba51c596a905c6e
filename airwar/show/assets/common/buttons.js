/* global make */
/* exported once, row */

/** The second half of a double click would fall on whatever the first had put in the button's place. */
function once(action) {
  return (event) => event.detail > 1 || action();
}

function row(...children) {
  return make("div", { className: "row" }, ...children);
}

// A held key would answer question after question.
document.addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
});
