// A view asks as it draws. It gets the latest answer at once, and is drawn again with a newer one.

import { redraw } from "./redraw.js";
import { isReport, reported } from "./report.js";
import { get, Refusal, route, service } from "./service.js";

/** @import * as K from "#records" */
/** @template T @typedef {{value?: T, error?: Refusal}} Answer */
/**
 * @typedef {object} Questions
 * @property {K.Overview} overview
 * @property {Record<string, K.Stop[]>} movements
 * @property {K.Mark[]} timeline
 * @property {K.Spread} spread
 * @property {K.Cause} cause
 * @property {K.Tie[]} ties
 * @property {K.LogEntry[]} log
 * @property {K.Person} npc
 * @property {K.Belief[]} beliefs
 * @property {K.Contradiction[]} contradictions
 * @property {K.WhyNot} why_not
 * @property {K.Thought[]} thoughts
 * @property {K.Diff} diff
 */

const MOST_KEPT = 80;
/** @type {Map<string, Answer<any> & {stamp?: string, isAsking?: boolean}>} */
const kept = new Map();
let asking = 0;

export const isWaiting = () => asking > 0;

/**
 * Only one request for a subject is under way at a time, however fast its stamp changes.
 * @template T
 * @param {string} subject
 * @param {string} stamp It changes when the answer may have.
 * @param {(earlier?: T) => Promise<T>} fetch
 * @returns {Answer<T>}
 */
export function latest(subject, stamp, fetch) {
  const own = kept.get(subject) ?? {};
  kept.delete(subject); // so that the first is the one that has been unused for longest
  kept.set(subject, own);
  if (kept.size > MOST_KEPT) kept.delete([...kept.keys()][0]);
  stamp += ` ${service.returns}`;
  if (own.stamp === stamp || own.isAsking) return own;
  Object.assign(own, { stamp, isAsking: true });
  asking += 1;
  fetch(own.value)
    .then(
      (value) => Object.assign(own, { value, error: undefined }),
      (error) => {
        if (!(error instanceof Refusal)) throw error;
        if (error.failure.code !== "unreachable") Object.assign(own, { value: undefined, error });
      },
    )
    .finally(() => {
      own.isAsking = false;
      asking -= 1;
      redraw();
    });
  return own;
}

/**
 * @template {keyof Questions} Q
 * @param {string} world
 * @param {Q} question
 * @param {Record<string, any>} [given]
 * @param {(earlier?: Questions[Q]) => Promise<Questions[Q]>} [fetch] In place of a plain request.
 * @returns {Answer<Questions[Q]>}
 */
export function ask(world, question, { at, limit, ...about } = {}, fetch = undefined) {
  const given = { ...about, at, limit };
  const cursor = service.cursors[world] ?? "";
  const subject = JSON.stringify([world, service.identities[world], question, about]);
  if (isReport) {
    const stamp = question === "log" ? `${at} ${limit}` : "";
    return latest(subject, stamp, () => reported(question, given));
  }
  const stamp = `${at ?? cursor} ${limit} ${service.cursors[about.other]}`;
  return latest(subject, stamp, fetch ?? (() => get(route(world, question), given)));
}
