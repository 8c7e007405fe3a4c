# scripts/write_reference.py writes this file from the `// :columns` line of each statement.
# fmt: off
# ruff: noqa
# mypy: disable-error-code="performance-limit"
from collections.abc import Callable
from typing import Any, Literal, Protocol, TypedDict, overload

from kgsim.core.rows import *

def runs_statements(method: Callable[..., Any]) -> _Runner: ...

class ActionsAdjust(TypedDict):
    scope: int
    checks: list[StanceCheck]

class ActionsAlterations(TypedDict):
    arguments: str

class ActionsAuthored(TypedDict):
    label: str
    properties: Row
    key: Key

class ActionsBlamers(TypedDict):
    beliefs: list[list[str]]

class ActionsBonds(TypedDict):
    pair: list[str]
    axes: list[int] | None

class ActionsBystanders(TypedDict):
    pair: list[Key]
    bystanders: list[Key]

class ActionsClaims(TypedDict):
    node: Key
    claim: Row
    event: Row
    event_node: Key
    values: list[str]

class ActionsDeaths(TypedDict):
    key: Key
    death: Row
    place: str

class ActionsElsewhere(TypedDict):
    people: list[Row]

class ActionsGroups(TypedDict):
    id: str
    name: str
    members: list[str]

class ActionsKeyed(TypedDict):
    text: str
    requests: list[str]
    result: str

class ActionsListen(TypedDict):
    scope: int

class ActionsMentioned(TypedDict):
    people: list[Row]
    groups: list[Row]
    claims: list[Row]
    coming: list[str]
    offices: list[str]

class ActionsMove(TypedDict):
    scope: int

class ActionsPromote(TypedDict):
    scope: int
    holders: int
    news_until: int | None

class ActionsRecord(TypedDict):
    node: Key

class ActionsRepeats(TypedDict):
    times: int

class ActionsReschedule(TypedDict):
    scope: int

class ActionsResolve(TypedDict):
    scope: int
    checks: list[StanceCheck]

class ActionsRetract(TypedDict):
    scope: int
    concluded: list[Row]

class ActionsShow(TypedDict):
    scope: int
    names_them: bool
    checks: list[StanceCheck]

class ActionsSilence(TypedDict):
    scope: int
    alarms: int

class ActionsStandDown(TypedDict):
    scope: int

class ActionsUnlink(TypedDict):
    beliefs: list[str]

class ActionsVocabulary(TypedDict):
    kinds: list[Row]
    fingerprint: str | None
    planned_at: int | None
    waits: bool

class ActionsWhereabouts(TypedDict):
    id: str
    place: str | None
    asleep: bool
    died_at: int | None
    tier: str | None
    rattled: bool | None
    unconscious: bool | None

class LoadInvolved(TypedDict):
    npc: str
    toward: str

class LoadNodes(TypedDict):
    id: str
    key: Key

class MigrationsContents(TypedDict):
    label: str
    key: Key
    properties: Row

class MigrationsDocuments(TypedDict):
    key: Key
    text: str
    arguments: str
    documents: list[Row]

class MigrationsEvidence(TypedDict):
    at: int
    action: int | None
    source: str
    beliefs: list[str]

class MigrationsJournal(TypedDict):
    key: Key
    earlier: str

class MigrationsOverwritten(TypedDict):
    at: int
    action: int | None
    was: Row

class MigrationsTo3(TypedDict):
    journal_from: Any

class MigrationsTouched(TypedDict):
    at: int
    action: int | None
    touched: list[str]

class MigrationsTurns(TypedDict):
    journal: list[list[Any]]
    detours: list[list[Any]]
    places: list[list[Any]]

class MigrationsUnrecorded(TypedDict):
    at: int
    was: Row

class PastActions(TypedDict):
    actions: int

class PastOverwritten(TypedDict):
    at: int
    earlier: str
    learned: list[str] | None
    touched: list[str] | None

class PastPutBack(TypedDict):
    label: str
    id: str
    properties: Row

class PastTurns(TypedDict):
    at: int
    action: int | None
    learned: list[str] | None
    people: list[str] | None
    moves: Any

class QueriesAbilities(TypedDict):
    npc: str
    at: int | None
    action: int
    able: Row

class QueriesActions(TypedDict):
    number: int
    at: int
    verb: str
    arguments: str
    text: str
    cause: str | None

class QueriesAlarms(TypedDict):
    alarms: list[Row]

class QueriesAttitude(TypedDict):
    axes: dict[str, int]

class QueriesBeliefs(TypedDict):
    state: Row
    claim: Row
    accounts: list[Row]

class QueriesCameUp(TypedDict):
    kind: str
    id: str

class QueriesCause(TypedDict):
    text: str
    at: int
    reasons: list[Row]
    claim: Row | None
    truth: list[str] | None
    matter: Row | None
    chain: list[Row]
    origin: str | None
    holder: str | None
    ratings: list[Row]

class QueriesChanges(TypedDict):
    entry: Row
    tick_at: int
    action: int
    position: int

class QueriesClaim(TypedDict):
    claim: Row
    untrue: bool
    at: int
    place: str | None
    text: str
    truth: list[str]
    definition: str | None

class QueriesClaimIds(TypedDict):
    id: str
    planned_at: int | None

class QueriesContacts(TypedDict):
    at: int
    partner: str
    stressed: list[str]

class QueriesContent(TypedDict):
    id: str
    content: str
    configuration: str | None
    arguments: str | None

class QueriesContradictions(TypedDict):
    contradiction: Row

class QueriesDeaths(TypedDict):
    scope: int
    id: str
    died_at: int | None
    was_dead: list[int]

class QueriesDocuments(TypedDict):
    documents: list[Row]
    bodies: list[list[Any]]

class QueriesEffects(TypedDict):
    variant: str
    id: str
    label: str
    kind: str | None
    text: str
    at: int
    npc: str
    reason: Row
    parties: list[str] | None
    culprit_slot: str | None
    victim_slot: str | None
    slain_slot: str | None

class QueriesErrands(TypedDict):
    npc: str
    at: int
    outcome: str

class QueriesEvidence(TypedDict):
    id: str
    variant: str
    is_adopted: bool
    parent: str | None
    stood: str | None
    link: Row

class QueriesExaminations(TypedDict):
    at: int
    action: int
    arguments: str
    readings: str

class QueriesFactions(TypedDict):
    id: str
    name: str
    members: list[str]
    alert: int
    regard: list[int]
    pressures: list[Row]

class QueriesGroups(TypedDict):
    id: str
    name: str

class QueriesHappened(TypedDict):
    scope: int
    at: int

class QueriesHolders(TypedDict):
    state: Row
    hops: int

class QueriesHoldings(TypedDict):
    scope: int
    state: Row
    untrue: bool
    truth: list[str]

class QueriesHushes(TypedDict):
    claim: str
    people: list[str] | None
    at: int
    action: int
    until: int
    firm: bool | None

