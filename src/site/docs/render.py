"""render.py FOLDER: has MkDocs render every README there, with a page for each file of source."""
import json
import posixpath
import re
import shutil
import sys
import tempfile
import zipfile
from itertools import groupby
from pathlib import Path
from urllib.parse import quote

from mkdocs.commands.build import build
from mkdocs.config import load_config

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parent))
from chapters import ROOT, SECTION, lessons, pages_listed_in

FOLDERS = [".ci", ".github", "assets", "cmake", "src", "tests"]
PRIVATE = {".git", "CMakeUserPresets.json", "compile_commands.json", "__pycache__", "node_modules"}
PICTURES = {".gif", ".png", ".svg"}
LANGUAGES = {".cmake": "cmake", ".cpp": "cpp", ".hpp": "cpp", ".css": "css", ".html": "html", ".js": "js",
             ".mjs": "js", ".json": "json", ".py": "python", ".sh": "bash", ".toml": "toml", ".yml": "yaml"}


def project_files():
    paths = [*ROOT.iterdir(), *(path for folder in FOLDERS for path in (ROOT / folder).rglob("*"))]
    paths = [path.relative_to(ROOT) for path in paths if path.is_file()]
    return [path.as_posix() for path in sorted(paths, key=lambda path: (path.parent, path.name))
            if PRIVATE.isdisjoint(path.parts)]


def is_page(file):
    return posixpath.basename(file) in ("README.md", "PUBLISHING.md", "REFERENCE.md", "CHANGELOG.md")


def is_source(file):
    path = ROOT / file
    return not is_page(file) and path.suffix not in PICTURES and b"\0" not in path.read_bytes()


def anchor_of(folder):
    return re.sub(r"\W", "-", folder)


def place_of(file):
    """Where a file goes among MkDocs's pages, which leave out any name that begins with a dot."""
    if (ROOT / file).is_dir():
        return f"source.md#{anchor_of(file)}"
    return re.sub(r"(^|/)\.", r"\1dot-", file) + (".source.md" if is_source(file) else "")


def for_mkdocs(page):
    """A README's text, with what GitHub does by itself spelt out."""
    folder = posixpath.dirname(page)

    def relink(match):
        target = posixpath.normpath(posixpath.join(folder, match[1]))
        return f"]({posixpath.relpath(place_of(target), folder or '.')}{match[2] or ''})"

    def to_playground(match):
        """In the repository, such a link can only lead to the page about the playground."""
        if posixpath.normpath(posixpath.join(folder, match["target"])) != "src/site/README.md":
            return match[0]
        address = posixpath.relpath("playground", f"docs/{folder}") + "/"
        if SECTION.search((ROOT / page).read_text()):
            address += f"#try={posixpath.basename(folder)}"
        if match["words"] == "Open the playground":
            return f'<a class="try" href="{address}">{match["words"]}</a>'
        return f'<a href="{address}">{match["words"]}</a>{match["comma"]}'

    def prose(text):
        text = re.sub(r"\[(?P<words>[^][]*[Pp]layground)\]\((?P<target>[^)]+)\)(?P<comma>,?)", to_playground, text)
        text = re.sub(r"\]\(([^):# ]+)(#[^)]*)?\)", relink, text)
        return text.replace("<details>", '<details markdown="1">').replace(r"\|", "|")

    text = (ROOT / page).read_text()
    text = re.sub(r"<!-- (?:from|edit|declared) (\S+) -->\n```(\w+)", r'```\2 title="\1"', text)
    text = re.sub(r"(?m)^<!--.*-->\n", "", text)
    parts = re.split(r"(?ms)(^```.*?^```$)", text)
    return "".join(part if part.startswith("```") else prose(part) for part in parts)


def source_page(file):
    text = (ROOT / file).read_text()
    language = "cmake" if "CMakeLists" in file else "bash" if text.startswith("#!/usr/bin/env bash") \
        else LANGUAGES.get(Path(file).suffix, "text")
    fence = "~" * 12
    return f'---\ntitle: "{file}"\nhide: [toc]\n---\n# `{file}`\n\n{fence}{language} linenums="1"\n{text}\n{fence}\n'


