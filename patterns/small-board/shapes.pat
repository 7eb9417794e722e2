# Shapes in contact, which count for more or less on a small board than the model thinks.
segment small-board

pattern bump-into-strength {
  title "A bump into stones with liberties to spare, in the first half of the game"
  diagram {
    X * Oa
  }
  where first-half and libs(a) >= 4
  weight -0.88
}

pattern return-to-bump {
  title "It goes back to bump into stones with three liberties"
  diagram {
    X * Oa
  }
  where libs(a) == 3 and tenuki-by(2)
  weight -0.49
}

pattern weak-wedge {
  title "A wedge with two liberties, beside stones that have many"
  diagram {
    O * Oa
  }
  where libs(a) >= 4 and libs-after(*) == 2
  weight -0.74
}

pattern quiet-connecting-shape {
  title "A quiet move in the shape of a connection, for stones with two liberties"
  diagram {
    O  X
    Xa *
  }
  where libs(a) == 2 and quiet
  weight 0.44
}

pattern connect-against-a-strong-cut {
  title "It connects two blocks where the cutting stone would have many liberties"
  diagram {
    O  Xa
    Xb *
  }
  where not same-block(a, b) and libs-after(*, O) >= 4
  weight 1.06
}

pattern fill-a-diagonal {
  title "It fills beside a diagonal link of stones with liberties to spare"
  diagram {
    .  X
    Xa *
  }
  where libs(a) >= 4
  weight -0.64
}

pattern high-cutting-shape {
  title "A move in the shape of a cut, on the fourth line or above"
  diagram {
    X O
    O *
  }
  where line(*) >= 4
  weight 0.7
}

pattern third-line-cutting-shape {
  title "A move in the shape of a cut, on the third line, beside stones with liberties to spare"
  diagram {
    X  O
    Oa *
  }
  where line(*) == 3 and libs(a) >= 4
  weight 0.27
}

pattern into-a-bend {
  title "A move beside two diagonal enemy stones, with no friend opposite"
  diagram {
    o O
    O *
  }
  weight -0.46
}

pattern inside-one-block {
  title "A move in the bend of one enemy block"
  diagram {
    o  Oa
    Ob *
  }
  where same-block(a, b) and libs-after(*, O) >= 4
  weight -0.93
}

pattern extend-beside-weak-stones {
  title "It adds to a stone that touches stones with three liberties"
  diagram {
    Oa o
    X  *
  }
  where libs(a) == 3
  weight 0.48
}

pattern extend-beside-weaker-stones {
  title "It adds to a stone that touches stones with two liberties, outside the corners"
  diagram {
    Oa o
    X  *
  }
  where libs(a) == 2 and central
  weight 0.45
}

pattern extend-to-a-guarded-point {
  title "It adds to a stone in contact, at a point where the opponent would have no second liberty"
  diagram {
    O o
    X *
  }
  where libs-after(*, O) <= 1
  weight -0.96
}

pattern early-empty-triangle {
  title "An empty triangle in the first half of the game"
  diagram {
    X X
    . *
  }
  where first-half
  weight -0.48
}

pattern central-empty-triangle {
  title "An empty triangle outside the corners"
  diagram {
    X X
    . *
  }
  where central
  weight -0.49
}

pattern extend-along-strength {
  title "An extension to four liberties or more, from beside stones that have as many"
  diagram {
    Oa X
    .  *
  }
  where libs(a) >= 4 and libs-after(*) >= 4
  weight 0.45
}

pattern early-hane-from-two-liberties {
  title "An early hane from stones with two liberties"
  diagram {
    Xa O
    .  *
  }
  where first-moves and libs(a) == 2
  weight 0.79
}

pattern hane-from-three-liberties {
  title "A hane from stones with three liberties"
  diagram {
    Xa O
    .  *
  }
  where libs(a) == 3
  weight 0.53
}

pattern quiet-hane-from-strength {
  title "A quiet hane from stones with liberties to spare"
  diagram {
    Xa O
    .  *
  }
  where libs(a) >= 4 and quiet
  weight 0.43
}

pattern corner-hane-fight {
  title "A hane in a corner from stones with three liberties, which leaves an enemy block short of them"
  diagram {
    Xa O
    .  *
  }
  where libs(a) == 3 and side-line(*) == 3 and after(*) weakest-neighbour(*) <= 2
  weight -0.55
}

pattern late-hane-atari {
  title "A late hane at stones with two liberties"
  diagram {
    X Oa
    . *
  }
  where not first-half and libs(a) == 2
  weight -0.34
}

pattern strong-nose-move {
  title "A move with many liberties at the head of two stones"
  diagram {
    O O *
  }
  where libs-after(*) >= 5
  weight 0.46
}

pattern corner-nose-move {
  title "A move in the very corner at the head of two stones"
  diagram {
    O O *
  }
  where side-line(*) <= 2
  weight 0.46
}

pattern stretch-to-four-liberties {
  title "A stretch to four liberties, above the first line"
  diagram {
    X X *
  }
  where line(*) >= 2 and libs-after(*) == 4
  weight 0.37
}

pattern idle-stretch {
  title "A stretch that touches no enemy stone"
  diagram {
    X X *
  }
  where stones(near(*, 1), O) == 0
  weight -0.26
}

pattern tigers-mouth-for-weak-stones {
  title "A tiger's mouth for stones with two liberties, with room around it"
  diagram {
    ? Xa ?
    X .  *
  }
  where libs(a) == 2 and room-around
  weight 0.54
}

pattern turn-with-strength {
  title "A turn with stones that have liberties to spare, in the first half of the game"
  diagram {
    Xa O
    X  *
  }
  where first-half and libs(a) >= 4
  weight 0.25
}
