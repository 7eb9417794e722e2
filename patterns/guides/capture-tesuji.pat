# Quiet moves and contact plays for the reader to try when it hunts the block `a` (docs/internals/reader.md).
segment guides

pattern jump-net {
  title "Net by a jump"
  tags capture
  diagram {
    Oa . *
  }
  where libs(a) <= 3 and stands-alone and line(*) >= 2
  play * captures a value 1 because "It waits at the end of the way out."
  example {
    -------------
    . . . . . . .
    . . . * O . .
    . O . . . X .
    . . X O O X .
    . X . X X . .
  }
}

pattern nose-attachment {
  title "Attachment at the nose"
  tags capture
  diagram {
    O Oa *
  }
  where libs(a) == 3 and stands-alone and libs-after(*) == 3
  play * captures a value 65 because "It stops the stones head on."
  example {
    ----------+
    . . . . . |
    . X . . . |
    . X O . . |
    X O O * . |
    . X X . . |
    . . O . . |
    . . . . . |
  }
}

pattern belly-attachment {
  title "Belly attachment"
  tags capture
  diagram {
    ? Oa O
    . * .
  }
  where libs(a) <= 4 and stands-alone and line(*) == 2
  play * captures a value 1 because "It takes the liberties on both sides."
  example {
    | . X O X
    | . . X .
    | . * O X
    | . . O X
    | . O X .
  }
}

pattern descend-to-approach {
  title "Descent beside the prey"
  tags capture
  diagram {
    X ?
    * Oa
    ---
  }
  diagram {
    X Oa
    * .
    ---
  }
  where libs(a) <= 3 and libs-after(*) >= 2
  play * captures a value 1 because "He cannot approach it from either side."
  example {
    | . . O .
    | . . O X
    | . O X .
    | * X X X
    | . O O X
    | . X O .
    | . O X X
  }
}

pattern diagonal-on-the-edge {
  title "Diagonal move to the edge"
  tags capture
  diagram {
    X Oa
    . *
    ---
  }
  diagram {
    X . Oa
    . * .
    ---
  }
  where libs(a) <= 4 and stands-alone
  play * captures a value 1 because "It takes a liberty and keeps the connection."
  example {
    | O X X X
    | . O X .
    | . * . .
    +--------
  }
}

pattern connect-then-approach {
  title "Connecting first"
  tags capture
  diagram {
    Xb * Xc
    ? ? Oa
  }
  diagram {
    Xb *
    Oa Xc
  }
  where not same-block(b, c) and libs(b) == 2 and libs(a) <= 3
  play * captures a value 1 because "The hunters need the liberty more than the tempo."
  example {
    -------------
    . . . . . . .
    . O X * . . .
    X . O X . . O
    . . O X O X .
    . X . X . X .
  }
}
