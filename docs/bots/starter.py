"""A bot for Snake Pit, Spampede and Dots. Copy it, and make it better. See bots.md.

    snakepit simulate dots --players "exec:python3 starter.py,easy"
"""
import json
import sys

STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


def steer(state):
    """Take the shortest way to food, or else any step that is free."""
    free = {(r, c) for r, row in enumerate(state["map"]) for c, tile in enumerate(row) if tile in ".kq"}
    free -= {tuple(cell) for snake in state["snakes"] for cell in snake["body"]}
    food = {tuple(cell) for cell in state["food"]}
    row, col = state["snakes"][state["you"]]["body"][0]
    queue = [((row + r, col + c), move) for move, (r, c) in STEPS.items() if move in state["moves"]]
    best = state["moves"][0]
    for (row, col), move in queue:  # each cell, with the first move on the way to it
        if (row, col) in free:
            free.remove((row, col))
            best = move
            if (row, col) in food:
                break
            queue += [((row + r, col + c), move) for r, c in STEPS.values()]
    return best


def draw(state):
    """Finish a box, or else try not to give one its third side."""
    worth = dict.fromkeys(state["moves"], 0)
    for r in range(state["rows"]):
        for c in range(state["cols"]):
            missing = [side for side in (f"h{r},{c}", f"h{r + 1},{c}", f"v{r},{c}", f"v{r},{c + 1}") if side in worth]
            for side in missing:
                worth[side] += {1: 10, 2: -1}.get(len(missing), 0)
    return max(worth, key=worth.get)


for line in sys.stdin:
    state = json.loads(line)
    if state["type"] == "turn":
        # Without the flush the answer is never sent. To debug, print with file=sys.stderr.
        print(draw(state) if state["game"] == "dots" else steer(state), flush=True)
