# Moves for the reader to try when the block `a` is hunted (docs/internals/reader.md).
segment guides

pattern diagonal-escape {
  title "Diagonal move"
  japanese "kosumi"
  tags capture
  diagram {
    .  *
    Xa .
  }
  play * saves a value 1 because "It stays connected, and takes the netting point."
  example {
    . O . *
    . O X .
    . . O .
  }
}

pattern first-line-eye {
  title "Eye on the first line"
  tags capture
  diagram {
    ?  Xa ?
    x~ .  *
    -------
  }
  play * saves a value 10 because "An eye is a liberty that must be filled last."
  example {
    | . . . . . .
    | X X X X . .
    | . * . . . .
    +------------
  }
}

pattern throw-in-to-escape {
  title "Throw-in at the hunter"
  tags capture
  diagram {
    Xa Ob *
  }
  diagram {
    Xa Ob
    ? *
  }
  where thrown-in and libs(b) <= 3
  play * saves a value 10 because "The stones that hold it are short of liberties too."
  example {
    . . . X O
    O . O O .
    X O * . .
    X X O . .
    . . . . .
    ---------
  }
}

pattern cut-the-hunter {
  title "Cutting the hunter"
  tags capture
  diagram {
    Xa Ob
    Oc *
  }
  where not same-block(b, c) and libs(b) <= 3
  play * saves a value 10 because "One of the hunters falls first."
  example {
    X X . |
    X X O |
    X O * |
    O X X |
    O O O |
  }
}

pattern jump-out {
  title "Jumping out"
  tags capture
  diagram {
    Xa . *
  }
  where libs(a) == 3 and stands-alone and line(*) >= 2
  play * saves a value 10 because "The wedge does not work, so it is a step ahead."
  example {
    ---------
    . . . . .
    X . * . .
    O . . . .
    . O O X .
  }
}

pattern attach-to-get-out {
  title "Attaching to the hunter"
  tags capture
  diagram {
    Xa .
    Ob *
  }
  where libs(b) <= 3 and stands-alone
  play * saves a value 10 because "It threatens the hunter, and gains time."
  example {
    O O X O O
    X X O . .
    . . * O X
    O . . O X
    . . . . X
  }
}

pattern diagonal-for-an-eye {
  title "Diagonal move on the edge"
  tags capture
  diagram {
    Xa ?
    . *
    ---
  }
  where libs(a) <= 3 and stands-alone
  play * saves a value 1 because "It makes a point that he must fill last."
  example {
    ---------
    . . * . .
    X X O . .
    O O X X X
  }
}
