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
echo "$$" >"$stage/watcher.pid"
echo "$job" >"$stage/job.pid"

job_processes() {
    grep -lszxF "FAULTLINE_JOB=$stage" /proc/[0-9]*/environ | cut -d / -f 3
}

# A start script may return while its workers go on.
is_running() {
    kill -0 "$job" || { kill -0 -- "-$job" && grep -qsE "\) [^Z] [0-9]+ $job " /proc/[0-9]*/stat; }
}

# A worker takes seconds to open its device, so none is missed.
{
    declare -A noted
    while [[ -e $stage/job.pid ]]; do
        for pid in $(job_processes); do
            state="$pid $(readlink "/proc/$pid/exe" "/proc/$pid/cwd")" # A script may go on as another program.
            [[ -n ${noted[$state]-} ]] || note_process "$pid"
            noted[$state]=1
        done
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

# Workers may also have left the group, as with setsid. One counts if it has loaded CANN, or while it may be starting.
has_detached_worker() {
    local pid now=''
    for pid in $(job_processes); do
        ! grep -qsE '/lib(runtime|ascendcl)\.so' "/proc/$pid/maps" || return 0
        now+=$(sed -E 's/.*\) //' "/proc/$pid/stat" | cut -d ' ' -f 12,13)
    done
    [[ $now == "$cpu_times" ]] || cpu_times=$now last_work=$SECONDS
    [[ -n $now ]] && ((SECONDS < last_work + 10 && SECONDS < script_end + 120))
}

cpu_times='' last_work=$SECONDS script_end=$SECONDS
while ((status == 0 && ticks <= 200)) && has_detached_worker; do
    if [[ -e $stage/stop ]]; then
        mapfile -t pids < <(job_processes)
        kill -s "${signals[ticks++]:-0}" "${pids[@]}"
    fi
    sleep 0.1
    [[ -e $stage/stop ]] || sleep 0.4
done 2>/dev/null
for pid in $(job_processes); do cat "/proc/$pid/comm"; done >"$stage/job.left" 2>/dev/null

((status != 0 || ticks == 0)) || status=130 # A job that was stopped has not succeeded, whatever it says.
echo "$status" >"$stage/job.status"
rm -f "$stage/job.pid"
kill "$observer" 2>/dev/null
exit "$status"
