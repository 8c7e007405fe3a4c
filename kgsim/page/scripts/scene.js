// One world at the time shown: what every view is given.

import { address } from "./address.js";
import { ask } from "./answers.js";
import { marksOf, movementsOf } from "./history.js";
import { isReport } from "./report.js";
import { shortened } from "./words.js";

/** @import {Account, Overview, Spread, Stop} from "#records" */

/**
 * Worked out once for each answer.
 * @template {object} A, T
 * @param {(answer: A) => T} work
 * @returns {(answer: A) => T}
 */
export function once(work) {
  const done = new WeakMap();
  return (answer) => (done.has(answer) ? done : done.set(answer, work(answer))).get(answer);
}

const indexOf = once((/** @type {Overview} */ town) => ({
  people: new Map(town.people.map((person) => [person.id, person])),
  personas: new Map(Object.entries(town.personas).map(([id, name]) => [id, { id, name }])),
  places: new Map(town.places.map((place) => [place.id, place])),
  claims: new Map(town.claims.map((headline) => [headline.claim, headline])),
}));

/** The truth, the versions that are held in the end, and all the rest with the most held first. */
const rankingOf = once((/** @type {Spread} */ { accounts, branches, versions }) => {
  const adopted = accounts.filter((one) => one.adopted);
  const last = new Map(adopted.map((one) => [one.holder, one]));
  /** @type {(all: Iterable<Account>) => Map<number, Account[]>} */
  const byVersion = (all) => Map.groupBy(all, (one) => branches[one.branch].version);
  const [held, ever] = [byVersion(last.values()), byVersion(adopted)];
  const times = (/** @type {number} */ version) => ever.get(version)?.length ?? 0;
  const all = [...versions.keys()];
  return {
    foremost: all.filter((n) => n === 0 || held.has(n)).map((n) => versions[n].text),
    all: all.sort((one, other) => times(other) - times(one)).map((n) => versions[n].text),
  };
});

/** So that no version which is held changes its letter while the world runs. @type {Map<string, string[]>} */
const lettered = new Map();

/** The same words get the same letter and colour in all these scenes, and those held come first. @param {Scene[]} scenes */
export function letterAlike(...scenes) {
  const rankings = scenes.flatMap(({ spread }) => (spread ? rankingOf(spread) : []));
  const keyOf = (/** @type {Scene[]} */ some) =>
    JSON.stringify(some.map((scene) => [scene.identity, scene.claim]));
  const key = keyOf(scenes);
  const foremost = new Set([
    ...(lettered.get(key) ?? lettered.get(keyOf(scenes.slice(0, 1))) ?? []),
    ...rankings.flatMap((one) => one.foremost),
  ]);
  lettered.set(key, [...foremost]);
  const texts = new Set([...foremost, ...rankings.flatMap((one) => one.all)]);
  const numbers = new Map([...texts].map((text, number) => [text, number]));
  for (const scene of scenes)
    scene.numbers = scene.spread?.versions.map(({ text }) => numbers.get(text) ?? 0) ?? [];
}

export class Scene {
  /** @param {string} world @param {Overview} town @param {string | undefined} claim */
  constructor(world, town, claim, latest = Infinity) {
    const { time: now, tick_length: tick } = town.status;
    const wanted = Math.min(Number(address.at ?? now), latest);
    this.world = world;
    this.identity = town.status.identity;
    this.town = town;
    this.now = now;
    this.tick = tick;
    this.time = Number.isFinite(wanted)
      ? Math.max(town.start, Math.min(Math.floor(wanted), now))
      : now;
    /** For a question, where no time means the present. */
    this.at = this.time < now ? this.time : undefined;
    /** A report has people's details only for its end. */
    this.detailsAt = isReport ? now : this.time;
    const index = indexOf(town);
    this.people = index.people;
    this.personas = index.personas;
    this.places = index.places;
    this.claims = index.claims;
    this.claim = claim;
    this.asked = claim ? ask(world, "spread", { claim }) : {};
    this.spread = this.asked.value;
    this.movements = movementsOf(world, now);
    this.marks = marksOf(world, now) ?? [];
    /** The account that each person's belief rests on. @type {Map<string, Account>} */
    this.held = new Map();
    for (const account of this.spread?.accounts ?? []) {
      if (account.adopted && account.at <= this.time) this.held.set(account.holder, account);
    }
    /** Where each person first had a part in the rumor at a time that was chosen. @type {Map<string, string>} */
    this.scenes = new Map();
    for (const { at, holder, told_by: teller, place, stood } of this.spread?.accounts ?? []) {
      if (!address.at || at !== this.time || !place || stood !== null) continue;
      for (const id of [holder, teller]) if (id && !this.scenes.has(id)) this.scenes.set(id, place);
    }
    this.reach = this.spread?.reach.findLast((reach) => reach.at <= this.time);
    /** The number by which each version is lettered and coloured. @type {number[]} */
    this.numbers = [];
    letterAlike(this);
  }

