# A shopping centre at lunchtime, a minute at a time. Nothing here is known to the engine.
name: Mall
about: Fernhill Mall has one jeweller, two guards, and a secret about its cameras.
tick: 1m
start: day 1 11:50

rules:
  talk_chance: 0.99
  disclosure_chance: 0

places:
  entrance: {name: the main entrance, adjacent: [atrium, car-park]}
  car-park: the car park
  atrium: {name: the atrium, adjacent: [jeweller, food-court, record-shop, upper-deck], capacity: 12}
  jeweller:
    name: Gilt Trip
    capacity: 6
    pressure: {"09:00": 10, "12:00": 45, "12:40": 80, "14:00": 20}
  food-court: {name: the food court, adjacent: [service-corridor], tags: hot, energy: -0.2, capacity: 10}
  record-shop: {name: Dead Wax, energy: 0.2}
  upper-deck: {name: the upper deck, adjacent: [security-office]}
  security-office: {name: the security office, tags: forbidden}
  service-corridor: {name: the service corridor, adjacent: [loading-bay], tags: [liminal, forbidden]}
  loading-bay: {name: the loading bay, tags: [liminal, forbidden]}

facts:
  cameras.dummies: {text: The cameras at Gilt Trip are dummies, about: jeweller}

claim_kinds:
  robbery:
    text: "{robber} smashed a case at {place} and took {loot}"
    culprit: robber
    harm: 30
    violent: true
    alarm: {lasts: 14m, everywhere: true}
    slots:
      robber: npc
      loot: [three watches, a tray of rings, the day's takings]
      place: {type: place, fixed: true}

events:
  - id: robbery
    at: day 1 12:05
    kind: robbery
    place: jeweller
    slots: {robber: vince, loot: three watches}
    witnesses: [priya, noor, vince, dana] # Dana sees it through the window
