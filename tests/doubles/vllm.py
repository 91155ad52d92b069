#!/usr/bin/env python3
"""A vLLM server with two workers, on a free port of the loopback. Its argument, if any, is torch_profiler_dir."""

import os
import sys
import time
from http.server import BaseHTTPRequestHandler, HTTPServer

from double import fill_torch_capture, make_raw_torch_capture, say, wants


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        has_profiler = len(sys.argv) > 1 and self.path in ("/start_profile", "/stop_profile")
        say(self.path)
        if has_profiler and self.path == "/stop_profile":
            if wants("dies"):
                sys.exit(1)
            time.sleep(0.7)
            for worker in () if "PROFILING_MODE" in os.environ else (101, 102):
                fill_torch_capture(make_raw_torch_capture(sys.argv[1], worker))
        self.send_response(404 if not has_profiler else 500 if wants("taken") else 200)
        self.end_headers()


server = HTTPServer(("127.0.0.1", 0), Handler)
say(f"ready={server.server_port}")
server.serve_forever()
