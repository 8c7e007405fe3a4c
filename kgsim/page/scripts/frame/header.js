// The head of the page: which world, which view and which rumor.

import { address, closed, go, href, written } from "../address.js";
import { h } from "../dom.js";
import { chooser } from "../parts/common.js";
import { isReport } from "../report.js";
import { once } from "../scene.js";
import { service } from "../service.js";
import { capital, moment } from "../words.js";
import { controls } from "./controls.js";
import { clock } from "./timeline.js";

/** @import {Overview} from "#records" */
/** @import {Scene} from "../scene.js" */

const namesOf = once((/** @type {Overview} */ town) =>
  h(
    "datalist",
    { id: "person-names" },
    town.people.map((own) => h("option", { value: own.name })),
  ),
);

const optionsOf = once((/** @type {Overview} */ town) => {
  const alike = Map.groupBy(town.claims, (own) => own.text);
  return town.claims.map(({ claim, text, at }) => [
    claim,
    alike.get(text)?.length === 1 ? text : `${text} (${moment(at)})`,
  ]);
});

/** @param {Scene | undefined} scene @param {string[]} views @param {string} current */
export function header(scene, views, current) {
  const tabs = views.map((view) =>
    h(
      "a",
      {
        href: href({ ...(innerWidth < 900 && closed()), view: view === views[0] ? null : view }),
        "aria-current": view === current && "page",
      },
      capital(view),
    ),
  );
  const worlds = service.worlds.map((name) => [name, name]);
  const chooseWorld = (/** @type {string} */ world) =>
    (location.hash = written({ world, view: address.view }));
  return h(
    "header",
    null,
    h("div.title", null, h("h1", null, scene?.town.status.title ?? "kgsim"), scene && clock(scene)),
    scene && h("div.choices", null, rumorChooser(scene), finder(scene)),
    !isReport &&
      h(
        "div.controls",
        null,
        worlds.length > 0 && chooser("World", address.world ?? "", worlds, chooseWorld),
        scene && controls(scene),
      ),
    h("nav", { "aria-label": "Views" }, tabs),
    scene &&
      current !== "tests" &&
      h(
        "button.skip",
        { onclick: () => document.getElementById("slider")?.focus() },
        "Skip to the timeline",
      ),
  );
}

/** @param {Scene} scene */
function rumorChooser(scene) {
  const { claim = "" } = scene;
  const unlisted = scene.claims.has(claim)
    ? []
    : [[claim, scene.spread?.text ?? (claim ? "Choose a rumor" : "None yet")]];
  return chooser("Rumor", claim, [...unlisted, ...optionsOf(scene.town)], (id) =>
    go({ claim: id, version: null, contradiction: null, cause: null }),
  );
}

/** @param {Scene} scene */
function finder(scene) {
  const onchange = (/** @type {any} */ event) => {
    const typed = event.target.value.trim().toLowerCase();
    const all = [...scene.town.people, ...scene.town.places];
    const found =
      all.find((own) => own.id === typed || own.name.toLowerCase() === typed) ??
      all.find((own) => own.name.toLowerCase().includes(typed));
    if (typed)
      go(
        found && scene.places.has(found.id) ? { place: found.id } : { person: found?.id ?? typed },
      );
    event.target.value = "";
  };
  return [
    h(
      "label.field.find",
      null,
      h("span", null, "Find"),
      h("input", { list: "person-names", placeholder: "Who?", onchange }),
    ),
    namesOf(scene.town),
  ];
}
