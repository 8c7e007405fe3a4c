// Stepping, running and forking the world.

import { address, adjust, written } from "../address.js";
import { h } from "../dom.js";
import { Errand } from "../errand.js";
import { hint } from "../parts/common.js";
import { redraw } from "../redraw.js";
import { post, route } from "../service.js";
import { moment } from "../words.js";
import { closeDialog, openDialog } from "./dialog.js";
import { nameAfter } from "./replaying.js";
import { verbForm } from "./verb-form.js";

/** @import {Scene} from "../scene.js" */

const RUN_MS = 600;
export const stepping = new Errand();
let ticksWanted = 0;
let isRunning = false;

/** @param {Scene} scene */
export function controls(scene) {
  return [
    h("button", { onclick: () => step(scene, 1), title: "Advance the world by one tick" }, "Step"),
    h(
      "button",
      { onclick: () => toggleRun(scene), title: "Keep the world going" },
      isRunning ? "Stop" : "Run",
    ),
    h("button", { onclick: () => openDialog("Let time pass", waitForm()) }, "Wait…"),
    h("button", { onclick: () => openDialog("Do something", verbForm()) }, "Do…"),
    h("button", { onclick: () => openDialog("Fork this world", forkForm(scene)) }, "Fork…"),
  ];
}

/** @param {Scene} scene */
function toggleRun(scene) {
  isRunning = !isRunning;
  if (isRunning) step(scene, 0);
  redraw();
}

/** Presses that come while a step is under way are added up. @param {Scene} scene @param {number} ticks */
function step({ world, identity }, ticks) {
  ticksWanted += ticks;
  adjust({ at: null });
  stepping.belongTo(world, identity);
  stepping.run(async () => {
    try {
      while ((ticksWanted || isRunning) && address.world === world) {
        const pause = new Promise((resume) => setTimeout(resume, isRunning ? RUN_MS : 0));
        const body = { ticks: ticksWanted || 1, log: false };
        ticksWanted = 0;
        await Promise.all([post(route(world, "step"), body, identity), pause]);
      }
    } finally {
      [ticksWanted, isRunning] = [0, false];
    }
  });
}

function waitForm() {
  const errand = new Errand();
  return (/** @type {Scene} */ { world, identity }) => {
    const onsubmit = (/** @type {any} */ event) => {
      event.preventDefault();
      const typed = event.target.elements.span.value.trim();
      const body = { [/:|^day/i.test(typed) ? "until" : "duration"]: typed, log: false };
      errand.run(async () => {
        await post(route(world, "step"), body, identity);
        adjust({ at: null });
        closeDialog();
      });
    };
    const input = h("input", { name: "span", required: true, placeholder: "6h, or day 2 08:00" });
    return h(
      "form",
      { onsubmit },
      h("label.field", null, h("span", null, "For or until"), input),
      errand.trouble(),
      h("button.primary", { disabled: errand.isRunning }, "Wait"),
    );
  };
}

/** @param {Scene} from */
function forkForm({ world, identity, time }) {
  const [errand, suggested] = [new Errand(), nameAfter(world)];
  const onsubmit = (/** @type {any} */ event) => {
    event.preventDefault();
    errand.run(async () => {
      const name = event.target.elements.name.value.trim();
      const made = await post(route(world, "fork"), { name, at: time }, identity);
      closeDialog();
      location.hash = written({ world: made.world, other: world, claim: address.claim });
    });
  };
  return () =>
    h(
      "form",
      { onsubmit },
      hint(`The copy starts from ${moment(time)}. Nothing that you do in it changes ${world}.`),
      h(
        "label.field",
        null,
        h("span", null, "Name"),
        h("input", { name: "name", value: suggested, required: true }),
      ),
      errand.trouble(),
      h("button.primary", { disabled: errand.isRunning }, "Fork"),
    );
}
