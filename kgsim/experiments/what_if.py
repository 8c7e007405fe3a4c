"""Run a story with and without a change, on the same seeds."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from statistics import fmean

from kgsim.authoring.models.expectations import ABOUT_BELIEF
from kgsim.authoring.story_loading import LoadedStory
from kgsim.core.clock import HOUR
from kgsim.core.errors import Argument, InputError, one_of
from kgsim.core.matching import match
from kgsim.core.progress import Progress
from kgsim.core.rows import Row
from kgsim.experiments import expectations, statistics, sweeps
from kgsim.experiments.interventions import Intervention
from kgsim.experiments.runner import Runner, named
from kgsim.experiments.sweeps import Run
from kgsim.graph.store import Store
from kgsim.questions.counts import Held, counts
from kgsim.records import Comparison, Skipped, WhatIf

_CONSEQUENCES = {
    "contradictions": "NOTICED", "grudges": "RESENTS", "breakpoint shifts": "TOOK",
    "chains": "BEGAN", "actions": "PURSUED",
}  # fmt: skip
_MEASURES = ("reach", "hours to hear", "versions", "mistaken", *_CONSEQUENCES)
_ARMS = ("Without the change", "With the change")
Sample = dict[str | int, float]
"""Measures by name, and expectations by position."""


def what_if(
    runner: Runner,
    loaded_story: LoadedStory,
    change: Intervention,
    claim: str | None,
    seeds: int | None,
    progress: Progress,
) -> WhatIf:
    if not (changes := list(change.words())):
        raise InputError("Give a change:", *one_of("silence", "remove", "tell", "ties", "rules"))
    arms, claim = (loaded_story, change.applied_to(loaded_story)), _claim(loaded_story, claim)
    content, chosen = loaded_story.loaded_content.content, sweeps.seeds_of(loaded_story, seeds)
    samples: list[list[Sample]] = [[], []]
    skipped: list[Skipped] = []
    for arm, which, arm_samples in zip(arms, _ARMS, samples, strict=True):
        task = partial(_played, arm, claim)
        for sampled, passed_over in runner.map(task, chosen, content, named(which, progress)):
            arm_samples += sampled
            skipped += passed_over
    names, pairs = content.names, list(zip(*samples, strict=True))
    sentences = {
        n: expectations.sentence(e, names) for n, e in enumerate(loaded_story.story.expect)
    }
    return WhatIf(
        story=loaded_story.name,
        claim=claim,
        changes=changes,
        seeds=len(pairs),
        measures=[found for name in _MEASURES for found in _compared(name, name, pairs)],
        expectations=[
            found for n, text in sentences.items() for found in _compared(n, text, pairs)
        ],
        skipped=sweeps.in_order(skipped),
    )


def _claim(loaded_story: LoadedStory, typed: str | None) -> str:
    story, content = loaded_story.story, loaded_story.loaded_content.content
    ids = [event.id for _, event in content.all_events()] + [*content.whereabouts]
    ids += [id for _, id, _ in content.all_facts()]
    ids += [id for id, _, _ in story.named_events()]
    usual = (story.follow, *(e.what for e in story.expect if e.verb in ABOUT_BELIEF))
    if typed := typed or next((id for id in usual if id in ids), None):
        return match(typed, {id: id for id in ids}, "claim")
    raise InputError("Say which claim to follow,", "with ", Argument("claim"), ".")


def _played(
    loaded_story: LoadedStory, claim: str, store: Store, seeds: Sequence[int], progress: Progress
) -> tuple[list[Sample], list[Skipped]]:
    skipped: list[Skipped] = []
    with sweeps.played(store, loaded_story, seeds, skipped, progress) as runs:
        return _sampled(loaded_story, runs, claim), skipped


def _sampled(loaded_story: LoadedStory, runs: list[Run], claim: str) -> list[Sample]:
    story, first = loaded_story.story, runs[0].world
    asks = [
        {
            "scope": run.world.scope,
            "people": run.everyone(),
            "records": [[id] for id in run.everyone()],
        }
        for run in runs
    ]
    ask, holders = first.store.ask, defaultdict(list)
    for row in ask("queries/holdings", asks=asks, claim=claim, at=story.until, rules=first.rules):
        holders[row["scope"]].append(row["state"] | row)
    records = {
        row["scope"]: [record for _, some in row["records"] for record in some]
        for row in ask("tick/records", asks=asks)
    }
    rows = ask("queries/happened", scopes=list(records), event=claim)
    began = defaultdict(int, {row["scope"]: max(row["at"], first.start) for row in rows})
    return [
        _measured(holders[run.world.scope], records[run.world.scope], began[run.world.scope])
        | {number: answer.holds for number, answer in run.answers.items()}
        for run in runs
    ]


def _measured(holders: list[Row], records: list[Row], began: int) -> Sample:
    made = Counter(
        r["type"] for r in records if r["is_logged"] or r["type"] in ("NOTICED", "PURSUED")
    )
    sample: Sample = {name: made[type] for name, type in _CONSEQUENCES.items()}
    sample |= {"reach": 0, "versions": 0, "mistaken": 0}
    if holders:
        held = Held(tuple(holder["values"]) for holder in holders)
        reach, versions, mistaken = counts(held, holders[0]["truth"], holders[0]["untrue"])
        sample |= {"reach": reach, "versions": versions, "mistaken": mistaken}
        sample["hours to hear"] = fmean(holder["since"] - began for holder in holders) / HOUR
    return sample


def _compared(key: str | int, name: str, samples: list[tuple[Sample, ...]]) -> Iterator[Comparison]:
    if pairs := [(one[key], other[key]) for one, other in samples if key in one and key in other]:
        without, with_change = (round(fmean(arm), 4) for arm in zip(*pairs, strict=True))
        differences = [after - before for before, after in pairs]
        interval = statistics.around_mean(differences, step=(is_a_share := isinstance(key, int)))
        if interval and is_a_share:
            interval = [max(interval[0], -1.0), min(interval[1], 1.0)]
        yield Comparison(
            name, without, with_change, round(fmean(differences), 4), interval, len(pairs)
        )
