// The town, the versions, one person's chain, and the marks on the timeline.

const MOST_NAMED = 120;
const MOST_PLACES = 24;
const MOST_VARIANTS = 30;
const MOST_HOLDERS_NAMED = 3;
const ORIGINS = {
  witnessed: "saw it", document: "read it", background: "knew it from the start",
  institutional: "was briefed on it", lie: "made it up", discovered: "found the body",
  implied: "inferred it", reasoned: "thought again",
};

function drawTown({ story, at, person, held }, choose) {
  const rooms = new Map();
  data.people.forEach(({ stops, diedAt }, index) => {
    const [, place, asleep] = latest(stops, ([time]) => time <= at) ?? stops[0];
    const key = diedAt !== null && diedAt <= at ? "Dead" : (place ?? "Nowhere");
    if (!rooms.has(key)) rooms.set(key, []);
    rooms.get(key).push({ index, asleep: asleep && key !== "Dead", version: held.get(index)?.held });
  });
  const named = (people) => people.map(({ index, asleep, version }) =>
    html("button", { class: "chip", type: "button", id: `person-${index}`, "aria-pressed": index === person, onclick: () => choose(index) },
      badge(story, version), data.people[index].name, asleep ? html("span", { class: "quiet", title: "Asleep" }, "z") : null));
  const counted = (people) => [...Map.groupBy(people, ({ version }) => version)]
    .sort(([one], [other]) => (one ?? Infinity) - (other ?? Infinity)).slice(0, 8)
    .map(([version, own]) => html("span", { class: "chip" }, badge(story, version), `× ${own.length}`));
  const isLarge = data.people.length > MOST_NAMED;
  const knowers = (people) => people.filter(({ version }) => version !== undefined).length;
  const keys = isLarge || data.places.length > MOST_PLACES
    ? [...rooms.keys()].sort((a, b) => knowers(rooms.get(b)) - knowers(rooms.get(a))).slice(0, isLarge ? MOST_PLACES : Infinity)
    : [...data.places.keys(), ...["Nowhere", "Dead"].filter((key) => rooms.has(key))];
  const cards = keys.map((key) => html("div", { class: "place" },
    html("h3", {}, data.places[key] ?? key), (isLarge ? counted : named)(rooms.get(key) ?? [])));
  const note = isLarge
    ? `The ${keys.length} places where most have heard, of ${data.places.length}. Pick a person from the list.`
    : "A letter is the version that someone holds, a dash means that they have not heard, and z that they are asleep.";
  fill("town", html("div", { class: "places" }, cards), html("p", { class: "quiet" }, note));
}

// Each change hangs under the one that it was made to. Those that read alike share a letter.
function drawVersions({ story, at, held }) {
  const holders = story.variants.map(() => []);
  for (const account of held.values()) holders[account.variant].push(data.people[account.holder].name);
  const ranked = [...holders.keys()].filter((index) => holders[index].length).sort((a, b) => holders[b].length - holders[a].length);
  const shown = new Set([0]);
  for (let index of ranked.slice(0, MOST_VARIANTS)) {
    for (; !shown.has(index); index = story.variants[index].parent) shown.add(index);
  }
  const branch = (index) => {
    const variant = story.variants[index];
    const version = story.versions[variant.version];
    const words = index ? `${story.slots[variant.changed]}: ${version.words[variant.changed]}` : version.text;
    const origin = index ? `${variant.by}, ${moment(variant.at)}` : version.isTrue ? "the truth" : "untrue";
    const who = holders[index].length > MOST_HOLDERS_NAMED ? holders[index].length : holders[index].sort().join(", ");
    const children = [...shown].filter((other) => story.variants[other].parent === index).sort((a, b) => a - b);
    return html("li", {},
      html("div", { class: "version" }, badge(story, variant.version),
        html("span", {}, words, " ", html("span", { class: "quiet" }, `${origin}; held by ${who || "nobody"}`))),
      children.length > 0 && html("ul", {}, children.map(branch)));
  };
  const versions = new Set([...held.values()].map((account) => account.held)).size;
  const rest = story.variants.filter((variant) => variant.at <= at).length - shown.size;
  const whom = ranked.length > MOST_VARIANTS ? "few or none hold" : "nobody holds now";
  const note = `${versions} ${versions === 1 ? "version is" : "versions are"} held.`
    + (rest > 0 ? ` Not shown: ${rest} ${rest === 1 ? "change" : "changes"} that ${whom}.` : "");
  fill("versions", html("ul", {}, branch(0)), html("p", { class: "quiet" }, note));
}

function drawChain({ story, at, person, held }) {
  const { name } = data.people[person];
  fill("who", name);
  const chain = [];
  for (let account = held.get(person); account; account = story.accounts[account.parent]) chain.unshift(account);
  if (!chain.length) return fill("chain", html("p", {}, `${name} has not heard by ${moment(at)}.`));
  const hops = chain.map((account, hop) => {
    const [before, said] = [story.versions[hop ? chain[hop - 1].held : 0], story.versions[account.said]];
    const holder = data.people[account.holder].name;
    const teller = data.people[account.teller]?.name;
    const act = account.source === "told" ? `${teller} told ${holder}`
      : account.source === "overheard" ? `${holder} overheard ${teller}` : `${holder} ${ORIGINS[account.source]}`;
    const changes = [...story.slots.keys()].filter((slot) => said.words[slot] !== before.words[slot]);
    return html("li", {},
      html("span", { class: "quiet" }, moment(account.at)), " ",
      html("span", { class: "act" }, act + (account.place === null ? "" : ` at ${data.places[account.place]}`)),
      (hop === 0 || changes.length > 0) && html("q", {}, said.text),
      changes.map((slot) => html("p", {}, `The ${story.slots[slot]} changed: ${before.words[slot]} became `, html("mark", {}, said.words[slot]))),
      account.held !== account.said && html("p", {}, `${holder} took one detail, and held:`, html("q", {}, story.versions[account.held].text)));
  });
  fill("chain", html("p", {}, badge(story, chain.at(-1).held), " ", story.versions[chain.at(-1).held].text), html("ol", {}, hops));
}

function drawMarks({ at }, jump) {
  const items = data.marks.map((mark, index) => html("li", {},
    html("button", { type: "button", id: `mark-${index}`, class: mark.at > at ? "ahead" : "", onclick: () => jump(mark) },
      `${SYMBOLS[mark.kind]} `, html("span", { class: "quiet" }, moment(mark.at)), ` ${mark.text}`)));
  const note = items.length ? data.hasMoreMarks && `The latest ${items.length}.` : "There have been none.";
  fill("marks", note && html("li", { class: "quiet" }, note), items);
}
