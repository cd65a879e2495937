/** Keeps the screen on, because a hidden page is given no positions. */
export class Awake {
  refused = false;
  /** @type {Promise<{release(): void} | null> | null} */
  #lock = null;

  /**
   * The phone takes the lock back when the page is hidden, so let go then and hold again on return.
   * @param {boolean} held
   */
  hold(held) {
    if (held) {
      this.#lock ??= this.#request();
    } else {
      this.#lock?.then((lock) => lock?.release());
      this.#lock = null;
    }
  }

  async #request() {
    const lock = await Reflect.get(navigator, "wakeLock")?.request("screen").catch(() => null);
    this.refused = !lock;
    return lock ?? null;
  }
}
