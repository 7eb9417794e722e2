# Where to play on a small board. The model learned from 19x19, where the edge is worth more and the
# centre less. docs/internals/engine.md says how these patterns were chosen and weighed.
segment small-board

condition first-moves = move-number < 12
condition first-half = move-number < 28
condition central = side-line(*) >= 4
condition tenuki-by(steps) = not last-move(near(*, steps))
condition outnumbers(side, other) = stones(near(*, 3), side) > stones(near(*, 3), other) + 1
condition room-around = vacant(near(*, 2)) >= 7

pattern early-low-move {
  title "An early move below the third line"
  diagram {
    *
  }
  where first-moves and line(*) <= 2
  weight -0.65
}

pattern early-lone-low-move {
  title "An early move below the third line, with no friend near"
  diagram {
    *
  }
  where first-moves and line(*) <= 2 and nothing-nearer(2, X)
  weight -0.36
}

pattern early-corner-move {
  title "An early move in a corner"
  diagram {
    *
  }
  where first-moves and side-line(*) <= 3
  weight -0.99
}

pattern early-corner-fight {
  title "An early move in a corner that leaves an enemy block short of liberties"
  diagram {
    *
  }
  where first-moves and side-line(*) == 3 and after(*) weakest-neighbour(*) <= 2
  weight 1.08
}

pattern three-three-corner {
  title "A move at the 3-3 point"
  diagram {
    *
  }
  where line(*) == 3 and side-line(*) == 3
  weight 0.66
}

pattern open-point {
  title "A move that touches nothing, with no friend near"
  diagram {
    *
  }
  where nothing-nearer(2, X) and libs-after(*) == 4
  weight 0.79
}

pattern wide-open-point {
  title "A move with no stone near"
  diagram {
    *
  }
  where line(*) >= 2 and nothing-nearer(2, X) and nothing-nearer(2, O)
  weight 0.71
}

pattern far-from-friends {
  title "A move far from any friend"
  diagram {
    . . .
    . * .
    . . .
  }
  where nothing-nearer(3, X)
  weight 0.96
}

pattern unopposed-point {
  title "A move far from the opponent, outside the corners"
  diagram {
    *
  }
  where central and nothing-nearer(3, O)
  weight 0.41
}

pattern shared-point {
  title "A point outside the corners that would give the opponent liberties"
  diagram {
    *
  }
  where central and libs-after(*, O) >= 4
  weight 0.49
}

pattern late-shared-point {
  title "A late move at a point that would give the opponent liberties"
  diagram {
    *
  }
  where central and not first-half and libs-after(*, O) >= 4
  weight -0.63
}

pattern four-liberty-point {
  title "A move outside the corners that has four liberties"
  diagram {
    *
  }
  where central and libs-after(*) == 4
  weight 0.39
}

pattern solid-third-line {
  title "A move on the third line that has liberties to spare"
  diagram {
    *
  }
  where line(*) == 3 and libs-after(*) >= 5
  weight -0.4
}

pattern first-line-answer {
  title "An answer on the first line"
  diagram {
    *
  }
  where line(*) == 1 and last-move(near(*, 2))
  weight -0.42
}

pattern idle-first-line {
  title "A quiet move on the first line, with room around it"
  diagram {
    *
  }
  where line(*) == 1 and room-around and quiet
  weight -0.89
}

pattern lone-second-line {
  title "A lone move on the second line among enemy stones"
  diagram {
    *
  }
  where line(*) == 2 and nothing-nearer(2, X) and outnumbers(O, X)
  weight -0.72
}

pattern crowding {
  title "A move among friends, in the first half of the game"
  diagram {
    *
  }
  where first-half and outnumbers(X, O)
  weight -0.79
}

pattern passive-answer {
  title "An answer that touches no enemy stone"
  diagram {
    *
  }
  where last-move(near(*, 2)) and stones(near(*, 1), O) == 0
  weight -0.42
}

pattern cramped-corner-point {
  title "A point in a corner where the opponent would have two liberties"
  diagram {
    *
  }
  where side-line(*) == 3 and libs-after(*, O) == 2
  weight -0.49
}

pattern third-line-facing-a-block {
  title "A move on the third line, one space from an enemy block"
  diagram {
    Oa . *
  }
  where line(*) == 3 and size(a) >= 2
  weight -0.34
}

pattern third-line-jump-from-strength {
  title "A jump to the third line from stones with liberties to spare"
  diagram {
    Xa . *
  }
  where line(*) == 3 and libs(a) >= 4
  weight -0.59
}

pattern help-a-lone-stone {
  title "A move diagonally next to own stones that have no friend near, in the open"
  diagram {
    Xa ?
    ?  *
  }
  where vacant(near(*, 2)) >= 10 and stones(near(block(a), 2), X) == size(a)
  weight 0.67
}

pattern knight-from-a-lone-stone {
  title "A knight's move from own stones that have no friend near, outside the corners"
  diagram {
    Xa . .
    ?  . *
  }
  where central and stones(near(block(a), 2), X) == size(a)
  weight 0.5
}

pattern lean-on-a-lone-stone {
  title "A move diagonally next to enemy stones that have no friend near, outside the corners"
  diagram {
    Oa ?
    ?  *
  }
  where central and libs(a) >= 4 and stones(near(block(a), 2), O) == size(a)
  weight 0.47
}

pattern unsupported-knight {
  title "A knight's move from an enemy block, far from any friend"
  diagram {
    Oa . .
    ?  . *
  }
  where size(a) >= 2 and nothing-nearer(3, X)
  weight -0.87
}
