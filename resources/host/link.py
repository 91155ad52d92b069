"""Runs many commands through one SSH session. It needs Python 3.6.

Packets go both ways: four 32-bit numbers (type, command, number, size), and then that many bytes.
When standard input closes, so do the pipes of all commands, as they would under sshd.
"""

import os
import selectors
import signal
import struct
import subprocess
import sys
from contextlib import suppress
from typing import IO, Dict, List, Optional, Tuple

READY, START, INPUT, CLOSE_INPUT, TAKEN, FORGET, OUTPUT, ERRORS, EXIT = range(9)
HEADER = struct.Struct("<IIII")
PIECE = 1 << 18
MOST_UNTAKEN = 8 << 20  # A command whose output is not taken waits, and holds up no other.


def send(kind: int, command: int = 0, number: int = 0, payload: bytes = b"") -> None:
    sys.stdout.buffer.write(HEADER.pack(kind, command, number, len(payload)) + payload)
    sys.stdout.buffer.flush()


def login_environment() -> Dict[bytes, bytes]:
    """Python changes the locale in its own."""
    with open("/proc/self/environ", "rb") as file:
        entries = [entry.partition(b"=") for entry in file.read().split(b"\0")]
    return {name: value for name, _, value in entries if name}


class Command:
    def __init__(self, words: List[bytes]) -> None:
        self.process = subprocess.Popen(words, bufsize=0, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                        stderr=subprocess.PIPE, env=login_environment(), start_new_session=True)
        pipes = {INPUT: self.process.stdin, OUTPUT: self.process.stdout, ERRORS: self.process.stderr}
        self.pipes: Dict[int, IO[bytes]] = {kind: pipe for kind, pipe in pipes.items() if pipe}
        os.set_blocking(self.pipes[INPUT].fileno(), False)
        self.input = bytearray()
        self.is_input_whole = False
        self.untaken = 0

    def close(self, kind: int) -> None:
        if kind in self.pipes:
            self.pipes.pop(kind).close()

    def awaited_pipes(self) -> List[Tuple[int, int]]:
        if self.is_input_whole and not self.input:
            self.close(INPUT)
        outputs = [(kind, selectors.EVENT_READ) for kind in (OUTPUT, ERRORS) if self.untaken < MOST_UNTAKEN]
        inputs = [(INPUT, selectors.EVENT_WRITE)] if self.input else []
        return [(kind, event) for kind, event in outputs + inputs if kind in self.pipes]

    def write_input(self) -> None:
        try:
            del self.input[:os.write(self.pipes[INPUT].fileno(), self.input[:PIECE])]
        except BlockingIOError:
            pass
        except BrokenPipeError:
            self.close(INPUT)

    def read_output(self, kind: int) -> bytes:
        piece = os.read(self.pipes[kind].fileno(), PIECE)
        self.untaken += len(piece)
        if not piece:
            self.close(kind)
        return piece

    def is_silent(self) -> bool:
        return OUTPUT not in self.pipes and ERRORS not in self.pipes

    def abandon(self) -> None:
        for kind in (INPUT, OUTPUT, ERRORS):
            self.close(kind)


class Link:
    def __init__(self) -> None:
        self.commands: Dict[int, Command] = {}
        self.incoming = bytearray()

    def run(self) -> None:
        send(READY)
        while self.serve_pipes():
            self.obey_packets()
            self.report_exits()

    def serve_pipes(self) -> bool:
        """Returns whether the link is still there."""
        with selectors.PollSelector() as selector:
            selector.register(sys.stdin, selectors.EVENT_READ)
            for key, command in self.commands.items():
                for kind, event in command.awaited_pipes():
                    selector.register(command.pipes[kind], event, (key, kind))
            patience: Optional[float] = 0.01 if any(map(Command.is_silent, self.commands.values())) else None
            ready = [entry.data for entry, _ in selector.select(patience)]

        for key, kind in [entry for entry in ready if entry]:
            if kind == INPUT:
                self.commands[key].write_input()
            else:
                send(kind, key, payload=self.commands[key].read_output(kind))
        if None not in ready:
            return True
        piece = os.read(sys.stdin.fileno(), PIECE)
        self.incoming += piece
        return bool(piece)

    def obey_packets(self) -> None:
        while len(self.incoming) >= HEADER.size:
            kind, key, number, size = HEADER.unpack_from(self.incoming)
            if len(self.incoming) < HEADER.size + size:
                return
            payload = bytes(self.incoming[HEADER.size:HEADER.size + size])
            del self.incoming[:HEADER.size + size]
            if kind == START:
                self.start(key, payload.split(b"\0")[:-1])
            elif key in self.commands:
                self.obey(self.commands[key], kind, number, payload)

    def start(self, key: int, words: List[bytes]) -> None:
        try:
            self.commands[key] = Command(words)
        except OSError as error:
            send(ERRORS, key, payload=os.fsencode(f"{os.fsdecode(words[0])}: {error.strerror}\n"))
            send(EXIT, key, 127)

    @staticmethod
    def obey(command: Command, kind: int, number: int, payload: bytes) -> None:
        if kind == INPUT:
            command.input += payload
        elif kind == CLOSE_INPUT:
            command.is_input_whole = True
        elif kind == TAKEN:
            command.untaken -= number
        elif kind == FORGET:
            command.abandon()

    def report_exits(self) -> None:
        for key, command in list(self.commands.items()):
            if command.is_silent() and command.process.poll() is not None:
                status = command.process.returncode
                send(EXIT, key, status if status >= 0 else 128 - status)
                self.commands.pop(key).abandon()


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    with suppress(BrokenPipeError):
        Link().run()
