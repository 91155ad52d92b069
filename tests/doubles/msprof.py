#!/usr/bin/env python3
"""msprof: launching, exporting, op, and both dialects of the dynamic mode. All goes to standard output."""

import os
import re
import signal
import socket
import sqlite3
import subprocess
import sys
import time
from pathlib import Path

from double import copy_demo_database, profiling_socket, say, stamp, wants

SWITCHES = {"msproftx", "ascendcl", "runtime-api", "aicpu", "task-memory", "sys-hardware-mem", "dynamic", "export"}
VALUES = {"output", "type", "task-time", "delay", "duration", "pid", "mstx-domain-include", "mstx-domain-exclude"}


def fail(*lines):
    for line in lines:
        say(line)
    sys.exit(255)


def parse(words):
    options = {}
    while words and words[0].startswith("--"):
        name, _, value = words[0][2:].partition("=")
        if name not in SWITCHES | VALUES or (name == "type" and wants("no-type")):
            fail(f"{sys.argv[0]}: unrecognized option '{words[0]}'", "PlatformType:5", "Usage:")
        if name in SWITCHES and value not in ("on", "off"):
            fail(f"[ERROR] Argument --{name}: invalid value: {value}. Please input 'on' or 'off'.")
        options[name] = value
        words = words[1:]

    if re.search(r"""["'\\%><|&$;`\x00-\x1f]""", options["output"]):
        fail(f"[ERROR] Argument --output {options['output']} contains invalid character.")
    if not os.access(options["output"], os.W_OK):
        fail(f"[ERROR] Argument --output {options['output']} permission denied.")
    return options, [word for word in words if word]


def write_database(path):
    """Under torchrun, msprof knows no rank."""
    copy_demo_database(path)
    with sqlite3.connect(path) as database:
        database.execute("UPDATE RANK_DEVICE_MAP SET rankId = -1")
    database.close()
    if wants("export-is-cut"):
        os.truncate(path, path.stat().st_size // 2)


def export(capture):
    if wants("no-exporter"):
        return say("[WARNING] No analysis script found in msprof.py")
    say(f"[INFO] Start export data in {capture.name}.")
    if wants("disk-full"):
        say("OSError: [Errno 28] No space left on device")
    if wants("export-fails") or wants("disk-full"):
        say("[WARNING] An exception has occurred in process Export db, return code: Operation not permitted.")
    else:
        write_database(capture / f"msprof_{stamp()[:14]}.db")
    say(f"[INFO] Export all data in {capture.name} done.")


def launch(options, program):
    say("[INFO] Start profiling....")
    environment = dict(os.environ, DOUBLE_PROFILE_INTO="" if "delay" in options else options["output"])
    child = subprocess.Popen(program, env=environment)
    if wants("msprof-crashes"):
        time.sleep(1)
        os.abort()
    try:
        child.wait()
    except KeyboardInterrupt:
        while child.poll() is None:
            time.sleep(1)
            say("[WARNING] Receive stop signal.")
            child.send_signal(signal.SIGINT)

    captures = sorted(Path(options["output"]).glob("PROF_*"))
    if not captures and "delay" not in options:
        fail("[ERROR] Failed to find profiling data, please check that the application executes AI-related business",
             "[ERROR] Running profiling failed. Please check log for more info.")
    if child.returncode != 0:
        say(f"[WARNING] An exception has occurred in process App, return code: {os.strerror(abs(child.returncode))}.")
    for capture in captures:
        export(capture)
    say("[INFO] Profiling finished.")


def reply(pid, level, text):
    """It comes late, and in two pieces."""
    if wants("cann-8"):
        line = f"{level}dynamic profiling {text}......"
    else:
        line = f"{level}dynamic profiling for pid {pid} {text}"
        line = line.replace(f"for pid {pid} device", f"device for pid {pid}")
    say(line[:25], end="")
    time.sleep(0.15)
    say(line[25:])


def connect(pid):
    whose = "" if wants("cann-8") else f" for pid {pid}"
    link = socket.socket(socket.AF_UNIX)
    try:
        link.connect(profiling_socket(pid))
    except OSError:
        fail(f"[ERROR] cannot connect to server{whose}, maybe server is closed")
    if link.recv(100) == b"taken":
        what = "parmas" if wants("cann-8") else "params"
        fail(f"[ERROR] recv {what} timeout, server{whose} has been connected to another client.")
    return link


def attach(options):
    signal.signal(signal.SIGINT, lambda *_: say("Use 'quit' or 'q' to exit dynamic profiling."))
    say("[INFO] Start profiling....")
    pid = options["pid"]
    link = connect(pid)
    command = ""
    while command != "quit":
        say("(msprof) " if wants("cann-8") else "> ", end="")
        command = sys.stdin.readline().strip()  # At the end of its input it spins.
        if command not in ("start", "stop", "quit"):
            continue
        try:
            link.sendall(f"{command} {options['output']}".encode())
            answer = link.recv(100).decode()
        except OSError:
            answer = ""

        if not answer and not wants("cann-8"):
            return say(f"server process {pid} did not create socket, or process has already exited")
        if not answer or "failed" in answer:
            return reply(pid, "[ERROR] ", f"{command.replace('quit', 'stop')} failed")
        reply(pid, "" if "success" in answer else "[WARNING] ", answer)


def profile_kernel(words):
    """`msprof op`. The job's only kernel is AddCustom, and names match by their beginning."""
    options = {}
    while words[0].startswith("--"):
        name, _, value = words.pop(0)[2:].partition("=")
        if name not in ("output", "kernel-name", "launch-count", "aic-metrics"):
            fail(f"[ERROR] unexpected argument --{name}")
        options[name] = value
    subprocess.run(words, check=False)

    folder = Path(options["output"], f"OPPROF_{stamp()[:14]}_ABCDEFGHIJKLMNOP")
    (folder / "dump").mkdir(parents=True)
    (folder / "dump" / "DeviceProf1.bin").write_bytes(b"\0raw")
    if any("AddCustom".startswith(name) for name in options.get("kernel-name", "").split("|")):
        (folder / "OpBasicInfo.csv").write_text("Op Name,Op Type,Task Duration(us),Block Dim,\n"
                                                "AddCustom,vector,12.5,8,\n")
    say(f"[INFO] Profiling results saved in {folder}")


def main():
    if sys.argv[1] == "op":
        return profile_kernel(sys.argv[2:])
    options, program = parse(sys.argv[1:])
    if "export" in options:
        return export(Path(options["output"]))
    if wants("no-driver"):
        fail("[ERROR] Init platform by driver faild!")
    return attach(options) if "dynamic" in options else launch(options, program)


main()
