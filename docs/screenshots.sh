#!/usr/bin/env bash
# PROGRAM: draws the pictures of the manual from the demo.
set -euo pipefail

program=$1
docs=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export FAULTLINE_HOME=$scratch/home LANGUAGE=en
"$program" demo -o "$scratch/demo"

# draw NAME INPUT OPTION...
draw() {
    "$program" screenshot "$scratch/$2" --size "${size:-1366x768}" -o "$docs/$1.png" "${@:3}"
}

# For the guides.
draw_in_both_languages() {
    draw "$@"
    LANGUAGE=zh_CN draw "$1.zh_CN" "${@:2}"
}

step=$("$program" query "$scratch/demo" --format csv \
    --sql "SELECT s.id FROM slice s JOIN track t ON t.id = track_id WHERE s.name = 'ProfilerStep#1202' AND rank = 5" | tail -n 1)
draw_in_both_languages timeline demo --page timeline --select "${step//[^0-9]/}"
for page in overview faults; do
    draw_in_both_languages "$page" demo --page "$page"
done
size=1366x900 draw_in_both_languages chips demo --page chips
draw findings demo --page findings

"$program" demo -o "$scratch/cluster" --ranks 256
draw cluster cluster --page cluster

"$program" demo -o "$scratch/failed" --cluster
size=1366x900 draw_in_both_languages root-cause failed --page overview
"$program" demo --plant diverged -o "$scratch/training"
draw_in_both_languages precision training --page precision

for pair in out_of_memory:snapshot kernel:kernel requests:requests; do
    "$program" demo --plant "${pair%:*}" -o "$scratch/${pair%:*}"
    draw "${pair#*:}" "${pair%:*}" --page "${pair#*:}"
done
