import os

from hypothesis import given
from hypothesis import strategies as st

from thsdos.pc.paged_file import PAGE, PagedFile


@given(st.lists(st.tuples(st.integers(-300, 900), st.binary(max_size=3)), max_size=30))
def test_the_file_always_holds_the_last_text_and_no_quick_write_spans_pages(
    tmp_path_factory, steps
):
    file, size = PagedFile(tmp_path_factory.getbasetemp() / "paged"), 1
    for growth, mark in steps:
        size = max(1, size + growth)
        data = b"x" * size + mark.hex().encode()
        before = file.path.read_bytes() if file.path.exists() else b""
        if file.overwrite(data):
            after = file.path.read_bytes()
            changed = {
                n // PAGE for n, byte in enumerate(after) if before[n : n + 1] != bytes([byte])
            }
            assert len(changed) == 1
        else:
            file.replace(data)
        assert file.path.read_bytes().strip() == data


def test_a_long_file_that_grows_at_its_end_is_seldom_replaced(disk):
    file, replaced = PagedFile(disk / "save"), 0
    for moves in range(600):
        data = b"a move, " * 2 * moves + b"notes %d " % moves * 90
        if not file.overwrite(data):
            file.replace(data)
            replaced += 1
    assert replaced <= 5


def test_a_file_that_has_gone_is_made_again(disk):
    file = PagedFile(disk / "save")
    file.replace(b"one")
    os.unlink(file.path)
    assert not file.overwrite(b"two")
