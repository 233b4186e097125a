import pickle
from pathlib import Path
from unittest.mock import Mock

import pytest

import turbine_chess as tc
from turbine_chess import Color, Engine, Game, Position, Score, Solver

MATE_IN_TWO = Position("normal", "k7/8/2K5/8/8/8/8/7R w")


def test_a_search_meets_its_limits() -> None:
    game, engine = Game("dynamo"), Engine(lines=3)
    report = engine.search(game, depth=3, time=None)
    assert (report.depth, len({line.moves[0] for line in report.lines})) == (3, 3)
    assert report.best in game.legal_moves()
    assert pickle.loads(pickle.dumps(report)) == report
    assert 2_000 <= engine.search(game, nodes=2_000).nodes < 10_000
    assert str(engine.search(game, clock=0.5, increment=0, moves=["a3"]).best) == "a2a3"


def test_scores_are_ordered_and_printed() -> None:
    engine = Engine()
    report = engine.search(MATE_IN_TWO, mate=2)
    win, loss = report.score, engine.search(MATE_IN_TWO.after(report.best), depth=4).score
    assert [(str(it), it.moves_to_end, it.centipawns) for it in (win, loss, Score(-35))] == [
        ("+M2", 2, None),
        ("-M1", -1, None),
        ("-0.35", None, -35),
    ]
    assert loss < -win < Score(0) < engine.evaluate(MATE_IN_TWO) < win < -loss


def test_an_analysis_runs_until_it_is_stopped() -> None:
    engine = Engine()
    with engine.analysis(Game("dynamo")) as analysis:
        assert next(it for it in analysis if it.depth >= 3).nodes > 0
    assert all(it.depth >= 3 for it in analysis)


def test_ctrl_c_while_a_report_is_made_stops_the_analysis(monkeypatch: pytest.MonkeyPatch) -> None:
    engine = Engine()
    analysis = engine.analysis(Game("dynamo"))
    with monkeypatch.context() as patch:
        patch.setattr(tc.Report, "__init__", Mock(side_effect=KeyboardInterrupt))
        with pytest.raises(KeyboardInterrupt):
            next(analysis)
    assert all(it.nodes < 10_000_000 for it in analysis)


def test_a_problem_is_solved() -> None:
    helpmate = Position("dynamo", "8/6N1/3rBk2/8/8/8/6K1/8 b")
    solution = Solver(hash_megabytes=1).solve(helpmate, "h#2")
    assert (solution.count, solution.is_complete) == (4, True)
    assert sorted(map(str, solution.keys)) == ["f6e7", "f6g5", "f6g6/e6f6"]
    assert "1. Ke7 Bf7 2. " in str(solution)
    assert solution.details["stipulation"] == "h#2"
    assert not Solver(hash_megabytes=1).solve(Game("dynamo"), "h#9", time=0).is_complete


def test_a_proof_is_found_and_checked() -> None:
    won, solver = Game("nuclear", "7k/8/8/P7/8/8/8/K7 w"), Solver(hash_megabytes=1)
    assert solver.prove(Game("dynamo"), nodes=100) is None
    proof = solver.prove(won)
    assert proof
    assert (proof.start, proof.winner, proof.moves) == (won.position, Color.WHITE, 3)
    assert [str(it) for it in proof.choices(won).values()] == ["+M3"]
    assert proof.record().game() == proof.main_line()
    assert solver.prove(won, nodes=1_000, shorter_than=proof) is None
    text = proof.file()
    assert text
    assert tc.Proof.verify(text.encode()).moves == 3
    with pytest.raises(ValueError, match="no line"):
        tc.Proof.verify(text.replace("a5a6", "a1b1").encode())


def test_what_is_proved_of_the_arrays() -> None:
    proof = tc.Proof.of_nuclear_array(Game(moves=["AH", "AH"]))
    assert proof
    assert (proof.winner, proof.moves) == (Color.WHITE, 10)
    assert set(tc.nuclear_zero_moves(Game())) == set(Game().legal_moves())


def test_a_review_marks_the_blunder_and_finds_the_puzzle() -> None:
    record, reviewer = tc.Record.parse("1. f3 e5 2. g4 Qh4#"), tc.Reviewer(nodes=2_000)
    review = reviewer.review(record.game())
    blunder = review.moves[2]
    assert (str(blunder.move), blunder.mark, blunder.standing.chances) == ("g2g4", "blunder", 0)
    assert blunder.better
    assert blunder.better[0].position == blunder.move.position
    assert (review.white.blunders, review.black.blunders) == (1, 0)
    assert reviewer.annotate(record) == review
    assert record.main_line()[2].nags == (4,)
    puzzles = reviewer.puzzles(record.game())
    assert {ply: it.moves[0].notation() for ply, it in puzzles.items()} == {3: "Qh4#"}


def test_a_built_in_puzzle_ends_in_a_win() -> None:
    puzzle = tc.puzzles("dynamo")[-1]
    outcome = puzzle.moves[-1].position.after(puzzle.moves[-1]).outcome()
    assert outcome
    assert outcome.winner == puzzle.position.turn


def test_endings_are_looked_up_and_built(tmp_path: Path) -> None:
    verdict = tc.Tablebase().probe(Position("dynamo", "8/8/5Q2/8/8/8/2kK4/8 w"))
    assert (verdict.winner, verdict.moves, str(verdict)) == (Color.WHITE, 23, "win 23")
    four_men = Position("nuclear", "k7/2N5/8/8/8/8/7n/4K3 w")
    with pytest.raises(ValueError, match="KNKN"):
        tc.Tablebase(tmp_path).probe(four_men)
    tc.Tablebase(tmp_path).build(four_men, threads=2)
    assert str(tc.Tablebase(tmp_path).probe(four_men)) == "win 1"


def test_the_book_is_used_only_on_request() -> None:
    game = tc.Game("nuclear", moves=["AH", "AH"])
    assert str(tc.Engine(own_book=True).search(game, depth=1).score) == "+M10"
    assert "M" not in str(tc.Engine().search(game, depth=1).score)
