// One person: what they believe and why, what they want, and whom they trust.

import { href } from "../address.js";
import { ask } from "../answers.js";
import { h } from "../dom.js";
import { chainTo } from "../parts/chain.js";
import { answered, hint, list, markList, section, withCode } from "../parts/common.js";
import { entryList } from "../parts/entries.js";
import { claim, names, people, person, place, prose, time } from "../parts/links.js";
import { standingTag, versionLink } from "../parts/versions.js";
import { basisOf, capital, count, moment, percent } from "../words.js";
import { unmaskings, whoKnows } from "./thoughts.js";

/** @import {Belief, Person, Tie, WhyNot} from "#records" */
/** @import {Child} from "../dom.js" */
/** @import {Scene} from "../scene.js" */

const MOST_TIES = 8;
const MOST_MARKS = 20;
/** @type {Record<string, string>} */
const DOINGS = {
  idle: "passing the time",
  patrol: "on patrol",
  investigate: "looking into something",
  chase: "giving chase",
  attack: "fighting",
  flee: "running away",
  converse: "talking",
  work: "at work",
  rest: "resting",
};
/** @type {Record<string, string>} */
const AIMS = { flee: "get away from", conceal: "keep things from", bargain: "bargain with" };

/** @param {Scene} scene @param {string} id */
export function personPanel(scene, id) {
  if (!scene.people.has(id))
    return [
      h("h2", null, `There is nobody called '${id}'`),
      hint("Choose someone on the map, or type a name in Find."),
    ];
  const given = { npc: id, at: scene.at };
  const [details, beliefs] = [
    ask(scene.world, "npc", given).value,
    ask(scene.world, "beliefs", given),
  ];
  const marks = scene.marks.filter(
    (mark) => mark.at <= scene.time && (mark.npc === id || names(scene, mark.text, id)),
  );
  const [doubts, rest] = [true, false].map((wanted) =>
    marks.filter((mark) => (mark.kind === "contradiction") === wanted),
  );
  const asked = { ...given, kinds: ["scheme"], limit: MOST_MARKS };
  const schemes = (ask(scene.world, "log", asked).value ?? []).filter((own) => own.npc === id);
  const noticed = doubts.filter((mark) => mark.npc === id);
  return [
    h("h2", null, scene.name(id)),
    h("p", null, whereabouts(scene, id)),
    details?.about && hint(details.about),
    scene.spread &&
      onTheRumor(
        scene,
        id,
        beliefs.value?.find((belief) => belief.claim === scene.spread?.claim),
      ),
    whoKnows(scene, id),
    rest.length > 0 &&
      section("Deeds by them and about them", markList(scene, rest.slice(-MOST_MARKS).reverse())),
    noticed.length > 0 &&
      section("Contradictions", markList(scene, noticed.slice(-MOST_MARKS).reverse())),
    scene.detailsAt !== scene.time &&
      h("p.note", null, `A report has what follows only for its end, ${moment(scene.detailsAt)}.`),
    unmaskings(scene, beliefs.value ?? []),
    details && aims(scene, details),
    schemes.length > 0 && section("Schemes", entryList(scene, schemes.toReversed())),
    section(
      "Beliefs",
      answered(beliefs, (found) => beliefList(scene, found)),
    ),
    section(
      "Ties",
      answered(ask(scene.world, "ties", { of: id, at: scene.at }), (found) =>
        tieList(scene, id, found),
      ),
    ),
  ];
}

/** @param {Scene} scene @param {string} id */
function whereabouts(scene, id) {
  const [stop, own] = [scene.stop(id), scene.people.get(id)];
  if (scene.isDead(id)) return ["Dead since ", time(scene, scene.deadSince(id) ?? 0), "."];
  if (!stop?.place) return `Not in the town on ${moment(scene.time)}.`;
  return [
    own?.player && "A player. ",
    stop.asleep ? "Asleep at " : "At ",
    place(scene, stop.place),
    ` on ${moment(scene.time)}.`,
  ];
}

/** @param {Scene} scene @param {string} id @param {Belief | undefined} belief */
function onTheRumor(scene, id, belief) {
  const account = scene.followed(id);
  const version = scene.versionOf(account);
  if (!account || version === undefined)
    return section(
      "Why they have not heard",
      h("p", null, h("q", null, scene.spread?.text)),
      whyNot(scene, id),
    );
  const isLater = account.at > scene.time;
  const sureness = isLater
    ? ` They come to hold this on ${moment(account.at)}.`
    : belief && scene.detailsAt === scene.time && ` ${capital(howSure(belief))}.`;
  const tellings = (scene.spread?.accounts ?? []).filter(
    (own) => own.told_by === id && own.source === "told" && own.at <= scene.time,
  );
  const hearers = [...new Set(tellings.map((own) => own.holder))];
  return [
    h(
      "div.held",
      null,
      versionLink(scene, version),
      h("p.hint", null, standingTag(scene, version), sureness),
    ),
    section("How they came by it", chainTo(scene, account)),
    hearers.length > 0 &&
      section("Who had it from them", h("p", null, people(scene, hearers), ".")),
  ];
}

