"""A check's results as JUnit XML: a suite for each program, and a test for each game."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from knightgen.checking.results import Result
from knightgen.referee.rules import Verdict
from knightgen.report.text import harmless, toolchain_text


def as_junit(results: list[Result]) -> bytes:
    root = Element("testsuites", name="knightgen")
    for result in results:
        _add_suite(root, result)
    indent(root)
    document: bytes = tostring(root, encoding="utf-8", xml_declaration=True)
    return document + b"\n"


def _add_suite(root: Element, result: Result) -> None:
    title, build = harmless(result.submission.title), result.build
    suite = SubElement(root, "testsuite", name=title)
    properties = SubElement(suite, "properties")
    for name, value in (
        ("version", toolchain_text(build.version, build.pinned)),
        ("site_version", result.submission.language.manifest.site),
    ):
        SubElement(properties, "property", name=name, value=value)

    def add_test(name: str, seconds: float, verdict: Verdict, message: str) -> None:
        test = SubElement(suite, "testcase", classname=title, name=name, time=f"{seconds:.3f}")
        if verdict != "won":
            tag = "skipped" if verdict == "skipped" else "failure"
            SubElement(test, tag, message=verdict).text = harmless(message)

    add_test("build", build.seconds, build.verdict, build.message)
    for game in result.games:
        message = "\n".join([game.message, *result.diagnosis(game).sentences])
        add_test(game.case.label, sum(game.seconds), game.verdict, message)
    for attribute, path in (
        ("tests", "testcase"),
        ("failures", "*/failure"),
        ("skipped", "*/skipped"),
    ):
        suite.set(attribute, str(len(suite.findall(path))))
