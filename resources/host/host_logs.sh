#!/bin/bash
# Writes what a host knows about a failure into the folder $1, in the layout that the vendor's ascend-fd reads too.
# $2 is the folder in which the job ran. Further arguments are patterns of the job's own files, such as its consoles.
# It prints `copied=FILE`, `unmatched=PATTERN` and `unreadable=SOURCE`.

: "${driver=}" "${cann=}"
target=$1
folder=$2
shift 2
mkdir -p -- "$target/environment_check" || exit 1

system_log() {
    local file
    for file in /var/log/messages /var/log/syslog; do
        [[ ! -r $file ]] || { tail -n 200000 "$file"; return; }
    done
    timeout 60 journalctl --quiet --no-pager --dmesg --lines 200000
}

# A paragraph: the command, and then its output. Nothing if the command fails.
paragraph() {
    local output
    output=$(timeout 20 "$@" 2>&1) && printf '%s\n%s\n\n' "$*" "$output"
}

describe_devices() {
    local device query file
    PATH=$PATH:$driver/tools
    for device in {0..15}; do
        paragraph hccn_tool -i "$device" -ip -g || continue
        for query in -link_stat -net_health -optical; do
            paragraph hccn_tool -i "$device" "$query" -g
        done
        paragraph npu-smi info -i "$device" -c 0 -t health
    done
    for file in "$driver/version.info" "${driver%/*}/firmware/version.info" "$cann"/*-linux/ascend_*_install.info; do
        paragraph cat "$file"
    done
}

system_log >"$target/messages" 2>/dev/null
dmesg -T >"$target/dmesg" 2>/dev/null
[[ -s $target/messages || -s $target/dmesg ]] || echo "unreadable=system"
{ paragraph date; describe_devices; } >"$target/environment_check/npu_info_after.txt"
find "$target" -type f -empty -delete

[[ $folder/ != \~/* ]] || folder=$HOME${folder:1}
[[ -z $folder ]] || cd -- "$folder" 2>/dev/null || exit 0
for pattern; do
    [[ $pattern != \~/* ]] || pattern=$HOME${pattern:1}
    compgen -G "$pattern" >/dev/null || echo "unmatched=$pattern"
    compgen -G "$pattern" | while IFS= read -r file; do
        copy=$target/consoles/$(realpath -ms --relative-base=. -- "$file")
        mkdir -p -- "${copy%/*}" && ln -sfn -- "$(realpath -- "$file")" "$copy" && echo "copied=$file"
    done
done
exit 0
