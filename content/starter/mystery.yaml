# yaml-language-server: $schema=world.schema.json
#
# Each seed makes a new murder of these people, places and routines. You write no clue.
# Change anything, then run `kgsim check` on this folder.

about: A gale has cut the island off, and there will be no boat for days.
tick: 10m
start: day 2 08:00    # the murder is done 3 to 10 hours before this

mystery:
  suspects: guests    # one is the victim, and four are suspected
  judge: keeper       # who charges the first person whom you accuse
  # Leave any of these out for the built-in ones.
  methods: [a boathook, a flare pistol, a broken oar]
  motives: [a wrecked ship, an old debt, a changed will, a stolen chart]
  secrets: [a lover, a keg of smuggled brandy, a false name, a game of dice]

phrases:
  usual.at: in {it}

places:
  hall: {name: the hall, adjacent: [kitchen, landing, chapel, boathouse, net-loft, cellar]}
  kitchen: {name: the kitchen, adjacent: attic}
  landing: {name: the landing, forms: {at: on the landing}, adjacent: [north, south, east, west, turret]}
  # At least four places must be empty at night, and be nobody's home.
  chapel: the chapel
  boathouse: the boathouse
  net-loft: the net loft
  cellar: the cellar
  attic: the attic
  north: the north room
  south: the south room
  east: the east room
  west: the west room
  turret: the turret

groups:
  guests: [alder, brandt, corrie, dunn, ewart]

npcs:
  you: {name: You, player: true, schedule: hall}
  keeper: {name: Keeper Moss, schedule: hall}

  alder: {name: Captain Alder, home: north, schedule: &guest {"07:30": hall, "22:00": {sleep: home}}}
  brandt: {name: Mrs Brandt, home: south, schedule: *guest}
  corrie: {name: Miss Corrie, home: east, schedule: *guest}
  dunn: {name: Doctor Dunn, home: west, schedule: *guest}
  ewart: {name: Mr Ewart, home: turret, schedule: *guest}

  # Everyone else is a witness. It takes three, of whom two stay up late.
  flo: {name: Flo, home: attic, schedule: {"07:00": kitchen, "02:00": {sleep: home}}}
  gil: {name: Gil, home: attic, schedule: {"07:00": hall, "02:00": {sleep: home}}}
  hetty: {name: Hetty, home: attic, schedule: {"06:00": kitchen, "22:00": {sleep: home}}}
