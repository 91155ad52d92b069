#!/bin/bash
# A start script as users write it. $1 is the folder of the built doubles.
# shellcheck source=/dev/null
source "$ASCEND_HOME_PATH/set_env.sh"
here=$(cd "$(dirname "$0")" && pwd)
sleep 0.1
echo "threads=$(grep Threads /proc/$$/status | cut -f 2)"
echo "collector=$(grep -m 1 -o '/.*libfaultline_collector.so' /proc/$$/maps)"
for method in fork spawn; do
    python3 "$here/workers.py" "$1" "$method" | cat || exit 1
done
