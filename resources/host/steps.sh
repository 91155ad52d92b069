#!/bin/bash
# Triggers torch_npu's dynamic profile: puts the configuration $2 into the folder $1, and the earlier one back at the end.
# It prints each new acknowledgement in this host's logs as `log=LINE`, and twice a second `alive=PID...`.
# $3 is the start step, if there is one.

: "${stage=}"
cd -- "$1" || exit 1
config=profiler_config.json
host=$(uname -n)

acknowledgements() {
    grep -hsE 'load json|Dynamic Profiler (at|config)' log/{monitor_,}dp_"$host"_*

    # That the start step has passed is only printed, so it shows only if the job's output goes to a file.
    local pid
    for pid in $(living_pids); do
        [[ ! -f /proc/$pid/fd/1 ]] || tail -c 200000 "/proc/$pid/fd/1" | grep -aoE 'Dynamic Profiler config is not effective.*'
    done
}

living_pids() {
    local log pid
    for log in log/dp_"$host"_*_rank_*.log; do
        pid=${log%_rank_*}
        pid=${pid##*_}
        ! grep -qs . "/proc/$pid/cmdline" || printf '%s ' "$pid"
    done
}

[[ -n $(living_pids) ]] || exit 3
for pid in $(living_pids); do
    ! grep -qsz '^PROFILING_MODE=.' "/proc/$pid/environ" || exit 4
    reached=$(grep -hsoP 'Dynamic Profiler at \K[0-9]+' log/dp_"$host"_"$pid"_rank_*.log | tail -n 1)
    [[ -z $3 || -z $reached ]] || (($3 > reached)) || { echo "log=start_step=$3, current_step=$reached"; exit 0; }
done
seen=$(acknowledgements)

# The job compares whole seconds. The earlier file comes back with its own time, and so triggers nothing.
sleep 1
earlier=$config.before-${stage##*/}
cp -p "$config" "$earlier" || exit 1
trap 'mv -f "$earlier" "$config"; rm -f "$earlier.new"' EXIT
cp -p "$config" "$earlier.new" && printf '%s\n' "$2" >"$earlier.new" || exit 1
(($(stat -c %Y "$earlier") < $(stat -c %Y "$earlier.new"))) || touch -r "$earlier" -d '+1 second' "$earlier.new"
mv -f "$earlier.new" "$config" || exit 1

until [[ -e $stage/stop ]]; do
    alive=$(living_pids)
    now=$(acknowledgements)
    grep -vxFf <(echo "$seen") <<<"$now" | sed 's/^/log=/'
    seen=$now
    echo "alive=$alive"
    sleep 0.5
done
