#!/bin/bash
# Prints what `faultline doctor` judges, as lines of key=value. It follows environment.sh, and changes nothing.

: "${cann=}" "${driver=}" "${faultline_lacks_login=}"

value_in() { # FILE KEY
    sed -n "s/^$2=//p" "$1" 2>/dev/null | head -n 1
}

echo "lacks_login=$faultline_lacks_login"
echo "user=$(id -un)"
echo "driver_version=$(value_in "$driver/version.info" Version)"
for device in /dev/davinci_manager /dev/devmm_svm /dev/hisi_hdc /dev/davinci[0-9]*; do
    if [[ ! -e $device ]]; then
        echo "absent_device=$device"
    elif [[ ! -r $device || ! -w $device ]]; then
        echo "closed_device=$device"
        echo "device_group=$(stat -c %G "$device")"
    fi
done

echo "cann=$cann"
if [[ -n $cann ]]; then
    echo "cann_folder=$(readlink -f "$cann")"
    echo "cann_version=$(value_in "$cann/$(uname -m)-linux/ascend_toolkit_install.info" version)"
    for tools in "$cann/tools" "$cann/toolkit/tools"; do
        exporter=$tools/profiler/profiler_tool/analysis/msprof/msprof.py
        [[ ! -f $exporter ]] || echo "exporter=$exporter"
    done
fi
for tool in msprof asys python3; do
    echo "$tool=$(command -v "$tool")"
done

scratch=/tmp
echo "scratch=$scratch"
[[ ! -w $scratch ]] || echo "scratch_kib=$(df -Pk "$scratch" | awk 'NR == 2 { print $4 }')"

# Importing a framework takes long and opens a device, so only its metadata is read.
for package in torch torch_npu mindspore; do
    version=$(python3 -c 'import sys, importlib.metadata as m; print(m.version(sys.argv[1]))' "$package" 2>/dev/null)
    echo "$package=$version"
done
