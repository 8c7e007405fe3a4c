// outlook(npc)
// How someone regards those to whom they have no tie.
[axes IN [coalesce(@npc.outlook, [0, 0, 30, 50])]
  | {trust: axes[0], fear: axes[1], greed: axes[2], loyalty: axes[3]}][0]
