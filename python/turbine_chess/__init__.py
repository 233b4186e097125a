"""Nuclear, Dynamo and orthodox chess: rules, records, an engine and a solver.

>>> game = Game("dynamo")
>>> game.play("Nb1/d2f3")
<Move Nb1/d2f3>
>>> Engine().search(game, nodes=1_000).best in game.legal_moves()
True

Bad input raises ValueError with the reason. Squares are their names, such as "e4".
"""

from ._native import (
    Analysis,
    Engine,
    Game,
    Move,
    Node,
    Position,
    Proof,
    Reader,
    Record,
    Reviewer,
    Solver,
    Tablebase,
    nuclear_zero_moves,
    perft,
    perft_divide,
    puzzles,
    variants,
)
from ._native import __version__ as __version__
from ._values import (
    Bound,
    Color,
    Effect,
    EffectKind,
    Ending,
    Line,
    Man,
    Mark,
    Outcome,
    Piece,
    Puzzle,
    Report,
    Review,
    ReviewedMove,
    Score,
    Slide,
    Solution,
    Standing,
    Summary,
    Variant,
    Verdict,
    Wave,
)

__all__ = [
    "Analysis",
    "Bound",
    "Color",
    "Effect",
    "EffectKind",
    "Ending",
    "Engine",
    "Game",
    "Line",
    "Man",
    "Mark",
    "Move",
    "Node",
    "Outcome",
    "Piece",
    "Position",
    "Proof",
    "Puzzle",
    "Reader",
    "Record",
    "Report",
    "Review",
    "ReviewedMove",
    "Reviewer",
    "Score",
    "Slide",
    "Solution",
    "Solver",
    "Standing",
    "Summary",
    "Tablebase",
    "Variant",
    "Verdict",
    "Wave",
    "nuclear_zero_moves",
    "perft",
    "perft_divide",
    "puzzles",
    "variants",
]
