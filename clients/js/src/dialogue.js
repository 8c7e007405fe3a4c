import { KgsimError } from "./connection.js";

/** @import { Snapshot } from "./records.js" */
/** @import { World } from "./world.js" */

const LEVERAGE = /** @type {const} */ ({
  bribe: "doBribe",
  threaten: "doThreaten",
  help: "doHelp",
  betray: "doBetray",
});
const INK_SLICE_MS = 1;

/** What an Ink or Yarn script can call. Its functions read one snapshot, and so never wait. */
export class Dialogue {
  #world;
  /** @type {Snapshot | undefined} */
  #snapshot;
  /** @type {{mark?: number, names: Record<string, string>}} */
  #roster = { names: {} };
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
    name_of: (/** @type {string} */ id) => own(this.#roster.names, id) ?? id,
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
      const message = `'${verb}' is not bribe, threaten, help or betray.`;
      if (!method) throw new KgsimError({ code: "refused", message });
      this.#queue(this.#world[method](this.snapshot.speaker, { player: this.snapshot.listener }));
    },
  };

  get snapshot() {
    if (this.#snapshot) return this.#snapshot;
    const hint = "Await `begin`, and see that it works, before the script runs.";
    throw new KgsimError({ code: "no_speaker", message: "Nobody is speaking.", hint });
  }

  /**
   * @param {string} npc Who speaks.
   * @param {string} [to] Who listens. Default: the player.
   */
  async begin(npc, to) {
    try {
      await this.#read(npc, to);
    } catch (error) {
      this.#snapshot = undefined; // or the last speaker would answer for this one
      throw error;
    }
  }

  /** Wait for the queued actions, and read what came of them. Throws if one was refused. */
  async settle() {
    if (!this.#queued.length) return;
    const errors = [];
    while (this.#queued.length) {
      errors.push(...(await Promise.all(this.#queued.splice(0))).filter(Boolean));
      if (this.#snapshot) await this.#read(this.#snapshot.speaker, this.#snapshot.listener);
    }
    if (errors.length) throw errors[0];
  }

  /**
   * Bind all that `kgsim.ink` declares, once for each inkjs story.
   * @param {{BindExternalFunction(name: string, call: any, canLookAhead: boolean): void}} story
   */
  bindInk(story) {
    // Ink reads past the end of a line. It would miss a `settle` there, which only names can afford.
    for (const [name, call] of Object.entries(this.functions)) {
      story.BindExternalFunction(name, call, name === "name_of");
    }
    for (const [name, command] of Object.entries(this.commands)) {
      const call = (/** @type {string} */ argument) => {
        command(argument);
        // Ink pauses within a line only when its time is up, so use that time up.
        const end = Date.now() + INK_SLICE_MS;
        while (Date.now() <= end);
      };
      story.BindExternalFunction(name, call, false);
    }
  }

  /**
   * In place of `story.Continue()`. It gives the next line, and settles after each command in it.
   * @param {{ContinueAsync(ms: number): void, asyncContinueComplete: boolean, currentText: string | null}} story
   */
  async continueInk(story) {
    do {
      story.ContinueAsync(INK_SLICE_MS);
      await this.settle();
    } while (!story.asyncContinueComplete);
    return story.currentText ?? "";
  }

  /**
   * Carry out the text of a Yarn command, such as `tell apple`.
   * @param {string} text
   * @returns {boolean} False if it is not one of kgsim's, and so is for the game to carry out.
   */
  runYarnCommand(text) {
    const [, name = "", argument] = /^\s*(\w+)\s+"?(.*?)"?\s*$/.exec(text) ?? [];
    const command = own(this.commands, name);
    command?.(argument);
    return Boolean(command);
  }

  /**
   * @param {string} npc
   * @param {string} [to]
   */
  async #read(npc, to) {
    const snapshot = await this.#world.snapshot(npc, { to });
    if (snapshot.roster_mark !== this.#roster.mark) {
      const { people, places } = await this.#world.roster();
      this.#roster = { mark: snapshot.roster_mark, names: { ...people, ...places } };
    }
    this.#snapshot = snapshot;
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