  /** @param {string | null} id */
  name(id) {
    id ??= "";
    return (this.people.get(id) ?? this.personas.get(id) ?? this.places.get(id))?.name ?? id;
  }

  /** "Crane" for Miss Crane, since an id is mostly what its writer calls them. @param {string} id @param {number} most */
  shortName(id, most) {
    const name = this.name(id);
    const words = name.split(" ");
    const last = words.at(-1) ?? name;
    const isOwn = () => this.town.people.every((one) => one.id === id || !one.name.includes(last));
    const short = name.length > most && isOwn() ? last : name;
    return shortened(words.find((word) => word.toLowerCase() === id) ?? short, most);
  }

  /** @param {Account | undefined} account */
  versionOf(account) {
    return account && this.spread?.branches[account.branch].version;
  }

  /** What the teller had, or else what they said. @param {Account} account */
  versionBefore(account) {
    if (this.isLie(account)) return this.versionOf(this.held.get(account.told_by ?? "")) ?? 0;
    return this.versionOf(this.spread?.accounts[account.parent ?? -1]) ?? account.said;
  }

  /** Whether its teller made it up. @param {Account} account */
  isLie({ parent }) {
    return this.spread?.accounts[parent ?? -1]?.source === "lie";
  }

  /** Whether the story changed in this telling. @param {Account} account */
  isChange(account) {
    return Boolean(account.changed) || this.isLie(account);
  }

  /** Who holds each version that anyone does. */
  camps() {
    return Map.groupBy(this.held.keys(), (id) => this.versionOf(this.held.get(id)) ?? 0);
  }

  /** @param {string} id @returns {Stop | undefined} */
  stop(id) {
    const stops = this.movements && Object.hasOwn(this.movements, id) ? this.movements[id] : [];
    const stop = stops.findLast((stop) => stop.at <= this.time);
    // A witness may have run off within the same tick.
    return stop?.place ? { ...stop, place: this.scenes.get(id) ?? stop.place } : stop;
  }

  /** Someone's account, which stays the same while its chain is stepped through. @param {string} id */
  followed(id) {
    const until = Math.max(this.time, Number(address.chain) || 0);
    return this.spread?.accounts.findLast(
      (account) => account.holder === id && account.adopted && account.at <= until,
    );
  }

  /** @param {string} id */
  isDead(id) {
    return this.deadSince(id) !== undefined;
  }

  /** @param {string} id */
  deadSince(id) {
    const own = this.people.get(id);
    const turns = [...(own?.was_dead ?? []), own?.died_at ?? Infinity];
    const past = turns.filter((at) => at <= this.time);
    return past.length % 2 ? past.at(-1) : undefined;
  }

  /** The accounts of the tick that is shown. */
  news() {
    const accounts = this.spread?.accounts ?? [];
    return accounts.filter(({ at }) => this.time - this.tick < at && at <= this.time);
  }

  /** Who is at each place. */
  company() {
    return Map.groupBy(this.people.keys(), (id) => this.stop(id)?.place);
  }

  /** The accounts from the event to this one. @param {Account | undefined} last */
  chain(last) {
    const accounts = /** @type {Spread} */ (this.spread)?.accounts;
    const chain = [];
    for (let own = last; own; own = accounts[own.parent ?? -1]) chain.unshift(own);
    return chain;
  }
}
