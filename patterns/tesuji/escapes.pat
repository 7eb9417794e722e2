# Saving stones that a plain move would lose.

include "../conditions.pat"

pattern descent-for-liberties {
  title "Descent that gains liberties"
  japanese "sagari"
  tags tesuji, rescue
  diagram {
    Xa
    *
    --
  }
  diagram {
    Xa X
    ?  *
    ----
  }
  where stands-firm and libs(a) >= 2 and adds-to-one-stone and frees(a)
  play * saves a value 72 urgency 41
    because "On the edge the opponent needs an extra move before he can approach."

  example {
    | O O O
    | X X O
    | . X O
    | X X O
    | . * .
    +------
  }
  counterexample "Black is captured anyway" {
    | O O O
    | X X O
    | X X O
    | X X O
    | . * .
    +------
  }
}

pattern hane-for-liberties {
  title "Hane that gains a liberty"
  japanese "hane"
  tags tesuji, rescue
  diagram {
    Xa O
    .  *
  }
  where stands-alone and stands-firm and frees(a)
  play * saves a value 72 urgency 42
    because "The hane must be answered or gone round, and that is the move that the stones need."

  example {
    | . * O .
    | . . X O
    | . . X O
    | . . . .
    +--------
  }
  counterexample "Black is captured anyway" {
    | . * O .
    | . . X O
    | . O X O
    | . . . .
    +--------
  }
}

pattern edge-diagonal-escape {
  title "Diagonal on the edge that saves"
  japanese "kosumi"
  tags tesuji, rescue
  diagram {
    Xa .
    .  *
  }
  where line(*) <= 2 and stands-alone and stands-firm and frees(a)
  play * saves a value 72 urgency 41
    because "The diagonal leaves two ways to go on, and the opponent can stop only one."

  example {
    | O O O O
    | X X X O
    | X . X O
    | . * . .
    +--------
  }
  counterexample "Black is captured anyway" {
    | O O O O
    | X . X O
    | X . X O
    | . * . .
    +--------
  }
}

pattern escape-by-attachment {
  title "Attaching to escape"
  japanese "tsuke"
  tags tesuji, rescue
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
  where stands-alone and stands-firm and frees(a)
  play * saves a value 72 urgency 43
    because "Leaning on the enemy stone gains the forcing move that gets the stones out."

  example {
    . O O X .
    O X X O *
    . . . . .
    ---------
  }
  counterexample "Black is captured anyway" {
    . O O . .
    O X X O *
    . . . . .
    ---------
  }
}

pattern escape-by-wedge {
  title "Wedging to escape"
  japanese "warikomi"
  tags tesuji, rescue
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
  where stands-alone and stands-firm and frees(a)
  play * saves a value 72 urgency 46
    because "The wedge leaves the wall with more cutting points than it can guard."

  example {
    | . . O O O O O . . .
    | . . O X X X O O . .
    | . . O X . X . O O O
    | . . O O * O X X X O
    | . . . . . . . . . .
    +--------------------
  }
  counterexample "Black is captured anyway" {
    | . . O O O O O . . .
    | . . O X X X O O . .
    | . . O X . . . O O O
    | . . O O * O X X X O
    | . . . . . . . . . .
    +--------------------
  }
}

pattern escape-by-cut {
  title "Cutting to escape"
  japanese "kiri"
  tags tesuji, rescue, cut
  diagram {
    Xa Ob
    Oc *
  }
  where not same-block(b, c) and stands-firm and frees(a)
  play * saves a value 72 urgency 45
    because "The cut turns on the surrounding stones, which have no time to go on with the attack."

  example {
    X * O O O
    . O X X .
    . . . . .
    ---------
  }
  counterexample "Black is captured anyway" {
    X * O O O
    O O X X .
    . . . . .
    ---------
  }
}

pattern escape-by-throw-in {
  title "Throw-in that saves"
  japanese "hoorikomi"
  tags tesuji, rescue, sacrifice
  diagram {
    Xa O
    ?  *
  }
  diagram {
    Xa O *
  }
  diagram {
    Xa . *
  }
  diagram {
    Xa ? ?
    ?  O *
  }
  where thrown-in and frees(a)
  play * saves a value 72 urgency 54
    because "The sacrifice leaves the surrounding stones too short of liberties to attack."

  example {
    | . . O O O O O O O O
    | . . O X X X X X O O
    | . . O X . X . . X O
    | . . . O * O . . . O
    +--------------------
  }
  counterexample "Black is captured anyway" {
    | . . O O O O O O O O
    | . . O X X X X X O O
    | . . O X X X . . X O
    | . . . O * O . . . O
    +--------------------
  }
}
