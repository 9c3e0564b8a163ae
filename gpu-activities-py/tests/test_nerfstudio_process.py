"""How nerfstudio's process is followed and ended. A plain Python stands in for its environment."""

import os
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from splat_fighter.nerfstudio import TrainingFailed, installation, is_ready
from splat_fighter.nerfstudio.process import run_python
from splat_fighter.nerfstudio.protocol import Report, parse_report, write_report


@pytest.fixture
def environment(monkeypatch):
    monkeypatch.setenv(installation.VARIABLE, sys.prefix)


@given(st.builds(Report, st.integers(0), st.integers(0)), st.sampled_from(["", "\x1b[0m"]))
def test_a_report_reads_back(report, noise):
    assert parse_report(noise + write_report(report)) == report


def test_giving_up_ends_a_process_that_has_gone_silent(environment):
    heard = []

    def follow(line):
        heard.append(line)
        if not line and any(heard):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run_python(["-c", "import os, time; print(os.getpid()); time.sleep(600)"], follow)
    with pytest.raises(ProcessLookupError):
        os.kill(int(max(heard)), 0)


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("raise RuntimeError('CUDA out of memory. Tried to allocate')", "GPU ran out of memory"),
        ("import os; os.kill(os.getpid(), 9)", "ended by a signal"),
        ("raise ValueError('no cameras')", "ValueError: no cameras"),
    ],
)
def test_a_failure_names_its_cause(environment, script, words):
    with pytest.raises(TrainingFailed, match=words):
        run_python(["-c", script], lambda _: None)


def test_without_its_environment_it_is_not_chosen_and_says_how_to_get_it(monkeypatch):
    monkeypatch.delenv(installation.VARIABLE, raising=False)
    assert not is_ready()
    with pytest.raises(TrainingFailed, match="splat-fighter gpu"):
        run_python([], lambda _: None)
