#!/usr/bin/env python3
"""npu-smi info. It prints the file in DOUBLE_NPU_SMI, or else two A2 chips, of which one is busy."""

import os
import sys
from pathlib import Path

from double import hang, say, wants

TABLE = """| npu-smi 24.1.0                   Version: 24.1.0                                   |
| NPU   Name      | Health        | Power(W)    Temp(C)           Hugepages-Usage(page)|
| Chip            | Bus-Id        | AICore(%)   Memory-Usage(MB)  HBM-Usage(MB)        |
+=================+===============+====================================================+
| 0     910B3     | OK            | 93.5        41                0    / 0             |
| 0               | 0000:C1:00.0  | 0           0    / 0          59784/ 65536         |
+=================+===============+====================================================+
| 1     910B3     | Warning       | 90.1        NA                0    / 0             |
| 0               | 0000:C2:00.0  | 12          0    / 0          3161 / 65536         |
+=================+===============+====================================================+
| NPU     Chip    | Process id    | Process name             | Process memory(MB)      |
+=================+===============+====================================================+
| 0       0       | 4100          | python3                  | 56600                   |
+=================+===============+====================================================+
| No running processes found in NPU 1                                                  |"""

if wants("idle"):
    TABLE = "\n".join(TABLE.splitlines()[:12]).replace("59784", "59784" if wants("full") else "3160 ")
    TABLE = TABLE.replace("| 12 ", "| 97 " if wants("loaded") else "| NA " if wants("no-load") else "| 0  ")
    for card in (0,) if wants("cut") else (0, 1):
        TABLE += f"\n| No running processes found in NPU {card}{' ' * 50}|"
if wants("950"):
    TABLE = TABLE.replace("910B3    ", "Ascend950")
if wants("310p"):
    TABLE = TABLE.replace("910B3", "310P3")

if sys.argv[1:3] == ["info", "-t"] and not wants("no-ids"):
    card = sys.argv[5]
    if sys.argv[3] == "board" and "-c" in sys.argv:
        batch = "BBBBBBBB" if wants("swapped") else "AAAAAAAA"
        say(f"\tVDie ID{' ' * 24}: 5A00000{card} {batch} 00000001 00000002 00000003")
    elif sys.argv[3] == "board":
        say(f"\tSerial Number{' ' * 18}: DOUBLE000{card}\n\tFirmware Version{' ' * 15}: 7.5.0.1.129")
    elif sys.argv[3] == "ecc":
        say("\tHBM Single Bit Aggregate Total Err Cnt : 4\n\tHBM Double Bit Aggregate Total Err Cnt : 0")
if sys.argv[1:] != ["info"]:
    sys.exit(0)

say("DrvMngGetConsoleLogLevel failed. (ret=4)")
if wants("held"):
    say("dcmi model initialized failed, because the device is used. ret is -8020")
    sys.exit(172)
if wants("no-driver"):
    say("dcmi module initialize failed. ret is -8005")
    sys.exit(187)
if wants("hangs"):
    say("\n".join(TABLE.splitlines()[:8]))
    hang()
say(Path(os.environ["DOUBLE_NPU_SMI"]).read_text() if "DOUBLE_NPU_SMI" in os.environ else TABLE)
