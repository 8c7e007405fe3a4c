import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

import { KgsimError, named } from "./connection.js";
import { Service, connect } from "./service.js";

/** @import { Address } from "./connection.js" */

const NOT_FOUND = "Give kgsim's full path as `program`, since a game may not have your shell's PATH.";

/**
 * Use the service that KGSIM_URL and KGSIM_TOKEN name, or else start one that ends with this
 * process. One that was started here is started again if it dies.
 * @param {object} [options]
 * @param {string} [options.program] Default: `kgsim`, from the PATH.
 * @param {string[]} [options.flags] More for `kgsim serve`.
 * @param {number} [options.patience] How many seconds to keep trying a call.
 */
export async function start(options) {
  const { program = "kgsim", flags = [], patience } = named(options);
  const { KGSIM_URL: url, KGSIM_TOKEN: token = "" } = process.env;
  /** @type {Promise<Address> | undefined} */
  let running;
  const locate = () => (running ??= launch(program, flags, () => (running = undefined)));
  const service = url ? connect({ url, token, patience }) : new Service(locate, patience);
  await service.ping();
  return service;
}

/**
 * @param {string} program
 * @param {string[]} flags
 * @param {() => void} onEnd
 * @returns {Promise<Address>}
 */
function launch(program, flags, onEnd) {
  const given = ["serve", "--port", "0", "--parent", String(process.pid), ...flags];
  const child = spawn(program, given, { stdio: ["ignore", "pipe", "inherit"], windowsHide: true });
  return new Promise((resolve, reject) => {
    /** @type {(cause: string, hint?: string) => void} */
    const fail = (cause, hint) => {
      onEnd();
      const message = `${program} did not start: ${cause}.`;
      reject(new KgsimError({ code: "no_service", message, hint }));
    };
    child.once("error", (error) => fail(error.message, NOT_FOUND));
    child.once("exit", (status) => fail(`it ended with status ${status}`));
    createInterface(child.stdout).once("line", (line) => {
      // So that the game can end, which ends the service.
      child.stdout.destroy();
      child.unref();
      resolve(JSON.parse(line));
    });
  });
}
