// scripts/test_clients.py runs this against a real service.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { Compiler } from "inkjs/full";
import { Dialogue, connect } from "kgsim";
import { start } from "kgsim/node";

const { KGSIM_URL: url, KGSIM_TOKEN: token, DEAD_URLS } = process.env;
const service = connect({ url, token });
const world = await service.open("js-mistakes", { source: "village", replace: true });
await world.doMove("you", "inn");

function startWith(variables, options) {
  Object.assign(process.env, { KGSIM_URL: url, KGSIM_TOKEN: token }, variables);
  return start(options);
}

test("a service that was never there is not waited for", { timeout: 15_000 }, async () => {
  const calls = DEAD_URLS.split(" ").map((url) => connect({ url, token, patience: 20 }).worlds());
  await Promise.all(calls.map((call) => assert.rejects(call, { code: "no_service" })));
});

test("an address that cannot work is refused at once", async () => {
  for (const bad of [url.slice(7), url.replace("http://127.0.0.1", "localhost"), "http://"]) {
    assert.throws(() => connect({ url: bad, token }), { code: "bad_address", message: /http:/ });
  }
  await assert.rejects(startWith({ KGSIM_TOKEN: "" }), { code: "bad_address", message: /KGSIM_TOKEN/ });
});

test("starting fails with a wrong token, or with no program", async () => {
  await assert.rejects(startWith({ KGSIM_TOKEN: "guess" }), { code: "wrong_token" });
  await assert.rejects(startWith({ KGSIM_URL: "" }, { program: "./none" }), { hint: /PATH/ });
});

test("options must be an object", async () => {
  const refusal = { code: "refused", message: /in an object/ };
  await assert.rejects(world.step("1h"), refusal);
  await assert.rejects(world.step(3), refusal);
  await assert.rejects(service.open(world.name, "village"), refusal);
  await assert.rejects(world.follow(() => {}, ["told"]), refusal);
  await assert.rejects(start("kgsim"), refusal);
});

test("the bytes of a file serve as its text", async () => {
  const source = Buffer.from("extends: village\nname: Bytes");
  const made = await service.open("js-bytes", { source, replace: true });
  assert.equal((await made.status()).title, "Bytes");
  await made.patch(source);
  await service.drop(made.name);
});

test("a failed begin leaves no speaker", async () => {
  const dialogue = new Dialogue(world);
  await dialogue.begin("odo");
  dialogue.commands.tell("poi.forge");
  await assert.rejects(dialogue.begin("nobody"), { code: "unknown_name" });
  assert.throws(() => dialogue.functions.trust(), { code: "no_speaker" });
  await assert.rejects(dialogue.settle(), { code: "not_known" });
});

test("anyone has a name, even if they came later", async () => {
  const dialogue = new Dialogue(world);
  await dialogue.begin("odo");
  await world.doAdd({ npcs: { wilma: { name: "Old Wilma", schedule: "green" } } });
  await dialogue.begin("odo");
  assert.deepEqual(["wilma", "pip", ""].map(dialogue.functions.name_of), ["Old Wilma", "Pip", ""]);
});

test("Ink sees the outcome of a command on the very next line", async () => {
  const declared = readFileSync(new URL("../../ink/kgsim.ink", import.meta.url), "utf8");
  const story = new Compiler(`
    ~ temp before = trust()
    ~ leverage("help")
    {trust() > before: Thanks.|Hm.}
    * Ask about {name_of("pip")}
      -> END
    ${declared}`).Compile();
  const dialogue = new Dialogue(world);
  dialogue.bindInk(story);
  await dialogue.begin("odo");
  let text = "";
  while (story.canContinue) text += await dialogue.continueInk(story);
  assert.deepEqual([text, story.currentChoices[0].text], ["Thanks.\n", "Ask about Pip"]);
});
