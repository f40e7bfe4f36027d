#!/bin/bash
# Usage: run.sh PLUGIN FOLDER STEM COMPILER [FLAG...]
# Builds each benchmark of a folder without and with the plugin, and compares them at their small sizes.
# Each must have a nest optimized, but for those in left-alone.txt, which must not.
# EMULATOR is the command that runs the programs, if they are for another processor.
set -euo pipefail

plugin=$1 folder=$2 stem=$3
shift 3
read -ra emulator <<<"${EMULATOR-}"
for source in "$folder"/*; do
  "$@" -O3 "$source" -lm -o "$stem.plain"
  "$@" -O3 -fpass-plugin="$plugin" -Rpass=hedra "$source" -lm -o "$stem.optimized" 2>"$stem.remarks"
  is_optimized=$(grep -q 'remark: .* optimized' "$stem.remarks" && echo yes || echo no)
  should_be=$(grep -qxF "$(basename "$source")" "$(dirname "$0")/left-alone.txt" && echo no || echo yes)
  if [[ $is_optimized != "$should_be" ]]; then
    echo "$source: optimized: $is_optimized; expected: $should_be" >&2
    exit 1
  fi
  expected=$("${emulator[@]}" "$stem.plain" small)
  if [[ $expected != "$("${emulator[@]}" "$stem.optimized" small)" ]]; then
    echo "$source gives another result with Hedra" >&2
    exit 1
  fi
done
