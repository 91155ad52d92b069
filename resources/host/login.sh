#!/bin/bash
# Takes on the variables of the user's interactive shell, such as those of conda. Neither ssh nor docker starts one.
# That shell is a process of its own, so nothing in its start files can end or block ours.

load_login() {
    local entry is_listing='' earlier_path=$PATH
    while IFS= read -r -d '' entry && [[ $entry != faultline-end ]]; do
        [[ -z $is_listing ]] || take_variable "${entry%%=*}" "${entry#*=}"
        [[ $entry != *faultline-begin ]] || is_listing=1
    done < <(timeout -s KILL 20 "${SHELL:-bash}" -i -c "printf 'faultline-begin\0'; env -0; printf 'faultline-end\0'" </dev/null 2>/dev/null)
    [[ :$PATH: == *":$earlier_path:"* ]] || PATH=$PATH:$earlier_path
}

[[ -z ${faultline_lacks_login-} ]] || load_login
