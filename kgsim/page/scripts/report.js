// The answers that a report carries in place of a service.

import { Refusal } from "./service.js";

/** @import {LogEntry, Overview, Tie} from "#records" */

const packed = document.getElementById("answers")?.textContent ?? "";
export const isReport = packed !== "";

/** @type {Promise<Map<string, string>> | undefined} */
let unpacked;

async function unpack() {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const lines = (await new Response(stream).text()).trimEnd().split("\n");
  const pairs = lines.map((line) => line.split("\t"));
  return new Map(pairs.map(([key, answer]) => [JSON.stringify(JSON.parse(key)), answer]));
}

/** @param {(string | undefined)[]} key @returns {Promise<any>} */
async function answer(...key) {
  const found = (await (unpacked ??= unpack())).get(JSON.stringify(key.filter(Boolean)));
  if (found) return JSON.parse(found);
  throw Refusal.of("left_out", "This report does not hold that. `kgsim dashboard` shows it all.");
}

/** @param {string} question @param {Record<string, any>} given */
export async function reported(question, given) {
  if (question === "log") return log(await answer("log"), given);
  if (question === "ties") return ties(await answer("ties"), await answer("overview"), given.of);
  return answer(question, given.npc, given.claim, given.event);
}

/**
 * @param {(LogEntry & {mentions: Record<string, string[]>})[]} entries
 * @param {Record<string, any>} only
 */
function log(entries, { at = Infinity, kinds, limit, ...ids }) {
  const found = entries.filter(
    (entry) =>
      entry.at <= at &&
      (!kinds || kinds.includes(entry.kind)) &&
      Object.entries(entry.mentions).every(([key, all]) => !ids[key] || all.includes(ids[key])),
  );
  return found.slice(-limit);
}

/** @param {Tie[]} all @param {Overview} town @param {string} of */
function ties(all, town, of) {
  const members = new Set(town.groups.find((group) => group.id === of)?.members);
  const isWithin = (/** @type {Tie} */ tie) => members.has(tie.npc) && members.has(tie.other);
  return all.filter((tie) => tie.npc === of || tie.other === of || isWithin(tie));
}
