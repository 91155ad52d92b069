#!/usr/bin/env bash
# PROGRAM: draws the pictures of the manual from the demo.
set -euo pipefail

program=$1
docs=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export FAULTLINE_HOME=$scratch/home LANGUAGE=en
"$program" demo -o "$scratch/demo"

# draw NAME OPTION...
draw() {
    "$program" screenshot "$scratch/demo" --size 1366x768 -o "$docs/$1.png" "${@:2}"
}

step=$("$program" query "$scratch/demo" --format csv \
    --sql "SELECT s.id FROM slice s JOIN track t ON t.id = track_id WHERE s.name = 'ProfilerStep#1202' AND rank = 5" | tail -n 1)
draw timeline --page timeline --select "${step//[^0-9]/}"
for page in overview findings faults chips; do
    draw "$page" --page "$page"
done
LANGUAGE=zh_CN draw overview.zh_CN --page overview

"$program" demo -o "$scratch/cluster" --ranks 256
"$program" screenshot "$scratch/cluster" --size 1366x768 --page cluster -o "$docs/cluster.png"

"$program" demo -o "$scratch/failure" --cluster
"$program" screenshot "$scratch/failure" --size 1366x900 --page overview -o "$docs/root-cause.png"
"$program" demo --plant diverged -o "$scratch/training"
"$program" screenshot "$scratch/training" --size 1366x768 --page precision -o "$docs/precision.png"

for pair in out_of_memory:snapshot kernel:kernel requests:requests; do
    "$program" demo --plant "${pair%:*}" -o "$scratch/${pair%:*}"
    "$program" screenshot "$scratch/${pair%:*}" --size 1366x768 --page "${pair#*:}" -o "$docs/${pair#*:}.png"
done
