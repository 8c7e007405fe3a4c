// Runs a yarn-bound runner on a dialogue. It reads ahead of each step but a pause, so pauses are
// put into the script wherever the snapshot changes.

import { KgsimError } from "./connection.js";

/** @import { Dialogue } from "./dialogue.js" */
/** @typedef {any} Runner A YarnBound. The client does not depend on that, even for its types. */

const SPEAKER_HEADER = /^npc\s*:\s*(\S+)/;
const TURN = "kgsim_speaker";

export class YarnBinding {
  #dialogue;
  /** @type {unknown} */
  #dealtWith;

  /**
   * @param {Dialogue} dialogue
   * @param {new (options: any) => Runner} YarnBound
   * @param {Record<string, any>} options
   */
  constructor(dialogue, YarnBound, options) {
    if (typeof options.dialogue !== "string" || options.handleCommand) {
      const message = "Give the script's text as `dialogue`, and no `handleCommand`.";
      const hint = "`continueYarn` gives you each of your own commands.";
      throw new KgsimError({ code: "refused", message, hint });
    }
    this.#dialogue = dialogue;
    const pause = `<<${options.pauseCommand ?? "pause"}>>`;
    this.runner = new YarnBound({
      ...options,
      dialogue: withPauses(options.dialogue, Object.keys(dialogue.commands), pause),
      functions: { ...dialogue.functions, ...options.functions },
    });
  }

  /** @param {number} [option] */
  async next(option) {
    for (let result = this.#advance(option); result; result = this.#advance()) {
      if (!result.command || !(await this.#run(result.command))) return result;
      this.#advance(); // to the pause that follows it
    }
  }

  /** @param {number} [option] */
  #advance(option) {
    const { runner } = this;
    if (runner.currentResult === this.#dealtWith) {
      if (runner.currentResult.isDialogueEnd && !runner.currentResult.options) return undefined;
      runner.advance(option);
    }
    const result = (this.#dealtWith = runner.currentResult);
    return (result.text ?? result.options ?? result.command) === undefined ? undefined : result;
  }

  /** Gives false for one of the game's own commands. @param {string} command */
  async #run(command) {
    const dialogue = this.#dialogue;
    const [name, npc] = command.trim().split(/\s+/);
    if (name === TURN) await dialogue.turnTo(npc);
    else if (!Object.hasOwn(dialogue.commands, name)) return false;
    else {
      try {
        dialogue.runYarnCommand(command);
        await dialogue.settle();
      } catch (error) {
        if (!(error instanceof KgsimError && dialogue.hasSpeaker)) throw error;
        dialogue.onRefused(error);
      }
    }
    return true;
  }
}

/**
 * @param {string} script
 * @param {string[]} commands
 * @param {string} pause
 */
function withPauses(script, commands, pause) {
  const command = new RegExp(`^<<\\s*(${commands.join("|")})[\\s>]`);
  let [isBody, npc] = [false, ""];
  const lines = script.split(/\r?\n/).flatMap((line) => {
    const text = line.trim();
    /** @param {string[]} more */
    const followedBy = (...more) => [line, ...more.map((own) => line.match(/^\s*/) + own)];
    if (text === "===") [isBody, npc] = [false, ""];
    if (isBody) return command.test(text) ? followedBy(pause) : line;
    npc = SPEAKER_HEADER.exec(text)?.[1] ?? npc;
    isBody = text === "---";
    return isBody && npc ? followedBy(`<<${TURN} ${npc}>>`, pause) : line;
  });
  return lines.join("\n");
}
