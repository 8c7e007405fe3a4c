// Puts the page together, from the address and the answers at hand.

import { address, adjust, closed, featured, href, written } from "./address.js";
import { ask, isWaiting } from "./answers.js";
import { draw, h } from "./dom.js";
import { dialog, showDialog } from "./frame/dialog.js";
import { moveFocus, noteFocus } from "./frame/focus.js";
import { header } from "./frame/header.js";
import { notices } from "./frame/notices.js";
import { timeline } from "./frame/timeline.js";
import { contradictionPanel } from "./panels/contradiction.js";
import { marksPanel } from "./panels/marks.js";
import { personPanel } from "./panels/person.js";
import { placePanel } from "./panels/place.js";
import { summary } from "./panels/summary.js";
import { versionPanel } from "./panels/version.js";
import { empty, hint, list, withCode } from "./parts/common.js";
import { drawWith, redraw } from "./redraw.js";
import { isReport } from "./report.js";
import { Scene } from "./scene.js";
import { service, watch } from "./service.js";
import { cause } from "./views/cause.js";
import { compare } from "./views/compare.js";
import { feed } from "./views/feed.js";
import { rumor } from "./views/rumor.js";
import { tests } from "./views/tests.js";
import { ties } from "./views/ties.js";
import { followTheChosen, town } from "./views/town.js";

/** @import {Child} from "./dom.js" */
/** @import {Size} from "./map/layout.js" */

/** @type {Record<string, (scene: Scene, room: Size) => Child>} */
const VIEWS = { town, rumor, cause, ties, feed, ...(!isReport && { compare, tests }) };
/** @type {Record<string, (scene: Scene, id: string) => Child>} */
const PANELS = {
  person: personPanel,
  version: versionPanel,
  contradiction: contradictionPanel,
  marks: marksPanel,
  place: placePanel,
};

const root = document.body.appendChild(document.createElement("div"));
root.className = "page";
let room = { width: 0, height: 0 };

function render() {
  if (!isReport && !address.world && service.worlds.length) adjust({ world: service.worlds[0] });
  const world = isReport ? "" : (address.world ?? "");
  const isOpen = isReport || (service.cursors[world] && service.link !== "signed out");
  const overview = isOpen ? ask(world, "overview") : {};
  featured.claim = overview.value?.claims[0]?.claim ?? "";
  const scene =
    overview.value &&
    new Scene(world, overview.value, address.claim ?? (featured.claim || undefined));
  const view = address.view ?? "town";
  const panel = Object.keys(PANELS).find((key) => address[key]);
  const beside =
    scene &&
    (panel ? PANELS[panel](scene, address[panel] ?? "") : view === "town" && summary(scene));
  const body = scene ? room.width > 0 && content(scene, view) : withoutAWorld(view, overview.error);
  const close = panel && h("a.close", { href: href(closed()) }, "Close");
  const page = h(
    "div",
    null,
    header(scene, Object.keys(VIEWS), view),
    !isReport && notices(scene),
    h(
      "main.body",
      { class: beside && panel && (view === "town" ? "open over-the-map" : "open") },
      h("section.view", { tabindex: 0, "aria-label": "View" }, body),
      beside && h("aside", { tabindex: 0, "aria-label": "Details" }, close, beside),
    ),
    scene && [view !== "tests" && timeline(scene), dialog(scene)],
  );
  noteFocus();
  draw(root, page.children);
  if (scene) document.title = `${scene.town.status.title}: who knows what`;
  showDialog();
  moveFocus();
  followTheChosen();
  measure();
  const isConnecting =
    !isReport &&
    (service.link === "connecting" ||
      (world && service.cursors[world] === undefined && service.link === "up"));
  if (isWaiting() || isConnecting) document.body.dataset.busy = "";
}

/** Drawings are made to fit, so a change in their room draws them again. */
function measure() {
  const { clientWidth: width, clientHeight: height } = /** @type {HTMLElement} */ (
    root.querySelector(".view")
  );
  if (width === 0 || (width === room.width && height === room.height)) return;
  room = { width, height };
  redraw();
}

/** @param {Scene} scene @param {string} view */
function content(scene, view) {
  const { error } = scene.asked;
  if (!Object.hasOwn(VIEWS, view))
    return empty(`There is no view '${view}'`, hint("Choose one above."));
  if (!error || (view !== "town" && view !== "rumor")) return VIEWS[view](scene, room);
  const back = h("a", { href: href({ ...closed(), claim: null }) }, "Show the liveliest rumor");
  return empty(
    `The rumor '${scene.claim}' cannot be shown`,
    hint(withCode(error.message)),
    h("p", null, back),
  );
}

/** @param {string} view @param {Error | undefined} error */
function withoutAWorld(view, error) {
  const { link, worlds, cursors } = service;
  if (link === "signed out")
    return empty(
      "This page is not signed in",
      hint(withCode("Open the address that `kgsim dashboard` printed.")),
    );
  if (view === "tests" && link === "up") return tests();
  if (address.world && cursors[address.world] === null) {
    const links = worlds.map((world) => h("a", { href: written({ world }) }, world));
    const help = "It may have been dropped. Once a world has that name again, it shows here.";
    return empty(`There is no world '${address.world}'`, hint(help), list(links));
  }
  if (link === "up" && !worlds.length && service.source?.has_a_world === false)
    return empty("There is no world yet", hint("It is made once its files have no errors."));
  if (link === "up" && !worlds.length)
    return empty(
      "There is no world yet",
      hint(withCode("Run `kgsim demo`, or `kgsim init SOURCE`, and it shows here.")),
    );
  return error
    ? empty("This world cannot be shown", hint(withCode(error.message)))
    : hint("Loading…");
}

drawWith(render);
if (!isReport) watch();
