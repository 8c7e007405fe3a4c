# A stage for scenario tests. Nobody talks or garbles unless a test says so.
tick: 1h
start: day 1 08:00
rules: {talk_chance: 0, mutation_chance: 0, overhear_chance: 0}
places:
  inn: The Plough
  mill: The Mill
  hut: The Hut
npcs:
  ada: {name: Ada, schedule: inn}
  ben: {name: Ben, schedule: inn}
  cole: {name: Cole, schedule: inn}
  dora: {name: Dora, schedule: inn}
  eli: {name: Eli, schedule: inn}
  fay: {name: Fay, schedule: inn}
  rook: {name: Rook, schedule: hut}
  wren: {name: Wren, schedule: mill}
claim_kinds:
  theft:
    text: "{thief} stole {item}"
    culprit: thief
    slots: {thief: npc, item: [flour, silver, wine]}
