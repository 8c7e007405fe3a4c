// The running service: requests to it, and a constant watch for changes.

import { address, adjust } from "./address.js";
import { redraw } from "./redraw.js";

/** @import {Failure} from "#records" */

const WATCH_MS = 200;
const LOOKS_AT_FILES = 5;

export const service = {
  /** @type {"connecting" | "up" | "gone" | "signed out"} */
  link: "connecting",
  /** @type {string[]} */
  worlds: [],
  /** Null for a world that does not exist. @type {Record<string, string | null>} */
  cursors: Object.create(null),
  /** Each changes when its world is replaced or rewound. @type {Record<string, string | null>} */
  identities: Object.create(null),
  /** @type {{path: string, stamp: string, has_a_world: boolean} | null} */
  source: null,
  /** It changes with the stories and results of the Tests view. */
  experiments: "",
  /** @type {{name: string, share: number | null} | null} */
  task: null,
  /** How often it has come back, after which whatever failed is asked again. */
  returns: 0,
};

export class Refusal extends Error {
  /** @param {Failure} failure */
  constructor(failure) {
    super(`${failure.message} ${failure.hint}`.trim());
    this.failure = failure;
  }

  /** @param {string} code @param {string} message */
  static of(code, message) {
    return new Refusal({ code, message, hint: "", problems: [] });
  }
}

/** @param {string} world @param {string} name */
export const route = (world, name) => `/v1/worlds/${encodeURIComponent(world)}/${name}`;

/** @param {string} path @param {Record<string, any>} [query] */
export function get(path, query = {}) {
  const pairs = Object.entries(query).flatMap(([key, own]) =>
    [own ?? []].flat().map((v) => [key, v]),
  );
  return request(`${path}?${new URLSearchParams(pairs)}`, {});
}

/**
 * It returns once the page knows of the change.
 * @param {string} path
 * @param {object} body
 * @param {string} [identity] Of the world that was shown, so that no other is changed in its place.
 */
export async function post(path, body, identity) {
  const headers = identity ? { "Kgsim-Identity": identity } : undefined;
  const reply = await request(path, { method: "POST", body: JSON.stringify(body), headers });
  await look();
  return reply;
}

/** @param {string} path @param {RequestInit} init @returns {Promise<any>} */
async function request(path, init) {
  if (address.token) {
    localStorage.setItem("kgsim-token", address.token);
    adjust({ token: null }); // so that a copied link does not give it away
  }
  const token = encodeURI(localStorage.getItem("kgsim-token") ?? "");
  const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
  let response, reply;
  try {
    response = await fetch(path, { ...init, headers: { ...headers, ...init.headers } });
    reply = await response.json();
  } catch {
    service.link = "gone";
    throw Refusal.of("unreachable", "The service does not answer.");
  }
  if (response.status === 503) service.link = "gone";
  if (!response.ok) throw new Refusal(reply);
  return reply;
}

let known = "";

async function look() {
  const names = [address.world, address.other].filter((name) => name !== undefined);
  try {
    const state = await get("/dashboard/state", { world: names });
    const latest = new Map(Object.entries(state.latest));
    for (const name of names) {
      [service.identities[name], service.cursors[name]] = latest.get(name.toLowerCase()) ?? [
        null,
        null,
      ];
    }
    service.returns += Number(service.link !== "up" && service.link !== "connecting");
    Object.assign(service, {
      link: "up",
      worlds: state.worlds,
      source: state.source,
      task: state.task,
    });
  } catch (error) {
    const isRefused = error instanceof Refusal && error.failure.code === "wrong_token";
    service.link = isRefused ? "signed out" : "gone";
  }
  if (known !== (known = JSON.stringify(service))) redraw();
}

export async function watch() {
  for (let turn = 0; ; turn++) {
    // This reads files, and so is asked less often.
    if (address.view === "tests" && service.link === "up" && turn % LOOKS_AT_FILES === 0)
      get("/dashboard/experiments/stamp").then(
        (stamp) => (service.experiments = stamp),
        () => {},
      );
    await look();
    await new Promise((resume) => setTimeout(resume, document.hidden ? 5 * WATCH_MS : WATCH_MS));
  }
}
