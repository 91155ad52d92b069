"""A tree of Debian packages: this machine, or a folder into which packages were unpacked."""

import re
import subprocess
from collections.abc import Iterable
from pathlib import Path


def without_usr(path: str) -> str:
    """/lib and /usr/lib are one folder, and a package may list either."""
    return path.removeprefix("/usr")


def libraries_named_in(binary: Path) -> list[str]:
    listing = subprocess.check_output(["readelf", "--dynamic", binary], encoding="utf-8", env={"PATH": "/usr/bin"})
    return re.findall(r"\(NEEDED\).*\[(.+)\]", listing)


class DebianRoot:
    def __init__(self, folder: Path, machine: str) -> None:
        self.folder = folder.resolve()
        self.triplet = f"{machine}-linux-gnu"
        self.owners: dict[str, str] = {}
        for listing in (folder / "var/lib/dpkg/info").glob("*.list"):
            for path in listing.read_text("utf-8", "replace").splitlines():
                self.owners[without_usr(path)] = listing.stem.split(":")[0]

    def library(self, name: str) -> Path:
        for folder in ("usr/lib", "lib"):
            if (path := self.folder / folder / self.triplet / name).exists():
                return path
        raise SystemExit(f"{name} is not in {self.folder}.")

    def libraries_for(self, binaries: Iterable[Path]) -> dict[str, Path]:
        """All that they need, directly or not, by the names under which they are loaded."""
        found: dict[str, Path] = {}
        waiting = list(binaries)
        while waiting:
            for name in libraries_named_in(waiting.pop()):
                if name not in found:
                    found[name] = self.library(name)
                    waiting.append(found[name])
        return found

    def package_of(self, file: Path) -> str:
        return self.owners[without_usr(f"/{file.resolve().relative_to(self.folder)}")]

    def source_of(self, package: str) -> str:
        """As `apt-get source` takes it."""
        status = (self.folder / "var/lib/dpkg/status").read_text("utf-8", "replace")
        entry = next(text for text in status.split("\n\n") if text.strip().startswith(f"Package: {package}\n"))
        fields = dict(re.findall(r"^(\w+): (.*)$", entry, re.MULTILINE))
        name, _, own_version = fields.get("Source", package).partition(" ")
        return f"{name}={own_version.strip('()') or fields['Version']}"

    def licence_of(self, package: str) -> Path:
        return self.folder / "usr/share/doc" / package / "copyright"
