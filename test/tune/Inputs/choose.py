"""Usage: choose.py FOLDER [FUNCTION=CHOICE...]

Prints a profile for the nests that `-hedra-instrument=FOLDER` has described, without timing anything.
The first nest of each function that is named gets the choice, which is JSON. All other nests are cold.
"""

import json
import sys
from pathlib import Path
from typing import Any

choices = dict(word.split("=", 1) for word in sys.argv[2:])
modules = [json.loads(path.read_text()) for path in Path(sys.argv[1]).glob("*.json")]
ids = [site["id"] for sites in modules for site in sites]
profile: dict[str, Any] = {"version": 1, "nests": [], "cold": {}}
for nest in sorted(ids, key=lambda nest: nest["loops"]):
    if choice := choices.pop(nest["function"], None):
        profile["nests"].append({"id": nest, "choice": json.loads(choice)})
    else:
        profile["cold"].setdefault(nest["function"], []).append(nest["loops"])
assert not choices, f"no nest in {choices}"
print(json.dumps(profile, indent=2))
