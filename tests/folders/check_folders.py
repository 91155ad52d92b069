"""Checks the rules between folders that the compiler cannot: no circles, and system calls in one place only."""

import graphlib
import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PRODUCT = ["app", "core", "importers", "widgets"]
MAY_CALL_SYSTEM = ["core/base/platform/", "core/hosts/recording/collector/"]
SYSTEM_HEADER = re.compile(r"#include <((?:sys|arpa|netinet|linux)/\w+\.h|csignal|"
                           r"(?:unistd|fcntl|dlfcn|signal|poll|termios|pwd|glob|malloc|netdb|spawn|windows)\.h)>")


def main() -> int:
    problems = []
    uses: dict[str, set[str]] = {}
    for top in PRODUCT:
        for path in sorted([*(ROOT / top).rglob("*.h"), *(ROOT / top).rglob("*.cpp")]):
            name = path.relative_to(ROOT)
            text = path.read_text("utf-8")
            folders = set(re.findall(r'#include "([^"]+)/[^"/]+"', text))
            uses.setdefault(name.parent.as_posix(), set()).update(folders - {name.parent.as_posix()})
            if not name.as_posix().startswith(tuple(MAY_CALL_SYSTEM)):
                problems += [f"{name}: <{header}> belongs in {MAY_CALL_SYSTEM[0]}"
                             for header in SYSTEM_HEADER.findall(text)]

    try:
        graphlib.TopologicalSorter(uses).prepare()
    except graphlib.CycleError as circle:
        problems.append("These folders include each other in a circle: " + " <- ".join(circle.args[1]))

    print(*problems, f"{len(uses)} folders, {len(problems)} to mend", sep="\n")
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
