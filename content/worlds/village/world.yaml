# The village of the clients' examples. The game makes the theft happen.
name: Village
about: A small place where every story grows in the telling. Take something, and hear it come back.
tick: 2m
start: day 1 09:00
rules:
  talk_chance: 1
  mutation_chance: 1
  named_trust: -100 # they will say it to your face

places:
  green: {name: the green, adjacent: [market, inn, forge]}
  market: the market
  inn: the inn
  forge: the forge

npcs:
  you: {name: The stranger, player: true, schedule: green}
  marta: {name: Marta, schedule: market}
  pip:
    name: Pip
    schedule: {"09:00": market, "09:30": inn, "09:50": market, "10:20": forge, "10:40": market,
               "11:10": inn, "11:30": market}
  odo: {name: Odo, schedule: inn}
  greta:
    name: Greta
    schedule: {"09:00": forge, "09:56": inn, "10:16": forge, "11:40": market, "12:00": inn,
               "13:00": forge}
  tansy:
    name: Tansy
    schedule: {"09:00": forge, "10:30": inn, "11:00": market, "11:20": forge, "13:00": market,
               "14:00": inn}

claim_kinds:
  theft:
    text: "{thief} stole {goods} from Marta"
    culprit: thief
    slots:
      thief: {type: npc, fixed: true}
      goods: {distortions: [a basket of apples, a whole ham, the cash box, a cartload of cider]}
