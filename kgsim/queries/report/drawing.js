"use strict";
// Elements are built one by one, and text only ever goes in as text.

const data = JSON.parse(document.getElementById("data").textContent);
const TINTS = ["#b5482f", "#7b4fa8", "#9a6a00", "#1f5fa8", "#a8336f", "#53616e", "#0f7380"];
const TRUE_TINT = "#2c7a4b";
const SYMBOLS = { contradiction: "◆", breakpoint: "▲" };

function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element[name] = value;
    else element.setAttribute(name, value);
  }
  element.append(...children.flat().filter((child) => child !== null && child !== false));
  return element;
}

function html(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function fill(id, ...children) {
  document.getElementById(id).replaceChildren(...children.flat().filter(Boolean));
}

function moment(at) {
  const day = Math.floor(at / 86400);
  const minutes = Math.floor((at - day * 86400) / 60);
  const pad = (number) => String(number).padStart(2, "0");
  return `day ${day + 1} ${pad(Math.floor(minutes / 60))}:${pad(minutes % 60)}`;
}

// A version is told by its letter. The colour only helps.
function letter(version) {
  const cycle = Math.floor(version / 26);
  return String.fromCharCode(65 + (version % 26)) + (cycle ? cycle + 1 : "");
}

function tint(story, version) {
  return story.versions[version].isTrue ? TRUE_TINT : TINTS[version % TINTS.length];
}

function badge(story, version) {
  if (version === undefined) return html("span", { class: "badge unheard", title: "Has not heard" }, "–");
  const style = `--tint: ${tint(story, version)}`;
  return html("span", { class: "badge", style, title: story.versions[version].text }, letter(version));
}

function latest(list, isPast) {
  return list.findLast(isPast);
}
