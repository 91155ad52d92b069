#!/usr/bin/env bash
# sources.sh FOLDER PACKAGE...
# Unpacks each of these Debian source packages into FOLDER/PACKAGE. It changes nothing in this machine's apt.
set -euo pipefail

sources=$1
shift
missing=()
for package in "$@"; do
    [[ -d $sources/$package ]] || missing+=("$package")
done
((${#missing[@]} > 0)) || exit 0

work=$sources/apt
rm -rf "$work"
mkdir -p "$work/lists/partial" "$work/parts"
codename=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
# shellcheck disable=SC2016 # apt fills in these names.
apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Created-By: Packages' |
    grep " $codename" | grep -v -e '-backports ' | sort -u >"$work/sources.list"
keyrings=(/usr/share/keyrings/*-archive-keyring.gpg)
sed -i "s|^deb-src|& [signed-by=$(IFS=,; echo "${keyrings[*]}")]|" "$work/sources.list"

apt=(apt-get -qq -o "Dir::State=$work" -o "Dir::Cache=$work" -o "Dir::Etc::SourceList=$work/sources.list"
    -o "Dir::Etc::SourceParts=$work/parts" -o Dir::State::status=/dev/null -o "APT::Sandbox::User=$(id -un)")
"${apt[@]}" update
cd "$work"
for package in "${missing[@]}"; do
    "${apt[@]}" source --only-source --download-only "$package"
    dpkg-source --extract --no-check "$package"_*.dsc unpacked >/dev/null
    mv unpacked "$sources/$package"
done
rm -rf "$work"
