# Catching stones near the edge, where liberties are few and one move is the key.

include "../conditions.pat"

pattern edge-hane {
  title "First-line hane that captures"
  japanese "hane"
  tags tesuji, capture
  diagram {
    X Oa
    . *
    ----
  }
  diagram {
    X O Oa
    . * ?
    ------
  }
  diagram {
    ? Oa
    X O
    . *
    ----
  }
  where stands-alone and stands-firm and catches(a)
  play * captures a value 77 urgency 44
    because "The hane takes a liberty on the side where the stones would have gained more."

  example {
    | O X X X .
    | . O O O X
    | O X X O X
    | . . . * .
    +----------
  }
  counterexample "White cannot be caught" {
    | O X X X .
    | O O O O X
    | O X X O X
    | . . . * .
    +----------
  }
}

pattern capturing-placement {
  title "Placement that captures"
  japanese "oki"
  tags tesuji, capture
  diagram {
    o . Oa
    . * .
    ------
  }
  diagram {
    o Oa o
    . *  .
    ------
  }
  diagram {
    ? Oa ?
    o .  o
    . *  .
    ------
  }
  diagram {
    o . Oa
    . * .
    o . o
    ------
  }
  diagram {
    o . o ?
    . * . Oa
    --------
  }
  where catches(a)
  play * captures a value 77 urgency 45
    because "It takes the point on which the stones would gain liberties or make an eye."

  example {
    | . X X .
    | . O O X
    | O . O X
    | . * . .
    +--------
  }
  counterexample "White cannot be caught" {
    | O X X .
    | . O O X
    | O . O X
    | . * . .
    +--------
  }
}

pattern capturing-descent {
  title "Descent that captures"
  japanese "sagari"
  tags tesuji, capture
  diagram {
    Oa X
    .  *
    ----
  }
  diagram {
    ?  X
    Oa *
    ----
  }
  diagram {
    X ? Oa
    * . ?
    ------
  }
  diagram {
    Oa X
    .  *
    ?  .
    ----
  }
  where stands-firm and adds-to-one-stone and catches(a)
  play * captures a value 77 urgency 43
    because "The descent cannot be approached quickly, and it leaves the stones no way along the edge."

  example {
    | . X O
    | X O X
    | . O *
    +------
  }
  counterexample "White cannot be caught" {
    | . X O
    | . O X
    | . O *
    +------
  }
}

pattern edge-diagonal {
  title "Diagonal move that captures"
  japanese "kosumi"
  tags tesuji, capture
  diagram {
    X . Oa
    . * ?
  }
  diagram {
    X . ?
    . * Oa
  }
  diagram {
    X . ?
    . * .
    ? ? Oa
  }
  where line(*) <= 2 and stands-alone and stands-firm and catches(a)
  play * captures a value 77 urgency 45
    because "The diagonal takes the key point without shortening your own liberties."

  example {
    | X X X X .
    | O . . X X
    | . * O O X
    | X . . O X
    | . . . . .
    +----------
  }
  counterexample "White cannot be caught" {
    | X X X X .
    | O . . X X
    | . * O . X
    | X . . O X
    | . . . . .
    +----------
  }
}

pattern edge-net {
  title "Net on the edge"
  japanese "geta"
  tags tesuji, capture
  diagram {
    Oa . ?
    ?  . *
  }
  diagram {
    Oa . *
  }
  diagram {
    Oa .
    .  *
  }
  where line(*) <= 2 and line(a) <= 3 and stands-alone and stones(near(*, 1), O) == 0
  where stones(near(*, 3), X) >= 1 and catches(a)
  play * captures a value 77 urgency 42
    because "Standing off is quicker than taking a liberty: the stones have nowhere to go."

  example {
    X X . *
    . O O .
    -------
  }
  counterexample "White cannot be caught" {
    X X . *
    O O O .
    -------
  }
}

pattern two-one-attachment {
  title "Attachment on the 2-1 point"
  japanese "ni no ichi"
  tags tesuji, capture
  diagram {
    | o Oa o
    | . *  ?
    +-------
  }
  diagram {
    | ? ? o
    | . * Oa
    +-------
  }
  where stands-alone and stands-firm and catches(a)
  play * captures a value 77 urgency 47
    because "In the corner, the 2-1 point decides who has the liberties."

  example {
    | X X X X X
    | O O O O X
    | . * . O .
    +----------
  }
  counterexample "White is caught already" {
    | X X X X X
    | O O O O X
    | . * O O .
    +----------
  }
}

pattern edge-attachment {
  title "Attachment that captures"
  japanese "tsuke"
  tags tesuji, capture
  diagram {
    o~ o~ o
    o~ *  Oa
    o~ o~ o~
  }
  where line(*) <= 2 and stones(near(*, 1), O) == 1 and stands-firm and libs(a) >= 3 and catches(a)
  play * captures a value 77 urgency 43
    because "The attachment takes a liberty and stands in the way of the next."

  example {
    | . X . X X
    | . . X . .
    | . X O O *
    | . . . . .
    +----------
  }
  counterexample "White cannot be caught" {
    | . X . X X
    | . . X . O
    | . X O O *
    | . . . . .
    +----------
  }
}

