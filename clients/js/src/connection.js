/** @import { Failure } from "./records.js" */

/** @typedef {{url: string, token: string}} Address */

const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 2000;
// Patience is for a service that has been there. Until one has answered, these hold.
const PING_PATIENCE_SECONDS = 2;
const PING_TIMEOUT_MS = 3000;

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

/**
 * Spreading text or a list would make an argument of each index.
 * @template {object} T
 * @param {T | undefined} options
 * @returns {Partial<T>}
 */
export function named(options) {
  if (typeof (options ?? {}) === "object" && !Array.isArray(options)) return options ?? {};
  const message = `${JSON.stringify(options)} stands where the options go.`;
  const hint = 'Give them by name in an object, as in step({ duration: "1h" }).';
  throw new KgsimError({ code: "refused", message, hint });
}

/**
 * A copy, since the game may change its objects while a call waits. A file's bytes become its text.
 * @param {object} given
 */
export function copied(given) {
  const pairs = Object.entries(given).map(([name, value]) => [
    name,
    value instanceof Uint8Array ? new TextDecoder().decode(value) : value,
  ]);
  return JSON.parse(JSON.stringify(Object.fromEntries(pairs)));
}

/** Sends a request until it is answered. */
export class Connection {
  #locate;
  #patience;
  #hasAnswered = false;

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
    if (!this.#hasAnswered) await this.ping(signal);
    return this.#persist(target, { method, body, signal }, this.#patience);
  }

  /** @param {AbortSignal} [signal] */
  async ping(signal) {
    const patience = Math.min(this.#patience, PING_PATIENCE_SECONDS);
    await this.#persist("/v1/ping", { signal }, patience, PING_TIMEOUT_MS);
    this.#hasAnswered = true;
  }

  /**
   * @param {string} target
   * @param {RequestInit} request
   * @param {number} patience
   * @param {number} [timeout] Milliseconds for each try.
   */
  async #persist(target, request, patience, timeout) {
    let deadline;
    for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
      const { status, answer } = await this.#try(target, request, timeout);
      if (status < 300) return answer;
      deadline ??= Date.now() + patience * 1000;
      if (status < 502 || Date.now() >= deadline) throw new KgsimError(answer);
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }

  /**
   * @param {string} target
   * @param {RequestInit} request
   * @param {number} [timeout]
   */
  async #try(target, request, timeout) {
    request.signal?.throwIfAborted();
    const { url, token } = await this.#locate();
    const headers = { Authorization: `Bearer ${token}` };
    const signal = timeout ? AbortSignal.timeout(timeout) : request.signal;
    try {
      const response = await fetch(url.replace(/\/$/, "") + target, { ...request, headers, signal });
      const isSave = response.headers.get("Content-Type") === "application/octet-stream";
      const answer = isSave ? new Uint8Array(await response.arrayBuffer()) : await response.json();
      if (!response.ok && !answer.problems) throw new TypeError("Another program has answered.");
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