class QueriesInvestigation(TypedDict):
    scope: int
    people: list[Row]
    held: list[list[Any]]
    claims: list[Row]
    closed: list[Row]

class QueriesItineraries(TypedDict):
    id: str
    died_at: int | None
    player: bool
    stops: list[list[Any]]
    tiers: list[list[Any]]
    tier: str
    was_dead: list[int]

class QueriesKeyedCalls(TypedDict):
    keyed: Row

class QueriesKnowers(TypedDict):
    sensitivity: str
    knowers: list[Row]
    talks: list[Row]

class QueriesLastLine(TypedDict):
    line: str

class QueriesLog(TypedDict):
    entry: Row
    mentions: Row | None

class QueriesMotives(TypedDict):
    state: Row
    claim: Row
    is_rumor: bool | None

class QueriesObligations(TypedDict):
    id: str
    kind: str
    debtor: str
    creditor: str
    magnitude: int
    description: str
    made_at: int
    resolved_at: int | None
    outcome: str | None
    claim: str | None

class QueriesOccasions(TypedDict):
    turn: int
    claim: Row
    state: Row | None
    had: list[Row]
    given: list[Row]
    raised: list[Row]

class QueriesOverview(TypedDict):
    places: list[Row]
    people: list[Row]
    groups: list[Row]
    claims: list[Row]

class QueriesPairings(TypedDict):
    at: int
    fit: list[str]
    partner: str | None
    talked: bool

class QueriesPardons(TypedDict):
    id: str
    claim: str
    person: str
    by: list[str] | None
    at: int
    text: str

class QueriesProfiles(TypedDict):
    id: str
    about: str | None
    place: str | None
    asleep: bool
    factions: list[str]
    duty: str | None
    doubts: int
    tier: str
    inner: Row | None
    is_talking: bool
    exits: list[str]
    roles: list[str]
    offices: list[str]
    reputations: list[Row]
    was: str | None
    wish: Row | None

class QueriesRecognitions(TypedDict):
    changes: list[list[Any]]

class QueriesRevivals(TypedDict):
    npc: str

class QueriesRoster(TypedDict):
    people: list[list[Any]]
    places: list[list[str]]

class QueriesRoutes(TypedDict):
    claim: Row
    hops: list[Row]

class QueriesRumors(TypedDict):
    claim: str
    kind: str
    text: str
    at: int
    held: list[list[Any]]
    untrue: bool
    truth: list[str]

class QueriesScene(TypedDict):
    person: Row
    place: str | None
    about: str | None
    people: list[Row]
    bodies: list[str]
    exits: list[str]
    places: list[Row]
    examined: list[str]

class QueriesScript(TypedDict):
    scripts: list[list[str]]
    lines: list[list[str]]
    documents: list[list[str]]
    kinds: list[list[str]]

class QueriesSilences(TypedDict):
    at: int
    teller: str
    place: str | None
    trust: int
    stage: str | None
    withheld: str | None
    is_sure: bool
    is_covered: bool
    is_shunned: bool
    has_expired: bool
    is_told_out: bool
    room_for: int
    told_instead: list[str]

class QueriesSources(TypedDict):
    id: str
    holder: str
    values: list[str]
    counts: bool
    parents: list[str]
    origin: Row | None

class QueriesSpreaders(TypedDict):
    npc: str
    tellings: int
    informed: int
    reach: int

class QueriesStanding(TypedDict):
    npc: str
    claim: Row
    values: list[str]

class QueriesStatus(TypedDict):
    people: int
    dead: int
    places: int
    claims: int
    beliefs: int
    actions: int

class QueriesTellable(TypedDict):
    item: Row

class QueriesTellings(TypedDict):
    id: str
    holder: str
    said_to: str | None
    teller: str | None
    parent: str | None

class QueriesTies(TypedDict):
    npc: str
    other: str
    trust: int
    fear: int
    greed: int
    loyalty: int
    basis: str

class QueriesTimeline(TypedDict):
    mark: Row

class QueriesVariables(TypedDict):
    variables: str | None

class QueriesVariants(TypedDict):
    id: str
    parent: str | None
    changed: str | None
    values: list[str]
    at: int
    first: Row | None
    taken_from: str | None
    witnesses: list[str]

class QueriesVerdicts(TypedDict):
    id: str
    verdicts: list[Row]

class QueriesWanted(TypedDict):
    members: int
    deeds: list[Row]

class QueriesWhy(TypedDict):
    state: Row
    event: str
    contradictions: list[Row]
    chain: list[Row]
    others: list[Row]
    ratings: list[Row]

class RewindBeliefs(TypedDict):
    key: Key
    values: Row | None
    basis: Key | None
    saw: Key | None

class RewindFind(TypedDict):
    found: list[list[Any]]
    dated: list[Key]
    people: list[list[Any]]

class RewindHold(TypedDict):
    rewinds: list[int]
    is_rewinding: bool
    keys: list[str]

class RewindLater(TypedDict):
    nodes: list[Key]
    edges: list[Key]
    shifts: list[Key]
    ended: list[Key]

class RewindSizes(TypedDict):
    at: int
    action: int
    size: int

class RewindTies(TypedDict):
    key: Key
    is_new: bool | None
    values: Row

class SavesAnchored(TypedDict):
    label: str
    keys: list[Key]
    properties: list[Row]

class SavesEdges(TypedDict):
    edges: list[list[Any]]

class SavesMakeAnchored(TypedDict):
    keys: list[Key]

class SavesMakeOwned(TypedDict):
    keys: list[Key]

class SavesOwned(TypedDict):
    label: str | None
    nodes: list[list[Any]]

class ServerAwait(TypedDict):
    online: int

class ServerBlocked(TypedDict):
    status: str

class ServerInstalled(TypedDict):
    name: str
    online: bool

class TickAcquaint(TypedDict):
    scope: int
    checks: list[StanceCheck]
    touched: list[str]
    tied: list[list[str]]

class TickAcquit(TypedDict):
    scope: int
    concluded: list[Row]

class TickAffray(TypedDict):
    scope: int

class TickAlarm(TypedDict):
    scope: int

class TickAlibis(TypedDict):
    scope: int
    claim: Key
    belief: Key
    stated: Key
    alibi: Key
    clash: Row | None
    accuser: Key | None
    face: str | None

class TickAlibisByTheHour(TypedDict):
    scope: int
    claim: Key
    belief: Key
    stated: Key
    alibi: Key
    clash: Row | None
    accuser: Key | None
    face: str | None

class TickApproach(TypedDict):
    scope: int
    listener: str
    speakers: list[Speaker]
    resting: list[str]

class TickBegin(TypedDict):
    scope: int
    first: int
    last: int
    actions: int
    news_until: int | None
    watch_until: int | None
    next_move: int | None
    next_act: int | None
    alarms: list[Row]
    has_sensitive: bool
    triggers: list[Trigger]
    plans: list[str]
    revision: int | None
    has_bodies: bool
    has_errands: bool

