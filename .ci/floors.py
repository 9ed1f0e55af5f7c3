"""Prints each dependency of a pyproject.toml, pinned to its floor."""

import re
import sys
import tomllib
from pathlib import Path

for needed in tomllib.loads(Path(sys.argv[1]).read_text("utf-8"))["project"]["dependencies"]:
    name, floor = re.match(r"([\w.-]+)>=([\d.]+)", needed).groups()
    print(f"{name}=={floor}")
