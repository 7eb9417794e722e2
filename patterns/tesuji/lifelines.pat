# Linking stones that are shut in to friends outside.

include "../conditions.pat"

pattern linking-hane {
  title "Hane that links"
  japanese "watari"
  tags tesuji, connection
  diagram {
    Xa O
    .  *
  }
  where line(*) <= 2 and stands-alone and stands-firm and links-out(a)
  play * defends a value 66 urgency 37
    because "The hane slips underneath, where the opponent is too short of liberties to cut."

  example {
    . . . O . .
    O . . X O .
    . . . X O X
    . . . . * .
    -----------
  }
  counterexample {
    O . . X O .
    . . . X O X
    . . . . * .
    -----------
  }
}

pattern linking-jump {
  title "Jump that links"
  japanese "watari"
  tags tesuji, connection
  diagram {
    Xa . *
  }
  diagram {
    Xa . ?
    ?  . *
  }
  where line(*) <= 2 and stands-alone and stands-firm and links-out(a)
  play * defends a value 66 urgency 34
    because "Near the edge the gap cannot be cut: a stone that pushes in has nowhere to go."

  example {
    | X X X X
    | O O O X
    | X . O X
    | X . * .
    +--------
  }
  counterexample {
    | X X X X
    | O O O X
    | X . O X
    | X . * O
    +--------
  }
}

pattern linking-attachment {
  title "Attachment that links"
  japanese "tsuke"
  tags tesuji, connection
  diagram {
    Xa . * O
  }
  diagram {
    ?  ? O
    Xa . *
  }
  diagram {
    Xa . ?
    .  * O
  }
  diagram {
    Xa O *
  }
  diagram {
    Xa . O
    ?  . *
  }
  diagram {
    Xa . ? ?
    ?  . * O
  }
  where stands-alone and stands-firm and quiet and links-out(a)
  play * defends a value 66 urgency 38
    because "The attachment takes a liberty from the stone in between, so that it cannot cut."

  example {
    | O X . X O .
    | . O * . X O
    | . . . O X .
    | . . . . . .
    +------------
  }
  counterexample {
    | . X . X O .
    | . O * . X O
    | . . . O X .
    | . . . . . .
    +------------
  }
}

pattern linking-wedge {
  title "Wedge that links"
  japanese "warikomi"
  tags tesuji, connection
  diagram {
    ?  ? O
    Xa . *
    ?  ? O
  }
  diagram {
    Xa O ?
    .  * .
    ?  O ?
  }
  diagram {
    Xa O * O
  }
  where stands-alone and stands-firm and links-out(a)
  play * defends a value 66 urgency 39
    because "The wedge makes two cutting points, and one of them lets the stones through."

  example {
    | . . . X .
    | . O * O X
    | X X . O .
    | . . . . .
    +----------
  }
  counterexample {
    | . O * O X
    | X X . O .
    | . . . . .
    +----------
  }
}
