#!/bin/bash
# Usage: same.sh PLUGIN SOURCE STEM [CLANG_FLAG...]
# Builds a program without and with the plugin. Both must print the same. Prints the remarks.
set -euo pipefail

clang -w -O2 "$2" "${@:4}" -o "$3.plain"
clang -w -O2 "$2" "${@:4}" -o "$3.hedra" -fpass-plugin="$1" -Rpass=hedra -Rpass-missed=hedra -fno-caret-diagnostics 2>&1
timeout 60 "$3.plain" >"$3.txt"
test -s "$3.txt"
timeout 60 "$3.hedra" | diff "$3.txt" -
