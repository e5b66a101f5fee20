"""The mummy maze, as the screens present it."""

from tombtumble.drawing.puzzle_view import PuzzleView
from tombtumble.puzzles.maze.pieces import EXPLORER, GATE, KEY, MONSTERS, SOCKET, STONE, TRAP, WAIT
from tombtumble.puzzles.maze.view.backdrop import room
from tombtumble.puzzles.maze.view.board import MazeBoard
from tombtumble.puzzles.maze.view.legend import picture
from tombtumble.puzzles.maze.view.narration import MazeNarrator
from tombtumble.puzzles.maze.view.places import place_named

GOALS = (  # by the number of sockets
    "Reach the stairs without being caught.",
    "Stand a stone on the socket, then reach the stairs.",
    "Stand a stone on each socket, then reach the stairs.",
)

VIEW = PuzzleView(
    level_noun="chamber",
    goal=lambda maze: GOALS[len(maze.sockets)],
    space_move=WAIT,
    space_label="Wait",
    space_icon="wait",
    pieces={
        EXPLORER.name: EXPLORER.help,
        "exit": "The square beside the stairs. End a turn on it, uncaught, to escape.",
        **{monster.name: monster.help for monster in MONSTERS},
        "wall": "Monsters never walk around one. Lure them behind it.",
        **{piece.name: piece.help for piece in (TRAP, KEY, GATE, STONE, SOCKET)},
    },
    picture=picture,
    plain_place="heart",
    monsters=lambda turn: [each.end for each in turn.beats[-1].figures[1:] if each.survives],
    board=MazeBoard,
    narrator=MazeNarrator,
    backdrop=lambda window, place, clock: room(place_named(place), window, clock),
)
