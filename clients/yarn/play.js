// node clients/yarn/play.js
// Plays innkeeper.yarn, and always takes the first choice that is open.
import { readFileSync } from "node:fs";

import { Dialogue } from "kgsim";
import YarnBound from "yarn-bound";

import { afterTheTheft } from "../js/example/theft.js";

const { world, leave } = await afterTheTheft("yarn-example");
const dialogue = new Dialogue(world);
await dialogue.begin("odo");

const runner = new YarnBound({
  dialogue: readFileSync(new URL("innkeeper.yarn", import.meta.url), "utf8"),
  startAt: "Innkeeper",
  functions: dialogue.functions,
});
for (let result = runner.currentResult; result; result = runner.currentResult) {
  if (result.command) {
    dialogue.runYarnCommand(result.command);
    await dialogue.settle();
  }
  if (result.text) console.log(result.text);
  if (result.isDialogueEnd) break;
  runner.advance(result.options?.findIndex((option) => option.isAvailable));
}
await leave();
