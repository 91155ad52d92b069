"""asys diagnose and config, on a host with two chips."""

from pathlib import Path

from double import ails, say, stamp, stressing, voltage_flag, wants

CHIPS = 2
MODES = {"stress_detect": ("Performance", "Stress Detect"), "hbm_detect": ("Hardware", "HBM Detect"),
         "cpu_detect": ("Hardware", "CPU Detect"), "aicore_stl_detect": ("Hardware", "AICore STL Detect"),
         "component": ("Component", "AI Vector")}
REFUSALS = {"virtual": "The diagnose command cannot be executed on VMs and docker.",
            "not-root": "The diagnose command must be executed as the root user.",
            "no-package": "The diagnose command can be executed only after the opp_kernel is installed.",
            "old-chip": "The diagnose command does not support Ascend 310P3.",
            "old-device": "The diagnose command does not support on device_0: Ascend 310P3.",
            "no-950": "The aicore_stl_detect mode is only supported on Ascend950."}


def table(head, section, rows):
    widths = [max(len(row[column]) for row in [head, *rows]) + 5 for column in (0, 1)]

    def rule(fill, title=""):
        return f" +{title.ljust(widths[0] + 1, fill)}+{fill * (widths[1] + 1)}+ "

    def line(row):
        return f" | {row[0].ljust(widths[0])}| {row[1].ljust(widths[1])}| "

    heading = [rule("-", f"--- {section} ")] if section else []
    return "\n".join([rule("-"), line(head), rule("="), *heading, *map(line, rows), rule("-")])


def verdict(mode, device):
    if ails("faulty", device):
        return "Warn" if mode in ("stress_detect", "hbm_detect") else "Fail"
    return "Warn" if ails("odd", device) else "Pass"


def result_rows(mode, devices):
    verdicts = [verdict(mode, device) for device in devices]
    counts = ["-" if ails("no-count", device) else "9" if ails("worn", device) else "0" for device in devices]
    label, has_counts = MODES[mode][1], mode == "hbm_detect"
    if len(devices) == 1:
        return [(label, verdicts[0] + (f"({counts[0]})" if has_counts else ""))]
    summary = f"{verdicts[0]} - All" if len(set(verdicts)) == 1 else ", ".join(verdicts)
    return [(label, summary)] + ([("", f"({', '.join(counts)})")] if has_counts else [])


def refusal(options):
    least = 0 if options["r"] == "hbm_detect" else 1
    if int(options.get("d", 0)) >= CHIPS:
        return f"'-d' value should be in [0, {CHIPS}), input {options['d']}"
    if not least <= int(options.get("timeout", 600)) <= 604800:
        return f"The value of timeout must be in the range of [{least}, 604800]."
    return next((text for word, text in REFUSALS.items() if wants(word)), None)


def diagnose(options, log):
    if refusal(options):
        return log("ERROR", refusal(options))

    mode = options["r"]
    devices = [int(options["d"])] if "d" in options else range(CHIPS)
    if mode != "component":
        say("".join(f"\r{mark}\r" for mark in "-\\|/"), end="")
    with stressing(devices if mode == "stress_detect" else []):
        head = f"Device ID: {options['d']}" if "d" in options else f"Group of {CHIPS} Device"
        text = table((head, "Diagnostic Result"), MODES[mode][0], result_rows(mode, devices))
    say("\n" + text)
    if "output" in options:
        path = Path(options["output"], f"diagnose_result_{stamp()}.txt")
        path.write_text(text + "\n")
        log("INFO", f"output file: {path}")


def config(options, log):
    device = options["d"]
    if wants("not-root") or wants("virtual"):
        return log("ERROR", "The config command must be executed as the root user.")
    if "restore" in options:
        voltage_flag(device).unlink(missing_ok=True)
        return log("INFO", f"Configuration successfully restore, on device {device}.")
    core, bus = 790 if voltage_flag(device).exists() else 850, 850
    was_read = voltage_flag(f"read-{device}")
    if wants("moves") and was_read.exists():
        core, bus = core + 50, bus + 80
    if wants("moves"):
        was_read.unlink() if was_read.exists() else was_read.touch()
    rows = [("AI Core Voltage (MV)", str(core)), ("Bus Voltage (MV)", str(bus))]
    say(table((f"Device ID: {device}", "CURRENT CONFIGURATION"), None, rows))
