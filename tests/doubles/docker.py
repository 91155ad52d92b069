#!/usr/bin/env python3
"""docker ps and docker exec -i, with one running container: `train`. It has a home folder of its own."""

import os
import sys

if sys.argv[1] == "ps":
    print(sys.argv[3].replace("{{.Names}}", "train"))
    sys.exit(0)
if sys.argv[1:4] != ["exec", "-i", "train"]:
    sys.exit(f"Error response from daemon: No such container: {sys.argv[3]}")
home = os.path.join(os.environ["DOUBLE_HOME"], "container")
os.execvpe(sys.argv[4], sys.argv[4:], dict(os.environ, DOUBLE_CONTAINER="train", HOME=home, SHELL="/bin/bash"))