class TickBreakpoints(TypedDict):
    scope: int
    entries: list[Row]
    on_edge: list[str]
    touched: list[str]

class TickCalm(TypedDict):
    scope: int

class TickCircumstances(TypedDict):
    scope: int
    beliefs: list[Any]
    people: list[Any]
    ties: list[Any]
    events: list[Any]
    alerts: list[Any]
    offices: list[Any]
    lines: list[Any]
    documents: list[Any]
    verdicts: list[Any]

class TickClashes(TypedDict):
    scope: int
    clashes: list[Row]

class TickConcerns(TypedDict):
    scope: int
    checks: list[StanceCheck]

class TickContradict(TypedDict):
    scope: int
    opened: int
    reported: list[Row]
    checks: list[StanceCheck]

class TickDeedsHeld(TypedDict):
    scope: int
    holder: str
    since: int | None
    groups: list[str]
    deeds: list[Deed]

class TickDeny(TypedDict):
    scope: int
    concluded: list[Row]
    denials: list[Row]
    entries: list[Row]
    checks: list[StanceCheck]
    touched: list[str]

class TickDiscover(TypedDict):
    scope: int
    death: Row
    place: str | None
    finders: list[str]

class TickDue(TypedDict):
    scope: int
    people: list[Waking]
    next_act: int | None

class TickEncounter(TypedDict):
    place: str | None
    state: Row
    said: list[Row]
    listener: Row | None
    ties: list[list[Any]]
    speaker_holds: list[Row]
    claims: list[Row]

class TickEndErrands(TypedDict):
    scope: int

class TickErrands(TypedDict):
    scope: int
    id: str
    npc: str
    claim: str
    place: str | None
    ending: str | None
    is_held_up: bool
    recipients: list[Row]
    hearers: list[str]
    item: Row

class TickFeel(TypedDict):
    scope: int

class TickGossip(TypedDict):
    tellings: list[Telling]

class TickHappen(TypedDict):
    scope: int
    affrays: list[Key]

class TickHorizon(TypedDict):
    scope: int
    moments: list[int]

class TickHurry(TypedDict):
    scope: int

class TickInfer(TypedDict):
    scope: int
    death: Row
    place: str | None
    finders: list[str]

class TickInvent(TypedDict):
    scope: int
    news_until: int | None

class TickJudge(TypedDict):
    scope: int
    personal: list[list[Key]]
    checks: list[StanceCheck]

class TickLook(TypedDict):
    scope: int
    claim: str
    subject: str | None
    place: str
    observers: list[str]
    exists: bool

class TickMeet(TypedDict):
    conversations: list[Conversation]

class TickMeetAgain(TypedDict):
    scope: int
    claim: str
    subject: str | None
    place: str
    observers: list[str]
    exists: bool

class TickMind(TypedDict):
    id: str
    place: str | None
    asleep: bool
    dead: bool
    grudges: list[Row]
    concerns: list[Row]
    outlook: dict[str, int]
    pursued: list[list[str]]
    chains: list[Row]
    stances: list[Row]

class TickMove(TypedDict):
    scope: int
    next_move: int | None

class TickNearness(TypedDict):
    scope: int
    npc: str
    tier: str

class TickOblige(TypedDict):
    scope: int
    checks: list[StanceCheck]

class TickOutlive(TypedDict):
    scope: int
    concluded: list[Row]

class TickParties(TypedDict):
    scope: int
    id: str
    place: str | None
    asleep: bool
    died_at: int | None
    unconscious: bool | None

class TickPassOn(TypedDict):
    tellings: list[Telling]

class TickPlayers(TypedDict):
    scope: int
    places: list[str]

class TickProgress(TypedDict):
    scope: int

class TickPursue(TypedDict):
    scope: int

class TickReached(TypedDict):
    scope: int
    npc: str
    claim: str
    series: str | None
    kind: str
    slots: list[str]
    node: Key
    values: list[str | None]
    place: str | None
    reacted: list[str]
    lost: list[str]
    source: str | None

class TickReact(TypedDict):
    scope: int
    checks: list[StanceCheck]

class TickRecollect(TypedDict):
    scope: int
    claim: str
    subject: str
    place: str
    at: int
    is_secret: bool
    observers: list[str]
    exists: bool

class TickRecorded(TypedDict):
    scope: int
    conversations: list[Conversation]
    next_meeting: int | None

class TickRecords(TypedDict):
    scope: int
    records: list[Any]
    truths: list[Any]

class TickRefute(TypedDict):
    scope: int
    concluded: list[Row]

class TickResent(TypedDict):
    scope: int
    touched: list[str]
    entries: list[Row]

class TickRetier(TypedDict):
    scope: int

class TickScene(TypedDict):
    scope: int
    place: str | None
    people: list[str]
    exits: list[str]

class TickSchemes(TypedDict):
    npc: str
    node: Key
    schemes: list[Row]
    place: str | None
    is_alive: bool
    is_fit: bool
    company: list[Row]
    next_door: list[str]
    routine: str | None

class TickSecrets(TypedDict):
    npc: str
    node: Key
    covers: list[str] | None
    beliefs: list[Row]
    ties: list[list[Any]]

class TickSense(TypedDict):
    scope: int
    place: str | None
    sensed: list[Row]
    people: list[str]
    present: list[str]
    pursuits: list[list[str]]
    noises: list[list[Any]]

class TickSetOut(TypedDict):
    scope: int
    outcomes: list[str]
    touched: list[str]

class TickSleep(TypedDict):
    scope: int

class TickSleepers(TypedDict):
    scope: int
    place: str
    npc: str

class TickSpeak(TypedDict):
    scope: int

class TickThings(TypedDict):
    id: str
    claim: Row | None
    place: str | None
    beside: list[str]
    theft: Row | None
    holders: list[Row]

class TickVouch(TypedDict):
    scope: int
    speaker: str
    listener: str
    accused: str
    item: Row

class TickWish(TypedDict):
    scope: int
    touched: list[str]
    entries: list[Row]

class TickWitness(TypedDict):
    turn: int
    story: Story
    event: Key
    witnesses: list[Row]

class TickWrite(TypedDict):
    made: list[Key]

class VerifyBeliefsMatchTheirHistory(TypedDict):
    id: str

class VerifyBeliefsReachTheirEvent(TypedDict):
    id: str

class VerifyConsequencesHaveCauses(TypedDict):
    id: str

class VerifyContradictionsKeepBothSides(TypedDict):
    id: str

class VerifyEventsHaveOneClaim(TypedDict):
    id: str

class VerifyHearsayIsCapped(TypedDict):
    id: str

class VerifyPeopleAreInOnePlace(TypedDict):
    id: str

class VerifyTellersKnewFirst(TypedDict):
    id: str

class VerifyVariantsChangeOneSlot(TypedDict):
    id: str

class VerifyWitnessesWitnessed(TypedDict):
    id: str

class WorldsClock(TypedDict):
    tick: int
    time: int
    revision: int | None

