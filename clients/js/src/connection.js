/** @import { Failure } from "./records.js" */

/** @typedef {{url: string, token: string}} Address */

const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 2000;

/** A call failed. Its `code` never changes, so a game can act on it. */
export class KgsimError extends Error {
  /** @param {Pick<Failure, "code" | "message"> & Partial<Failure>} failure */
  constructor({ code, message, hint = "", problems = [] }) {
    super(`${message} ${hint}`.trim());
    this.name = "KgsimError";
    this.code = code;
    this.hint = hint;
    this.problems = problems;
  }
}

/** Sends a request until it is answered. */
export class Connection {
  #locate;
  #patience;

  /**
   * @param {() => Promise<Address>} locate Asked before each try, and may start the service again.
   * @param {number} patience Seconds for which to keep trying.
   */
  constructor(locate, patience) {
    this.#locate = locate;
    this.#patience = patience;
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {object} [given] The body of a POST, or else the query.
   * @param {{bytes?: BodyInit, signal?: AbortSignal}} [options]
   * @returns {Promise<any>} JSON, or the bytes of a save.
   */
  async request(method, path, given = {}, { bytes, signal } = {}) {
    const target = method === "POST" ? path : `${path}?${query(given)}`;
    const body = method === "POST" ? JSON.stringify(given) : bytes;
    let deadline;
    for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
      const { status, answer } = await this.#try(target, { method, body, signal });
      if (status < 300) return answer;
      deadline ??= Date.now() + this.#patience * 1000;
      if (status < 502 || Date.now() >= deadline) throw new KgsimError(answer);
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }

  /**
   * @param {string} target
   * @param {RequestInit} request
   */
  async #try(target, request) {
    request.signal?.throwIfAborted();
    const { url, token } = await this.#locate();
    const headers = { Authorization: `Bearer ${token}` };
    try {
      const response = await fetch(url.replace(/\/$/, "") + target, { ...request, headers });
      const isSave = response.headers.get("Content-Type") === "application/octet-stream";
      const answer = isSave ? new Uint8Array(await response.arrayBuffer()) : await response.json();
      return { status: response.status, answer };
    } catch {
      request.signal?.throwIfAborted();
      const message = `No kgsim service answers at ${url}.`;
      const hint = "Check that it runs and, for a web page, that it allows this origin.";
      return { status: 503, answer: { code: "no_service", message, hint } };
    }
  }
}

/** @param {object} given */
function query(given) {
  const pairs = Object.entries(given).flatMap(([name, value]) =>
    [value ?? []].flat().map((item) => [name, String(item)]),
  );
  return new URLSearchParams(pairs);
}
