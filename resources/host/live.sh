#!/bin/bash
# Runs the job under the collector in the folder $1; the further arguments are variables for it. Frames go to standard
# output, and what the job prints to standard error.

: "${stage=}" "${cann=}"
mspti=$cann/lib64/libmspti.so

# LD_PRELOAD cannot hold a blank or a colon, and the stage has neither. It is a link, since the stage may be noexec.
ln -s -- "$(realpath -- "$1")/libfaultline_collector.so" "$stage/" || exit 1
preload=$stage/libfaultline_collector.so:$mspti

# Libraries that cannot be loaded would fail every command of the job.
if ! complaint=$(LD_PRELOAD=$preload env true 2>&1) || [[ $complaint == *"cannot be preloaded"* ]]; then
    echo "$complaint" >&2
    exit 1
fi

{
    printf 'export FAULTLINE_LIVE_MSPTI=%q FAULTLINE_LIVE_SOCKET=%s %s\n' "$mspti" "$stage/socket" "${*:2}"
    echo "export LD_PRELOAD=$stage/libfaultline_collector.so:\$FAULTLINE_LIVE_MSPTI\${LD_PRELOAD:+:\$LD_PRELOAD}"
} >"$stage/job.env" || exit 1

{
    for _ in {1..100}; do
        [[ -S $stage/socket ]] || sleep 0.05
    done
    [[ -S $stage/socket ]] && bash "$stage/job.sh" >&2
    true # This shell holds the pipe open until here.
} | "$1/faultline-relay" "$stage/socket"
