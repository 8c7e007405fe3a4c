"""The phases of a tick. Each takes all the worlds at once, and is skipped when it has no work."""

from collections.abc import Sequence

from kgsim.core.clock import NEVER
from kgsim.core.rows import Row
from kgsim.tick.judging import Judging
from kgsim.tick.learning import in_worlds
from kgsim.tick.state import TickState


class Phases(Judging):
    def tick(self, courses: list[TickState]) -> None:
        self.unfold(courses)
        self.follow_players(courses)
        self.trigger(courses)
        talking = [course for course in courses if course.may_talk]
        conversations = self.meet(talking)
        self.gossip(talking, conversations)
        self.disclose(courses, talking, conversations)
        self.look([(course, course.now - course.world.tick_length) for course in courses])
        self.settle(courses)
        self.act(courses)
        self.settle(courses)

    def take_stock(self, course: TickState, since: int) -> None:
        """What follows at once from a player's action, or from the start."""
        if course.has_moves:
            self.follow_players([course])
        self.look([(course, since)])
        self.settle([course])
        self.finish([course])

    def settle(self, courses: list[TickState]) -> None:
        """Let all that people have just learned take effect."""
        self.digest(courses)
        if stirred := [course for course in courses if course.stirs]:
            from kgsim.tick.agency import take_stances  # slow to import, and needs a player

            take_stances(self, stirred)

    def digest(self, courses: list[TickState]) -> None:
        # Taking an office is itself news to those who see it.
        while any(course.noticed or course.swayed for course in courses):
            self.contradict(courses)
            self.judge(courses)

    def follow_players(self, courses: list[TickState]) -> None:
        if courses := [course for course in courses if "nearness" in course.world.features]:
            from kgsim.tick.tiers import follow_players  # slow to import

            follow_players(self, courses)

    def trigger(self, courses: list[TickState]) -> None:
        if waiting := [course for course in courses if course.due_triggers()]:
            from kgsim.tick.triggers import fire  # slow to import

            fire(self, waiting)

    def act(self, courses: list[TickState]) -> None:
        waking = [c.next_act is not None and c.next_act <= c.now for c in courses]
        positions = [number for number, wakes in enumerate(waking) if wakes]
        rows = self.run("tick/due", [courses[number] for number in positions]) if positions else []
        due = [row | {"world": positions[row["world"]]} for row in rows]
        for row in due:
            courses[row["world"]].next_act = row["next_act"]
        if any(row["people"] for row in due) or any(course.has_senses for course in courses):
            from kgsim.tick.behaving import behave  # slow to import

            behave(self, courses, due)
            self.look([(course, course.now - 1) for course in courses if course.has_moves])

    def unfold(self, courses: list[TickState]) -> None:
        """Move and happen in the order of the clock, so that an event finds the right people."""
        while True:
            moving = [(c, until) for c in courses if (until := c.due_move()) is not None]
            self.move(moving)
            due = [(course, plans) for course in courses if (plans := course.take_due_plans())]
            if not due:
                return
            self.happen(due)

    def move(self, moving: list[tuple[TickState, int]]) -> None:
        if moving:
            worlds = [
                {"scope": course.world.scope, "now": until, "has_locks": bool(course.alarms)}
                for course, until in moving
            ]
            rows = self.transaction.run("tick/move", worlds=worlds)
            next_moves = {row["scope"]: row["next_move"] for row in rows}
            for course, _ in moving:
                course.next_move, course.has_moves = next_moves[course.world.scope], True

    def meet(self, courses: list[TickState]) -> list[Row]:
        conversations: list[Row] = []
        for has_contacts, find in ((False, self._pair_up), (True, self._look_up)):
            places = [n for n, c in enumerate(courses) if c.has_contacts == has_contacts]
            found = find([courses[place] for place in places]) if places else []
            conversations += [talk | {"world": places[talk["world"]]} for talk in found]
        return conversations

    def _pair_up(self, courses: list[TickState]) -> list[Row]:
        conversations: list[Row] = self.run("tick/meet", courses)[0]["conversations"]
        return conversations

    def _look_up(self, courses: list[TickState]) -> list[Row]:
        rows = self.run("tick/recorded", courses)
        for course, row in zip(courses, rows, strict=True):
            course.next_meeting = row["next_meeting"]
        return [talk for row in rows for talk in row["conversations"]]

    def gossip(self, courses: list[TickState], conversations: list[Row]) -> None:
        if conversations:
            most = max(course.world.rules["max_items"] for course in courses)
            given = {"conversations": conversations, "most_items": most}
            acquaints = any(c.world.rules["meetings_to_tie"] < NEVER for c in courses)
            self.tell("tick/gossip", courses, **given, acquaints=acquaints)
            self.acquaint(courses)

    def disclose(
        self, courses: list[TickState], talking: list[TickState], talks: list[Row]
    ) -> None:
        if courses := [course for course in courses if course.may_disclose]:
            from kgsim.tick.speaking import disclose  # slow to import, and needs a player

            busy: dict[int, list[str]] = {course.world.scope: [] for course in (*courses, *talking)}
            for talk in talks:
                busy[talking[talk["world"]].world.scope] += [talk["one"], talk["other"]]
            disclose(self, courses, busy)

    def look(self, looking: Sequence[tuple[TickState, int]]) -> None:
        """Each course comes with the time at which its people last looked about."""
        looking = [(course, since) for course, since in looking if course.has_sights]
        worlds = [
            {"scope": c.world.scope, "now": c.now, "since": since, "visitors": c.world.players}
            for c, since in looking
        ]
        courses = [course for course, _ in looking]
        if rows := worlds and self.transaction.run("tick/look", worlds=worlds):
            from kgsim.tick.sights import take_in  # slow to import

            take_in(self, courses, rows)
        for course in courses:
            course.has_moves = False

    def contradict(self, courses: list[TickState]) -> None:
        courses = [course for course in courses if course.noticed]
        if not courses:
            return
        evidence = in_worlds(course.noticed for course in courses)
        by_scope = {course.world.scope: course for course in courses}
        for row in self.stir("tick/contradict", courses, evidence=evidence):
            course = by_scope[row["scope"]]
            course.tally.contradictions += 1
            if self.report:
                entry = {"at": course.now, "kind": "contradiction", "found": row["contradiction"]}
                course.tally.entries.append(entry)
        for course in courses:
            course.noticed = []

    def finish(self, courses: list[TickState]) -> None:
        worlds = [
            {"scope": c.world.scope, "news_until": c.news_until, "watch_until": c.watch_until}
            for c in courses
            if c.has_more_to_come
        ]
        if worlds:
            self.transaction.run("tick/finish", worlds=worlds)
