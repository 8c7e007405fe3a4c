"""The results of a story as JUnit XML."""

import re
from xml.etree import ElementTree

from kgsim.records import StoryTest

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def junit(found: StoryTest) -> bytes:
    failures = sum(not verdict.passed for verdict in found.expectations)
    counts = {"tests": str(len(found.expectations)), "failures": str(failures)}
    root = ElementTree.Element("testsuites", counts)
    suite = ElementTree.SubElement(root, "testsuite", counts, name=_clean(found.story))
    for verdict in found.expectations:
        case = ElementTree.SubElement(
            suite, "testcase", classname=_clean(found.story), name=_clean(verdict.text)
        )
        if not verdict.passed:
            message = f"It held in {verdict.share:.0%} of {found.seeds} seeds."
            hops = (
                f"{link.told_by or link.source} -> {link.holder}: {link.text}"
                for link in verdict.chain
            )
            lines = [f"Failing seeds: {verdict.failing_seeds}", verdict.reason or "", *hops]
            ElementTree.SubElement(case, "failure", message=message).text = _clean("\n".join(lines))
    ElementTree.indent(root)
    return bytes(ElementTree.tostring(root, encoding="utf-8", xml_declaration=True))


def _clean(text: str) -> str:
    return _NOT_XML.sub("?", text)
