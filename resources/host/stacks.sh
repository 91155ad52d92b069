#!/bin/bash
# Writes two snapshots of each rank's Python stacks into the folder $1, $3 seconds apart. It follows processes.sh.
# $2 is the host's name, or empty. Further arguments are pids; without any, it looks for the ranks.
# It prints `taken=PID` or `refused=REASON` for each process.

folder=$1
name=${2:-$(uname -n)}
interval=$3
shift 3
mkdir -p -- "$folder" || exit 1

rank_of() { # PID
    local variable rank
    for variable in RANK RANK_ID OMPI_COMM_WORLD_RANK; do
        rank=$(variable_of "$1" "$variable")
        [[ ! $rank =~ ^[0-9]+$ ]] || { echo "$rank"; return; }
    done
}

# Ray and vLLM set a worker's rank only after its start, where /proc does not show it.
ranks() {
    local process
    for process in /proc/[0-9]*; do
        [[ $(readlink "$process/exe") == *python* ]] || continue
        if [[ -n $(rank_of "${process#/proc/}") ]] || grep -qs libascendcl "$process/maps"; then
            echo "${process#/proc/}"
        fi
    done 2>/dev/null
}

# py-spy prints the command, which may hold secrets.
snapshot() { # PID
    local rank stacks
    rank=$(rank_of "$1")
    if ! stacks=$(timeout 60 py-spy dump --pid "$1" 2>&1); then
        [[ -e $folder/pid-$1.txt ]] || echo "refused=$1: $(head -n 1 <<<"$stacks")"
        return 1
    fi
    {
        echo "Host ${name##*@}"
        [[ -z $rank ]] || echo "Rank $rank"
        echo "Process $1: python"
        sed -n '/^Python v/,$p' <<<"$stacks"
        echo
    } >>"$folder/pid-$1.txt"
}

pids=("$@")
(($# > 0)) || mapfile -t pids < <(ranks)
taken=()
for pid in "${pids[@]}"; do
    ! snapshot "$pid" || taken+=("$pid")
done
((${#taken[@]} == 0)) || sleep "$interval"
for pid in "${taken[@]}"; do
    snapshot "$pid"
    echo "taken=$pid"
done
