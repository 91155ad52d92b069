#!/usr/bin/env bash
# sysroot.sh FOLDER PACKAGE...
# Unpacks these packages for arm64, with all that they need, from this machine's sources. It installs nothing.
set -euo pipefail

sysroot=$1
shift
[[ $(cat "$sysroot/packages" 2>/dev/null) != "$*" ]] || exit 0

rm -rf "$sysroot"
work=$sysroot/apt
info=$sysroot/var/lib/dpkg/info
mkdir -p "$work/lists/partial" "$work/archives/partial" "$info"
apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures::=arm64 -o "Dir::State=$work" -o "Dir::Cache=$work"
    -o Dir::State::status=/dev/null -o Debug::NoLocking=1 -o "APT::Sandbox::User=$(id -un)")
"${apt[@]}" update
"${apt[@]}" install --download-only --yes --no-install-recommends "$@"

# The lists and the status tell where each file has come from, as they do on an installed system.
for package in "$work"/archives/*.deb; do
    dpkg-deb --vextract "$package" "$sysroot" | cut -c 2- >"$info/$(dpkg-deb --field "$package" Package).list"
    dpkg-deb --field "$package" Package Source Version
    echo
done >"$sysroot/var/lib/dpkg/status"
rm -rf "$work"

find "$sysroot" -type l -lname '/*' -print0 | while IFS= read -r -d '' link; do
    ln -sfnr "$sysroot$(readlink "$link")" "$link"
done
echo "$*" >"$sysroot/packages"
