// node clients/ink/play.js
// Plays innkeeper.ink, and always takes the first choice.
import { readFileSync } from "node:fs";

import { Compiler } from "inkjs/full";
import { Dialogue } from "kgsim";

import { afterTheTheft } from "../js/example/theft.js";

const read = (name) => readFileSync(new URL(name, import.meta.url), "utf8");
const fileHandler = { ResolveInkFilename: (name) => name, LoadInkFileContents: read };
const story = new Compiler(read("innkeeper.ink"), { fileHandler }).Compile();

const { world, leave } = await afterTheTheft("ink-example");
const dialogue = new Dialogue(world);
dialogue.bindInk(story);
await dialogue.begin("odo");

while (story.canContinue || story.currentChoices.length) {
  if (story.canContinue) process.stdout.write(await dialogue.continueInk(story));
  else story.ChooseChoiceIndex(0);
}
await leave();
