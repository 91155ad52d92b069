"""Starts two workers by the method in the second argument. Each opens a device, forks a loader and runs a kernel."""

import ctypes
import multiprocessing
import os
import struct
import sys
import time

KERNEL = 2
NAME = ctypes.create_string_buffer(b"MatMulV2")


def work(rank, folder):
    os.environ["RANK"] = str(rank)
    ctypes.CDLL(f"{folder}/libruntime.so")  # Privately, as torch_npu's libraries are loaded.
    process = ctypes.CDLL(None)
    if process.rtSetDevice(rank) != 0 or process.rtSetDevice(-1) == 0:
        sys.exit("the call did not reach the runtime")

    if os.fork() == 0:
        sys.stdout.flush()
        process.exit(0)
    os.wait()

    start = time.time_ns()
    process.doubleRecord(struct.pack("IQQIIQPPPIIQ", KERNEL, start, start + 1000, rank, 2, 0, ctypes.addressof(NAME),
                                     0, 0, 0, 0, 0))


if __name__ == "__main__":
    context = multiprocessing.get_context(sys.argv[2])
    workers = [context.Process(target=work, args=(rank, sys.argv[1])) for rank in range(2)]
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()
    sys.exit(max(abs(worker.exitcode) for worker in workers))
