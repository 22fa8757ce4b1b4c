import os

import pytest
from click.testing import CliRunner

from cli.main import main
from tests.e2e.papers import lay_out


@pytest.fixture(scope="session")
def papers(tmp_path_factory):
    return lay_out(tmp_path_factory.mktemp("papers"))


@pytest.fixture
def cli(papers, monkeypatch):
    """Runs a command in the folder of papers, and checks its exit code."""
    monkeypatch.chdir(papers)
    for name in [name for name in os.environ if name.startswith("WORDPRINT_")]:
        monkeypatch.delenv(name)

    def run(*arguments, code=0, **options):
        done = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False, **options)
        assert done.exit_code == code, done.output
        return done

    return run
