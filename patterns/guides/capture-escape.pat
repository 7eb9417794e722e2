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
  play * saves a value 40 because "It stays connected, and takes the netting point."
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
  play * saves a value 40 because "An eye is a liberty that must be filled last."
  example {
    | . . . . . .
    | X X X X . .
    | . * . . . .
    +------------
  }
}
