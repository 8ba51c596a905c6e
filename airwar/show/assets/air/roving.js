/* exported Roving */

/** Makes a long list of buttons one stop for Tab. Two arrow keys, Home and End move within it. */
class Roving {
  #stop = null;

  constructor(list, back, forward) {
    this.list = list;
    list.addEventListener("focusin", ({ target }) => target !== list && this.#stopAt(target));
    list.addEventListener("keydown", (event) => {
      const buttons = [...list.querySelectorAll("button")];
      const at = buttons.indexOf(event.target);
      const to = { [back]: at - 1, [forward]: at + 1, Home: 0, End: buttons.length - 1 }[event.key];
      if (at < 0 || to === undefined || event.altKey) return;
      event.preventDefault();
      event.stopPropagation();
      if (buttons[to]) this.focus(buttons[to]);
    });
  }

  /** Where Tab is to enter the list, unless the reader is already in it. */
  offer(button) {
    if (button && !this.list.contains(document.activeElement)) this.#stopAt(button);
  }

  /** Left to itself, the browser would also scroll a notebook that holds this page. */
  focus(button) {
    button.focus({ preventScroll: true });
    const [inner, outer] = [button, this.list].map((element) => element.getBoundingClientRect());
    const beyond = (low, high) => Math.min(inner[low] - outer[low], Math.max(inner[high] - outer[high], 0));
    this.list.scrollBy(beyond("left", "right"), beyond("top", "bottom"));
  }

  #stopAt(button) {
    if (this.#stop) this.#stop.tabIndex = -1;
    this.#stop = button;
    button.tabIndex = 0;
  }
}
