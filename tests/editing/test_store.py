"""A change to a project's files happens whole, or not at all."""

import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from compendium import disk
from compendium.editing.store import take_back_unfinished, write_files
from compendium.model.diagnostics import Refusal
from links import files_of

BEFORE = {"content/a.yml": b"old a", "content/b.yml": b"old \xff", "content/same.yml": b"same"}
CHANGE = {
    "content/new/deep/c.yml": b"new c",
    "content/a.yml": b"new a",
    "content/b.yml": None,
    "content/same.yml": b"same",
}
AFTER = {name: raw for name, raw in CHANGE.items() if raw is not None}

# Signals itself at the nth time that it renames or removes a file, then runs the rest of its code.
STOPPED = """
import os, signal, sys
from pathlib import Path
from compendium.editing.store import write_files
signal.signal(signal.SIGINT, signal.default_int_handler)  # A job in the background ignores it.
left, number = int(sys.argv.pop()), int(sys.argv.pop())
def hook(event, arguments):
    global left
    if event in ("os.rename", "os.remove") and (left := left - 1) == -1:
        os.kill(os.getpid(), number)
sys.addaudithook(hook)
"""


@pytest.fixture
def root(tmp_path):
    write_files(tmp_path, BEFORE)
    return tmp_path


def stopped(root, code, number, point, *arguments):
    command = [sys.executable, "-c", STOPPED + code, *arguments, str(int(number)), str(point)]
    return subprocess.run(command, cwd=root, capture_output=True, text=True)


def change_until(root, number, point):
    return stopped(root, f"write_files(Path.cwd(), {CHANGE!r})", number, point)


def test_files_are_added_replaced_and_deleted_with_nothing_left_over(root):
    write_files(root, CHANGE)
    assert files_of(root) == AFTER


@pytest.mark.parametrize("refused", ["c.yml", "a.yml", "same.yml"])
def test_a_file_that_cannot_be_written_takes_the_others_back(root, monkeypatch, refused):
    replace = Path.replace

    def refusing(source, target):
        if target.name == refused:
            raise PermissionError(13, "Access is denied")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", refusing)
    monkeypatch.setattr(disk.time, "sleep", lambda _: None)
    with pytest.raises(PermissionError):
        write_files(root, CHANGE)
    assert files_of(root) == BEFORE
    assert not (root / "content/new").exists()


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_takes_the_change_back_at_once(root, number):
    assert change_until(root, number, 3).returncode == -number
    assert files_of(root) == BEFORE


def test_a_kill_at_any_point_is_taken_back_afterwards(root):
    for point in range(1, 7):
        assert change_until(root, signal.SIGKILL, point).returncode == -signal.SIGKILL
        take_back_unfinished(root)
        assert {name: raw for name, raw in files_of(root).items() if name[0] != "."} == BEFORE


def test_an_edit_made_after_the_kill_is_not_taken_back(root):
    change_until(root, signal.SIGKILL, 5)
    assert (root / "content/a.yml").read_bytes() == b"new a"
    (root / "content/a.yml").write_bytes(b"edited")
    assert take_back_unfinished(root)
    assert files_of(root) == BEFORE | {"content/a.yml": b"edited"}


@pytest.mark.parametrize(
    "journal", ["{", {"files": [["Li4vYQ==", "eA==", None]], "new_folders": []}]
)
def test_a_journal_that_is_damaged_or_leads_out_of_the_project_is_refused(root, journal):
    (root / ".content.compendium-journal").write_text(json.dumps(journal))
    with pytest.raises(Refusal):
        take_back_unfinished(root)
    assert not (root.parent / "a").exists()


def test_the_next_command_sees_none_of_a_killed_import(project):
    rows = "".join(f"Feat {number},A rule.\n" for number in range(20))
    before = files_of(project.write({"feats.csv": f"name,benefit\n{rows}"}).root)
    command = ("import", "feats.csv", "--kind", "feats", "--source", "core-rulebook")
    stopped(project.root, "from compendium.cli import main; main()", signal.SIGKILL, 10, *command)
    assert (project.root / "content/saga/feats/feat-0.yml").exists()
    assert project.run("check").stderr
    assert files_of(project.root) == before
