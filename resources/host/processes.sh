#!/bin/bash
# What only a living process can tell: its rank, and where it writes its logs and dumps.

: "${stage=}"

# FOLDER: reads a process's variables from standard input, each ended by a zero.
places_of() {
    local entry value
    echo "dumps=$1/extra-info/data-dump"
    while IFS= read -r -d '' entry; do
        value=${entry#*=}
        [[ $value == /* ]] || value=$1/$value
        case $entry in
        ASCEND_PROCESS_LOG_PATH=?*) echo "logs=$value" ;;
        ASCEND_WORK_PATH=?*) printf '%s\n' "logs=$value/log" "dumps=$value/extra-info/data-dump" ;;
        ASCEND_DUMP_PATH=?* | NPU_COLLECT_PATH=?*) echo "dumps=$value/extra-info/data-dump" ;;
        esac
    done
}

variable_of() { # PID NAME
    grep -zs -m 1 "^$2=" "/proc/$1/environ" | tr -d '\0' | cut -d = -f 2-
}

note_process() { # PID
    local folder
    folder=$(readlink "/proc/$1/cwd") || return 0
    grep -zsE '^(ASCEND|NPU)_\w*PATH=' "/proc/$1/environ" | places_of "$folder" >>"$stage/places"
    grep -zsE '^(RANK|RANK_ID|OMPI_COMM_WORLD_RANK)=[0-9]+$' "/proc/$1/environ" | sort -z -t = -k 1,1 | tr '\0' '\n' |
        sed -n "1s/.*=/$1 /p" >>"$stage/ranks"
}