pattern capturing-turn {
  title "Turn that captures"
  japanese "magari"
  tags tesuji, capture
  diagram {
    X *
    X Oa
  }
  diagram {
    X *
    . Oa
  }
  where libs(a) >= 3 and quiet and catches(a)
  play * captures a value 77 urgency 38
    because "Block solidly on the side where the stones could gain liberties."

  example {
    | . X * .
    | . . O X
    | . . O X
    | . . . .
    +--------
  }
  counterexample "White cannot be caught" {
    | . X * .
    | . . O .
    | . . O X
    | . . . .
    +--------
  }
}

pattern edge-cut {
  title "Cut at the edge that captures"
  japanese "kiri"
  tags tesuji, capture, cut
  diagram {
    X  Ob
    Oa *
  }
  where not same-block(a, b) and line(*) <= 2 and stands-firm and catches(a)
  play * captures a value 77 urgency 49
    because "The cutting stone may be lost, but taking it costs the opponent the liberties that he needs."

  example {
    | . . X X O .
    | . X O O * X
    | . . . . . .
    +------------
  }
  counterexample "White cannot be caught" {
    | . . X X O .
    | . . O O * X
    | . . . . . .
    +------------
  }
}

pattern approach-move {
  title "Connecting before the attack"
  japanese "tsugi"
  tags tesuji, capture, race
  diagram {
    Xb *
    Oa Xc
  }
  diagram {
    Xb *  Xc
    ?  Oa ?
  }
  diagram {
    Oa Xb *
    ?  ?  Xc
  }
  diagram {
    Oa Xb * Xc
  }
  where not same-block(b, c) and stands-firm and catches(a)
  play * captures a value 77 urgency 42
    because "Mend your own shortage of liberties first, and the stones have no counter-attack."

  example {
    | . X * X .
    | . O O O X
    | . . . X .
    | . . X . .
    | . . . . .
    +----------
  }
  counterexample "White cannot be caught" {
    | . X * X
    | . O O O
    | . . . X
    | . . X .
    | . . . .
    +--------
  }
}

pattern liberty-throw-in {
  title "Throw-in that takes a liberty"
  japanese "hoorikomi"
  tags tesuji, capture, sacrifice
  diagram {
    Oa *
  }
  diagram {
    Oa ?
    ?  *
  }
  diagram {
    Oa ? *
  }
  where thrown-in and catches(a)
  play * captures a value 77 urgency 55
    because "Taking the stone fills a liberty that the opponent cannot spare."

  example {
    | . . . X O .
    | . . X O * O
    | . X O O . X
    +------------
  }
  counterexample "White cannot be caught" {
    | . . . X O .
    | . . X O * O
    | . . O O . X
    +------------
  }
}

pattern capturing-sacrifice {
  title "Sacrificing two stones to capture"
  japanese "nimoku ni shite suteyo"
  tags tesuji, capture, sacrifice
  diagram {
    Oa Xb *
  }
  diagram {
    Oa ?
    Xb *
  }
  diagram {
    ?  Oa
    Xb *
  }
  where size(b) == 1 and adds-to-one-stone and takes(*) == 0 and libs-after(*) <= 2
  where (after(*) ladder(*)) and catches(a)
  play * captures a value 77 urgency 56
    because "Two stones can be thrown in again after they are taken, and that costs the opponent a liberty."

  example {
    | X X X X
    | . O O X
    | O X O X
    | . * . .
    +--------
  }
  counterexample "White is caught already" {
    | X X X X
    | . O O X
    | . X O X
    | . * . .
    +--------
  }
}

pattern large-net {
  title "Large net"
  japanese "geta"
  tags tesuji, capture
  diagram {
    Oa . ?
    ?  . *
  }
  diagram {
    Oa . *
  }
  diagram {
    Oa ? ?
    ?  . .
    ?  . *
  }
  diagram {
    Oa .
    .  *
  }
  where line(*) >= 3 and stands-alone and stones(near(*, 1), O) == 0 and catches(a)
  play * captures a value 77 urgency 34
    because "A closer move would let the stones push out; from here every way out is blocked in time."

  example {
    | . . . . * . X
    | . . . . . O X
    | . . . . . O X
    | . . . . . X X
    +--------------
  }
  counterexample "White cannot be caught" {
    | . . . . * . .
    | . . . . . O X
    | . . . . . O X
    | . . . . . X X
    +--------------
  }
}

pattern capturing-attachment {
  title "Attachment that shuts the stones in"
  japanese "tsuke"
  tags tesuji, capture
  diagram {
    ? . o
    . * Oa
    ? . o
  }
  where line(*) >= 3 and libs(a) >= 3 and catches(a)
  play * captures a value 77 urgency 37
    because "The attachment blocks the way out, and the stones have too few liberties to push past it."

  example {
    . . X .
    X X . .
    X O O *
    . X . .
    . . . .
    -------
  }
  counterexample "White cannot be caught" {
    X X . .
    X O O *
    . X . .
    . . . .
    -------
  }
}
