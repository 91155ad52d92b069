#!/bin/bash
# Builds the collector and its relay in this folder. It needs a C++17 compiler, and nothing of CANN or Faultline.
set -e
cd "$(dirname "$0")"
"${CXX:-c++}" -std=c++17 -O2 -pthread -fPIC -shared -fvisibility=hidden collector.cpp -o libfaultline_collector.so -ldl
"${CXX:-c++}" -std=c++17 -O2 relay.cpp -o faultline-relay
