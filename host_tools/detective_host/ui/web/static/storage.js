// Each saved file is one item of localStorage. Writing it is atomic, and is over before the page
// shows the move, so there is nothing left to do when a tab is closed or a phone is locked.

/** Release 1.1.0 kept every file in the one item of this name. */
const RELEASED = `electronic-detective ${new URL(".", import.meta.url).pathname}`;
const PREFIX = `${RELEASED} `;

/** This tab's view of the saved games. It may write only over what it has itself read or written. */
export class SavedGames {
  isRefused = false;
  #known = this.#readAll() ?? new Map();
  /** @type {Map<string, string | null>} What is still to be stored, with null to remove it. */
  #unsaved = new Map(this.#known.has(RELEASED) ? [[RELEASED, null]] : []);

  /** As `App` takes them. */
  get json() {
    const files = [...this.#known].filter(([key]) => key !== RELEASED);
    const named = files.map(([key, text]) => [key.slice(PREFIX.length), text]);
    return JSON.stringify([Object.fromEntries(named), this.#known.get(RELEASED) ?? null]);
  }

  /** Whether another tab has saved since. */
  isStale() {
    return [...(this.#readAll() ?? [])].some(([key, text]) => this.#known.get(key) !== text);
  }

  /**
   * What fails is tried again with the next changes. Nothing is removed until all else is stored.
   * @param {[string, string | null][]} changes
   * @returns {boolean} false, with nothing stored, if another tab has saved one of these files
   */
  write(changes) {
    changes.forEach(([name, text]) => this.#unsaved.set(PREFIX + name, text));
    const written = [];
    try {
      for (const key of this.#unsaved.keys()) {
        const text = localStorage.getItem(key);
        if (text !== null && text !== this.#known.get(key)) return false;
      }
      for (const [key, text] of this.#unsaved) {
        if (text === null) continue;
        localStorage.setItem(key, text);
        if (!this.#known.has(key)) written.push(key);
        this.#known.set(key, text);
      }
      this.#unsaved.forEach((text, key) => text === null && this.#remove(key));
      this.#unsaved.clear();
      this.isRefused = false;
    } catch {
      this.isRefused = true;
      // Half of an import would only take up room, since the next visit begins it again.
      if (this.#known.has(RELEASED)) written.forEach((key) => this.#remove(key));
    }
    return true;
  }

  /** @param {string} key */
  #remove(key) {
    localStorage.removeItem(key);
    this.#known.delete(key);
  }

  /** @returns {Map<string, string> | null} */
  #readAll() {
    try {
      const items = Object.entries(localStorage);
      return new Map(items.filter(([key]) => key === RELEASED || key.startsWith(PREFIX)));
    } catch {
      this.isRefused = true;
      return null;
    }
  }
}
