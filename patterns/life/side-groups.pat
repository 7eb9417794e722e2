# Rows of stones along the edge whose life depends on who plays first, and their kin on the third line.

include "../conditions.pat"

pattern kill-seven-on-the-second-line {
  title "Killing seven on the second line"
  tags tesuji, side-group, kill
  diagram {
    ? X  X X X X X X ?
    X Oa O O O O O O X
    . *  . . . . . . .
    ------------------
  }
  where walled-in(a)
  play * kills a value 88 urgency 65
    because "Six die and eight live. Against seven, a hane at each end leaves a straight three."

  example {
    X X X X X X X X X X X
    . X O O O O O O O X .
    . . * . . . . . . . .
    ---------------------
  }
  counterexample "the wall is short of liberties" {
    . O X X X X X X X X X
    O X O O O O O O O X .
    . . * . . . . . . . .
    ---------------------
  }
}

pattern live-seven-on-the-second-line {
  title "Living with seven on the second line"
  tags tesuji, side-group, live
  diagram {
    ? O  O O O O O O ?
    O Xa X X X X X X O
    . *  . . . . . . .
    ------------------
  }
  where walled-in(a)
  play * lives a value 88 urgency 65
    because "Descend at one end. A hane at the other then leaves a straight four, which lives."

  example {
    O O O O O O O O O O O
    . O X X X X X X X O .
    . . * . . . . . . . .
    ---------------------
  }
  counterexample "the wall is short of liberties" {
    . X O O O O O O O O O
    X O X X X X X X X O .
    . . * . . . . . . . .
    ---------------------
  }
}

pattern kill-five-in-the-corner {
  title "Killing five on the second line in the corner"
  tags tesuji, corner-group, kill
  diagram {
    | X  X X X X ?
    | Oa O O O O X
    | .  . . . * .
    +-------------
  }
  where walled-in(a)
  play * kills a value 88 urgency 65
    because "Four die and six live. Against five, the hane leaves a straight three."

  example {
    | X X X X X X X
    | O O O O O X .
    | . . . . * . .
    +--------------
  }
  counterexample "the wall is short of liberties" {
    | X X X X X O .
    | O O O O O X O
    | . . . . * . .
    +--------------
  }
}

pattern live-five-in-the-corner {
  title "Living with five on the second line in the corner"
  tags tesuji, corner-group, live
  diagram {
    | O  O O O O ?
    | Xa X X X X O
    | .  . . . * .
    +-------------
  }
  where walled-in(a)
  play * lives a value 88 urgency 65
    because "The descent makes a straight four, which lives."

  example {
    | O O O O O O O
    | X X X X X O .
    | . . . . * . .
    +--------------
  }
  counterexample "the wall is short of liberties" {
    | O O O O O X .
    | X X X X X O X
    | . . . . * . .
    +--------------
  }
}

pattern door-group {
  title "Door group"
  tags side-group
  diagram {
    ? O O  O O ?
    O X Xa X X O
    O X .  . X O
    . . .  . . .
    ------------
  }
  where walled-in(a)
  fact dead a because "Four on the third line die: the opponent narrows the space with a hane, and then plays inside."

  example {
    O O O O O O O O
    . O X X X X O .
    . O X . . X O .
    . . . . . . . .
    ---------------
  }
  counterexample "the wall is short of liberties" {
    X X O O O O O O
    X O X X X X O .
    X O X . . X O .
    . . . . . . . .
    ---------------
  }
}
