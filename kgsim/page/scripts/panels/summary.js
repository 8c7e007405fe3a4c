// What stands beside the map while nothing is open: the rumor in brief, and the latest news.

import { h } from "../dom.js";
import { act } from "../parts/chain.js";
import { hint, list, markList, section } from "../parts/common.js";
import { prose } from "../parts/links.js";
import { campsInOrder, marked, standingTag, versionLink } from "../parts/versions.js";
import { whyItHappened } from "../views/cause.js";
import { count, moment } from "../words.js";

/** @import {Account} from "#records" */
/** @import {Scene} from "../scene.js" */

const MOST_MARKS = 5;

/** @param {Scene} scene */
export function summary(scene) {
  const { spread } = scene;
  const lately = scene.marks
    .filter((mark) => mark.at <= scene.time)
    .slice(-MOST_MARKS)
    .reverse();
  const camps = campsInOrder(scene).map(([version, holders]) => [
    versionLink(scene, version),
    h(
      "span.hint",
      null,
      standingTag(scene, version),
      ` held by ${count(holders.length, "person", "people")}`,
    ),
  ]);
  const tellings = scene
    .news()
    .filter((account) => account.told_by)
    .sort((one, other) => Number(scene.isChange(other)) - Number(scene.isChange(one)));
  const alike = Map.groupBy(tellings, (one) => `${one.said} ${scene.versionBefore(one)}`);
  const said = (/** @type {Account[]} */ accounts) => [
    h("q", null, marked(scene, accounts[0].said, scene.versionBefore(accounts[0]))),
    hint(
      accounts.slice(0, MOST_MARKS).map((account) => [act(scene, account), " "]),
      accounts.length > MOST_MARKS && `It was told ${count(accounts.length, "time")} in all.`,
    ),
  ];
  return [
    spread && h("p.overline", null, spread.untrue ? "What never happened" : "What really happened"),
    h("h2", null, spread ? prose(scene, spread.text) : scene.town.status.title),
    hint("Choose anyone on the map to see what they believe, and who told them."),
    tellings.length > 0 &&
      section("Passed on just now", list([...alike.values()].slice(0, MOST_MARKS).map(said))),
    whyItHappened(scene),
    spread &&
      section(
        "What people say",
        camps.length ? list(camps) : hint(`Nobody has heard of it by ${moment(scene.time)}.`),
      ),
    lately.length > 0 && section("Lately", markList(scene, lately)),
    section(
      "On the map",
      hint(
        "An arrow is a telling, and is brown if it was a lie or changed the story. A dark ring marks a player, z a sleeper, and † the dead.",
      ),
    ),
  ];
}
