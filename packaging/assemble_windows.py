"""Packs the programs for Windows into faultline-VERSION-windows-x86_64.zip, and into an installer."""

import argparse
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

from contents import SOURCES, add_licences, add_manual, copy
from debian_root import DebianRoot

WINDOWS = SOURCES / "packaging/windows"

# Beside those of copied.txt: the compiler's own libraries, and data that is compiled in or shipped.
FURTHER_PACKAGES = ["gcc-mingw-w64-base", "mingw-w64-common", "nsis-common", "qt6-translations-l10n", "unicode-data"]


def names_in(listing: Path) -> list[str]:
    return [line for line in listing.read_text("utf-8").splitlines() if line and not line.startswith("#")]


def add_program(built: Path, target: Path) -> None:
    copy(built, target)
    subprocess.run(["x86_64-w64-mingw32-strip", target], check=True)


def add_package_for_hosts(portable: Path, target: Path) -> None:
    """A host needs neither the manual, the fonts nor another host's package."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with tarfile.open(portable) as whole, tarfile.open(target, "w:gz", compresslevel=6) as needed:
        for member in whole:
            if Path(member.name).parts[1:2] not in (("docs",), ("share",)):
                needed.addfile(member, whole.extractfile(member))


def add_all_licences(top: Path, unpacked: Path) -> None:
    root = DebianRoot(Path("/"), "x86_64")
    installed = [*names_in(WINDOWS / "copied.txt"), *FURTHER_PACKAGES]
    licences = {name: root.licence_of(name) for name in installed}
    sources = {name: root.source_of(name) for name in installed}
    for name in names_in(WINDOWS / "sources.txt"):
        debian = unpacked / name / "debian"
        version = subprocess.check_output(["dpkg-parsechangelog", "-l", debian / "changelog", "-S", "Version"],
                                          encoding="utf-8")
        licences[name] = debian / "copyright"
        sources[name] = f"{name}={version.strip()}"
    add_licences(top, licences, sources)


def removal_script(top: Path) -> str:
    """It names each file, so that the uninstaller leaves whatever else the user keeps in that folder."""
    lines = []
    for path in sorted(top.rglob("*"), reverse=True):
        name = str(path.relative_to(top)).replace("/", "\\")
        lines.append(f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{name}"\n')
    return "".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--version", required=True)
    parser.add_argument("--build", required=True, type=Path, help="the folder of all builds, and for the results")
    given = parser.parse_args()

    build = given.build.resolve()
    name = f"faultline-{given.version}-windows-x86_64"
    with tempfile.TemporaryDirectory() as folder:
        top = Path(folder, name)
        for program in ("faultline.exe", "faultline-window.exe"):
            add_program(build / "windows/bin" / program, top / "bin" / program)
        for machine in ("x86_64", "aarch64"):
            archive = f"faultline-{given.version}-linux-{machine}.tar.gz"
            add_package_for_hosts(build / archive, top / "share/faultline/hosts" / archive)
        copy(Path("/usr/share/qt6/translations/qtbase_zh_CN.qm"), top / "share/translations/qtbase_zh_CN.qm")
        add_manual(top)
        add_all_licences(top, build / "windows-sources")
        print(shutil.make_archive(str(build / name), "zip", folder, name))

        removals = Path(folder, "removals.nsh")
        removals.write_text(removal_script(top), "utf-8")
        installer = build / f"{name}-setup.exe"
        defined = {"VERSION": given.version, "FILES": top, "REMOVALS": removals, "INSTALLER": installer,
                   "ICON": build / "windows/faultline.ico"}
        subprocess.run(["makensis", "-V2", "-INPUTCHARSET", "UTF8",
                        *(f"-D{key}={value}" for key, value in defined.items()), WINDOWS / "installer.nsi"], check=True)
        print(installer)


if __name__ == "__main__":
    main()
