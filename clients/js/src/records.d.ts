// scripts/write_reference.py writes this file from the OpenAPI file.

export interface About {
  about: string | null;
}

/** A `Link`, with positions in place of words: `said` is a version, and `parent` an account. If it was `adopted`, its holder believed its `branch` from then on. */
export interface Account {
  at: number;
  holder: string;
  source: string;
  told_by: string | null;
  place: string | null;
  said: number;
  branch: number;
  parent: number | null;
  adopted: boolean;
  changed: string | null;
  line: string | null;
  document: string | null;
  rest_from: string | null;
  confessed: boolean;
  conclusion: string | null;
  stood: string | null;
  did_it: boolean;
}

/** If a `case` is about the claim, the `verdict` is `proved`, `unproved` or `wrong`. */
export interface Accusation {
  world: string;
  tick: number;
  time: number;
  ticks: number;
  events: Array<string>;
  witnessings: number;
  tellings: number;
  log: Array<LogEntry>;
  overhearings: number;
  contradictions: number;
  warnings: Array<string>;
  case: string | null;
  verdict: string | null;
  moves: Array<Move>;
}

/** Trust runs from -100 to 100, and fear from 0 to 100. */
export interface Attitude {
  toward: string;
  trust: number;
  fear: number;
}

/** They first learned of it at `since`, by `first_source` and from `first_told_by`. The version that they hold now came at `source_at`, by `source` and from `told_by`. */
export interface Belief {
  claim: string;
  text: string;
  slots: Record<string, string>;
  grade: string;
  confidence: number;
  stage: string;
  source: string;
  told_by: string | null;
  since: number;
  suspected: Array<string>;
  contradicted: boolean;
  stale: boolean;
  source_at: number | null;
  first_source: string | null;
  first_told_by: string | null;
  confessed_by: string | null;
  ruled_out: Array<string>;
  kind: string;
  culprits: Array<string>;
}

export interface Blame {
  claim: string;
  text: string;
  truth: Record<string, string>;
  falsehoods: Array<Falsehood>;
  consensus: Array<Consensus>;
}

export interface Blocker {
  reason: string;
  text: string;
}

/** A `Variant` in the tree of descent. `authorship` says who made the change, and how. */
export interface Branch {
  version: number;
  parent: number | null;
  changed: string | null;
  at: number;
  by: string | null;
  authorship: string | null;
}

/** The last four fields are those of the latest accusation or vote. A vote has no `by`. */
export interface Case {
  id: string;
  name: string | null;
  claim: string;
  slot: string;
  judge: string | null;
  closed: boolean;
  verdict: string | null;
  accused: string | null;
  by: string | null;
  at: number | null;
}

/** `reasons` run back from the event. `chain` runs from `origin` to the belief behind them. */
export interface Cause {
  event: string;
  text: string;
  at: number;
  reasons: Array<Reason>;
  claim: string | null;
  chain: Array<Link>;
  origin: string | null;
  truth: Record<string, string>;
  story: Array<string>;
}

export interface Chain {
  kind: string;
  target: string;
  since: number;
  claim: string | null;
  steps: Array<Step>;
}

/** Give the `cursor` as `after` next time. */
export interface Changes {
  cursor: string;
  entries: Array<LogEntry>;
}

/** A wrong that some people lay at someone's door, truly or not. */
export interface Charge {
  claim: string;
  kind: string;
  harm: number;
  believers: Array<string>;
  share: number;
}

export interface Check {
  name: string;
  text: string;
  passed: boolean;
  failures: number;
  examples: Array<string>;
}

/** One version: its `sources` are where it all started, and its `witnesses` saw just this. */
export interface Consensus {
  slots: Record<string, string>;
  text: string;
  true: boolean;
  holders: Array<string>;
  sources: Array<string>;
  witnesses: Array<string>;
}

/** The doubted side comes first. The last four fields are set only if a teller is blamed. */
export interface Contradiction {
  id: string;
  holder: string;
  kind: string;
  subject: string;
  told_by: string | null;
  open: boolean;
  at: number;
  slot: string | null;
  sides: Array<Side>;
  settled_at: number | null;
  settled_by: string | null;
  anomaly: string | null;
  person_of_interest: string | null;
  trust_lost: number;
  monologue: string | null;
}

