"""The results of a story as JUnit XML."""

from xml.etree import ElementTree

from kgsim.core.visible import visible
from kgsim.records import StoryTest


def junit(found: StoryTest) -> bytes:
    failures = sum(not verdict.passed for verdict in found.expectations)
    counts = {"tests": str(len(found.expectations)), "failures": str(failures)}
    root = ElementTree.Element("testsuites", counts)
    suite = ElementTree.SubElement(root, "testsuite", counts, name=visible(found.story))
    for verdict in found.expectations:
        case = ElementTree.SubElement(
            suite, "testcase", classname=visible(found.story), name=visible(verdict.text)
        )
        if not verdict.passed:
            message = f"It held in {verdict.share:.0%} of {found.seeds} seeds."
            hops = (
                f"{link.told_by or link.source} -> {link.holder}: {link.text}"
                for link in verdict.chain
            )
            lines = [f"Failing seeds: {verdict.failing_seeds}", verdict.reason or "", *hops]
            failure = ElementTree.SubElement(case, "failure", message=message)
            failure.text = "\n".join(map(visible, lines))
    ElementTree.indent(root)
    return bytes(ElementTree.tostring(root, encoding="utf-8", xml_declaration=True))
