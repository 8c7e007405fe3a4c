# yaml-language-server: $schema=world.schema.json
#
# A small world that runs as it stands. Change anything, then run `kgsim check` on this folder.
# When it grows, split it into as many .yaml files as you like.

tick: 30m             # one step of the clock
start: day 1 06:00

rules:
  talk_chance: 0.6    # per hour, for two people in one place

places:
  quay: {name: the Quay, adjacent: [chandlery, gannet, lighthouse]}
  chandlery: the Chandlery
  gannet: the Gannet
  lighthouse: the Lighthouse

npcs:
  marit:
    name: Marit
    about: Keeps the light, and sees every boat come in.
    # Each entry holds from its time until the next one, every day.
    schedule: {"05:00": lighthouse, "11:00": quay, "18:00": gannet, "22:00": {sleep: lighthouse}}
    # Trust runs from -100 to 100. Private matters need 30, and secrets 70.
    trusts: {oddny: 75, joss: -20}
    knows: {light.failing: knows_details}
  joss:
    name: Joss
    about: A deckhand between boats.
    schedule: {"05:00": quay, "16:00": gannet, "23:30": {sleep: quay}}
  oddny:
    name: Oddny
    schedule: {"07:00": chandlery, "12:00": quay, "14:00": chandlery, "19:00": gannet, "22:00": {sleep: home}}
    trusts: {bram: -10, tuck: 10}
  finn:
    name: Finn
    schedule: {"06:00": quay, "13:00": chandlery, "21:00": {sleep: home}}
    trusts: {joss: 20, tuck: -30, bram: 0}
    accuracy: 0.5     # garbles twice as often
  bram:
    name: Bram
    schedule: {"09:00": gannet, "00:30": {sleep: gannet}}
    trusts: {fishers: 35, joss: 0}
    talkativeness: 2
  tuck:
    name: Tuck
    schedule: {"10:00": quay, "17:00": gannet, "23:00": {sleep: quay}}
  you: {name: You, player: true, schedule: gannet}

# A household shares a home, and its members trust each other.
households:
  chandlers: {home: chandlery, members: [oddny, finn]}

# A group's id works wherever a list of people does.
groups:
  fishers: [joss, tuck]

# The seed picks one candidate, by weight. Try `kgsim seed` with a few seeds.
pools:
  saboteur:
    candidates: {joss: 2, tuck: 1}

facts:
  light.failing: {text: The lamp will not last the winter, sensitivity: secret}

# In each retelling, one slot may change.
claim_kinds:
  sabotage:
    text: "{culprit} cut {target} at {place}"
    culprit: culprit  # nobody volunteers their own crime
    slots:
      culprit: npc
      target: [the nets, a mooring line, the bell rope]
      place: place

events:
  - id: cut-nets
    at: day 1 11:30
    kind: sabotage
    place: quay       # whoever is there and awake sees it
    slots: {culprit: saboteur, target: the nets}
