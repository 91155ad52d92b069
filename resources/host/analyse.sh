#!/bin/bash
# Has the Python $1 parse each of torch_npu's captures that the further arguments name, several at a time.
# It prints `exported=PATH`, `partial=PATH` or `raw=PATH` for each.
# torch_npu swallows exceptions, and puts a file in place before it fills it. So a file alone proves nothing.

python=$1
shift

has_output() {
    local file
    for file in "$1"/ASCEND_PROFILER_OUTPUT/{ascend_*profiler*.db,trace_view.json}; do
        [[ ! -s $file ]] || return 0
    done
    return 1
}

# Older releases leave no mark, but then delete the raw data.
is_parsed() {
    has_output "$1" && [[ -e $1/ASCEND_PROFILER_OUTPUT/analyse.done || ! -d $1/FRAMEWORK ]]
}

# The job may be parsing it itself.
await_other_parser() {
    while [[ -d $1/ASCEND_PROFILER_OUTPUT ]] && ! is_parsed "$1" && [[ -n $(find "$1" -newermt '-20 seconds' -print -quit) ]]; do
        sleep 1
    done
}

parse() {
    local printed status
    printed=$("$python" -c 'import sys; from torch_npu.profiler.profiler import analyse; analyse(sys.argv[1])' "$1" 2>&1)
    status=$?
    echo "$printed" >&2
    ((status == 0)) && [[ $printed == *"All profiling data parsed"* && $printed != *"[ERROR]"* ]] && has_output "$1"
}

report_on() {
    await_other_parser "$1"
    if is_parsed "$1" || parse "$1"; then
        echo "exported=$1"
    elif has_output "$1"; then
        echo "partial=$1"
    else
        echo "raw=$1"
    fi
}

at_once=$(($(nproc) / 4 + 2))
started=0
for capture; do
    report_on "$capture" &
    ((++started % at_once != 0)) || wait
done
wait