class WorldsContents(TypedDict):
    label: str
    properties: Row
    edges: list[Row]

class WorldsCreate(TypedDict):
    node: Key

class WorldsCursors(TypedDict):
    name: str
    scope: int
    tick: int
    actions: int
    rewinds: list[int]
    is_rewinding: bool

class WorldsEraseEdges(TypedDict):
    erased: int

class WorldsEraseWorld(TypedDict):
    erased: int

class WorldsHold(TypedDict):
    time: int
    actions: int
    news_until: int | None
    watch_until: int | None
    revision: int | None
    has_bodies: bool

class WorldsHoldDraft(TypedDict):
    name: str
    watch_until: int | None
    has_bodies: bool

class WorldsHoldUnlisted(TypedDict):
    scope: int

class WorldsList(TypedDict):
    name: str

class WorldsOpen(TypedDict):
    scope: int
    name: str
    format: int
    title: str
    seed: str
    character: str | None
    start: int
    tick_length: int
    rules: str
    places: int
    players: list[str]
    features: list[str]
    awaited: list[str]
    revision: int | None
    rewinds: list[int]
    is_rewinding: bool
    history_from: list[int]

class WorldsOwned(TypedDict):
    scope: int
    owner: str

class WorldsPublish(TypedDict):
    name: str

class WorldsReceipts(TypedDict):
    receipts: list[int]

class WorldsRemains(TypedDict):
    nodes: list[list[int]]

class WorldsRevision(TypedDict):
    revision: int | None
    places: int
    players: list[str]
    features: list[str]
    awaited: list[str]
    rules: str
    rewinds: list[int]

class WorldsStepKey(TypedDict):
    requests: list[str]
    until: int
    tick: int
    revision: int | None

class WorldsUnlisted(TypedDict):
    scope: int

class WorldsUpgrade(TypedDict):
    was: int

_Extra = Callable[[Any], Row] | None

