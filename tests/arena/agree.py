"""Checks with python-chess that every move and result in a PGN file is right, and counts them."""

import sys

import chess
import chess.pgn


def check(game: chess.pgn.Game) -> None:
    """The game ends at the first position where the rules end it, unless a side gave up."""
    assert not game.errors, game.errors
    board = game.board()
    for move in game.mainline_moves():
        assert result(board) is None, f"play went on in {board.fen()}"
        assert board.is_legal(move), f"{move} in {board.fen()}"
        board.push(move)
    assert len(board.move_stack) == int(game.headers["PlyCount"])
    if result(board) is None:
        comment = game.end().comment
        assert game.headers["Termination"] == "adjudication" or "resigns" in comment, (
            comment
        )
    else:
        assert result(board) == game.headers["Result"], board.fen()


def result(board: chess.Board) -> str | None:
    outcome = board.outcome()
    if outcome:
        return outcome.result()
    return "1/2-1/2" if board.is_repetition() or board.is_fifty_moves() else None


with open(sys.argv[1], encoding="utf-8") as pgn:
    games = list(iter(lambda: chess.pgn.read_game(pgn), None))
for each in games:
    check(each)
print(len(games), "games agree")
