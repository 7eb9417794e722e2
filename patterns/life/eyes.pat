# Single eyes: real, false and unfinished.

include "../conditions.pat"
include "../shapes/bad.pat"

pattern eye {
  title "Eye"
  japanese "me"
  tags eye
  diagram {
    X~ X~ X~
    X~ a  X~
    X~ X~ ?
  }
  diagram {
    X X X
    X a X
    -----
  }
  diagram {
    | X X
    | a X
    +----
  }
  fact eye a
    because "The opponent can play here only to capture, and cannot make the point false."

  example {
    X X X
    X . X
    X X .
  }
}

pattern false-eye {
  title "False eye"
  japanese "kake-me"
  tags eye
  diagram {
    O X ?
    X a X
    ? X O
  }
  diagram {
    O X O
    X a X
    ? X ?
  }
  diagram {
    O X ?
    X a X
    -----
  }
  diagram {
    | X O
    | a X
    +----
  }
  fact false-eye a
    because "The stones round it are not joined, so an atari will force you to fill it."

  example {
    O X .
    X . X
    . X O
  }
}

pattern half-eye {
  title "Half eye"
  japanese "hangan"
  tags eye
  diagram {
    X X .
    X a X
    -----
  }
  diagram {
    O X X
    X a X
    X X .
  }
  diagram {
    O X .
    X a X
    X X X
  }
  fact half-eye a
    because "It is an eye if you take the last corner, and false if the opponent does."

  example {
    X X .
    X . X
    -----
  }
}

pattern make-an-eye {
  title "Making an eye"
  japanese "me-mochi"
  tags eye
  diagram {
    X X X
    X . *
    -----
  }
  diagram {
    | X X
    | . *
    +----
  }
  diagram {
    X X X
    X . *
    X X ?
  }
  play * makes-eye value 14 urgency 13
    because "One stone closes a real eye."
  overrides empty-triangle

  example {
    X X X
    X . *
    -----
  }
}

pattern spoil-an-eye {
  title "Spoiling an eye"
  japanese "me-tori"
  tags eye
  diagram {
    O O O
    O . *
    -----
  }
  diagram {
    O O *
    O . O
    -----
  }
  diagram {
    X O ?
    O . O
    ? O *
  }
  diagram {
    X O *
    O . O
    ? O ?
  }
  where libs-after(*) >= 2
  play * spoils-eye value 16 urgency 15
    because "It takes the point that the opponent needs to finish his eye."

  example {
    O O O .
    O . * X
    -------
  }
  counterexample "the stone would be in atari" {
    O O O O
    O . * O
    -------
  }
}

pattern second-eye {
  title "Making the second eye"
  japanese "iki"
  tags tesuji, live, eye
  diagram {
    X Xa X
    X .  *
    ------
  }
  diagram {
    | Xa X
    | .  *
    +-----
  }
  diagram {
    X Xa X
    X .  *
    X X  ?
  }
  where gives-life(a)
  play * lives a value 88 urgency 63
    because "With two eyes the group can never be captured."
  overrides make-an-eye, empty-triangle

  example {
    | O O O
    | X X O
    | . X O
    | X X O
    | . * .
    +------
  }
  counterexample "Black dies anyway" {
    | O O O
    | X X O
    | X X O
    | X X O
    | . * .
    +------
  }
}
