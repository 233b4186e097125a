import copy
import io
import pickle
from pathlib import Path

import pytest

from turbine_chess import Game, Reader, Record

SICILIAN = '[White "Réti"]\n\n1. e4 e5 (1... c5 $5 {sharper}) 2. Nf3 1-0\n\n'


def test_a_record_is_a_tree_that_can_be_edited() -> None:
    record = Record.parse(SICILIAN)
    e4 = record.main_line()[0]
    e5, c5 = e4.variations
    assert (str(c5.move), c5.nags, c5.comments, c5.parent) == ("c7c5", (5,), ("sharper",), e4)
    assert (record.tags["White"], record.result, record.root.move) == ("Réti", "1-0", None)

    c5.promote_to_main()
    e5.remove()
    knight = c5.add_variation("Nf3")
    knight.comments, knight.nags = ["open"], [1]
    record.tags["Black"], record.result = "Tal", "*"
    assert (record.end(), c5.next(), record.game()) == (knight, knight, knight.game())
    assert '[Black "Tal"]' in str(record)
    assert str(record).endswith("1. e4 c5 $5 {sharper} 2. Nf3 $1 {open} *\n\n")
    assert knight.movetext("german") == "2. Sf3 $1 {open}"
    assert str(pickle.loads(pickle.dumps(record))) == str(record)


def test_a_copy_is_equal_and_apart() -> None:
    record = Record.parse("1. e4 e5")
    record.tags["my tag"] = "kept"
    for other in copy.copy(record), copy.deepcopy(record), pickle.loads(pickle.dumps(record)):
        assert (other, other.tags) == (record, {"my tag": "kept"})
        other.end().remove()
        assert other != record


def test_the_result_is_also_a_tag() -> None:
    record = Record.parse(SICILIAN)
    record.tags["Result"] = "0-1"
    assert (record.result, str(record).split()[-1]) == ("0-1", "0-1")
    record.result = "*"
    assert record.tags["Result"] == "*"
    record.tags["Result"] = "won"
    with pytest.raises(ValueError, match="is none of 1-0"):
        str(record)


def test_any_kind_of_file_is_read(tmp_path: Path) -> None:
    path = tmp_path / "games.pgn"
    record = Record(Game("dynamo", rules={"EnPassant": True}, moves=["Nb1/d2f3"]))
    record.tags["White"] = "Таль"
    record.append_to(path)
    record.append_to(str(path))
    data = path.read_bytes()
    text = data.decode()
    for file in path, str(path), data, text, io.BytesIO(data), io.StringIO(text):
        read = [(it.game(), it.tags["White"]) for it in Reader(file)]
        assert read == [(record.game(), "Таль")] * 2


def test_reading_goes_on_after_a_bad_game() -> None:
    file = f"1. e5 *\n\n{SICILIAN}".encode()
    reader = Reader(file)
    with pytest.raises(ValueError, match="line 1, game 1: "):
        next(reader)
    assert next(reader).result == "1-0"
    with pytest.warns(UserWarning, match="line 1, game 1: "):
        assert len(list(Reader(file, skip_bad=True))) == 1


def test_a_file_that_cannot_be_opened_is_named(tmp_path: Path) -> None:
    with pytest.raises(FileNotFoundError, match="absent"):
        Reader(tmp_path / "absent")
    with pytest.raises(OSError, match=tmp_path.name):
        Reader(tmp_path)
    with pytest.raises(FileNotFoundError, match="absent"):
        Record(Game()).append_to(tmp_path / "absent" / "games.pgn")
