#!/bin/bash
# Usage: run.sh PLUGIN FOLDER STEM COMPILER [FLAG...]
# Builds each benchmark of a folder without and with the plugin, and compares them at their small sizes.
set -euo pipefail

plugin=$1 folder=$2 stem=$3
shift 3
for source in "$folder"/*; do
  "$@" -O3 "$source" -lm -o "$stem.plain"
  "$@" -O3 -fpass-plugin="$plugin" "$source" -lm -o "$stem.optimized"
  if [[ $("$stem.plain" small) != "$("$stem.optimized" small)" ]]; then
    echo "$source gives another result with Hedra" >&2
    exit 1
  fi
done
