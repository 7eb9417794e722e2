# Sacrifices and inside moves for the reader to try in life and death (docs/internals/reader.md).
segment guides

pattern one-one-point {
  title "The 1-1 point"
  tags life
  diagram {
    | ? ?
    | * ?
    +---
  }
  where libs-after(*) <= 2 and takes(*) == 0
  play * value 20 because "In the corner even the last point can be the vital one."
  example {
    ------+
    . O * |
    . X X |
    O O . |
  }
}

pattern fill-to-a-dead-shape {
  title "Filling to a dead shape"
  tags life
  diagram {
    Xa *
  }
  where size(a) >= 2 and size(a) <= 5 and libs-after(*) == 1 and takes(*) == 0
  play * value 20 because "The stones that he takes leave a dead shape, or a cut beneath them."
  example {
    --------+
    . X * X |
    O X X O |
    O O O O |
  }
}

pattern cut-with-atari {
  title "Cutting with atari"
  tags life
  diagram {
    O *
    ? O
  }
  where stands-alone and libs-after(*) == 2 and (after(*) weakest-neighbour(*) == 1)
  play * value 20 because "Under the stones, it catches those that did the capturing."
  example {
    . . . X O
    . . O X O
    . . * O X
    . . . . .
    . . . . .
  }
}

pattern diagonal-inside {
  title "Diagonal move inside"
  tags life
  diagram {
    X .
    . *
    ---
  }
  diagram {
    . *
    X .
    ---
  }
  where stands-alone
  play * value 20 because "It shapes an eye, or keeps one from being made."
  example {
    ---------
    . . * . O
    . X . . .
    . X O O O
  }
}

pattern jump-down-to-live {
  title "Jumping down"
  tags life
  diagram {
    X
    .
    *
    ---
  }
  where stands-alone
  play * value 20 because "It takes the point under the wall first."
  example {
    --------+
    . . * . |
    O X . . |
    X X X . |
  }
}

pattern make-a-ko-shape {
  title "Shaping a ko"
  tags life
  diagram {
    ? X ?
    X . *
    ---
  }
  where stands-alone and libs-after(*) <= 2
  play * value 20 because "Where nothing lives outright, a ko may."
  example {
    X O O X X
    . X O X X
    X . * O O
    ---------
  }
}

pattern squash {
  title "Squashing"
  tags life
  diagram {
    X * Oa
  }
  diagram {
    X *
    ? Oa
  }
  where libs(a) == 2 and size(a) >= 2 and libs-after(*) == 2
  play * makes-eye value 35 because "He may not connect, since that would be suicide."
  example {
    O X X . .
    X O O . .
    O X * . .
    X O . . .
    . . . . .
  }
}
