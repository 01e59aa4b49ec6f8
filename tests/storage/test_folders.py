"""Where the game keeps its files."""

from pathlib import Path

from firetank.storage.folders import config_folder, data_folder, log_folder, screenshots_folder

FOLDERS = (config_folder, data_folder, log_folder, screenshots_folder)


def test_firetank_home_holds_everything(home):
    assert [folder() for folder in FOLDERS] == [home, home, home, home / "screenshots"]


def test_asking_for_a_folder_does_not_create_it(home):
    assert not any(folder().exists() for folder in FOLDERS)


def test_an_empty_firetank_home_means_the_usual_folders(monkeypatch):
    monkeypatch.setenv("FIRETANK_HOME", "")
    assert all("firetank" in folder().parts and folder() != Path.cwd() for folder in FOLDERS)


def test_firetank_home_may_be_relative_or_start_with_a_tilde(monkeypatch):
    monkeypatch.setenv("FIRETANK_HOME", "saves")
    assert data_folder() == Path.cwd() / "saves"
    monkeypatch.setenv("FIRETANK_HOME", "~/saves")
    assert data_folder() == Path.home() / "saves"
