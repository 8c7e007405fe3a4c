// When the page is drawn again: once a frame at most, and never in the middle of a click.

let render = () => {};
let isWanted = false;
let isHeld = false;

/** @param {() => void} draw */
export function drawWith(draw) {
  render = draw;
  redraw();
}

export function redraw() {
  document.body.dataset.busy = "";
  if (isWanted) return;
  isWanted = true;
  requestAnimationFrame(frame);
}

function frame() {
  if (isHeld) return void requestAnimationFrame(frame);
  isWanted = false;
  delete document.body.dataset.busy;
  render();
}

addEventListener("pointerdown", (event) => {
  const target = event.target instanceof Element && event.target.closest("a, button, summary");
  if (!target || event.button !== 0) return;
  isHeld = true;
  target.setPointerCapture(event.pointerId); // someone who is walking may slip from under it
});
for (const end of ["pointerup", "pointercancel", "blur"]) {
  addEventListener(end, () => setTimeout(() => (isHeld = false)));
}
addEventListener("resize", redraw);
