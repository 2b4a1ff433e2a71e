#!/usr/bin/env python3
"""Plays random lines against `pasti dots engine`, as a start for a bot of your own."""

import random
import subprocess
from typing import IO, cast


class Engine:
    def __init__(self) -> None:
        self.process = subprocess.Popen(
            ["pasti", "dots", "engine"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )

    def send(self, command: str) -> None:
        print(command, file=self.process.stdin, flush=True)

    def expect(self, word: str) -> list[str]:
        """Returns the rest of the next line that starts with `word`."""
        for line in cast(IO[str], self.process.stdout):
            first, *rest = line.split()
            if first == "error":
                raise RuntimeError(line)
            if first == word:
                return rest
        raise EOFError("the engine has quit")


def main() -> None:
    engine = Engine()
    game = ["3x3"]
    while True:
        engine.send("position " + " ".join(game))
        engine.send("show")
        _size, _lines, score, side = engine.expect("position")[0].split(":")
        legal = engine.expect("legal")
        if not legal:
            break
        if side == "A":
            game.append(random.choice(legal))
        else:
            engine.send("go movetime 50")
            game.append(engine.expect("bestmove")[0])
    engine.send("quit")
    engine.process.wait()
    print(*game, "#", score)


if __name__ == "__main__":
    main()
