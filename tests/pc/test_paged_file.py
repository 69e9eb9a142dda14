import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from thsdos.pc import files
from thsdos.pc.paged_file import PAGE, PagedFile


@given(st.lists(st.tuples(st.integers(-300, 900), st.binary(max_size=3)), max_size=30))
def test_the_file_always_holds_the_last_text_and_no_quick_write_spans_pages(
    tmp_path_factory, steps
):
    file, size = PagedFile(tmp_path_factory.getbasetemp() / "paged"), 0
    for growth, mark in steps:
        kept, size = min(size, max(1, size + growth)), max(1, size + growth)
        rest = b"x" * (size - kept) + mark.hex().encode()
        before = file.path.read_bytes() if file.path.exists() else b""
        if file.overwrite(kept, rest):
            after = file.path.read_bytes()
            changed = {
                n // PAGE for n, byte in enumerate(after) if before[n : n + 1] != bytes([byte])
            }
            assert len(changed) <= 1
        else:
            file.replace()
        assert file.path.read_bytes().strip() == b"x" * size + mark.hex().encode()


def test_a_long_file_that_grows_at_its_end_is_seldom_replaced(disk):
    file, replaced, move = PagedFile(disk / "save"), 0, b"a move, " * 2
    for moves in range(600):
        if not file.overwrite(len(move) * moves, move + b"notes %d " % moves * 90):
            file.replace()
            replaced += 1
    assert replaced <= 5


def test_a_file_that_has_gone_is_made_again(disk):
    file = PagedFile(disk / "save")
    file.overwrite(0, b"one")
    file.replace()
    os.unlink(file.path)
    assert not file.overwrite(0, b"two")


def test_nothing_is_written_that_is_too_large_to_read(disk, monkeypatch):
    monkeypatch.setattr(files, "SIZE_LIMIT", 4)
    file = PagedFile(disk / "save")
    file.overwrite(0, b"four")
    file.replace()
    assert not file.overwrite(4, b"!")
    with pytest.raises(files.TooLarge):
        file.replace()
    assert file.path.read_bytes() == b"four"
