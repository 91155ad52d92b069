"""What every package holds beside the program: the manual, the files for hosts, and the licences."""

import shutil
from pathlib import Path

SOURCES = Path(__file__).resolve().parents[1]


def copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(source, target)


def add_manual(top: Path) -> None:
    for name in ("README.md", "README.zh_CN.md", "LICENSE"):
        copy(SOURCES / name, top / name)
    shutil.copytree(SOURCES / "docs", top / "docs", ignore=shutil.ignore_patterns("*.sh", "*.py"))
    copy(SOURCES / "resources/python/faultline_stress.py", top / "share/python/faultline_stress.py")
    shutil.copytree(SOURCES / "core/hosts/recording/collector", top / "share/faultline/collector",
                    ignore=shutil.ignore_patterns("CMakeLists.txt"))


def add_licences(top: Path, licences: dict[str, Path], sources: dict[str, str]) -> None:
    """Both are by the names of Debian's packages. A source is written as `apt-get source` takes it."""
    copy(SOURCES / "LICENSE", top / "licences/faultline.txt")
    shutil.copytree("/usr/share/common-licenses", top / "licences/common-licenses")
    lines = ["This package holds files of these Debian packages. `apt-get source` fetches the source of each.", ""]
    for package, licence in sorted(licences.items()):
        copy(licence, top / f"licences/{package}.txt")
        lines.append(f"{package}: {sources[package]}")
    (top / "licences/SOURCES.txt").write_text("\n".join(lines) + "\n", "utf-8")
