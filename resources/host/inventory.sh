#!/bin/bash
# Lists the running containers as `container=NAME`, and what is installed as `cann=VERSION|FOLDER` and
# `python=FRAMEWORK|FOLDER`. $1 and $2 are further folders to look at, for CANN and for Python.

timeout 10 docker ps --format 'container={{.Names}}' 2>/dev/null

declare -A seen
is_new() {
    local real
    real=$(readlink -f -- "$1") && [[ -z ${seen[$real]-} ]] && seen[$real]=1
}

is_cann() {
    [[ -f $1/set_env.sh || -f ${1%/*}/set_env.sh ]] && [[ -d $1/lib64 || -d $1/tools ]]
}

wanted_cann=${1/#\~/$HOME}
wanted_python=${2/#\~/$HOME}
[[ -z $1 ]] || ! is_cann "$wanted_cann" || echo "wanted_cann=$(realpath -s -- "$wanted_cann")"
[[ -z $2 || ! -x $wanted_python/bin/python3 ]] || echo "wanted_python=$(realpath -s -- "$wanted_python")"

for root in "$wanted_cann" "${ASCEND_HOME_PATH-}" {"$HOME",/usr/local,/opt}/Ascend/{cann?*,cann,ascend-toolkit/{[0-9]*,latest}}; do
    if [[ -n $root ]] && is_cann "$root" && is_new "$root"; then
        version=$(sed -n 's/^version=//p' "$root"/*-linux/ascend_toolkit_install.info 2>/dev/null | head -n 1)
        echo "cann=$version|$root"
    fi
done

mapfile -t prefixes < <(
    cat "$HOME/.conda/environments.txt" 2>/dev/null
    type -ap python3 | sed 's:/bin/python3$::'
)
for prefix in "$wanted_python" "${prefixes[@]}" {"$HOME",/opt,/usr/local}/{*conda*,*forge*,*mamba*,.conda}{,/envs/*} \
    "$HOME"/{.venv,*env*,.virtualenvs/*,.pyenv/versions/*} /usr/local/python3* /opt/*env*; do
    if [[ -n $prefix && -x $prefix/bin/python3 ]] && is_new "$prefix/bin"; then
        framework=$(printf '%s\n' "$prefix"/lib*/python3*/*-packages/{torch_npu,mindspore}-[0-9]*.dist-info |
            sed -nE 's:.*/([a-z_]+)-([0-9][^/]*)\.dist-info$:\1 \2:p' | head -n 1)
        echo "python=$framework|$prefix"
    fi
done
exit 0