def list_of(files):
    lines = ["---\nhide: [toc]\n---\n# Source\n",
             "[Download it all as a zip](pushdown.zip), or follow the [reading order](src/README.md#a-reading-order).\n"]
    folders = {folder: list(group) for folder, group in groupby(files, posixpath.dirname)}
    parents = {parent.as_posix() for folder in folders for parent in Path(folder).parents} - {"."}
    for folder in sorted({*folders, *parents}, key=lambda name: (not name.startswith("src"), Path(name))):
        lines += [f'<h4 id="{anchor_of(folder) or "top"}">{folder or "The top folder"}</h4>\n',
                  " · ".join(f"[`{posixpath.basename(file)}`]({place_of(file)})" for file in folders.get(folder, [])), ""]
    return "\n".join(lines)


def navigation(files):
    pages = [file for file in files if is_page(file)]
    tutorial = ["src/lessons/README.md", *lessons()]
    listed = dict.fromkeys([*pages_listed_in("README.md"), *pages])
    reference = [page for page in listed if page not in tutorial and page != "README.md"]
    return [{"Overview": "README.md"}, {"Tutorial": tutorial}, {"Reference": reference}, "source.md"]


def stage(files, folder):
    for file in files:
        path = folder / place_of(file)
        path.parent.mkdir(parents=True, exist_ok=True)
        if is_page(file):
            path.write_text(for_mkdocs(file))
        elif is_source(file):
            path.write_text(source_page(file))
        else:
            shutil.copy(ROOT / file, path)
    (folder / "source.md").write_text(list_of(files))
    with zipfile.ZipFile(folder / "pushdown.zip", "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for file in files:
            archive.write(ROOT / file, f"pushdown/{file}")


def tag_with_glossary(entries):
    """A tag outranks any title, so a word of the glossary finds the chapter that explains it."""
    by_location = {entry["location"]: entry for entry in entries}
    glossary = (ROOT / "src/lessons/glossary/README.md").read_text()
    for words, chapter, anchor in re.findall(r"(?m)^\| \[(.*?)\]\(\.\./(\d\w+)/README\.md(#[^)]*)?\)", glossary):
        by_location[f"src/lessons/{chapter}/{anchor}"].setdefault("tags", []).extend(words.split(", "))


def index_source_by_name(index, files):
    """Search gets each source file's name. Their text would drown the pages, and be slow to load."""
    def unsearched(title):
        """A title's words outrank all others, so a file's is spelt in character codes, which only show."""
        return "".join(f"&#x{ord(character):x};" for character in title)

    content = json.loads(index.read_text())
    content["config"]["separator"] = r"[\s\-:.,/=()\[\]{}<>\"]+"  # search.js splits a query in the same way
    content["docs"] = [
        *(entry for entry in content["docs"] if not re.search(r"(^|\.)source/", entry["location"])),
        {"location": "source/", "title": "Download the source", "text": "Get all of the code as a zip, or read each file."},
        *({"location": quote(place_of(file).removesuffix(".md")) + "/", "title": unsearched(posixpath.basename(file)),
           "text": file} for file in files if is_source(file))]
    tag_with_glossary(content["docs"])
    index.write_text(json.dumps(content))


def main(out):
    files = project_files()
    with tempfile.TemporaryDirectory() as staged:
        stage(files, Path(staged))
        config = load_config(str(HERE / "mkdocs.yml"), docs_dir=staged, site_dir=str(out), nav=navigation(files))
        config.plugins.run_event("startup", command="build", dirty=False)
        build(config)
    index_source_by_name(out / "search/search_index.json", files)
    shutil.copy(HERE.parent / "theme.js", out)
    (out / "404.html").unlink() # its links would need the site's address
    shutil.copy("/usr/share/doc/mkdocs-material/copyright", out / "licences.txt")


main(Path(sys.argv[1]).resolve())
