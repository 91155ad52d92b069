#!/bin/bash
# Takes on the variables of the user's interactive shell, such as those of conda. Neither ssh nor docker starts one.
# That shell is a process of its own, so nothing in its start files can end or block ours.

# Start files may read a line, or go on in another shell. So the command also comes as input, after empty lines.
list_login() {
    local command="/usr/bin/env printf 'faultline-begin\0'; /usr/bin/env -0; /usr/bin/env printf 'faultline-end\0'"
    printf '\n\n\n\nunset HISTFILE; %s\n' "$command" | timeout -s KILL 20 "${SHELL:-bash}" -i -c "$command"
}

load_login() {
    local entry is_listing='' earlier_path=$PATH
    while IFS= read -r -d '' entry && [[ $entry != faultline-end ]]; do
        [[ -z $is_listing ]] || take_variable "${entry%%=*}" "${entry#*=}"
        [[ $entry != *faultline-begin ]] || is_listing=1
    done < <(list_login 2>/dev/null)
    [[ :$PATH: == *":$earlier_path:"* ]] || PATH=$PATH:$earlier_path
    [[ -z $is_listing ]] || faultline_lacks_login=
}

[[ -z ${faultline_lacks_login-} ]] || load_login
