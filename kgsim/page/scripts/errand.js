// Something that the user has asked the service to do, and how it went.

import { h } from "./dom.js";
import { withCode } from "./parts/common.js";
import { redraw } from "./redraw.js";
import { Refusal } from "./service.js";

/** @import {Failure, Problem} from "#records" */

export class Errand {
  isRunning = false;
  ended = 0;
  /** @type {Failure | null} */
  failure = null;
  about = { name: "", identity: "" };

  /** Its failure is of no interest in any other world. @param {string} name @param {string} identity */
  belongTo(name, identity) {
    this.about = { name, identity };
  }

  /** Once its world has given way to another, only that is worth saying. @param {string} name @param {string | undefined} identity */
  troubleIn(name, identity) {
    const isSame = identity === this.about.identity || this.failure?.code === "stale_world";
    if (name !== this.about.name || !isSame) this.failure = null;
    return this.trouble();
  }

  /** @param {() => Promise<unknown>} work */
  async run(work) {
    if (this.isRunning) return;
    Object.assign(this, { isRunning: true, failure: null });
    redraw();
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.failure = error.failure;
    } finally {
      Object.assign(this, { isRunning: false, ended: this.ended + 1 });
      redraw();
    }
  }

  trouble() {
    return this.failure && refusal(this.failure);
  }
}

/** @param {Failure} failure */
export function refusal({ message, hint, problems = [] }) {
  const said = problems.length
    ? problems.map(inPlace)
    : h("p", null, withCode(`${message} ${hint}`));
  return h("div.trouble", { role: "alert" }, said);
}

/** @param {Problem} problem */
export function inPlace({ file, line, column, message, fix, text }) {
  return [
    h(
      "p",
      null,
      h("code", null, `${file}:${line}:${column}`),
      withCode(` ${message} ${fix ?? ""}`),
    ),
    text &&
      h("pre", null, text.slice(0, column - 1), h("mark", null, text.slice(column - 1) || " ")),
  ];
}
