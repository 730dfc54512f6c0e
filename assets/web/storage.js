// Storage, which a browser may refuse. What is set then lasts until the page is closed.

class Store {
  /** @type {Map<string, string>} */
  #fallback = new Map();
  #open;

  /** @param {() => Storage} open Even reaching it can throw. */
  constructor(open) {
    this.#open = open;
  }

  /** @param {string} key */
  get(key) {
    try {
      return this.#fallback.get(key) ?? this.#open().getItem(key) ?? '';
    } catch {
      return '';
    }
  }

  /**
   * @param {string} key
   * @param {string} value Empty to forget the key.
   */
  set(key, value) {
    try {
      if (value) this.#open().setItem(key, value);
      else this.#open().removeItem(key);
      this.#fallback.delete(key);
    } catch {
      this.#fallback.set(key, value);
    }
  }

  keys() {
    try {
      return Object.keys(this.#open());
    } catch {
      return [];
    }
  }

  clear() {
    this.#fallback.clear();
    try {
      this.#open().clear();
    } catch {
      // Then nothing was stored.
    }
  }
}

export const memory = new Store(() => localStorage);
/** For this tab alone, across reloads. */
export const tabMemory = new Store(() => sessionStorage);
