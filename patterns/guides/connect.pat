# Moves for the reader to try when it joins or parts stones (docs/internals/reader.md).
# The first stone named lies on the way between the two ends.
segment guides

pattern bamboo-joint {
  title "Bamboo joint"
  japanese "takefu"
  tags connect
  diagram {
    Xa . Xb
    X  . *
  }
  where not same-block(a, b)
  play * connects a b value 1 because "Two ways to connect remain."
  example {
    . O .
    X . X
    X . *
  }
}

pattern hanging-connection {
  title "Hanging connection"
  japanese "kaketsugi"
  tags connect
  diagram {
    O  Xa ?
    Xb .  *
    ?  .  ?
  }
  where not same-block(a, b)
  play * connects a b value 1 because "A cutting stone would be in atari."
  example {
    O X .
    X . *
    . . .
  }
}

pattern link-underneath {
  title "Link under the edge"
  japanese "watari"
  tags connect
  diagram {
    Xa . ?
    .  . *
    ------
  }
  diagram {
    Xa ?
    .  *
    ----
  }
  play * connects a value 1
  example {
    . O O O .
    X . O . X
    . . * . .
    ---------
  }
}

pattern wedge {
  title "Wedge"
  japanese "warikomi"
  tags connect
  diagram {
    Oa * Ob
  }
  where not same-block(a, b)
  play * cuts a b value 1
  example {
    X . X
    O * O
    . X .
  }
}

pattern strike-at-the-waist {
  title "Strike at the waist of a knight's move"
  japanese "tsukekoshi"
  tags connect
  diagram {
    Oa * ?
    ?  . Ob
  }
  where not same-block(a, b)
  play * cuts a b value 1
  example {
    X X X X X
    X O * . X
    X . . O X
    X X X X X
  }
}

pattern diagonal-link {
  title "Linking by a diagonal move"
  tags connect
  diagram {
    Xa .
    . *
  }
  where stands-alone
  play * connects a value 10 because "It looks both ways at once."
  example {
    X O O X .
    O X O . .
    X . * . .
    . X . X .
    . . . . X
  }
}

pattern attach-to-link {
  title "Linking by an attachment"
  tags connect
  diagram {
    Xa . *
    ? ? O
  }
  where stands-alone and libs-after(*) >= 2
  play * connects a value 1 because "The stone on the other side is needed for either answer."
  example {
    X O O X .
    O X O . .
    X . * . .
    . X . X .
    . . . . X
  }
}
