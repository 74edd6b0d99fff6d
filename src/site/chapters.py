"""Finds the tutorial's pages, for docs/render.py and playground/gather.py.

Each folder of src/lessons that has a README.md is a page. They come in the order of the tables in
src/lessons/README.md, and those that aren't listed come last.

A section "In the playground: TITLE" is a task. It begins with <!-- playground FILE LINE -->, which gives
the text of the line to open, and ends with the link [Open the playground] and a block of commands.
If the folder has a playground.txt, the game first plays that recording, to reach the right screen.
A link to src/site/README.md opens the playground itself if its text ends in "playground".
"""
import posixpath
import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SECTION = re.compile(r"(?ms)^## In the playground: (?P<title>.*?)\n\n<!-- playground (?P<file>\S+) (?P<cursor>.*?) -->\n"
                     r"(?P<task>.*?)^\[Open the playground\].*?^```$(\s*(?P<answer><details>.*?</details>))?")


def pages_listed_in(page):
    """Those that its tables link to, in order."""
    rows = [line for line in (ROOT / page).read_text().splitlines() if line.startswith("| [")]
    links = [link for row in rows for link in re.findall(r"\]\(([^)#]*README\.md)\)", row)]
    return [posixpath.normpath(posixpath.join(posixpath.dirname(page), link)) for link in links]


def lessons():
    """Each page in a folder of src/lessons: first as the tutorial's tables list them, and then by name."""
    pages = sorted(page.relative_to(ROOT).as_posix() for page in ROOT.glob("src/lessons/*/**/README.md"))
    return [page for page in dict.fromkeys([*pages_listed_in("src/lessons/README.md"), *pages]) if page in pages]
