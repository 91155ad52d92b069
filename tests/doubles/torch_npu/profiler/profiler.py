"""torch_npu's parser, which swallows its errors. It puts the database in place before it has filled it."""

from pathlib import Path

from double import copy_demo_database, wants


def analyse(folder):
    output = Path(folder, "ASCEND_PROFILER_OUTPUT")
    if Path(folder, "FRAMEWORK").is_dir():
        output.mkdir(exist_ok=True)
        copy_demo_database(output / "ascend_pytorch_profiler_0.db")
        if wants("parser-fails"):
            print("[ERROR] profiler.py: Failed to generate the framework's tables.")
        else:
            (output / "analyse.done").touch()
    print("All profiling data parsed in a total time of 0:00:00.1")
