# Calls the function as the site does. The answer goes to a file, apart from what it prints.
import json
import os
import sys
from typing import Any, Dict, List

names: Dict[str, Any] = {"__name__": "solution"}
# The site supplies these.
for module in "typing collections functools itertools heapq bisect copy math sys".split():
    exec(f"import {module}; from {module} import *", names)
exec("from builtins import *", names)
with open(sys.argv[1], "rb") as source:
    exec(compile(source.read(), sys.argv[1], "exec"), names)

a = json.loads(sys.stdin.read().split("]")[0] + "]")
answer: List[int] = []
eval("Solution().hanota", names)(a, [], answer)
if not answer:
    print("\nhanoi: C is still empty. `C = ...` does not change the caller's list.", file=sys.stderr)
with open(os.environ["OUTPUT_PATH"], "w") as out:
    print(json.dumps(answer, separators=(",", ":")), file=out)
