#!/bin/bash
# Goes before every script, so that the user's variables do not steer it and it changes none of them.
# job.sh gives those that are set aside back to the job.

take_variable() { # NAME VALUE
    case $1 in
    TMOUT | SHELLOPTS | BASHOPTS | SHLVL | PWD | OLDPWD | PS1 | IFS | _ | [0-9]* | *[!A-Za-z0-9_]*) ;;
    BASH_ENV | CDPATH | stage | folder | job | status | cann | driver | root | script | tools | python) export "FAULTLINE_OWN_$1=$2" ;;
    *) export "$1=$2" 2>/dev/null ;;
    esac
}

for faultline_name in BASH_ENV CDPATH TMOUT stage folder job status cann driver root script tools python; do
    [[ -z ${!faultline_name+set} ]] || take_variable "$faultline_name" "${!faultline_name}"
    unset "$faultline_name"
done
export -n SHELLOPTS BASHOPTS
