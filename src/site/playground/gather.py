"""gather.py FOLDER: writes the playground's page there, with the game's files and its places.

Those are the chapters', and the screens of the storyboard beside it, which it links to them.
"""
import json
import re
import shutil
import sys
from pathlib import Path

import markdown

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parent))
from chapters import ROOT, SECTION, lessons


def html_of(text):
    text = re.sub(r"(?m)^<!--.*-->\n", "", text).replace("<details>", '<details markdown="1">')
    return markdown.markdown(text, extensions=["fenced_code", "md_in_html"])


def places():
    free_play = HERE / "free_play.txt"
    yield {"name": "", "title": "Free play", "machine": "flow", "cursor": "", "page": "",
           "task": html_of((HERE / "free_play.md").read_text()), "script": free_play.read_text()}
    for page in (ROOT / path for path in lessons()):
        text = page.read_text()
        if section := SECTION.search(text):
            chapter, script = page.parent.name, page.parent / "playground.txt"
            heading = re.sub(r"^(\w+)\. .*", r"Chapter \1", re.search(r"(?m)^# (.*)", text)[1])
            yield {"name": chapter, "title": f"{heading}: {section['title']}",
                   "machine": Path(section["file"]).stem, "cursor": section["cursor"],
                   "page": f"src/lessons/{chapter}/", "task": html_of(section["task"] + (section["answer"] or "")),
                   "script": (script if script.exists() else free_play).read_text()}


def screens(storyboard):
    page = storyboard / "index.html"
    text = re.sub(r'href="(\w+)\.txt"', r'href="../playground/#try=\1"', page.read_text())
    text = text.replace("<h1>", '<p><a href="../">Play</a> · <a href="../docs/src/lessons/">Tutorial</a> · '
                                '<a href="../playground/">Playground</a> · <a href="../docs/source/">Source</a></p><h1>', 1)
    page.write_text(re.sub(r'(<span id="help">).*?(</span>)', r"\1Click a screen to play from there.\2", text))
    for way in sorted(storyboard.glob("*.txt")):
        yield {"name": way.stem, "title": f"Screen: {way.stem}", "machine": "flow", "cursor": f"[{way.stem}]", "page": "",
               "task": html_of("Edit this screen's rows, or go back to [the storyboard](../storyboard/)."),
               "script": way.read_text()}


def main(out):
    out.mkdir(parents=True)
    files = [ROOT / "assets/flow.toml", *sorted(ROOT.glob("assets/charts/*.toml"))]
    content = {"shipped": {file.stem: file.read_text() for file in files}, "places": [*places(), *screens(out.parent / "storyboard")]}
    (out / "content.json").write_text(json.dumps(content))
    for file in [HERE / "index.html", HERE / "playground.css", HERE.parent / "theme.js"]:
        shutil.copy(file, out)


main(Path(sys.argv[1]))