/** `first` is what happened in just one of them, at the tick at which they part. */
export interface Diff {
  one: string;
  other: string;
  at: number;
  parts_at: number | null;
  parts_at_tick: number | null;
  first: Array<Difference>;
  beliefs: Array<Difference>;
  feelings: Array<Difference>;
  deeds: Array<Difference>;
}

/** What `npc` believes, feels or has done, in one world and in the other. None is nothing. */
export interface Difference {
  npc: string | null;
  about: string;
  one: string | null;
  other: string | null;
}

export interface Digest {
  digest: string;
}

/** Two accounts that cannot both be so. */
export interface Doubt {
  doubted: Testimony;
  against: Testimony;
}

export interface Dropped {
  world: string;
  dropped: boolean;
}

/** `kind` is `grudge` or `action`. An action's `event` can be given to `cause`. */
export interface Effect {
  kind: string;
  npc: string;
  text: string;
  at: number;
  event: string | null;
}

/** It has its `text` if it `holds`, and otherwise the `reason` why not, for a writer. */
export interface Ending {
  id: string;
  holds: boolean;
  text: string | null;
  reason: string | null;
}

/** `bystanders` are the witnesses other than the culprit. */
export interface EventReport {
  world: string;
  tick: number;
  time: number;
  ticks: number;
  events: Array<string>;
  witnessings: number;
  tellings: number;
  log: Array<LogEntry>;
  overhearings: number;
  contradictions: number;
  warnings: Array<string>;
  bystanders: Array<string>;
  moves: Array<Move>;
}

/** `standing` is the mean reputation of `toward` among its living members. */
export interface Faction {
  id: string;
  name: string;
  members: Array<string>;
  alert: number;
  pressures: Array<Pressure>;
  toward: string | null;
  standing: number;
}

/** `code` never changes. `problems` are those of content, each with its place. */
export interface Failure {
  code: string;
  message: string;
  hint: string;
  problems: Array<Problem>;
}

/** One false detail, from where it came in. For a claim that is untrue as a whole, no slot. `how` is `mistake`, `lie`, `misperception`, `document` or `background`. `also_by` lists other witnesses who saw it the same way, and `effects` what turned on this very detail. */
export interface Falsehood {
  slot: string | null;
  value: string | null;
  by: string;
  to: string | null;
  how: string;
  at: number;
  place: string | null;
  holders: Array<string>;
  effects: Array<Effect>;
  also_by: Array<string>;
  document: string | null;
}

/** `id` is whom they appear to be, or `unknown`. `state` is `awake`, `asleep` or `dead`. */
export interface Figure {
  ref: string;
  id: string;
  name: string;
  state: string;
  replies: Array<string>;
}

/** `because` is the belief behind it, if it comes of one and not of the axes alone. */
export interface Goal {
  verb: string;
  priority: number;
  target: string;
  because: Belief | null;
}

/** While it is `sore`, the holder avoids the culprit and wants to accuse them. */
export interface Grudge {
  against: string;
  victim: string;
  severity: number;
  sore: boolean;
  because: Belief;
}

/** `kind` is `came`, `left`, or as in the log. `by` and `to` are whom people appeared to be. */
export interface Happening {
  at: number;
  kind: string;
  text: string;
  by: string | null;
  to: string | null;
  in_own_words: boolean;
}

/** A claim as it truly is. If an NPC `decided` on it, `cause` says why. */
export interface Headline {
  claim: string;
  text: string;
  at: number;
  decided: boolean;
}

export interface Health {
  status: string;
  version: string;
  warm: number;
}

/** `slots` are what the speaker believes, and `suspected` those of which they are not sure. `wording` is what they would say, and `passes` the claim that it gives the listener. For those two, a cover story stands in for the truth. */
export interface HeldClaim {
  slots: Record<string, string>;
  suspected: Array<string>;
  source: string;
  told_by: string | null;
  would_tell: boolean;
  wording: string;
  passes: string;
}

