#!/usr/bin/env python3
"""Feed hedra-opt mutated pipelines and JSCoP files. It must accept or refuse each, and not crash or hang."""

from __future__ import annotations

import argparse
import collections
import random
import re
import resource
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

NEST = Path(__file__).resolve().parent.parent / "test/Inputs/nest.ll"
CPU_SECONDS = 10
FORCED = ["-polly-process-unprofitable", "-verify-each", "-pass-remarks-missed=hedra", "-disable-output"]
PIPELINES = [
    "function(sroa,polly<no-delicm;mse;stopafter=ast>,if-generated(instcombine<no-verify-fixpoint>)),verify",
    "hedra(polly-prepare,scop(polly-simplify,require<polly-dependences>,polly-opt-isl),polly-codegen)",
    "cgscc(function(loop-mssa(licm),print<polly-detect>,polly-dce)),polly-inline,invalidate<all>",
    "module(function(hedra<early>,polly-custom<detect;scops>,print<polly-ast>))",
]
PIPELINE_WORDS = [
    *"(),<>; é",
    *["scop(", "hedra(", "function(", "cgscc(", "loop(", "polly", "require", "no-", "gvn"],
]
EXPORTS = ["polly-export-jscop", "polly-opt-isl,polly-export-jscop", "hedra-optimize,polly-export-jscop"]
JSCOP_WORDS = [
    *'()[]{},:;"-+*%^?=<é',
    *["0", "1", "-1", "7", str(2**31), str(2**63), str(2**200)],
    *["1e999", "NaN", "infty", "1/2", "2^999999999"],
    *["null", "true", "[]", "{}", '""', "\\u0000", '{"mark":"m"},', '"read"', '"write"'],
    *["i0", "i1", "o0", "p_0", " not ", " and ", " or ", " mod ", "floor(", "exists e: ", "->"],
]


def mutate(rng: random.Random, text: str, words: Sequence[str]) -> str:
    """Change a few tokens. Most changes keep a token's kind, so that the text gets past the syntax."""
    tokens = re.findall(r"\d+|\w+|\s+|.", text)
    for _ in range(rng.choice([1, 1, 1, 2, 4])):
        at = rng.choice([index for index, token in enumerate(tokens) if not token.isspace()])
        kind, pool = rng.random(), [*tokens, *words]
        if kind < 0.3 and (numbers := [index for index, token in enumerate(tokens) if token.isdigit()]):
            tokens[rng.choice(numbers)] = rng.choice([word for word in pool if word[-1:].isdigit()])
        elif kind < 0.6:
            tokens[at] = rng.choice(
                [word for word in pool if word.isidentifier() == tokens[at].isidentifier()]
            )
        elif kind < 0.7:
            del tokens[at : at + rng.randint(1, 8)]
        elif kind < 0.85:
            tokens.insert(at, rng.choice(words))
        else:
            piece = rng.choice([rng.choice(words), "".join(tokens[at : at + rng.randint(1, 8)])])
            tokens.insert(at, piece * min(rng.choice([2, 40, 50_000]), 100_000 // len(piece.encode())))
        tokens = tokens or ["a"]
    return "".join(tokens)


def run(command: list[str], folder: Path) -> str:
    def limit() -> None:
        resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))

    done = subprocess.run(command, cwd=folder, capture_output=True, preexec_fn=limit, check=False)
    if done.returncode == 0 and b"panicked" not in done.stderr:
        return "accepted"
    return (
        "refused"
        if done.returncode == 1 and b"error" in done.stderr and b"panicked" not in done.stderr
        else "failed"
    )


Trial = Callable[[random.Random], list[str]]


def pipeline_trial(opt: str, _: Path) -> Trial:
    def command(rng: random.Random) -> list[str]:
        text = mutate(rng, rng.choice(PIPELINES), PIPELINE_WORDS)[:60_000]
        return [opt, *FORCED, f"-passes={text}", str(NEST)]

    return command


def jscop_trial(opt: str, folder: Path) -> Trial:
    exports = []
    for passes in EXPORTS:
        subprocess.run([opt, *FORCED, f"-passes={passes}", NEST], cwd=folder, capture_output=True, check=True)
        file = next(folder.glob("*.jscop"))
        exports.append(file.read_text())

    def command(rng: random.Random) -> list[str]:
        file.write_text(mutate(rng, rng.choice(exports), JSCOP_WORDS))
        return [opt, *FORCED, "-passes=polly-import-jscop,polly-codegen", str(NEST)]

    return command


def main() -> int:
    trials = {"pipelines": pipeline_trial, "jscop": jscop_trial}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=trials)
    parser.add_argument("--opt", default="hedra-opt", help="the optimizer to test")
    parser.add_argument("--first", type=int, default=1, help="the first seed")
    parser.add_argument("--count", type=int, default=1000, help="how many inputs to try")
    arguments = parser.parse_args()
    opt = str(Path(shutil.which(arguments.opt) or arguments.opt).absolute())

    verdicts: collections.Counter[str] = collections.Counter()
    with tempfile.TemporaryDirectory() as work:
        trial = trials[arguments.kind](opt, Path(work))
        for seed in range(arguments.first, arguments.first + arguments.count):
            command = trial(random.Random(seed))
            verdict = run(command, Path(work))
            verdicts[verdict] += 1
            if verdict == "failed":
                kept = shutil.copytree(work, f"{arguments.kind}-{seed}", dirs_exist_ok=True)
                Path(kept, "repeat").write_text(shlex.join(command) + "\n")
                print(f"seed {seed} failed: cd {kept} && sh repeat", flush=True)
    print(", ".join(f"{verdicts[verdict]} {verdict}" for verdict in ("accepted", "refused", "failed")))
    return int(verdicts["failed"] > 0)


if __name__ == "__main__":
    sys.exit(main())
