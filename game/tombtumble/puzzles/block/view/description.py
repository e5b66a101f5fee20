"""The rolling block, as the screens present it."""

from tombtumble.core.model import FREE_MOVE
from tombtumble.drawing.puzzle_view import PuzzleView
from tombtumble.puzzles.block.view.backdrop import backdrop
from tombtumble.puzzles.block.view.board import BlockBoard
from tombtumble.puzzles.block.view.legend import EXPLAINED, picture
from tombtumble.puzzles.block.view.narration import BlockNarrator

VIEW = PuzzleView(
    level_noun="stage",
    goal=lambda stage: "Stand the block upright on the glowing hole.",
    space_move=FREE_MOVE,
    space_label="Swap",
    space_icon="swap",
    pieces={piece.name: piece.help for piece in EXPLAINED},
    picture=picture,
    plain_place="quarry",
    board=BlockBoard,
    narrator=BlockNarrator,
    backdrop=backdrop,
    wide=True,
)
