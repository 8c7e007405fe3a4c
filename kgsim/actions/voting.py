"""A jury closes a case. Each of its members goes by their own version, wherever they are."""

from collections import Counter

from kgsim.actions import verdicts
from kgsim.actions.act import Act, handle
from kgsim.authoring.models.cases import ACCUSED, ACCUSER, Case
from kgsim.authoring.models.commands import Vote
from kgsim.authoring.models.conditions import Quorum
from kgsim.authoring.models.mentions import changed
from kgsim.core.errors import InputError
from kgsim.core.matching import match
from kgsim.fetching.conditions import Trial, answers
from kgsim.rules import cases
from kgsim.tick.effects import due


@handle.register
def vote(command: Vote, act: Act) -> None:
    society = act.definition.society
    id = match(command.id, {id: id for id in sorted(society.cases)}, "case")
    if not (jury := (case := society.cases[id]).vote):
        raise InputError(f"The case '{id}' has no jury.", "Give it a 'vote'.")
    if verdicts.is_closed(act, id):
        raise InputError(f"The case '{id}' is closed already.")
    act.record(changed(command, id=id), f"Had the jury vote on {id}")
    rows = act.run("actions/whereabouts", people=society.people(jury.by))
    jurors = sorted(
        r["id"] for r in rows if r["died_at"] is None and act.abilities[r["id"]].present
    )
    votes = _votes(act, case, jurors)
    quorum = Quorum.model_construct(share=jury.share, count=jury.count, most=True)
    # A stranger's name and their looks are one person in the dock.
    counts = Counter(map(act.abilities.whose, votes.values()))
    chosen = next(iter(quorum.carried(counts, len(jurors))), None)
    accused, verdict, text = None, "hung", "The jury named nobody"
    if chosen:
        faces = act.abilities.faces(chosen)
        voters = {juror: named for juror, named in votes.items() if named in faces}
        accused = next(face for face in faces if face in voters.values())
        verdict = _verdict(act, case, accused, voters)
        text = f"The jury named {act.names[accused]}, with {len(voters)} of {len(jurors)} votes"
        names = {ACCUSED: accused, ACCUSER: min(voters)}
        act.state.pending.effects += due(case.then, f"the case '{id}'", names, None)
    entry = verdicts.record(act, id, text, verdict, accused, by=None, closes=True)
    act.batch.log(act.world.scope, entry)


def _votes(act: Act, case: Case, jurors: list[str]) -> dict[str, str]:
    """Nobody votes against themselves."""
    trials = [Trial(act.world.scope, cases.has_a_name(case), {ACCUSER: id}) for id in jurors]
    named = {
        juror: act.abilities.behind(answer.names[ACCUSED], juror)
        for juror, answer in zip(jurors, answers(act.batch, trials), strict=True)
        if answer.holds
    }
    return {juror: id for juror, id in named.items() if id not in act.abilities.faces(juror)}


def _verdict(act: Act, case: Case, accused: str, voters: dict[str, str]) -> str:
    """It is proved if the proof holds for any of those who voted so."""
    if not verdicts.is_guilty(act, case, accused):
        return "wrong"
    proof, scope = cases.proof(case), act.world.scope
    trials = [Trial(scope, proof, {ACCUSED: named, ACCUSER: id}) for id, named in voters.items()]
    return "proved" if any(answer.holds for answer in answers(act.batch, trials)) else "unproved"
