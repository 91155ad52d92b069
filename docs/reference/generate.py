"""Writes the lists in this folder from what the program says of itself.

Usage: generate.py PROGRAM [--check]. With --check it writes nothing, and fails if a list is out of date.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

FOLDER = Path(__file__).resolve().parent
PLANTED = ["diverged", "out_of_memory", "kernel", "requests"]


class Program:
    def __init__(self, path: str, scratch: Path) -> None:
        self.path = Path(path).resolve()
        self.scratch = scratch

    def run(self, *arguments: str) -> str:
        environment = {**os.environ, "FAULTLINE_HOME": str(self.scratch / "home"), "LANGUAGE": "en"}
        return subprocess.run([self.path, *arguments], cwd=self.scratch, env=environment, check=True,
                              capture_output=True, encoding="utf-8").stdout

    def rows(self, *arguments: str) -> list[dict[str, str]]:
        return list(json.loads(self.run(*arguments, "--json"))["rows"])


def page(title: str, introduction: str, body: str) -> str:
    return f"# {title}\n\n<!-- Written by ./dev reference. -->\n\n{introduction}\n\n{body.strip()}\n"


def table(header: list[str], rows: Iterable[list[str]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "".join("| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |\n" for line in lines)


def plain(roff: str) -> str:
    return re.sub(r"\\f[BR]|\\&", "", roff).replace("\\-", "-").replace("\\e", "\\").strip()


def prose(text: str) -> str:
    return re.sub(r"([*<>])", r"\\\1", text).replace("\n", " ")


def paragraph(text: str) -> str:
    if text.startswith(".nf"):
        return "```text" + text.removeprefix(".nf").removesuffix(".fi") + "```"
    return prose(text)


def commands(program: Program) -> str:
    sections = []
    for section in program.run("__manual").split("\n.SS ")[1:]:
        section, _, footer = section.partition("\n.SH ")[0].partition("\n.PP\n")
        head, *options = section.split("\n.TP\n")
        name, _, purpose = plain(head).partition("\n")
        rows = [plain(option).partition("\n") for option in options]
        listed = table(["Option", "Does"], ([f"`{word.strip()}`", prose(text)] for word, _, text in rows))
        parts = [f"## {name}", prose(purpose), listed.strip() if rows else "", paragraph(plain(footer))]
        sections.append("\n\n".join(part for part in parts if part))
    return page("Commands", "[The command line](../cli.md) describes paths, output and exit statuses.",
                "\n\n".join(sections))


def checks(program: Program) -> str:
    # Without a profile, each check says what it needs.
    rows = program.rows("findings", "diverged", "--by", "check")
    return page("Checks for speed", "[Analyses](../analyses.md#findings) says when each fires, and what it counts.",
                table(["`id`", "Looks at", "Needs"],
                      ([f"`{row['id']}`", prose(row["subject"]), prose(row["needs"])] for row in rows)))


def signatures(program: Program) -> str:
    rows = sorted(program.rows("catalogue"), key=lambda row: (row["layer"] or "", row["kind"], row["id"]))
    return page("Log signatures", "[The catalogue](../catalogue.md) explains the columns, and takes your own entries.",
                table(["Layer", "`kind`", "`id`", "Role", "Blame", "Title"],
                      ([row["layer"] or "", f"`{row['kind']}`", f"`{row['id']}`", row["role"], row["blame"] or "",
                        prose(row["title"])] for row in rows)))


def sql_tables(program: Program) -> str:
    rows = program.rows("query", "profile", *PLANTED, "--tables")
    return page("SQL tables", "[SQL](../sql.md) says what they hold. `faultline query PATH --tables` lists those of "
                "your own case, which may have further datasets.",
                table(["Table", "Columns"], ([f"`{row['table']}`", f"`{row['columns']}`"] for row in rows)))


def main(path: str, *options: str) -> int:
    with tempfile.TemporaryDirectory() as scratch:
        program = Program(path, Path(scratch))
        program.run("demo", "-o", "profile", "--ranks", "2", "--steps", "1")
        for cause in PLANTED:
            program.run("demo", "--plant", cause, "-o", cause)
        pages = {"commands.md": commands(program), "checks.md": checks(program), "signatures.md": signatures(program),
                 "sql-tables.md": sql_tables(program)}

    if "--check" not in options:
        for name, text in pages.items():
            (FOLDER / name).write_text(text, "utf-8")
    stale = [name for name, text in pages.items() if (FOLDER / name).read_text("utf-8") != text]
    for name in stale:
        print(f"docs/reference/{name} is out of date. Run ./dev reference.")
    return 1 if stale else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
