
// Faro's additions to SimCord's dom.js. The mends in preview.toml import them.

/** Keeps the timeline at its end, until the reader scrolls up. */
export class Follower {
  following = true;
  /** Whether the reader has used a control or sent something since last scrolling up. */
  awaitingReply = false;
  #timeline;
  #lastTop = 0;

  constructor({ channel, timeline, messageList, newMessages }) {
    this.#timeline = timeline;
    timeline.addEventListener("scroll", () => this.#scrolled(), { passive: true });
    newMessages.addEventListener("click", () => { this.following = true; });
    document.addEventListener("submit", () => { this.awaitingReply = true; }, true);
    messageList.addEventListener("click", ({ target }) => {
      if (target.closest(".component-button, .select-option")) this.awaitingReply = true;
    }, true);

    // A redraw can move the view too. Putting it back before the scroll event comes leaves that
    // event with only what the reader did.
    const keepUp = () => this.#keepUp();
    new MutationObserver(keepUp).observe(channel, {
      subtree: true, childList: true, attributeFilter: ["style"],
    });
    const sizes = new ResizeObserver(keepUp);
    sizes.observe(timeline);
    sizes.observe(messageList);
  }

  #keepUp() {
    if (this.following) this.#timeline.scrollTop = this.#timeline.scrollHeight;
    this.#lastTop = this.#timeline.scrollTop;
  }

  #scrolled() {
    const { scrollTop, scrollHeight, clientHeight } = this.#timeline;
    if (scrollHeight - scrollTop - clientHeight <= 2) this.following = true;
    else if (scrollTop < this.#lastTop) this.following = this.awaitingReply = false;
    this.#lastTop = scrollTop;
  }
}

/** A button that opens and shuts the list of commands, with no need of a keyboard. */
export function pickerButton(input) {
  const button = node("button", "command-picker-button", "/");
  button.type = "button";
  button.setAttribute("aria-label", "Commands");
  button.addEventListener("click", () => {
    input.value = input.value.startsWith("/") ? "" : `/${input.value}`;
    input.dispatchEvent(new Event("input", { bubbles: true }));
  });
  return button;
}