/** The fields are those of a `Belief`. `hops` counts the tellings behind the version held. */
export interface Holder {
  npc: string;
  variant: string;
  slots: Record<string, string>;
  grade: string;
  confidence: number;
  stage: string;
  source: string;
  told_by: string | null;
  hops: number;
  since: number;
  suspected: Array<string>;
  source_at: number | null;
  first_source: string | null;
  first_told_by: string | null;
  did_it: boolean;
}

/** `source` is `interrupt`, `chain`, `goal` or `state`, in order of precedence. `destination` is where they wish to go, if it is the game that moves them, and `wish` says why. */
export interface Intent {
  verb: string;
  target: string | null;
  source: string;
  reason: string;
  destination: string | null;
  wish: Wish | null;
}

/** Whom someone blames for a deed, and what bears on that. */
export interface Judgement {
  culprit: string;
  blame: number;
  unmasking: string | null;
  excuse: string | null;
  pardoned: boolean;
  text: string;
}

/** The report of a bribe, threat, help or betrayal. The game charges the `cost`. */
export interface Leverage {
  world: string;
  tick: number;
  time: number;
  ticks: number;
  events: Array<string>;
  witnessings: number;
  tellings: number;
  log: Array<LogEntry>;
  overhearings: number;
  contradictions: number;
  warnings: Array<string>;
  npc: string;
  cost: number;
  modifiers: Modifiers;
  side_effect: boolean;
  was: string;
  breakpoint: string;
  axes: Record<string, number>;
  gains: Record<string, number>;
  moves: Array<Move>;
}

/** `skipped` holds the grants that the speaker could not make now, each with the reason. */
export interface LineStatus {
  line: string;
  text: string;
  available: boolean;
  blocked_by: Array<Blocker>;
  grants: Array<string>;
  skipped: Record<string, string>;
  lie: boolean;
  cue: Array<string>;
  about: Array<string>;
}

/** One piece of evidence. `changed` names the slot that was garbled or falsified here. */
export interface Link {
  holder: string;
  source: string;
  told_by: string | null;
  at: number;
  place: string | null;
  text: string;
  slots: Record<string, string>;
  changed: string | null;
  outcome: string;
  confidence: number;
  heard: Record<string, string> | null;
  line: string | null;
  document: string | null;
  rest_from: string | null;
  confessed: boolean;
  conclusion: string | null;
  did_it: boolean;
}

/** `kind` is a sort of happening, such as `event`, or the source by which `npc` learned. */
export interface LogEntry {
  at: number;
  kind: string;
  text: string;
  claim: string | null;
  slots: Record<string, string>;
  place: string | null;
  npc: string | null;
  told_by: string | null;
  changed: string | null;
  outcome: string | null;
  said_to: string | null;
  line: string | null;
  document: string | null;
  bark: string | null;
  reason: string | null;
  target: string | null;
}

/** `x` and `y` are None unless its content puts it on the map. */
export interface MappedPlace {
  id: string;
  name: string;
  about: string | null;
  adjacent: Array<string>;
  x: number | null;
  y: number | null;
}

/** `kind` is `event`, `deed`, `accusation`, `contradiction`, `shift` or `grudge`. A contradiction's `id` is among its holder's contradictions. Any other can be given to `cause`. */
export interface Mark {
  at: number;
  kind: string;
  id: string;
  text: string;
  npc: string | null;
  claim: string | null;
  matter: string | null;
}

/** A group, household or faction. */
export interface Membership {
  id: string;
  name: string;
  members: Array<string>;
}

/** A time when the news could have been passed on, by `npc`, and was not. */
export interface Miss {
  reason: string;
  text: string;
  npc: string;
  at: number;
  place: string | null;
}

export interface Modifiers {
  cost: number;
  reputation: number;
  heat: number;
  side_effect: number;
}

/** kgsim has moved someone. A place is None for the dormant, and for whoever had none yet. */
export interface Move {
  at: number;
  npc: string;
  origin: string | null;
  place: string | null;
  asleep: boolean;
}

/** `change` is what to add to which axes, and `distance` is its size. */
export interface NextBreakpoint {
  breakpoint: string;
  distance: number;
  change: Record<string, number>;
}

