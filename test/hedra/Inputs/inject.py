"""Print the pipeline on standard input once for each kind of failure after each of Hedra's passes in it."""

import re
import sys

pipeline = sys.stdin.read().strip()
# Nothing follows code generation in a SCoP pipeline, so that failure goes after the parenthesis.
for found in re.finditer(r"polly-codegen\)|(hedra|polly)-[a-z-]+", pipeline):
    before, after = pipeline[: found.end()], pipeline[found.end() :]
    level = "scop" if "scop(" in before and "polly-codegen" not in before else "function"
    for failure in ("error", "panic"):
        print(f"{before},trigger-{failure}<{level}>{after}")
