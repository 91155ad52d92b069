#!/usr/bin/env python3
"""asys collect, diagnose and config. It exits with 0 whatever happens."""

import os
import re
import shutil
import sys
from datetime import datetime
from pathlib import Path

import asys_stress
from double import stamp, wants

SOFTWARE_INFO = """ +-------------------+--------------------------+
 | Env Information   | INFORMATION              |
 +===================+==========================+
 | ASCEND_HOME_PATH  | /usr/local/Ascend/cann   |
 | MY_LOGIN          | opensesame-1234          |
 +-------------------+--------------------------+
"""


def log(level, text):
    now = datetime.now().strftime("%Y-%m-%d %H:%M:%S,%f")[:-3]
    print(f"{now} [ASYS] [{level}]: {text}", file=sys.stderr, flush=True)


def main():
    options = dict(word.lstrip("-").partition("=")[::2] for word in sys.argv[2:])
    if sys.argv[1] in ("diagnose", "config"):
        return getattr(asys_stress, sys.argv[1])(options, log)
    if not re.fullmatch(r"[A-Za-z0-9_./-]+", options["output"]):
        return log("ERROR", "The argument output contains illegal characters.")
    if wants("no-driver"):
        return log("ERROR", "Failed to obtain the device information.")

    bundle = Path(options["output"], f"asys_output_{stamp()}")
    shutil.copytree(next(Path(os.environ["DOUBLE_DEMO"], "faults").rglob("dfx")), bundle / "dfx")
    (bundle / "software_info.txt").write_text(SOFTWARE_INFO)
    if wants("elsewhere"):  # The job has not written to the folders of this user on this host.
        shutil.rmtree(bundle / "dfx/log/host/cann")
        log("WARNING", "Data-dump collect failed.")
    if "tar" in options:
        shutil.make_archive(bundle, "gztar", bundle.parent, bundle.name)
        shutil.rmtree(bundle)
    log("INFO", f"asys output directory: {bundle}")


main()
