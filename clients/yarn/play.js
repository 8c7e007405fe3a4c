// node clients/yarn/play.js
// Plays innkeeper.yarn, and always takes the first choice that is open.
import { readFileSync } from "node:fs";

import { Dialogue } from "kgsim";
import YarnBound from "yarn-bound";

import { afterTheTheft } from "../js/example/theft.js";

const { world, leave } = await afterTheTheft("yarn-example");
const dialogue = new Dialogue(world);
await dialogue.begin("odo");

const runner = dialogue.bindYarn(YarnBound, {
  dialogue: readFileSync(new URL("innkeeper.yarn", import.meta.url), "utf8"),
  startAt: "Innkeeper",
});
for (let result, option; (result = await dialogue.continueYarn(runner, option)); ) {
  if (result.text) console.log(result.text);
  option = result.options?.findIndex((own) => own.isAvailable);
}
await leave();
