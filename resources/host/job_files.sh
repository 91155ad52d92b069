#!/bin/bash
# Prints the folders that hold a job's logs and dumps, as `logs=PATH` and `dumps=PATH`. It follows processes.sh.
# $1 is the folder in which the job ran, and $2 whether to add the usual folder of logs. Further arguments are lines of the same kind.

folder=$1
[[ $folder/ != \~/* ]] || folder=$HOME${folder:1}
[[ -z $folder ]] || cd -- "$folder" || exit 1

{
    [[ -z $2 ]] || echo "logs=$HOME/ascend/log"
    env -0 | places_of "$PWD"
    printf '%s\n' "${@:3}"
} | sort -u | while IFS= read -r line; do
    [[ -z $(find -L "${line#*=}" -type f -print -quit 2>/dev/null) ]] || echo "$line"
done
