#!/bin/bash
# Runs the user's command, which is "$@", since msprof neither passes on all arguments nor tells how it ended.
# Once the file `stop` appears, the command gets SIGINT, after 15 s SIGTERM, and after 20 s SIGKILL. It follows processes.sh.

: "${stage=}" "${folder=}"
rm -f "$stage/job.sh" # The command may hold secrets.

set -m
(
    [[ $folder/ != \~/* ]] || folder=$HOME${folder:1}
    [[ -z $folder ]] || cd -- "$folder" || exit 126
    export FAULTLINE_JOB=$stage PYTHONUNBUFFERED=${PYTHONUNBUFFERED-1}
    # shellcheck source=/dev/null
    [[ ! -f $stage/job.env ]] || source "$stage/job.env"
    for faultline_name in "${!FAULTLINE_OWN_@}"; do
        export "${faultline_name#FAULTLINE_OWN_}=${!faultline_name}"
        unset "$faultline_name"
    done
    exec -- "$@"
) </dev/null &
job=$!
set +m
echo "$job" >"$stage/job.pid"

# A start script may return while its workers go on.
is_running() {
    kill -0 "$job" || { kill -0 -- "-$job" && grep -qsE "\) [^Z] [0-9]+ $job " /proc/[0-9]*/stat; }
}

# A worker takes seconds to open its device, so none is missed.
{
    declare -A noted
    while [[ -e $stage/job.pid ]]; do
        while read -r pid; do
            state="$pid $(readlink "/proc/$pid/exe" "/proc/$pid/cwd")" # A script may go on as another program.
            [[ -n ${noted[$state]-} ]] || note_process "$pid"
            noted[$state]=1
        done < <(grep -lszxF "FAULTLINE_JOB=$stage" /proc/[0-9]*/environ | cut -d / -f 3)
        sleep $((SECONDS < 60 ? 1 : 5))
    done
} >/dev/null 2>&1 &
observer=$!

signals=([0]=INT [150]=TERM [200]=KILL)
ticks=0
while is_running; do
    [[ ! -e $stage/stop ]] || kill -s "${signals[ticks++]:-0}" -- "-$job"
    sleep 0.1
done 2>/dev/null

wait "$job" 2>/dev/null
status=$?
((status != 0 || ticks == 0)) || status=130 # A job that was stopped has not succeeded, whatever it says.
echo "$status" >"$stage/job.status"
rm -f "$stage/job.pid"
kill "$observer" 2>/dev/null
exit "$status"
