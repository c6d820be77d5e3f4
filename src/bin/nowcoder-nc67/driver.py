# Calls the function as the site does. The answer goes to a file, apart from what it prints.
import json
import os
import sys
from typing import Any, Dict

names: Dict[str, Any] = {"__name__": "solution"}
exec("from typing import *", names)  # the site supplies these
with open(sys.argv[1], "rb") as source:
    exec(compile(source.read(), sys.argv[1], "exec"), names)

answer = eval("Solution().getSolution", names)(int(input()))
with open(os.environ["OUTPUT_PATH"], "w") as out:
    print(json.dumps(answer, separators=(",", ":")), file=out)
