#!/bin/bash
# Exports those of msprof's captures in the folder $1 that still lack it, as type $2. msprof exits with 0 after failing,
# so the files decide. It prints `exported=NAME` or `raw=NAME` for each.

: "${stage=}"

is_exported() {
    local file
    for file in "$1"/msprof_*.db "$1"/mindstudio_profiler_output/msprof*.json; do
        [[ ! -s $file ]] || return 0
    done
    return 1
}

# msprof knows no rank under torchrun. torch_npu's own captures tell it in a file like this one.
note_rank() {
    local pid rank
    pid=$(grep -soE '"pid" *: *"?[0-9]+' "$1/host/info.json" | grep -oE '[0-9]+$' | head -n 1)
    [[ -n $pid || ! ${1##*_} =~ ^0*([1-9][0-9]*) ]] || pid=${BASH_REMATCH[1]}
    rank=$(awk -v pid="$pid" '$1 == pid { rank = $2 + 0 } END { print rank }' "$stage/ranks" 2>/dev/null)
    [[ -z $rank ]] || echo "{\"rank_id\": $rank}" >"$1/profiler_info_$rank.json"
}

for capture in "$1"/PROF_*/; do
    [[ -d $capture ]] || continue
    capture=${capture%/}
    is_exported "$capture" || msprof --export=on --output="$capture" --type="$2" >&2
    if is_exported "$capture"; then
        note_rank "$capture"
        echo "exported=${capture##*/}"
    else
        echo "raw=${capture##*/}"
    fi
done
