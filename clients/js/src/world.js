import { Calls } from "./calls.js";
import { KgsimError, copied, named } from "./connection.js";

/** @import { Connection } from "./connection.js" */
/** @import { Changes, LogEntry, Status } from "./records.js" */

const WAIT_SECONDS = 25;

/** @param {string} name */
export function pathOf(name) {
  return `/v1/worlds/${encodeURIComponent(name)}`;
}

/** One world. Its calls are sent one at a time, so that no retry can overtake a later call. */
export class World extends Calls {
  #connection;
  /** @type {Promise<unknown>} */
  #latest = Promise.resolve();

  /**
   * @param {Connection} connection
   * @param {Status} status
   */
  constructor(connection, status) {
    super(async (method, path, takesKey, required, options) => {
      const given = copied({ ...named(options), ...required });
      return this.#inTurn(method, path, takesKey ? withKey(given) : given);
    });
    this.#connection = connection;
    this.name = status.world;
    /** Where `follow` has got to. */
    this.cursor = status.cursor;
  }

  /** @returns {Promise<Uint8Array<ArrayBuffer>>} The whole world, for `Service.load`. */
  save() {
    return this.#inTurn("GET", "save", {});
  }

  /**
   * Give each log entry and move after `cursor` to `onEntry`, once, until the signal aborts.
   * @param {(entry: LogEntry) => void} onEntry
   * @param {object} [options]
   * @param {string[]} [options.kinds]
   * @param {string} [options.npc]
   * @param {string} [options.place]
   * @param {string} [options.claim]
   * @param {AbortSignal} [options.signal]
   * @param {() => void} [options.onReplaced] Called when a save has taken the world's place.
   */
  async follow(onEntry, options) {
    const { signal, onReplaced, ...filter } = named(options);
    const path = `${pathOf(this.name)}/changes`;
    while (!signal?.aborted) {
      try {
        const given = { ...filter, after: this.cursor, wait: WAIT_SECONDS };
        /** @type {Changes} */
        const changes = await this.#connection.request("GET", path, given, { signal });
        this.cursor = changes.cursor;
        changes.entries.forEach((entry) => onEntry(entry));
      } catch (error) {
        if (signal?.aborted) return;
        if (!(error instanceof KgsimError && error.code === "stale_cursor")) throw error;
        this.cursor = (await this.status()).cursor;
        onReplaced?.();
      }
    }
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {object} given
   */
  #inTurn(method, path, given) {
    const send = () => this.#connection.request(method, `${pathOf(this.name)}/${path}`, given);
    const answer = this.#latest.then(send);
    this.#latest = answer.catch(() => {});
    return answer;
  }
}

/** @param {{key?: string | null}} given */
function withKey(given) {
  return { ...given, key: given.key ?? crypto.getRandomValues(new Uint32Array(4)).join("-") };
}
