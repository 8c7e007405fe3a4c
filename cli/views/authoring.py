"""What a writer is told about their files."""

from pathlib import Path

from kgsim import Findings

from ..terminal import command, count, say, show_problems


def started(folder: Path, files: list[Path]) -> None:
    say("Wrote ", (str(files[0]), "bold"), ", and a schema beside it for your editor. Next:")
    say("  ", command("check", str(folder)))
    say("  ", command("init", str(folder)))
    say("  ", command("step", "--for", "2d", "--log"))


def findings(found: Findings, source: str) -> None:
    show_problems(found.errors, "error", stderr=False)
    show_problems(found.warnings, "warning", stderr=False)
    counts = [
        count(len(problems), noun)
        for problems, noun in ((found.errors, "error"), (found.warnings, "warning"))
        if problems
    ]
    tried = f", over {count(found.seeds, 'seed')}" if found.seeds > 1 else ""
    say(f"{source}: {' and '.join(counts) or 'no problems'}{tried}.")