/** A belief in its holder's words. It keeps its ref, even once it is no longer `held`. */
export interface Note {
  ref: string;
  text: string;
  slots: Record<string, string>;
  grade: string;
  since: number;
  held: boolean;
  slot_types: Record<string, string>;
  of_open_case: boolean;
  accounts: Array<Testimony>;
  case: string | null;
  about: Array<string>;
  shows: Record<string, string>;
}

/** `outcome` is `fulfilled` or `broken` once it is resolved. `claim` is what it came of. */
export interface Obligation {
  id: string;
  kind: string;
  debtor: string;
  creditor: string;
  magnitude: number;
  description: string;
  made_at: number;
  resolved_at: number | null;
  outcome: string | null;
  claim: string | null;
}

/** `claims` begin with any killing that someone knows of, and then the most told and garbled. */
export interface Overview {
  status: Status;
  start: number;
  places: Array<MappedPlace>;
  people: Array<Resident>;
  groups: Array<Membership>;
  claims: Array<Headline>;
  personas: Record<string, string>;
}

/** Each is a path such as `npcs.ada`. `left_out` gives the reason for each edit not followed. */
export interface Patch {
  world: string;
  tick: number;
  time: number;
  ticks: number;
  events: Array<string>;
  witnessings: number;
  tellings: number;
  log: Array<LogEntry>;
  overhearings: number;
  contradictions: number;
  warnings: Array<string>;
  added: Array<string>;
  changed: Array<string>;
  removed: Array<string>;
  left_out: Record<string, string>;
  moves: Array<Move>;
}

/** One person, and their stance `toward` another, or toward a stranger if that is None. `condition` holds the limits that gave the breakpoint. `rumors` are their beliefs that name the other, and `obligations` all their open ones. */
export interface Person {
  id: string;
  name: string;
  about: string | null;
  player: boolean;
  alive: boolean;
  asleep: boolean;
  place: string | null;
  roles: Array<string>;
  factions: Array<string>;
  offices: Array<string>;
  toward: string | null;
  axes: Record<string, number>;
  net: number;
  basis: string | null;
  closeness: number;
  breakpoint: string;
  condition: Record<string, string>;
  nearest: Array<NextBreakpoint>;
  dominant_axis: string;
  hint: string;
  modifiers: Modifiers;
  goals: Array<Goal>;
  chain: Chain | null;
  grudges: Array<Grudge>;
  obligations: Array<Obligation>;
  reputations: Array<Reputation>;
  rumors: Array<Belief>;
  tier: string;
  archetype: string | null;
  profile: string | null;
  state: string;
  intent: Intent;
  temperament: Record<string, number>;
  stamina: number;
  stress: number;
  band: string;
  nuance: number;
  fights: string;
  mood: string;
  pressure: number;
  threshold: number;
  never: Record<string, Array<string>>;
  present: boolean;
}

export interface Persona {
  name: string;
  voice: string | null;
}

/** `says` is what they would tell this listener now, the most relevant first. */
export interface Perspective {
  persona: Persona;
  scene: Setting;
  stance: Attitude;
  says: Array<Saying>;
}

/** How many had heard by a time. */
export interface Point {
  at: number;
  heard: number;
}

/** `by` is whom the members in `known_to` put it down to. */
export interface Pressure {
  claim: string;
  by: string | null;
  amount: number;
  known_to: Array<string>;
}

/** One fault in a content file. Lines and columns count from 1. */
export interface Problem {
  file: string;
  line: number;
  column: number;
  message: string;
  fix: string;
  text: string;
}

export interface Prompt {
  prompt: string;
}

/** The figures that `rumor` and `rumors` give, from a time on. */
export interface Reach {
  at: number;
  heard: number;
  people: number;
  versions: number;
  mistaken: number;
}

/** One record behind an action, such as a goal, a chain, a grudge or a feeling. */
export interface Reason {
  kind: string;
  text: string;
  at: number | null;
}

export interface Recap {
  since: number;
  until: number;
  toward: string | null;
  people: Array<RecapEntry>;
}

/** `was` is the earlier breakpoint, if it shifted. */
export interface RecapEntry {
  npc: string;
  breakpoint: string;
  was: string | null;
  obligations: Array<Obligation>;
  chain: Chain | null;
}

