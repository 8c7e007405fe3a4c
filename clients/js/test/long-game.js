// Prints each turn, and at the end the digest and all that the feed gave.
import { setTimeout } from "node:timers/promises";

import { start } from "kgsim/node";

const service = await start();
const world = await service.open(process.argv[2], { source: "village" });
const [feed, leaving] = [[], new AbortController()];
world.follow((entry) => feed.push(entry.text), { signal: leaving.signal });
await world.doMove("you", "market");
for (let turn = 1; turn <= 12; turn++) {
  await world.doEvent("theft", "market", { slots: { thief: "you", goods: `${turn} apples` } });
  console.log(turn);
  await world.step({ ticks: 3 });
}
while (world.cursor !== (await world.status()).cursor) await setTimeout(50);
leaving.abort();
console.log(JSON.stringify({ ...(await world.digest()), feed }));
