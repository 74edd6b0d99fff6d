"""Follows every recipe in the pages given, on the project in the current folder, as a reader would."""
import re
import subprocess
import sys
from pathlib import Path

STEP = re.compile(r"<!-- (add|append|edit|run) ?(\S*) -->\n```\w*\n(.*?)```", re.DOTALL)

for page in map(Path, sys.argv[1:]):
    for kind, name, block in STEP.findall(page.read_text("utf-8")):
        if kind == "run":
            subprocess.run(["bash", "-ec", block], check=True)
        elif kind == "add":
            Path(name).write_text(block, "utf-8")
        elif kind == "append":
            Path(name).write_text(Path(name).read_text("utf-8") + "\n" + block, "utf-8")
        else:
            text = Path(name).read_text("utf-8")
            for hunk in block.split("@@\n"):
                lines = hunk.splitlines(keepends=True)
                old, new = ("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")
                assert text.count(old) == 1, f"{page}: no single place in {name} for:\n{hunk}"
                text = text.replace(old, new)
            Path(name).write_text(text, "utf-8")
