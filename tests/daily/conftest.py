import pytest

from tests.daily.days import CHRISTMAS, seed_of
from thsdos.engine import daily


@pytest.fixture(autouse=True)
def today(monkeypatch):
    def set_to(day):
        monkeypatch.setattr(daily, "todays_seed", lambda: seed_of(day))

    set_to(CHRISTMAS)
    return set_to
