name: Mill Lane
tick: 30m
start: day 1 08:00
rules:
  talk_chance: 0.6
  mutation_chance: 0.2
places:
  mill: {name: The Mill, adjacent: [inn]}
  inn: {name: The Plough}
npcs:
  ada:
    name: Ada
    schedule: {"06:00": mill, "18:00": inn}     # from that time on, every day
    trusts: {ben: 40, you: {trust: 65, fear: 10, greed: 15, loyalty: 55}}
    knows: {mill.debt: knows_details}
  ben: {name: Ben, schedule: {"00:00": inn}}
  cole: {name: Cole, schedule: {"00:00": inn}}
  you: {name: You, player: true, schedule: {"00:00": inn}}
facts:
  mill.debt: {text: The mill is deep in debt, sensitivity: private}
claim_kinds:
  theft:
    text: "{thief} stole {item} at {place}"
    slots: {thief: npc, item: [flour, silver], place: place}
events:
  - id: flour-theft                             # also the id of its claim
    at: day 1 09:00
    kind: theft
    place: mill
    slots: {thief: cole, item: flour, place: mill}
    witnesses: [ada]                            # default: whoever is there
obligations:
  - {kind: favor, debtor: ada, creditor: you, magnitude: 2}
