#!/bin/bash
# Finds, places and runs the Faultline of a host. All that it writes lies in the user's cache, and is private.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/faultline
umask 077
unset FAULTLINE_ASKPASS_SOCKET # If ssh has passed it on, the program would take its argument for a question.

find_programs() {
    local program version
    echo "machine=$(uname -m)"
    for program in "$(command -v faultline)" ~/.local/bin/faultline ~/bin/faultline ~/faultline-*/bin/faultline \
        "$cache"/programs/*/bin/faultline; do
        [[ -x $program ]] || continue
        version=$(timeout 30 "$program" --version 2>/dev/null) || continue
        echo "program=${version#faultline }|$program"
    done
}

# NAME. The package comes on standard input. Hosts that share a home may do this at the same time.
place_program() {
    mkdir -p "$cache/programs" || return
    find "$cache/programs" -mindepth 1 -maxdepth 1 -mtime +30 -exec rm -rf {} +
    part=$(mktemp -d "$cache/programs/.part-XXXXXX") || return
    trap 'rm -rf "$part"' EXIT
    tar --extract --gzip --touch --no-same-owner --strip-components=1 --directory="$part" --file=- || return
    "$part/bin/faultline" --version >/dev/null || return
    mv -T "$part" "$cache/programs/$1" 2>/dev/null
    echo "program=$cache/programs/$1/bin/faultline"
}

# PROGRAM CASE_NAME COMMAND ARGUMENT... It runs at a low priority, since the host may be training.
run_import() {
    local program=$1 case=$cache/imports/$2.faultline command=$3
    shift 3
    mkdir -p "$cache/imports" || return
    touch -c "$case"
    [[ $program != "$cache"/programs/* ]] || touch -c "${program%/bin/faultline}"
    find "$cache/imports" -type f -mtime +7 -delete
    echo "case=$case"
    nice "$program" "$command" "$case" "$@"
}

"$@"
