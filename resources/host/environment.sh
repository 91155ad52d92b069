#!/bin/bash
# Loads CANN's environment, which neither a desktop nor a shell without a terminal has. It sets `cann` to CANN's root, or
# to nothing. Then the chosen Python environment, if there is one, goes first.

: "${faultline_cann=}" "${faultline_python=}"
for root in "$faultline_cann" "$faultline_python"; do
    [[ -z $root || -d $root ]] || { echo "faultline-lacks-choice=$root" >&2; exit 1; }
done

cann=
for root in "$faultline_cann" "${ASCEND_HOME_PATH-}" {"$HOME",/usr/local}/Ascend/{cann,ascend-toolkit/latest}; do
    [[ -d $root ]] || continue
    cann=$root
    # The script above ascend-toolkit's versions always loads the latest.
    for script in "$root/set_env.sh" ${faultline_cann:+"$root/bin/setenv.bash"} "${root%/*}/set_env.sh"; do
        if [[ -f $script ]]; then
            # A function keeps our arguments from the vendor's script.
            # shellcheck source=/dev/null
            load() { source "$script"; }
            load >/dev/null 2>&1
            break
        fi
    done
    break
done

for toolbox in {"$HOME",/usr/local}/Ascend/toolbox/latest/Ascend-DMI; do
    [[ ! -d $toolbox ]] || PATH=$PATH:$toolbox/bin LD_LIBRARY_PATH=${LD_LIBRARY_PATH:+$LD_LIBRARY_PATH:}$toolbox/lib64
done

driver=/usr/local/Ascend/driver
PATH=$PATH:/usr/local/bin:/usr/local/sbin
if [[ -n $cann ]]; then
    for tools in "$cann/tools" "$cann/toolkit/tools"; do
        PATH=$PATH:$tools/profiler/bin:$tools/ascend_system_advisor/asys
    done
    PATH=$PATH:$cann/bin
fi
if [[ -n $faultline_cann ]]; then
    PATH=$cann/tools/profiler/bin:$cann/tools/ascend_system_advisor/asys:$cann/bin:$PATH
    export ASCEND_HOME_PATH=$cann
fi

if [[ -n $faultline_python && -d $faultline_python/conda-meta ]]; then
    export CONDA_PREFIX=$faultline_python CONDA_DEFAULT_ENV=${faultline_python##*/}
    for script in "$faultline_python"/etc/conda/activate.d/*.sh; do
        # shellcheck source=/dev/null
        load() { source "$script"; }
        load >/dev/null 2>&1
    done
elif [[ -n $faultline_python && -f $faultline_python/pyvenv.cfg ]]; then
    export VIRTUAL_ENV=$faultline_python
fi
PATH=${faultline_python:+$faultline_python/bin:}$PATH
unset TMOUT 2>/dev/null
export PATH LD_LIBRARY_PATH=${LD_LIBRARY_PATH:+$LD_LIBRARY_PATH:}$driver/lib64/driver:$driver/lib64/common
