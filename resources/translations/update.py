"""Brings a catalogue up to date with the sources, the knowledge tables and the program's help.

Usage: update.py LUPDATE PROGRAM CATALOGUE [--check]. With --check it writes nothing, and fails unless every text has a
translation with the same places.
"""

import csv
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]
SOURCE_FOLDERS = ["app", "core", "importers", "widgets"]
KNOWLEDGE_COLUMNS = ["meaning", "part", "step"]

# A text, and the comment that tells it from an equal one with another meaning.
Key = tuple[str, str]


def messages_in(catalogue: Path) -> Iterator[tuple[Key, ElementTree.Element]]:
    for message in ElementTree.parse(catalogue).iter("message"):
        yield (message.findtext("source", ""), message.findtext("comment", "")), message


def copy_sources(target: Path) -> None:
    """lupdate silently skips the texts in a namespace that is written `a::inline b`, so the copies lack that word."""
    for folder in SOURCE_FOLDERS:
        for source in [*(ROOT / folder).rglob("*.cpp"), *(ROOT / folder).rglob("*.h")]:
            copy = target / source.relative_to(ROOT)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(source.read_bytes().replace(b"::inline ", b"::"))


def texts_in_sources(lupdate: str) -> Iterator[Key]:
    with tempfile.TemporaryDirectory() as folder:
        copy_sources(Path(folder))
        found = Path(folder, "found.ts")
        subprocess.run([lupdate, "-silent", "-I", ".", "-tr-function-alias", "tr+=msg,tr+=msgid", *SOURCE_FOLDERS,
                        "-ts", found], cwd=folder, check=True, capture_output=True)
        yield from (key for key, _ in messages_in(found))


def texts_in_knowledge() -> Iterator[Key]:
    for table in (ROOT / "resources/knowledge").glob("*.tsv"):
        for row in csv.DictReader(table.read_text("utf-8").splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE):
            yield from ((row.get(column) or "", "") for column in KNOWLEDGE_COLUMNS)


def texts_in_help(program: str) -> Iterator[Key]:
    printed = subprocess.check_output([program, "__help-texts"], encoding="utf-8")
    return ((text, "") for text in printed.split("\0"))


def write_catalogue(path: Path, translations: dict[Key, str]) -> None:
    root = ElementTree.Element("TS", version="2.1", language=path.stem.split("_", 1)[1], sourcelanguage="en")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = "faultline"
    for (source, comment), translation in sorted(translations.items()):
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = source
        if comment:
            ElementTree.SubElement(message, "comment").text = comment
        ElementTree.SubElement(message, "translation", {} if translation else {"type": "unfinished"}).text = translation

    ElementTree.indent(root, "    ")
    head = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
    path.write_text(head + ElementTree.tostring(root, "unicode") + "\n", "utf-8")


def places_in(text: str) -> set[str]:
    return set(re.findall(r"%[1-9]", text))


def main(lupdate: str, program: str, catalogue: str, *options: str) -> int:
    known = {key: message.findtext("translation", "") for key, message in messages_in(Path(catalogue))}
    texts = {*texts_in_sources(lupdate), *texts_in_knowledge(), *texts_in_help(program)} - {("", "")}
    wanted = {key: known.get(key, "") for key in texts}
    problems = [f"not translated: {key[0]!r}" for key, text in wanted.items() if not text]
    problems += [f"other places: {key[0]!r}" for key, text in wanted.items()
                 if text and places_in(text) != places_in(key[0])]

    if "--check" in options:
        problems += [f"no longer used: {key[0]!r}" for key in known.keys() - texts]
    else:
        write_catalogue(Path(catalogue), wanted)
    print(*sorted(problems), f"{len(texts)} texts, {len(problems)} to mend", sep="\n")
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
