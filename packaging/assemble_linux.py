"""Packs a built program, with all that it needs, into faultline-VERSION-linux-MACHINE.tar.gz."""

import argparse
import subprocess
import tarfile
import tempfile
from pathlib import Path

from contents import SOURCES, add_licences, add_manual, copy
from debian_root import DebianRoot

LOADERS = {"x86_64": "ld-linux-x86-64.so.2", "aarch64": "ld-linux-aarch64.so.1"}

# Empty by now, but the driver's libdcmi may name them, and those of the system would not fit this libc.
LIBC_PARTS = ["libdl.so.2", "libpthread.so.0", "librt.so.1", "libutil.so.1"]

# They are compiled into the program.
HEADER_PACKAGES = ["libcli11-dev", "libexpected-dev", "libprotozero-dev", "nlohmann-json3-dev", "robin-map-dev"]

PLUGINS = [
    "platforms/libqxcb.so",
    "platforms/libqoffscreen.so",
    "platforminputcontexts/libcomposeplatforminputcontextplugin.so",
    "platforminputcontexts/libibusplatforminputcontextplugin.so",
]
FONTS = [
    "dejavu/DejaVuSans.ttf",
    "dejavu/DejaVuSans-Bold.ttf",
    "dejavu/DejaVuSansMono.ttf",
    "dejavu/DejaVuSansMono-Bold.ttf",
    "roboto/unhinted/RobotoTTF/Roboto-Regular.ttf",
    "roboto/unhinted/RobotoTTF/Roboto-Medium.ttf",
    "roboto/unhinted/RobotoTTF/Roboto-Bold.ttf",
    "wqy/wqy-microhei.ttc",
]


class Package:
    def __init__(self, top: Path, root: DebianRoot) -> None:
        self.top = top
        self.root = root
        self.packages = set(HEADER_PACKAGES)

    def take(self, file: Path, target: str) -> None:
        """A file of a Debian package, whose licence then comes along."""
        copy(file, self.top / target)
        self.packages.add(self.root.package_of(file))

    def add_own(self, built: Path, target: str) -> None:
        copy(built, self.top / target)
        subprocess.run([f"{self.root.triplet}-strip", self.top / target], check=True)

    def add_window(self) -> None:
        for plugin in PLUGINS:
            self.take(self.root.library(f"qt6/plugins/{plugin}"), f"lib/plugins/{plugin}")
        for font in FONTS:
            self.take(self.root.folder / "usr/share/fonts/truetype" / font, f"share/fonts/{Path(font).name}")
        copy(SOURCES / "packaging/portable/fonts.conf", self.top / "share/fonts/fonts.conf")
        self.take(self.root.folder / "usr/share/qt6/translations/qtbase_zh_CN.qm", "share/translations/qtbase_zh_CN.qm")
        copy(SOURCES / "resources/icons/faultline.svg", self.top / "share/faultline/faultline.svg")

    def add_libraries(self, loader: str) -> None:
        libraries = self.root.libraries_for([self.top / "libexec/faultline", *self.top.glob("lib/plugins/*/*.so")])
        libraries.update((name, self.root.library(name)) for name in LIBC_PARTS)
        libraries.pop(loader, None)
        for name, file in libraries.items():
            self.take(file, f"lib/{name}")
        self.take(self.root.library(loader), "lib/ld.so")
        self.take(self.root.folder / "usr/lib/locale/C.utf8/LC_CTYPE", "lib/locale/C.utf8/LC_CTYPE")

    def add_documents(self) -> None:
        add_manual(self.top)
        copy(SOURCES / "packaging/completion.bash", self.top / "share/bash-completion/completions/faultline")
        add_licences(self.top, {name: self.root.licence_of(name) for name in self.packages},
                     {name: self.root.source_of(name) for name in self.packages})


def owned_by_nobody(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.mode = 0o755 if member.mode & 0o100 else 0o644
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--machine", required=True, choices=LOADERS)
    parser.add_argument("--version", required=True)
    parser.add_argument("--built", required=True, type=Path, help="the folder with faultline and faultline_launcher")
    parser.add_argument("--root", default=Path("/"), type=Path, help="where its libraries lie")
    parser.add_argument("--window", action="store_true", help="the program has the window")
    parser.add_argument("--for-hosts", type=Path, help="a package that this one can place on hosts")
    parser.add_argument("--output", required=True, type=Path, help="the folder for the archive")
    given = parser.parse_args()

    name = f"faultline-{given.version}-linux-{given.machine}"
    with tempfile.TemporaryDirectory() as folder:
        package = Package(Path(folder, name), DebianRoot(given.root, given.machine))
        package.add_own(given.built / "faultline_launcher", "bin/faultline")
        package.add_own(given.built / "faultline", "libexec/faultline")
        if given.window:
            package.add_window()
        if given.for_hosts:
            copy(given.for_hosts, package.top / "share/faultline/hosts" / given.for_hosts.name)
        package.add_libraries(LOADERS[given.machine])
        package.add_documents()

        # gzip, since a small server may lack xz.
        with tarfile.open(given.output / f"{name}.tar.gz", "w:gz", compresslevel=6) as archive:
            archive.add(package.top, name, filter=owned_by_nobody)
    print(given.output / f"{name}.tar.gz")


if __name__ == "__main__":
    main()