export interface Replay {
  world: string;
  skipped: Array<Skipped>;
  diff: Diff;
}

/** What a step or an action brought about, and where it left the clock. */
export interface Report {
  world: string;
  tick: number;
  time: number;
  ticks: number;
  events: Array<string>;
  witnessings: number;
  tellings: number;
  log: Array<LogEntry>;
  overhearings: number;
  contradictions: number;
  warnings: Array<string>;
  moves: Array<Move>;
}

/** What one observer makes of one subject, in one context. */
export interface Reputation {
  subject: string;
  context: string;
  points: number;
}

/** `was_dead` has the times at which they died and were revived, in turn. */
export interface Resident {
  id: string;
  name: string;
  player: boolean;
  died_at: number | null;
  was_dead: Array<number>;
}

/** Display names, by id. */
export interface Roster {
  people: Record<string, string>;
  places: Record<string, string>;
  personas: Record<string, string>;
}

/** One account's way from one person to another. */
export interface Route {
  claim: string;
  hops: Array<Link>;
}

/** `unheard` lists the living who have not heard, and `died_unheard` says when others died. `people` counts the holders and the unheard, and `versions` the different wordings held. */
export interface Rumor {
  claim: string;
  text: string;
  at: number;
  truth: Record<string, string>;
  variants: Array<Variant>;
  holders: Array<Holder>;
  unheard: Array<string>;
  untrue: boolean;
  curve: Array<Point>;
  spreaders: Array<Spreader>;
  people: number;
  versions: number;
  died_unheard: Record<string, number>;
}

/** `mistaken` counts the holders who have a detail wrong, and not merely unknown. */
export interface RumorSummary {
  claim: string;
  kind: string;
  text: string;
  at: number;
  holders: number;
  versions: number;
  mistaken: number;
  untrue: boolean;
}

/** Each way in which someone would put a claim, when they are asked and unprompted. */
export interface Sample {
  claim: string;
  would_tell: boolean;
  answers: Array<string>;
  disclosures: Array<string>;
}

/** `ref` is for `do say`. `source` is `own`, `heard` or `read`. `shared` is `from_listener` if the listener told them this, or `to_listener` for the reverse. */
export interface Saying {
  ref: string;
  text: string;
  source: string;
  sure: boolean;
  shared: string | null;
}

/** Only what the player can tell. Someone in disguise is listed as whom they appear to be. */
export interface Scene {
  player: string;
  time: number;
  alive: boolean;
  place: string | null;
  about: string | null;
  people: Array<string>;
  sleepers: Array<string>;
  bodies: Array<string>;
  exits: Array<string>;
  places: Array<string>;
  documents: Record<string, string>;
  carried: Record<string, string>;
  examined: Record<string, string>;
  gone: Record<string, string>;
}

export interface Setting {
  place: string | null;
  time: string;
  present: Array<string>;
}

/** One account in a contradiction, with its path from an event. */
export interface Side {
  claim: string;
  text: string;
  slots: Record<string, string>;
  source: string;
  told_by: string | null;
  at: number;
  chain: Array<Link>;
}

/** An action that could not be done in one seed, and why. */
export interface Skipped {
  seed: number;
  at: number;
  action: string;
  reason: string;
}

/** All that a dialogue script reads. `trust` and `stance` are the speaker's, to the listener. */
export interface Snapshot {
  speaker: string;
  listener: string;
  time: number;
  can_talk: boolean;
  trust: number;
  stance: string;
  claims: Record<string, HeldClaim>;
  listener_knows: Array<string>;
  names: Record<string, string>;
  roster_mark: number;
  taken_for: string;
  blames: Array<Charge>;
}

/** A sighting lasts no time. A `daily` span starts at a time of day. */
export interface Span {
  starts: number;
  lasts: number;
  daily: boolean;
}

/** A claim's whole history. Its first version and its first branch are as it was written. */
export interface Spread {
  claim: string;
  text: string;
  at: number;
  untrue: boolean;
  versions: Array<Version>;
  branches: Array<Branch>;
  accounts: Array<Account>;
  reach: Array<Reach>;
}

/** `informed` first heard it from them, and `reach` from them or further down the line. */
export interface Spreader {
  npc: string;
  tellings: number;
  informed: number;
  reach: number;
}

