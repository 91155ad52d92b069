#!/usr/bin/env python3
"""A user's job. It does what its arguments say, one after the other; `echo` prints those that follow it."""

import json
import os
import select
import shutil
import signal
import socket
import subprocess
import sys
import time
from datetime import datetime
from pathlib import Path

from double import fill_torch_capture, hang, make_raw_capture, make_raw_torch_capture, profiling_socket, say, wants


def use_npu():
    if os.environ.get("DOUBLE_PROFILE_INTO"):
        make_raw_capture(os.environ["DOUBLE_PROFILE_INTO"])


def fault():
    for log in Path(os.environ["DOUBLE_DEMO"], "faults").rglob("plog*.log"):
        say(log.read_text())
    sys.exit(1)


def leave_evidence():
    """As the runtime does after a fault."""
    bundle = next(Path(os.environ["DOUBLE_DEMO"], "faults").rglob("dfx"))
    shutil.copytree(bundle / "log/host/cann", os.environ.get("ASCEND_PROCESS_LOG_PATH", Path.home() / "ascend/log"))
    dumps = Path("extra-info/data-dump/0")
    dumps.mkdir(parents=True)
    (dumps / "exception_info.2.7.1772445600000000").write_bytes(b"\0raw")


def detach_worker():
    worker = subprocess.Popen(["sleep", "600"], start_new_session=True)
    say(f"worker={worker.pid}")


def serve_profiler():
    """PROFILING_MODE=dynamic. The device is not set up before the second start."""
    listener = socket.socket(socket.AF_UNIX)
    listener.bind(profiling_socket(os.getpid()))
    listener.listen()
    say("ready")
    client, starts, is_recording = None, 0, False
    while True:
        if listener in select.select([listener] + ([client] if client else []), [], [])[0]:
            comer = listener.accept()[0]
            comer.sendall(b"taken" if client or wants("taken") else b"yours")
            client = client or comer
            continue

        command, _, output = client.recv(4096).decode().partition(" ")
        starts += command == "start"
        was_recording, is_recording = is_recording, command == "start" and starts > 1
        if is_recording:
            make_raw_capture(output)
        if was_recording:
            say("stopped")
        if not command:
            client = None
            continue
        client.sendall(b"device has not been set up" if command == "start" and starts == 1 else
                       f"{command} success".encode())
        if is_recording and wants("dies"):
            sys.exit(1)


def torch_template():
    experimental = {"profiler_level": "Level0", "aic_metrics": "AiCoreNone", "export_type": "text", "msprof_tx": False}
    template = {"activities": ["CPU", "NPU"], "prof_dir": "./", "analyse": False, "record_shapes": False,
                "profile_memory": False, "with_stack": False, "active": 1, "experimental_config": experimental}
    if not wants("torch-6.0.rc3"):
        template["start_step"] = 0
        experimental.update(export_type=["text"], mstx_domain_include=[], mstx_domain_exclude=[])
    if not wants("torch-6.0.rc3") and not wants("torch-7.1"):
        experimental["mstx"] = False
    return template


def torch_log(folder, prefix, message):
    now = datetime.now().strftime("%Y-%m-%d %H:%M:%S,%f")[:-3]
    with open(folder / "log" / f"{prefix}dp_{os.uname().nodename}_{os.getpid()}_rank_-1.log", "a") as log:
        log.write(f"{now} [INFO] [{os.getpid()}] dynamic_profile.py: {message}\n")


def train_steps():
    """PROF_CONFIG_PATH. A step takes a tenth of a second."""
    folder = Path(os.environ["PROF_CONFIG_PATH"])
    config_file = folder / "profiler_config.json"
    (folder / "log").mkdir(parents=True)
    config_file.write_text(json.dumps(torch_template()))
    for prefix in ("", "monitor_"):
        torch_log(folder, prefix, "started")
    say("ready")

    accepted, config, capture, last = int(time.time()), None, None, None
    for step in range(1, 6000):
        time.sleep(0.1)
        if not capture and int(config_file.stat().st_mtime) > accepted:
            accepted, config = int(config_file.stat().st_mtime), json.loads(config_file.read_text())
            torch_log(folder, "monitor_", "Dynamic profiler process load json success")
            say(f"config={json.dumps(config)}")

        wanted = config and config.get("start_step", step)
        if config and not capture and 0 < wanted < step:
            say(f"[WARNING] Dynamic Profiler config is not effective. The start_step={wanted}, current_step={step}")
            config = None
        if config and not capture and (wanted == step or (wanted == -1 and not wants("torch-7.1"))):
            capture, last = make_raw_torch_capture(config["prof_dir"], os.getpid()), step + config["active"]
            torch_log(folder, "", f"Start Dynamic Profiler at {step} step.")
            if wants("dies"):
                sys.exit(1)
            if wants("stalls"):
                hang()
        elif step == last:
            fill_torch_capture(capture)
            torch_log(folder, "", f"Stop Dynamic Profiler at {step} step.")
            config = capture = None


ACTIONS = {"npu": use_npu, "fault": fault, "detach": detach_worker, "dynamic": serve_profiler, "steps": train_steps,
           "evidence": leave_evidence, "nap": lambda: time.sleep(2.5),
           "polite": lambda: signal.signal(signal.SIGINT, lambda *_: sys.exit(0)),
           "fail": lambda: sys.exit(7), "wait": lambda: (say(f"waiting={os.getpid()}"), hang()),
           "stubborn": lambda: signal.signal(signal.SIGTERM, signal.SIG_IGN)}

for index, word in enumerate(sys.argv[1:], 2):
    if word == "echo":
        say(f"echo={json.dumps([os.getcwd()] + sys.argv[index:])}")
        break
    ACTIONS[word]()
