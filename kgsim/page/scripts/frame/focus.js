// Keep the keyboard's place as views and panels come and go.

import { address, closed, go, PANELS } from "../address.js";

let [panelShown, viewShown] = ["", ""];
/** @type {Element | null} */
let opener = null;

/** Before each drawing, which may remove or hide the link that was followed. */
export function noteFocus() {
  if (!panelShown) opener = document.activeElement;
}

/** After each drawing. */
export function moveFocus() {
  const aside = document.querySelector("aside");
  const key = PANELS.find((own) => address[own]);
  const panel = key && aside ? `${key} ${address[key]} ${address.claim}` : "";
  const view = `${address.world} ${address.view} ${address.cause}`;
  if (view !== viewShown) document.querySelector(".view")?.scrollTo(0, 0);
  if (panel !== panelShown) {
    aside?.scrollTo(0, 0);
    const isChoosing = document.activeElement?.tagName === "SELECT";
    if (panel && !isChoosing) aside?.focus();
    else if (!panel && (opener instanceof HTMLElement || opener instanceof SVGElement))
      opener.focus();
  }
  [panelShown, viewShown] = [panel, view];
}

addEventListener("keydown", (event) => {
  if (event.key === "Escape" && panelShown && !document.querySelector("dialog")) go(closed());
});