/** @param {Scene} scene @param {string} id */
function whyNot(scene, id) {
  if ((scene.spread?.at ?? 0) > scene.time) return hint("It has not happened yet.");
  const later = scene.spread?.accounts.find((account) => account.holder === id && account.adopted);
  const answer = ask(scene.world, "why_not", { npc: id, claim: scene.claim, at: scene.at });
  const told = (/** @type {WhyNot} */ { nearest, text, tally }) => [
    h(
      "p",
      null,
      nearest && ["The nearest miss was on ", time(scene, nearest.at), ". "],
      prose(scene, nearest?.text ?? text),
    ),
    tally &&
      hint(scene.detailsAt !== scene.time && `This is by ${moment(scene.detailsAt)}. `, tally),
  ];
  return [
    answer.error ? !later && hint(withCode(answer.error.message)) : answered(answer, told),
    later && h("p", null, "They first learn of it on ", time(scene, later.at), "."),
  ];
}

/** @param {Belief} belief */
function howSure(belief) {
  const guess = belief.suspected.length
    ? `, but only guesses the ${belief.suspected.join(" and the ")}`
    : "";
  return belief.stage === "forgotten" ? "forgotten" : `${percent(belief.confidence)} sure${guess}`;
}

/** @param {Scene} scene @param {Person} own */
function aims(scene, own) {
  const because = (/** @type {Belief | null} */ belief) =>
    belief && h("p.hint", null, "Because ", h("q", null, claim(belief.claim, belief.text)));
  const goals = own.goals.map((goal) => [
    h("p", null, `To ${AIMS[goal.verb] ?? goal.verb} `, person(scene, goal.target), "."),
    because(goal.because),
  ]);
  const grudges = own.grudges.map((grudge) => [
    h(
      "p",
      null,
      "Against ",
      person(scene, grudge.against),
      ", for a wrong to ",
      person(scene, grudge.victim),
      grudge.sore ? ". It is still sore." : ".",
    ),
    because(grudge.because),
  ]);
  const stance = [
    `They are ${own.mood}, and are ${DOINGS[own.state] ?? own.state}. `,
    own.intent.source !== "state" && [
      `Next they mean to ${AIMS[own.intent.verb] ?? own.intent.verb}`,
      own.intent.target && [" ", person(scene, own.intent.target)],
      ". ",
    ],
    own.toward && [`They are ${own.breakpoint} toward `, person(scene, own.toward), "."],
  ];
  /** @type {(title: string, rows: Child[]) => Child} */
  const part = (title, rows) => rows.length > 0 && section(title, list(rows));
  return [
    own.alive && !own.player && section("How they are", h("p", null, stance)),
    part("What they want", goals),
    part("Grudges", grudges),
  ];
}

/** @param {Scene} scene @param {Belief[]} beliefs */
function beliefList(scene, beliefs) {
  const row = (/** @type {Belief} */ belief) => [
    h("p", null, claim(belief.claim, belief.text)),
    h(
      "p.hint",
      null,
      capital(howSure(belief)),
      belief.told_by && [", from ", person(scene, belief.told_by)],
      belief.contradicted && ", and contradicted",
      ".",
    ),
  ];
  const [rumors, rest] = [true, false].map((wanted) =>
    beliefs.filter((own) => scene.claims.has(own.claim) === wanted).reverse(),
  );
  return [
    rumors.length ? list(rumors.map(row)) : hint("They have heard no rumor."),
    rest.length > 0 &&
      h(
        "details",
        null,
        h("summary", null, `${count(rest.length, "other belief")}, such as who is who`),
        list(rest.map(row)),
      ),
  ];
}

/** @param {Scene} scene @param {string} id @param {Tie[]} ties */
function tieList(scene, id, ties) {
  const own = ties
    .filter((tie) => tie.npc === id)
    .sort((a, b) => Math.abs(b.trust) - Math.abs(a.trust));
  const row = (/** @type {Tie} */ tie) =>
    h(
      "p",
      null,
      tie.trust < 0 ? "Distrusts " : "Trusts ",
      person(scene, tie.other),
      h("span.hint", null, ` (${Math.abs(tie.trust)} of 100, ${basisOf(tie)})`),
    );
  return [
    list(own.slice(0, MOST_TIES).map(row)),
    h(
      "p",
      null,
      h("a", { href: href({ view: "ties", of: id, person: null }) }, "See the whole network"),
    ),
  ];
}
