"""Checks that each link in the READMEs and the manual leads to a file, and to a heading if it names one."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def anchors_in(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)$", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def main() -> int:
    problems = []
    for page in [*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md")]:
        for link in re.findall(r"\]\(([^)\s:]+)\)", page.read_text("utf-8")):
            file, _, anchor = link.partition("#")
            target = page.parent / file if file else page
            if not target.exists() or (anchor and anchor not in anchors_in(target)):
                problems.append(f"{page.relative_to(ROOT)}: {link} leads nowhere")
    print(*problems, f"{len(problems)} links to mend", sep="\n")
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
