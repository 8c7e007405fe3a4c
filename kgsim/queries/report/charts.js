// The spread curve, and the tree of tellings.

function drawCurve({ story, at }) {
  const [width, height, left, bottom] = [400, 130, 34, 20];
  const people = latest(story.people, ([time]) => time <= at)[1];
  const total = Math.max(people, story.curve.at(-1)?.[1] ?? 1);
  const x = (time) => left + ((Math.max(time, data.start) - data.start) / (data.end - data.start || 1)) * (width - left - 4);
  const y = (count) => height - bottom - (count / total) * (height - bottom - 8);
  const outline = (until) =>
    `M${x(data.start)},${y(0)}` +
    story.curve.filter(([time]) => time <= until).map(([time, count]) => `H${x(time)}V${y(count)}`).join("") +
    `H${x(until)}`;
  const heard = latest(story.curve, ([time]) => time <= at)?.[1] ?? 0;
  const label = (text, atX, atY, anchor) => svg("text", { class: "axis", x: atX, y: atY, "text-anchor": anchor }, text);
  fill("reach", `${heard.toLocaleString("en")} of ${people.toLocaleString("en")} have heard`);
  fill("curve", svg("svg", { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": "How many have heard, over time" },
    svg("path", { class: "edge ahead", d: `M${left},${y(total)}H${width}M${left},${y(0)}H${width}` }),
    svg("path", { class: "edge", "stroke-dasharray": "2 3", d: outline(data.end) }),
    svg("path", { d: `${outline(at)}V${y(0)}Z`, fill: "var(--accent)", opacity: 0.15 }),
    svg("path", { d: outline(at), fill: "none", stroke: "var(--accent)", "stroke-width": 2 }),
    svg("circle", { cx: x(at), cy: y(heard), r: 4, fill: "var(--accent)" }),
    label(String(total), left - 6, y(total) + 4, "end"),
    label("0", left - 6, y(0) + 4, "end"),
    label(moment(data.start), left, height - 4, "start"),
    label(moment(data.end), width, height - 4, "end")));
}

function drawTellings({ story, at, person, held }, choose) {
  const nodes = story.tellings;
  if (!nodes.length) return fill("tellings", html("p", { class: "quiet" }, "Nobody has heard."));
  const x = (node) => 14 + node.depth * 150;
  const y = (node) => 14 + node.row * 25;
  const timing = (node) => (node.at > at ? " ahead" : "");
  const edges = nodes.filter((node) => node.parent !== null).map((node) => {
    const from = nodes[node.parent];
    const d = y(from) === y(node) ? `M${x(from)},${y(from)}H${x(node)}` : `M${x(node) - 20},${y(from)}V${y(node) - 6}q0,6 6,6H${x(node)}`;
    return svg("path", { class: `edge${timing(node)}`, d });
  });
  const dots = nodes.map((node) => {
    const version = held.get(node.person)?.held;
    const { name } = data.people[node.person];
    const shown = name.length > 15 ? `${name.slice(0, 14)}…` : name;
    const onkeydown = (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      choose(node.person);
    };
    const attributes = {
      class: `node${timing(node)}`, id: `teller-${node.person}`, role: "button", tabindex: 0,
      "aria-pressed": node.person === person, transform: `translate(${x(node)},${y(node)})`,
      onclick: () => choose(node.person), onkeydown,
    };
    return svg("g", attributes,
      svg("title", {}, `${name} first heard on ${moment(node.at)}`),
      svg("circle", { r: 9.5, fill: version === undefined ? "var(--quiet)" : tint(story, version) }),
      svg("text", { class: "letter", y: 3.5 }, version === undefined ? "" : letter(version)),
      svg("text", { x: 14, y: 4 }, shown + (node.hidden ? ` +${node.hidden}` : "")));
  });
  const size = { width: Math.max(...nodes.map(x)) + 150, height: Math.max(...nodes.map(y)) + 14 };
  const total = story.curve.at(-1)[1];
  const note = total > nodes.length
    ? `The ${nodes.length} who reached most, of ${total.toLocaleString("en")}. A + counts those below them who are not drawn.`
    : "On the left, those who had it at first hand. Faint ones have yet to hear.";
  fill("tellings", html("p", { class: "quiet" }, note), svg("svg", size, edges, dots));
}