class _Runner(Protocol):
    @overload
    def __call__(self, name: Literal["actions/adjust"], extra: _Extra = ..., /, **given: Any) -> list[ActionsAdjust]: ...
    @overload
    def __call__(self, name: Literal["actions/alterations"], extra: _Extra = ..., /, **given: Any) -> list[ActionsAlterations]: ...
    @overload
    def __call__(self, name: Literal["actions/authored"], extra: _Extra = ..., /, **given: Any) -> list[ActionsAuthored]: ...
    @overload
    def __call__(self, name: Literal["actions/blamers"], extra: _Extra = ..., /, **given: Any) -> list[ActionsBlamers]: ...
    @overload
    def __call__(self, name: Literal["actions/bonds"], extra: _Extra = ..., /, **given: Any) -> list[ActionsBonds]: ...
    @overload
    def __call__(self, name: Literal["actions/bystanders"], extra: _Extra = ..., /, **given: Any) -> list[ActionsBystanders]: ...
    @overload
    def __call__(self, name: Literal["actions/claims"], extra: _Extra = ..., /, **given: Any) -> list[ActionsClaims]: ...
    @overload
    def __call__(self, name: Literal["actions/deaths"], extra: _Extra = ..., /, **given: Any) -> list[ActionsDeaths]: ...
    @overload
    def __call__(self, name: Literal["actions/elsewhere"], extra: _Extra = ..., /, **given: Any) -> list[ActionsElsewhere]: ...
    @overload
    def __call__(self, name: Literal["actions/groups"], extra: _Extra = ..., /, **given: Any) -> list[ActionsGroups]: ...
    @overload
    def __call__(self, name: Literal["actions/keyed"], extra: _Extra = ..., /, **given: Any) -> list[ActionsKeyed]: ...
    @overload
    def __call__(self, name: Literal["actions/listen"], extra: _Extra = ..., /, **given: Any) -> list[ActionsListen]: ...
    @overload
    def __call__(self, name: Literal["actions/mentioned"], extra: _Extra = ..., /, **given: Any) -> list[ActionsMentioned]: ...
    @overload
    def __call__(self, name: Literal["actions/move"], extra: _Extra = ..., /, **given: Any) -> list[ActionsMove]: ...
    @overload
    def __call__(self, name: Literal["actions/promote"], extra: _Extra = ..., /, **given: Any) -> list[ActionsPromote]: ...
    @overload
    def __call__(self, name: Literal["actions/record"], extra: _Extra = ..., /, **given: Any) -> list[ActionsRecord]: ...
    @overload
    def __call__(self, name: Literal["actions/repeats"], extra: _Extra = ..., /, **given: Any) -> list[ActionsRepeats]: ...
    @overload
    def __call__(self, name: Literal["actions/reschedule"], extra: _Extra = ..., /, **given: Any) -> list[ActionsReschedule]: ...
    @overload
    def __call__(self, name: Literal["actions/resolve"], extra: _Extra = ..., /, **given: Any) -> list[ActionsResolve]: ...
    @overload
    def __call__(self, name: Literal["actions/retract"], extra: _Extra = ..., /, **given: Any) -> list[ActionsRetract]: ...
    @overload
    def __call__(self, name: Literal["actions/show"], extra: _Extra = ..., /, **given: Any) -> list[ActionsShow]: ...
    @overload
    def __call__(self, name: Literal["actions/silence"], extra: _Extra = ..., /, **given: Any) -> list[ActionsSilence]: ...
    @overload
    def __call__(self, name: Literal["actions/stand_down"], extra: _Extra = ..., /, **given: Any) -> list[ActionsStandDown]: ...
    @overload
    def __call__(self, name: Literal["actions/unlink"], extra: _Extra = ..., /, **given: Any) -> list[ActionsUnlink]: ...
    @overload
    def __call__(self, name: Literal["actions/vocabulary"], extra: _Extra = ..., /, **given: Any) -> list[ActionsVocabulary]: ...
    @overload
    def __call__(self, name: Literal["actions/whereabouts"], extra: _Extra = ..., /, **given: Any) -> list[ActionsWhereabouts]: ...
    @overload
    def __call__(self, name: Literal["load/involved"], extra: _Extra = ..., /, **given: Any) -> list[LoadInvolved]: ...
    @overload
    def __call__(self, name: Literal["load/nodes"], extra: _Extra = ..., /, **given: Any) -> list[LoadNodes]: ...
    @overload
    def __call__(self, name: Literal["migrations/contents"], extra: _Extra = ..., /, **given: Any) -> list[MigrationsContents]: ...
    @overload
    def __call__(self, name: Literal["migrations/documents"], extra: _Extra = ..., /, **given: Any) -> list[MigrationsDocuments]: ...
    @overload
    def __call__(self, name: Literal["migrations/evidence"], extra: _Extra = ..., /, **given: Any) -> list[MigrationsEvidence]: ...
    @overload
    def __call__(self, name: Literal["migrations/journal"], extra: _Extra = ..., /, **given: Any) -> list[MigrationsJournal]: ...
    @overload
    def __call__(self, name: Literal["migrations/overwritten"], extra: _Extra = ..., /, **given: Any) -> list[MigrationsOverwritten]: ...
    @overload
    def __call__(self, name: Literal["migrations/to_3"], extra: _Extra = ..., /, **given: Any) -> list[MigrationsTo3]: ...
    @overload
    def __call__(self, name: Literal["migrations/touched"], extra: _Extra = ..., /, **given: Any) -> list[MigrationsTouched]: ...
    @overload
    def __call__(self, name: Literal["migrations/turns"], extra: _Extra = ..., /, **given: Any) -> list[MigrationsTurns]: ...
    @overload
    def __call__(self, name: Literal["migrations/unrecorded"], extra: _Extra = ..., /, **given: Any) -> list[MigrationsUnrecorded]: ...
    @overload
    def __call__(self, name: Literal["past/actions"], extra: _Extra = ..., /, **given: Any) -> list[PastActions]: ...
    @overload
    def __call__(self, name: Literal["past/overwritten"], extra: _Extra = ..., /, **given: Any) -> list[PastOverwritten]: ...
    @overload
    def __call__(self, name: Literal["past/put_back"], extra: _Extra = ..., /, **given: Any) -> list[PastPutBack]: ...
    @overload
    def __call__(self, name: Literal["past/turns"], extra: _Extra = ..., /, **given: Any) -> list[PastTurns]: ...
    @overload
    def __call__(self, name: Literal["queries/abilities"], extra: _Extra = ..., /, **given: Any) -> list[QueriesAbilities]: ...
    @overload
    def __call__(self, name: Literal["queries/actions"], extra: _Extra = ..., /, **given: Any) -> list[QueriesActions]: ...
    @overload
    def __call__(self, name: Literal["queries/alarms"], extra: _Extra = ..., /, **given: Any) -> list[QueriesAlarms]: ...
    @overload
    def __call__(self, name: Literal["queries/attitude"], extra: _Extra = ..., /, **given: Any) -> list[QueriesAttitude]: ...
    @overload
    def __call__(self, name: Literal["queries/beliefs"], extra: _Extra = ..., /, **given: Any) -> list[QueriesBeliefs]: ...
    @overload
    def __call__(self, name: Literal["queries/came_up"], extra: _Extra = ..., /, **given: Any) -> list[QueriesCameUp]: ...
    @overload
    def __call__(self, name: Literal["queries/cause"], extra: _Extra = ..., /, **given: Any) -> list[QueriesCause]: ...
    @overload
    def __call__(self, name: Literal["queries/changes"], extra: _Extra = ..., /, **given: Any) -> list[QueriesChanges]: ...
    @overload
    def __call__(self, name: Literal["queries/claim"], extra: _Extra = ..., /, **given: Any) -> list[QueriesClaim]: ...
    @overload
    def __call__(self, name: Literal["queries/claim_ids"], extra: _Extra = ..., /, **given: Any) -> list[QueriesClaimIds]: ...
    @overload
    def __call__(self, name: Literal["queries/contacts"], extra: _Extra = ..., /, **given: Any) -> list[QueriesContacts]: ...
    @overload
    def __call__(self, name: Literal["queries/content"], extra: _Extra = ..., /, **given: Any) -> list[QueriesContent]: ...
    @overload
    def __call__(self, name: Literal["queries/contradictions"], extra: _Extra = ..., /, **given: Any) -> list[QueriesContradictions]: ...
    @overload
    def __call__(self, name: Literal["queries/deaths"], extra: _Extra = ..., /, **given: Any) -> list[QueriesDeaths]: ...
    @overload
    def __call__(self, name: Literal["queries/documents"], extra: _Extra = ..., /, **given: Any) -> list[QueriesDocuments]: ...
    @overload
    def __call__(self, name: Literal["queries/effects"], extra: _Extra = ..., /, **given: Any) -> list[QueriesEffects]: ...
    @overload
    def __call__(self, name: Literal["queries/errands"], extra: _Extra = ..., /, **given: Any) -> list[QueriesErrands]: ...
    @overload
    def __call__(self, name: Literal["queries/evidence"], extra: _Extra = ..., /, **given: Any) -> list[QueriesEvidence]: ...
    @overload
    def __call__(self, name: Literal["queries/examinations"], extra: _Extra = ..., /, **given: Any) -> list[QueriesExaminations]: ...
    @overload
    def __call__(self, name: Literal["queries/factions"], extra: _Extra = ..., /, **given: Any) -> list[QueriesFactions]: ...
    @overload
    def __call__(self, name: Literal["queries/groups"], extra: _Extra = ..., /, **given: Any) -> list[QueriesGroups]: ...
    @overload
    def __call__(self, name: Literal["queries/happened"], extra: _Extra = ..., /, **given: Any) -> list[QueriesHappened]: ...
    @overload
    def __call__(self, name: Literal["queries/holders"], extra: _Extra = ..., /, **given: Any) -> list[QueriesHolders]: ...
    @overload
    def __call__(self, name: Literal["queries/holdings"], extra: _Extra = ..., /, **given: Any) -> list[QueriesHoldings]: ...
    @overload
    def __call__(self, name: Literal["queries/hushes"], extra: _Extra = ..., /, **given: Any) -> list[QueriesHushes]: ...
    @overload
    def __call__(self, name: Literal["queries/investigation"], extra: _Extra = ..., /, **given: Any) -> list[QueriesInvestigation]: ...
    @overload
    def __call__(self, name: Literal["queries/itineraries"], extra: _Extra = ..., /, **given: Any) -> list[QueriesItineraries]: ...
    @overload
    def __call__(self, name: Literal["queries/keyed_calls"], extra: _Extra = ..., /, **given: Any) -> list[QueriesKeyedCalls]: ...
    @overload
    def __call__(self, name: Literal["queries/knowers"], extra: _Extra = ..., /, **given: Any) -> list[QueriesKnowers]: ...
    @overload
    def __call__(self, name: Literal["queries/last_line"], extra: _Extra = ..., /, **given: Any) -> list[QueriesLastLine]: ...
    @overload
    def __call__(self, name: Literal["queries/log"], extra: _Extra = ..., /, **given: Any) -> list[QueriesLog]: ...
    @overload
    def __call__(self, name: Literal["queries/motives"], extra: _Extra = ..., /, **given: Any) -> list[QueriesMotives]: ...
    @overload
    def __call__(self, name: Literal["queries/obligations"], extra: _Extra = ..., /, **given: Any) -> list[QueriesObligations]: ...
    @overload
    def __call__(self, name: Literal["queries/occasions"], extra: _Extra = ..., /, **given: Any) -> list[QueriesOccasions]: ...
    @overload
    def __call__(self, name: Literal["queries/overview"], extra: _Extra = ..., /, **given: Any) -> list[QueriesOverview]: ...
    @overload
    def __call__(self, name: Literal["queries/pairings"], extra: _Extra = ..., /, **given: Any) -> list[QueriesPairings]: ...
    @overload
    def __call__(self, name: Literal["queries/pardons"], extra: _Extra = ..., /, **given: Any) -> list[QueriesPardons]: ...
    @overload
    def __call__(self, name: Literal["queries/profiles"], extra: _Extra = ..., /, **given: Any) -> list[QueriesProfiles]: ...
    @overload
    def __call__(self, name: Literal["queries/recognitions"], extra: _Extra = ..., /, **given: Any) -> list[QueriesRecognitions]: ...
    @overload
    def __call__(self, name: Literal["queries/revivals"], extra: _Extra = ..., /, **given: Any) -> list[QueriesRevivals]: ...
    @overload
    def __call__(self, name: Literal["queries/roster"], extra: _Extra = ..., /, **given: Any) -> list[QueriesRoster]: ...
    @overload
    def __call__(self, name: Literal["queries/routes"], extra: _Extra = ..., /, **given: Any) -> list[QueriesRoutes]: ...
    @overload
    def __call__(self, name: Literal["queries/rumors"], extra: _Extra = ..., /, **given: Any) -> list[QueriesRumors]: ...
    @overload
    def __call__(self, name: Literal["queries/scene"], extra: _Extra = ..., /, **given: Any) -> list[QueriesScene]: ...
    @overload
    def __call__(self, name: Literal["queries/script"], extra: _Extra = ..., /, **given: Any) -> list[QueriesScript]: ...
    @overload
    def __call__(self, name: Literal["queries/silences"], extra: _Extra = ..., /, **given: Any) -> list[QueriesSilences]: ...
    @overload
    def __call__(self, name: Literal["queries/sources"], extra: _Extra = ..., /, **given: Any) -> list[QueriesSources]: ...
    @overload
    def __call__(self, name: Literal["queries/spreaders"], extra: _Extra = ..., /, **given: Any) -> list[QueriesSpreaders]: ...
    @overload
    def __call__(self, name: Literal["queries/standing"], extra: _Extra = ..., /, **given: Any) -> list[QueriesStanding]: ...
    @overload
    def __call__(self, name: Literal["queries/status"], extra: _Extra = ..., /, **given: Any) -> list[QueriesStatus]: ...
    @overload
    def __call__(self, name: Literal["queries/tellable"], extra: _Extra = ..., /, **given: Any) -> list[QueriesTellable]: ...
    @overload
    def __call__(self, name: Literal["queries/tellings"], extra: _Extra = ..., /, **given: Any) -> list[QueriesTellings]: ...
    @overload
    def __call__(self, name: Literal["queries/ties"], extra: _Extra = ..., /, **given: Any) -> list[QueriesTies]: ...
    @overload
    def __call__(self, name: Literal["queries/timeline"], extra: _Extra = ..., /, **given: Any) -> list[QueriesTimeline]: ...
    @overload
    def __call__(self, name: Literal["queries/variables"], extra: _Extra = ..., /, **given: Any) -> list[QueriesVariables]: ...
    @overload
    def __call__(self, name: Literal["queries/variants"], extra: _Extra = ..., /, **given: Any) -> list[QueriesVariants]: ...
    @overload
    def __call__(self, name: Literal["queries/verdicts"], extra: _Extra = ..., /, **given: Any) -> list[QueriesVerdicts]: ...
    @overload
    def __call__(self, name: Literal["queries/wanted"], extra: _Extra = ..., /, **given: Any) -> list[QueriesWanted]: ...
    @overload
    def __call__(self, name: Literal["queries/why"], extra: _Extra = ..., /, **given: Any) -> list[QueriesWhy]: ...
    @overload
    def __call__(self, name: Literal["rewind/beliefs"], extra: _Extra = ..., /, **given: Any) -> list[RewindBeliefs]: ...
    @overload
    def __call__(self, name: Literal["rewind/find"], extra: _Extra = ..., /, **given: Any) -> list[RewindFind]: ...
    @overload
    def __call__(self, name: Literal["rewind/hold"], extra: _Extra = ..., /, **given: Any) -> list[RewindHold]: ...
    @overload
    def __call__(self, name: Literal["rewind/later"], extra: _Extra = ..., /, **given: Any) -> list[RewindLater]: ...
    @overload
    def __call__(self, name: Literal["rewind/sizes"], extra: _Extra = ..., /, **given: Any) -> list[RewindSizes]: ...
    @overload
    def __call__(self, name: Literal["rewind/ties"], extra: _Extra = ..., /, **given: Any) -> list[RewindTies]: ...
    @overload
    def __call__(self, name: Literal["saves/anchored"], extra: _Extra = ..., /, **given: Any) -> list[SavesAnchored]: ...
    @overload
    def __call__(self, name: Literal["saves/edges"], extra: _Extra = ..., /, **given: Any) -> list[SavesEdges]: ...
    @overload
    def __call__(self, name: Literal["saves/make_anchored"], extra: _Extra = ..., /, **given: Any) -> list[SavesMakeAnchored]: ...
    @overload
    def __call__(self, name: Literal["saves/make_owned"], extra: _Extra = ..., /, **given: Any) -> list[SavesMakeOwned]: ...
    @overload
    def __call__(self, name: Literal["saves/owned"], extra: _Extra = ..., /, **given: Any) -> list[SavesOwned]: ...
    @overload
    def __call__(self, name: Literal["server/await"], extra: _Extra = ..., /, **given: Any) -> list[ServerAwait]: ...
    @overload
    def __call__(self, name: Literal["server/blocked"], extra: _Extra = ..., /, **given: Any) -> list[ServerBlocked]: ...
    @overload
    def __call__(self, name: Literal["server/installed"], extra: _Extra = ..., /, **given: Any) -> list[ServerInstalled]: ...
    @overload
    def __call__(self, name: Literal["tick/acquaint"], extra: _Extra = ..., /, **given: Any) -> list[TickAcquaint]: ...
    @overload
    def __call__(self, name: Literal["tick/acquit"], extra: _Extra = ..., /, **given: Any) -> list[TickAcquit]: ...
    @overload
    def __call__(self, name: Literal["tick/affray"], extra: _Extra = ..., /, **given: Any) -> list[TickAffray]: ...
    @overload
    def __call__(self, name: Literal["tick/alarm"], extra: _Extra = ..., /, **given: Any) -> list[TickAlarm]: ...
    @overload
    def __call__(self, name: Literal["tick/alibis"], extra: _Extra = ..., /, **given: Any) -> list[TickAlibis]: ...
    @overload
    def __call__(self, name: Literal["tick/alibis_by_the_hour"], extra: _Extra = ..., /, **given: Any) -> list[TickAlibisByTheHour]: ...
    @overload
    def __call__(self, name: Literal["tick/approach"], extra: _Extra = ..., /, **given: Any) -> list[TickApproach]: ...
    @overload
    def __call__(self, name: Literal["tick/begin"], extra: _Extra = ..., /, **given: Any) -> list[TickBegin]: ...
    @overload
    def __call__(self, name: Literal["tick/breakpoints"], extra: _Extra = ..., /, **given: Any) -> list[TickBreakpoints]: ...
    @overload
    def __call__(self, name: Literal["tick/calm"], extra: _Extra = ..., /, **given: Any) -> list[TickCalm]: ...
    @overload
    def __call__(self, name: Literal["tick/circumstances"], extra: _Extra = ..., /, **given: Any) -> list[TickCircumstances]: ...
    @overload
    def __call__(self, name: Literal["tick/clashes"], extra: _Extra = ..., /, **given: Any) -> list[TickClashes]: ...
    @overload
    def __call__(self, name: Literal["tick/concerns"], extra: _Extra = ..., /, **given: Any) -> list[TickConcerns]: ...
    @overload
    def __call__(self, name: Literal["tick/contradict"], extra: _Extra = ..., /, **given: Any) -> list[TickContradict]: ...
    @overload
    def __call__(self, name: Literal["tick/deeds_held"], extra: _Extra = ..., /, **given: Any) -> list[TickDeedsHeld]: ...
    @overload
    def __call__(self, name: Literal["tick/deny"], extra: _Extra = ..., /, **given: Any) -> list[TickDeny]: ...
    @overload
    def __call__(self, name: Literal["tick/discover"], extra: _Extra = ..., /, **given: Any) -> list[TickDiscover]: ...
    @overload
    def __call__(self, name: Literal["tick/due"], extra: _Extra = ..., /, **given: Any) -> list[TickDue]: ...
    @overload
    def __call__(self, name: Literal["tick/encounter"], extra: _Extra = ..., /, **given: Any) -> list[TickEncounter]: ...
    @overload
    def __call__(self, name: Literal["tick/end_errands"], extra: _Extra = ..., /, **given: Any) -> list[TickEndErrands]: ...
    @overload
    def __call__(self, name: Literal["tick/errands"], extra: _Extra = ..., /, **given: Any) -> list[TickErrands]: ...
    @overload
    def __call__(self, name: Literal["tick/feel"], extra: _Extra = ..., /, **given: Any) -> list[TickFeel]: ...
    @overload
    def __call__(self, name: Literal["tick/gossip"], extra: _Extra = ..., /, **given: Any) -> list[TickGossip]: ...
    @overload
    def __call__(self, name: Literal["tick/happen"], extra: _Extra = ..., /, **given: Any) -> list[TickHappen]: ...
    @overload
    def __call__(self, name: Literal["tick/horizon"], extra: _Extra = ..., /, **given: Any) -> list[TickHorizon]: ...
    @overload
    def __call__(self, name: Literal["tick/hurry"], extra: _Extra = ..., /, **given: Any) -> list[TickHurry]: ...
    @overload
    def __call__(self, name: Literal["tick/infer"], extra: _Extra = ..., /, **given: Any) -> list[TickInfer]: ...
    @overload
    def __call__(self, name: Literal["tick/invent"], extra: _Extra = ..., /, **given: Any) -> list[TickInvent]: ...
    @overload
    def __call__(self, name: Literal["tick/judge"], extra: _Extra = ..., /, **given: Any) -> list[TickJudge]: ...
    @overload
    def __call__(self, name: Literal["tick/look"], extra: _Extra = ..., /, **given: Any) -> list[TickLook]: ...
    @overload
    def __call__(self, name: Literal["tick/meet"], extra: _Extra = ..., /, **given: Any) -> list[TickMeet]: ...
    @overload
    def __call__(self, name: Literal["tick/meet_again"], extra: _Extra = ..., /, **given: Any) -> list[TickMeetAgain]: ...
    @overload
    def __call__(self, name: Literal["tick/mind"], extra: _Extra = ..., /, **given: Any) -> list[TickMind]: ...
    @overload
    def __call__(self, name: Literal["tick/move"], extra: _Extra = ..., /, **given: Any) -> list[TickMove]: ...
    @overload
    def __call__(self, name: Literal["tick/nearness"], extra: _Extra = ..., /, **given: Any) -> list[TickNearness]: ...
    @overload
    def __call__(self, name: Literal["tick/oblige"], extra: _Extra = ..., /, **given: Any) -> list[TickOblige]: ...
    @overload
    def __call__(self, name: Literal["tick/outlive"], extra: _Extra = ..., /, **given: Any) -> list[TickOutlive]: ...
    @overload
    def __call__(self, name: Literal["tick/parties"], extra: _Extra = ..., /, **given: Any) -> list[TickParties]: ...
    @overload
    def __call__(self, name: Literal["tick/pass_on"], extra: _Extra = ..., /, **given: Any) -> list[TickPassOn]: ...
    @overload
    def __call__(self, name: Literal["tick/players"], extra: _Extra = ..., /, **given: Any) -> list[TickPlayers]: ...
    @overload
    def __call__(self, name: Literal["tick/progress"], extra: _Extra = ..., /, **given: Any) -> list[TickProgress]: ...
    @overload
    def __call__(self, name: Literal["tick/pursue"], extra: _Extra = ..., /, **given: Any) -> list[TickPursue]: ...
    @overload
    def __call__(self, name: Literal["tick/reached"], extra: _Extra = ..., /, **given: Any) -> list[TickReached]: ...
    @overload
    def __call__(self, name: Literal["tick/react"], extra: _Extra = ..., /, **given: Any) -> list[TickReact]: ...
    @overload
    def __call__(self, name: Literal["tick/recollect"], extra: _Extra = ..., /, **given: Any) -> list[TickRecollect]: ...
    @overload
    def __call__(self, name: Literal["tick/recorded"], extra: _Extra = ..., /, **given: Any) -> list[TickRecorded]: ...
    @overload
    def __call__(self, name: Literal["tick/records"], extra: _Extra = ..., /, **given: Any) -> list[TickRecords]: ...
    @overload
    def __call__(self, name: Literal["tick/refute"], extra: _Extra = ..., /, **given: Any) -> list[TickRefute]: ...
    @overload
    def __call__(self, name: Literal["tick/resent"], extra: _Extra = ..., /, **given: Any) -> list[TickResent]: ...
    @overload
    def __call__(self, name: Literal["tick/retier"], extra: _Extra = ..., /, **given: Any) -> list[TickRetier]: ...
    @overload
    def __call__(self, name: Literal["tick/scene"], extra: _Extra = ..., /, **given: Any) -> list[TickScene]: ...
    @overload
    def __call__(self, name: Literal["tick/schemes"], extra: _Extra = ..., /, **given: Any) -> list[TickSchemes]: ...
    @overload
    def __call__(self, name: Literal["tick/secrets"], extra: _Extra = ..., /, **given: Any) -> list[TickSecrets]: ...
    @overload
    def __call__(self, name: Literal["tick/sense"], extra: _Extra = ..., /, **given: Any) -> list[TickSense]: ...
    @overload
    def __call__(self, name: Literal["tick/set_out"], extra: _Extra = ..., /, **given: Any) -> list[TickSetOut]: ...
    @overload
    def __call__(self, name: Literal["tick/sleep"], extra: _Extra = ..., /, **given: Any) -> list[TickSleep]: ...
    @overload
    def __call__(self, name: Literal["tick/sleepers"], extra: _Extra = ..., /, **given: Any) -> list[TickSleepers]: ...
    @overload
    def __call__(self, name: Literal["tick/speak"], extra: _Extra = ..., /, **given: Any) -> list[TickSpeak]: ...
    @overload
    def __call__(self, name: Literal["tick/things"], extra: _Extra = ..., /, **given: Any) -> list[TickThings]: ...
    @overload
    def __call__(self, name: Literal["tick/vouch"], extra: _Extra = ..., /, **given: Any) -> list[TickVouch]: ...
    @overload
    def __call__(self, name: Literal["tick/wish"], extra: _Extra = ..., /, **given: Any) -> list[TickWish]: ...
    @overload
    def __call__(self, name: Literal["tick/witness"], extra: _Extra = ..., /, **given: Any) -> list[TickWitness]: ...
    @overload
    def __call__(self, name: Literal["tick/write"], extra: _Extra = ..., /, **given: Any) -> list[TickWrite]: ...
    @overload
    def __call__(self, name: Literal["verify/beliefs_match_their_history"], extra: _Extra = ..., /, **given: Any) -> list[VerifyBeliefsMatchTheirHistory]: ...
    @overload
    def __call__(self, name: Literal["verify/beliefs_reach_their_event"], extra: _Extra = ..., /, **given: Any) -> list[VerifyBeliefsReachTheirEvent]: ...
    @overload
    def __call__(self, name: Literal["verify/consequences_have_causes"], extra: _Extra = ..., /, **given: Any) -> list[VerifyConsequencesHaveCauses]: ...
    @overload
    def __call__(self, name: Literal["verify/contradictions_keep_both_sides"], extra: _Extra = ..., /, **given: Any) -> list[VerifyContradictionsKeepBothSides]: ...
    @overload
    def __call__(self, name: Literal["verify/events_have_one_claim"], extra: _Extra = ..., /, **given: Any) -> list[VerifyEventsHaveOneClaim]: ...
    @overload
    def __call__(self, name: Literal["verify/hearsay_is_capped"], extra: _Extra = ..., /, **given: Any) -> list[VerifyHearsayIsCapped]: ...
    @overload
    def __call__(self, name: Literal["verify/people_are_in_one_place"], extra: _Extra = ..., /, **given: Any) -> list[VerifyPeopleAreInOnePlace]: ...
    @overload
    def __call__(self, name: Literal["verify/tellers_knew_first"], extra: _Extra = ..., /, **given: Any) -> list[VerifyTellersKnewFirst]: ...
    @overload
    def __call__(self, name: Literal["verify/variants_change_one_slot"], extra: _Extra = ..., /, **given: Any) -> list[VerifyVariantsChangeOneSlot]: ...
    @overload
    def __call__(self, name: Literal["verify/witnesses_witnessed"], extra: _Extra = ..., /, **given: Any) -> list[VerifyWitnessesWitnessed]: ...
    @overload
    def __call__(self, name: Literal["worlds/clock"], extra: _Extra = ..., /, **given: Any) -> list[WorldsClock]: ...
    @overload
    def __call__(self, name: Literal["worlds/contents"], extra: _Extra = ..., /, **given: Any) -> list[WorldsContents]: ...
    @overload
    def __call__(self, name: Literal["worlds/create"], extra: _Extra = ..., /, **given: Any) -> list[WorldsCreate]: ...
    @overload
    def __call__(self, name: Literal["worlds/cursors"], extra: _Extra = ..., /, **given: Any) -> list[WorldsCursors]: ...
    @overload
    def __call__(self, name: Literal["worlds/erase_edges"], extra: _Extra = ..., /, **given: Any) -> list[WorldsEraseEdges]: ...
    @overload
    def __call__(self, name: Literal["worlds/erase_world"], extra: _Extra = ..., /, **given: Any) -> list[WorldsEraseWorld]: ...
    @overload
    def __call__(self, name: Literal["worlds/hold"], extra: _Extra = ..., /, **given: Any) -> list[WorldsHold]: ...
    @overload
    def __call__(self, name: Literal["worlds/hold_draft"], extra: _Extra = ..., /, **given: Any) -> list[WorldsHoldDraft]: ...
    @overload
    def __call__(self, name: Literal["worlds/hold_unlisted"], extra: _Extra = ..., /, **given: Any) -> list[WorldsHoldUnlisted]: ...
    @overload
    def __call__(self, name: Literal["worlds/list"], extra: _Extra = ..., /, **given: Any) -> list[WorldsList]: ...
    @overload
    def __call__(self, name: Literal["worlds/open"], extra: _Extra = ..., /, **given: Any) -> list[WorldsOpen]: ...
    @overload
    def __call__(self, name: Literal["worlds/owned"], extra: _Extra = ..., /, **given: Any) -> list[WorldsOwned]: ...
    @overload
    def __call__(self, name: Literal["worlds/publish"], extra: _Extra = ..., /, **given: Any) -> list[WorldsPublish]: ...
    @overload
    def __call__(self, name: Literal["worlds/receipts"], extra: _Extra = ..., /, **given: Any) -> list[WorldsReceipts]: ...
    @overload
    def __call__(self, name: Literal["worlds/remains"], extra: _Extra = ..., /, **given: Any) -> list[WorldsRemains]: ...
    @overload
    def __call__(self, name: Literal["worlds/revision"], extra: _Extra = ..., /, **given: Any) -> list[WorldsRevision]: ...
    @overload
    def __call__(self, name: Literal["worlds/step_key"], extra: _Extra = ..., /, **given: Any) -> list[WorldsStepKey]: ...
    @overload
    def __call__(self, name: Literal["worlds/unlisted"], extra: _Extra = ..., /, **given: Any) -> list[WorldsUnlisted]: ...
    @overload
    def __call__(self, name: Literal["worlds/upgrade"], extra: _Extra = ..., /, **given: Any) -> list[WorldsUpgrade]: ...
    @overload
    def __call__(self, name: Literal["actions/amend",
        "actions/amend_world",
        "actions/examine",
        "actions/set_bond",
        "load/edges",
        "load/facts",
        "load/game_moves",
        "migrations/stamps",
        "migrations/to_2",
        "rewind/mark",
        "rewind/undo",
        "saves/make_edges",
        "server/touch",
        "tick/branch",
        "tick/chain",
        "tick/cut_short",
        "tick/explain",
        "tick/finish",
        "tick/handle",
        "tick/rearm",
        "worlds/abandon",
        "worlds/erase_nodes",
        "worlds/orphan",
        "worlds/unlist"], extra: _Extra = ..., /, **given: Any) -> list[object]: ...