export interface Status {
  world: string;
  title: string;
  seed: number;
  tick: number;
  time: number;
  tick_length: number;
  people: number;
  dead: number;
  places: number;
  claims: number;
  beliefs: number;
  actions: number;
  character: string | null;
  cursor: string;
  identity: string;
}

export interface Step {
  verb: string;
  at: number;
  done: boolean;
}

/** Where someone was from a time on. With no `place`, they were not in the world. */
export interface Stop {
  at: number;
  place: string | null;
  asleep: boolean;
}

/** One account as it was given, or else the `conclusion` that they drew. */
export interface Testimony {
  at: number;
  source: string;
  told_by: string | null;
  text: string;
  conclusion: string | null;
  words: string | null;
  in_own_words: boolean;
  document: string | null;
  slots: Record<string, string>;
  guessed: Array<string>;
  span: Span | null;
}

/** A document. `where` is `here` or `carried`, or `elsewhere` or `gone` once it is examined. */
export interface Thing {
  ref: string;
  name: string;
  where: string;
  examined: boolean;
  text: string | null;
}

/** What the first of some `people` thinks that the next thinks, and so on, of a claim. If the last of them `knows` of it, as far as the first can tell, `slots` is their version. */
export interface Thought {
  people: Array<string>;
  claim: string;
  knows: boolean;
  slots: Record<string, string>;
  text: string | null;
  because: string;
}

/** How `npc` regards `other`. */
export interface Tie {
  npc: string;
  other: string;
  trust: number;
  fear: number;
  greed: number;
  loyalty: number;
  basis: string;
}

/** The truth, or one change to its `parent`. Several variants may have the same wording. `how` is as for a `Falsehood`, `reasoned` where `by` ruled a name out, or `adopted` where `by` took this one detail from an account of the variant `taken_from`. `also_by` lists other witnesses who saw it the same way. */
export interface Variant {
  id: string;
  parent: string | null;
  changed: string | null;
  slots: Record<string, string>;
  text: string;
  at: number;
  by: string | null;
  how: string | null;
  also_by: Array<string>;
  taken_from: string | null;
}

export interface Verification {
  passed: boolean;
  checks: Array<Check>;
}

/** One wording of a claim. It is `false` if a detail is wrong, and not merely unknown. */
export interface Version {
  text: string;
  slots: Record<string, string>;
  false: boolean;
}

/** Give the `cursor` as `after` next time. Each of the `moves` is an action for `do_all`. */
export interface View {
  who: string;
  time: number;
  cursor: string;
  alive: boolean;
  asleep: boolean;
  sees: boolean;
  state: Record<string, unknown>;
  appears_as: string | null;
  personas: Array<string>;
  place: string | null;
  about: string | null;
  people: Array<Figure>;
  things: Array<Thing>;
  exits: Array<string>;
  places: Array<string>;
  names: Record<string, string>;
  happened: Array<Happening>;
  notes: Array<Note>;
  asides: Array<Note>;
  doubts: Array<Doubt>;
  says: Array<Saying>;
  moves: Array<Record<string, Record<string, string>>>;
}

/** `chain` runs from the event to the belief. It is empty if the person has not heard. */
export interface Why {
  npc: string;
  claim: string;
  event: string | null;
  chain: Array<Link>;
  stage: string;
  belief: Belief | null;
  other_evidence: Array<Link>;
  truth: Record<string, string>;
  untrue: boolean;
  contradictions: Array<Contradiction>;
  judgements: Array<Judgement>;
}

/** `reason` is that of the nearest miss, if there is one. `misses` counts each reason. */
export interface WhyNot {
  npc: string;
  claim: string;
  reason: string;
  text: string;
  nearest: Miss | null;
  misses: Record<string, number>;
  tally: string;
}

/** Why someone whom the game moves would go to a `place`. `reason` is `schedule`, `report`, `flee`, `investigate`, `chase`, `patrol`, `event`, another of their states, or a scheme. `claim` is the news or the event behind it. `target` is whom they would report to, flee from or go after. */
export interface Wish {
  place: string;
  reason: string | null;
  claim: string | null;
  target: string | null;
}
