// The controls, and what is redrawn when they change.

const [slider, storyPicker, personPicker, playButton] = ["time", "story", "person", "play"].map((id) => document.getElementById(id));
const NO_STORY = {
  slots: [], accounts: [], curve: [], tellings: [],
  people: [[data.start, data.people.length]],
  versions: [{ text: "Nothing has happened yet.", words: [], isTrue: true }],
  variants: [{ version: 0, parent: null, at: data.start }],
};
let timer = null;

function view() {
  const story = data.stories[storyPicker.value] ?? NO_STORY;
  const at = Math.min(data.start + slider.value * data.tick, data.end);
  const held = new Map();
  for (const account of story.accounts) if (account.adopted && account.at <= at) held.set(account.holder, account);
  return { story, at, held, person: Number(personPicker.value) };
}

function draw() {
  const [now, focused] = [view(), document.activeElement?.id];
  fill("now", moment(now.at));
  slider.setAttribute("aria-valuetext", moment(now.at));
  drawTown(now, choose);
  drawTellings(now, choose);
  drawCurve(now);
  drawChain(now);
  drawVersions(now);
  drawMarks(now, jump);
  document.getElementById(focused)?.focus({ preventScroll: true });
}

function choose(person) {
  personPicker.value = person;
  draw();
}

function jump(mark) {
  slider.value = Math.ceil((mark.at - data.start) / data.tick);
  choose(mark.person);
}

// A rumor opens on whoever has it by the longest way, a wrong version before the truth.
function openStory() {
  const { story, held } = view();
  const length = (account) => (account ? 1 + length(story.accounts[account.parent]) : 0);
  const score = (account) => (account.held ? 1000 : 0) + length(account);
  choose([...held.values()].sort((one, other) => score(other) - score(one))[0]?.holder ?? 0);
}

function togglePlay() {
  const advance = () => {
    slider.value = Number(slider.value) + Math.ceil(slider.max / 200);
    draw();
    if (slider.value === slider.max) togglePlay();
  };
  if (!timer && slider.value === slider.max) slider.value = 0;
  timer = timer ? clearInterval(timer) : setInterval(advance, 120);
  playButton.textContent = timer ? "Pause" : "Play";
}

const some = data.claimCount > data.stories.length ? `, ${data.stories.length} of ${data.claimCount.toLocaleString("en")} rumors` : "";
fill("subtitle", `${data.people.length.toLocaleString("en")} people, seed ${data.seed}${some}`);
fill("story", data.stories.map((story, index) => html("option", { value: index }, `${story.text} (${story.claim})`)));
fill("person", data.people.map(({ name }, index) => html("option", { value: index }, name)));
fill("ticks", data.marks.map((mark) =>
  html("span", { title: mark.text, style: `left: ${((mark.at - data.start) / (data.end - data.start || 1)) * 100}%` }, SYMBOLS[mark.kind])));
slider.max = Math.ceil((data.end - data.start) / data.tick);
slider.value = slider.max;
slider.oninput = personPicker.onchange = draw;
storyPicker.onchange = openStory;
playButton.onclick = togglePlay;
openStory();
