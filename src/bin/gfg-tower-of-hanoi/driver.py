# Calls the function as the site does. The answer goes to a file, apart from what it prints.
import json
import os
import sys
from typing import Any, Dict

names: Dict[str, Any] = {"__name__": "solution"}
with open(sys.argv[1], "rb") as source:
    exec(compile(source.read(), sys.argv[1], "exec"), names)

answer = eval("Solution().towerOfHanoi", names)(int(input()), 1, 3, 2)
with open(os.environ["OUTPUT_PATH"], "w") as out:
    print(json.dumps(answer, separators=(",", ":")), file=out)
