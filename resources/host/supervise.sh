#!/bin/bash
# Runs the function `main`, and ends all that it started when it returns or standard input closes: on Cancel, when the
# link drops, or when Faultline dies. Each line of standard input goes to the function `hear`.
# If `stage` is set, the job that job.sh has started there is ended too, with those of its processes that left its group.

: "${stage=}"

survivors() {
    local groups=$job
    [[ -n $stage ]] || kill -0 -- "-$job" || return
    [[ -z $stage || ! -s $stage/job.pid ]] || groups+="|$(<"$stage/job.pid")"
    {
        grep -lsE "\) [^Z] [0-9]+ ($groups) " /proc/[0-9]*/stat
        [[ -z $stage ]] || grep -lszxF "FAULTLINE_JOB=$stage" /proc/[0-9]*/environ
    } | cut -d / -f 3
}

end_all() {
    local signal pids
    for signal in TERM 0 0 0 0 0 0 0 0 0 KILL; do
        mapfile -t pids < <(survivors)
        ((${#pids[@]} > 0)) || return
        kill -s "$signal" "${pids[@]}"
        sleep 0.2
    done
}

set -m # Each job gets a process group of its own.
trap : PIPE HUP
exec 3<&0 4>&2 2>/dev/null
main "$@" </dev/null 2>&4 3<&- 4>&- &
job=$!
{
    unset TMOUT # `read` would take it for its time limit.
    while IFS= read -r line; do hear "$line"; done
    end_all
} <&3 >/dev/null 4>&- &
watcher=$!

wait "$job"
status=$?
kill -KILL -- "-$watcher"
end_all
exit "$status"
