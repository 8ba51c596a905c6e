"""The manual's examples run, and its links lead somewhere.

A page's ```sh and ```python blocks run in order in one empty folder. A block whose first line is
`# name.ext` is written to that file instead. Blocks marked ```console or ```text are only shown.
"""

import os
import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import unquote

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("**/*.md"))]
FENCE = re.compile(r"^(?P<indent> *)```(?P<language>\w*)\n(?P<code>.*?)^(?P=indent)```$", re.M | re.S)
FILE_NAME = re.compile(r"# ([\w./-]+\.\w+)\n")
LINK = re.compile(r"\]\(([^)\s]+)")


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def blocks(page):
    """Each fenced block's line, language and text."""
    text = page.read_text(encoding="utf-8")
    for found in FENCE.finditer(text):
        code = re.sub(f"^{found['indent']}", "", found["code"], flags=re.M)
        yield text.count("\n", 0, found.start()) + 1, found["language"], code


def run_examples(page, folder):
    """Python blocks share one interpreter's variables, as they would for a reader at a prompt."""
    tools = os.path.dirname(sys.executable)
    environment = os.environ | {"PATH": tools + os.pathsep + os.environ["PATH"], "MPLBACKEND": "agg"}
    script = ["import pathlib as _pathlib, subprocess as _subprocess, sys as _sys"]
    for line, language, code in blocks(page):
        script.append(f"print('--- {page.name}:{line}', file=_sys.stderr, flush=True)")
        if named := FILE_NAME.match(code):
            content = code[named.end() :] if language in ("csv", "json") else code
            script.append(f"_pathlib.Path({named[1]!r}).parent.mkdir(parents=True, exist_ok=True)")
            script.append(f"_pathlib.Path({named[1]!r}).write_text({content!r}, encoding='utf-8')")
        elif language == "sh":
            script.append(f"_subprocess.run(['bash', '-eu', '-c', {code!r}], check=True)")
        elif language == "python":
            padded = "\n" * line + code
            script.append(f"exec(compile({padded!r}, {page.name!r}, 'exec'))")
    return subprocess.run(
        [sys.executable, "-c", "\n".join(script)],
        cwd=folder,
        env=environment,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=600,
    )


def has_examples(page):
    return any(language in ("sh", "python") for _, language, _ in blocks(page))


def prose(page):
    return FENCE.sub("", page.read_text(encoding="utf-8"))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w\- ]", "", heading.strip().lower()).replace(" ", "-") for heading in headings}


def broken_links(page):
    broken = []
    for link in LINK.findall(re.sub(r"`[^`\n]*`", "", prose(page))):
        if re.match(r"[a-z]+:", link):
            continue
        path, _, anchor = unquote(link).partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and target.suffix == ".md" and anchor not in anchors(target)):
            broken.append(link)
    return broken


@pytest.mark.examples
@pytest.mark.parametrize("page", list(filter(has_examples, PAGES)), ids=name_of)
def test_examples_run(page, tmp_path):
    done = run_examples(page, tmp_path)
    assert done.returncode == 0, done.stderr[-3000:]


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links_resolve(page):
    assert broken_links(page) == []


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_no_shell_example_escapes_the_test_by_its_label(page):
    assert [line for line, language, _ in blocks(page) if language in ("bash", "shell", "py")] == []


@pytest.mark.parametrize("example", ["```sh\nfalse\ntrue\n```", "```python\n1 / 0\n```"])
def test_a_failing_example_is_caught(example, tmp_path):
    page = tmp_path / "page.md"
    page.write_text(f"# A page\n\n{example}\n")
    assert run_examples(page, tmp_path).returncode != 0


def test_a_broken_link_is_caught(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("# A page\n\n[good](#a-page) [bad](gone.md) [worse](page.md#gone)\n")
    assert broken_links(page) == ["gone.md", "page.md#gone"]
