# Moves for the reader to try when it hunts the block `a` (docs/internals/reader.md).
# Liberties, ataris and captures are found without patterns. These are the shapes that counting misses.
segment guides

pattern net {
  title "Net"
  japanese "geta"
  tags capture
  diagram {
    .  *
    Oa .
  }
  where libs(a) == 2
  play * captures a value 1 because "It covers both ways out at once."
  example {
    . X . *
    . X O .
    . . X X
  }
}

pattern wide-net {
  title "Net on three liberties"
  tags capture
  diagram {
    .  *
    Oa .
  }
  where libs(a) == 3
  play * captures a value 1
  example {
    X X X . * .
    X O O O . .
    X X X . X .
    . X X X X .
  }
}

pattern knight-net {
  title "Knight's move net"
  tags capture
  diagram {
    ?  . *
    Oa . .
  }
  where libs(a) <= 3
  play * captures a value 1 because "It leaves room that a tight net would not."
  example {
    X X . * .
    X O . . .
    . X . X .
  }
}

pattern block-the-crawl {
  title "Jump ahead of a crawl"
  tags capture
  diagram {
    ?  x ?
    Oa . *
    o  . .
    ------
  }
  where libs(a) <= 3
  play * captures a value 1 because "A contact move would be pushed through."
  example {
    X X X . .
    X O . * .
    . . . . .
    ---------
  }
}

pattern first-line-placement {
  title "Placement on the first line"
  japanese "oki"
  tags capture
  diagram {
    Oa ?
    .  *
    ----
  }
  play * captures a value 1 because "It takes the point on which the block would make an eye."
  example {
    X X X X X
    X O O O X
    X . . * .
    ---------
  }
}
