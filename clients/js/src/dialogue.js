/** @import { Snapshot } from "./records.js" */
/** @import { World } from "./world.js" */

const LEVERAGE = /** @type {const} */ ({
  bribe: "doBribe",
  threaten: "doThreaten",
  help: "doHelp",
  betray: "doBetray",
});

/** What an Ink or Yarn script can call. Its functions read one snapshot, and so never wait. */
export class Dialogue {
  #world;
  /** @type {Snapshot | undefined} */
  #snapshot;
  /** @type {Promise<unknown>[]} Each gives its error, if it has one. */
  #queued = [];

  /** @param {World} world */
  constructor(world) {
    this.#world = world;
  }

  /** By the names that scripts use. */
  functions = {
    knows: (/** @type {string} */ claim) => Boolean(this.#held(claim)),
    /** @type {(claim: string, slot: string, value: string) => boolean} */
    believes: (claim, slot, value) => {
      const held = this.#held(claim);
      return held?.slots[slot] === value && !held.suspected.includes(slot);
    },
    told_by: (/** @type {string} */ claim) => this.#held(claim)?.told_by ?? "",
    would_tell: (/** @type {string} */ claim) => this.#held(claim)?.would_tell ?? false,
    wording: (/** @type {string} */ claim) => this.#held(claim)?.wording ?? "",
    listener_knows: (/** @type {string} */ claim) => this.snapshot.listener_knows.includes(claim),
    trust: () => this.snapshot.trust,
    stance: () => this.snapshot.stance,
    name_of: (/** @type {string} */ id) => own(this.snapshot.names, id) ?? id,
  };

  /** Each queues an action, and puts its plain outcome into the snapshot at once. */
  commands = {
    tell: (/** @type {string} */ claim) => {
      const { speaker, listener, listener_knows } = this.snapshot;
      const held = this.#held(claim);
      if (held) listener_knows.push(held.passes);
      this.#queue(this.#world.doTell(speaker, listener, claim));
    },
    hear: (/** @type {string} */ claim) => {
      const { speaker, listener, listener_knows, claims } = this.snapshot;
      if (listener_knows.includes(claim) && !this.#held(claim)) {
        const unread = { slots: {}, suspected: [], would_tell: false, wording: "" };
        claims[claim] = { ...unread, source: "told", told_by: listener, passes: claim };
      }
      this.#queue(this.#world.doTell(listener, speaker, claim));
    },
    leverage: (/** @type {string} */ verb) => {
      const method = own(LEVERAGE, verb);
      if (!method) throw new TypeError(`'${verb}' is not bribe, threaten, help or betray.`);
      this.#queue(this.#world[method](this.snapshot.speaker, { player: this.snapshot.listener }));
    },
  };

  get snapshot() {
    if (!this.#snapshot) throw new TypeError("Await `begin` before the script runs.");
    return this.#snapshot;
  }

  /**
   * @param {string} npc Who speaks.
   * @param {string} [to] Who listens. Default: the player.
   */
  async begin(npc, to) {
    this.#snapshot = await this.#world.snapshot(npc, { to });
  }

  /** Wait for the queued actions, and read what came of them. Throws if one was refused. */
  async settle() {
    if (!this.#queued.length) return;
    const errors = [];
    while (this.#queued.length) {
      errors.push(...(await Promise.all(this.#queued.splice(0))).filter(Boolean));
      await this.begin(this.snapshot.speaker, this.snapshot.listener);
    }
    if (errors.length) throw errors[0];
  }

  /**
   * Bind all that `kgsim.ink` declares, once for each inkjs story.
   * @param {{BindExternalFunction(name: string, call: any, canLookAhead: boolean): void}} story
   */
  bindInk(story) {
    for (const [name, call] of Object.entries({ ...this.functions, ...this.commands })) {
      // Ink reads past the end of a line. It may not do so here, or it would miss a `settle`.
      story.BindExternalFunction(name, call, false);
    }
  }

  /**
   * Carry out the text of a Yarn command, such as `tell apple`.
   * @param {string} text
   * @returns {boolean} Whether it was one of kgsim's.
   */
  runYarnCommand(text) {
    const [, name = "", argument] = /^\s*(\w+)\s+"?(.*?)"?\s*$/.exec(text) ?? [];
    const command = own(this.commands, name);
    command?.(argument);
    return Boolean(command);
  }

  /** @param {string} claim */
  #held(claim) {
    return own(this.snapshot.claims, claim);
  }

  /** @param {Promise<unknown>} action */
  #queue(action) {
    this.#queued.push(action.then(() => undefined).catch((error) => error));
  }
}

/**
 * @template T
 * @param {Record<string, T>} table
 * @param {string} key
 */
function own(table, key) {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}
