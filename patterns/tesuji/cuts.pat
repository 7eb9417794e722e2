# Separating stones that look connected, and striking at their shape.

include "../conditions.pat"

pattern strike-at-the-waist {
  title "Striking at the waist of the knight's move"
  japanese "tsukekoshi"
  tags tesuji, cut
  diagram {
    ?  . ?
    Oa * .
    .  . Ob
    ?  X ?
  }
  where libs(a) + libs(b) <= 9 and severs(a, b)
  play * cuts a b value 47 urgency 34
    because "Attach across rather than push through: the block can then be cut."

  example {
    . X . X .
    . O * . .
    X . . O .
    . . X . .
    . . X . .
  }
  counterexample "without support the attachment is captured" {
    . . . . .
    . O * . .
    X . . O .
    . . X . .
    . . X . .
  }
}

pattern hane-through {
  title "Hane through the knight's move"
  japanese "hanedashi"
  tags cut
  diagram {
    Oa * .
    X  . Ob
  }
  where libs-after(*) >= 2 and not same-block(a, b) and after(*) not ladder(*)
  play * attacks a b value 34 urgency 33
    because "The hane comes out on the far side, and the stone cannot be captured."

  example {
    . . . . .
    . O * . .
    X X . O .
    . . . . .
  }
  counterexample "the hane would be captured" {
    . . O . .
    . O * . .
    X X . O .
    . . . . .
  }
}

pattern cutting-wedge {
  title "Wedge that cuts"
  japanese "warikomi"
  tags tesuji, cut
  diagram {
    ?  . ?
    Oa * Ob
    ?  . ?
  }
  where stones(near(*, 2), X) >= 2 and libs(a) + libs(b) <= 8 and severs(a, b)
  play * cuts a b value 50 urgency 38
    because "After the atari and your extension, the opponent has two cutting points and one move."

  example {
    . X . X .
    . O * O .
    . . . . .
    . X . X .
  }
  counterexample "the wedge has no support" {
    . . . . .
    . O * O .
    . . . . .
  }
}

pattern push-and-cut {
  title "Push and cut"
  japanese "degiri"
  tags tesuji, cut
  diagram {
    ?  X ?
    Oa * Ob
    ?  . ?
  }
  where libs-after(*) >= 2 and libs(a) + libs(b) <= 8 and cuts-off(a, b)
  play * cuts a b value 52 urgency 37
    because "Push once, and cut on whichever side of the block is weaker."

  example {
    | . . X X X .
    | . . O O * O
    | . . . . . .
    | . . . . . .
    +------------
  }
  counterexample {
    | . . X X X O
    | . . O O * O
    | . . . . . .
    | . . . . . .
    +------------
  }
}

pattern cut-the-two-point-jump {
  title "Cutting the two-point jump"
  japanese "tsuke-giri"
  tags tesuji, cut
  diagram {
    ?  . . ?
    Oa * . Ob
    ?  . . ?
  }
  where stones(near(*, 2), X) >= 1 and libs(a) <= 3 and cuts-off(a, b)
  play * cuts a b value 42 urgency 31
    because "Attach inside the jump; with support nearby, the hane is answered by a cut."

  example {
    | . . . X . . X
    | . . X O * . O
    | . . X O . . .
    | . . . . . . .
    +--------------
  }
  counterexample {
    | . . . . . . X
    | . . X O * . O
    | . . X O . . .
    | . . . . . . .
    +--------------
  }
}

pattern cut-the-large-knight {
  title "Cutting the large knight's move"
  japanese "tsukekoshi"
  tags tesuji, cut
  diagram {
    ?  . . ?
    Oa * . .
    ?  . . Ob
  }
  where stones(near(*, 2), X) >= 1 and libs(a) <= 3 and cuts-off(a, b)
  play * cuts a b value 41 urgency 30
    because "The large knight's move is too long to hold against a supported attachment."

  example {
    . X X . .
    X O . . O
    X O * . .
    . . . . .
    ---------
  }
  counterexample {
    . X X O .
    X O . . O
    X O * . .
    . . . . .
    ---------
  }
}

pattern separating-descent {
  title "Descent that separates"
  japanese "sagari"
  tags tesuji, cut
  diagram {
    Oa X Ob
    .  * .
    -------
  }
  diagram {
    Oa X Ob
    .  * .
    ?  ? ?
    -------
  }
  where libs-after(*) >= 2 and (libs(a) <= 4 or libs(b) <= 4) and severs(a, b)
  play * cuts a b value 55 urgency 36
    because "It stops the opponent from bridging underneath."

  example {
    . X X X .
    O O X O O
    . . * . .
    ---------
  }
  counterexample "White is linked over the top" {
    . . O . .
    . O X O .
    . . * . .
    ---------
  }
}

# Rare: it fires only where the plain descent fails to separate the stones.
pattern separating-diagonal {
  title "Diagonal that separates"
  japanese "kosumi"
  tags tesuji, cut
  diagram {
    ?  X . ?
    Oa c * Ob
    .  . . .
    ---------
  }
  diagram {
    ?  X . ?
    Oa c * Ob
    .  . . .
    ?  ? ? ?
    ---------
  }
  where severs(a, b) and after(c) connect(a, b)
  play * cuts a b value 46 urgency 32
    because "The diagonal move stops the link underneath, where going straight down would be too slow."

  example {
    . O X X X X
    O X . X X X
    O . * O O X
    . . . . . .
    -----------
  }
  counterexample "White is linked over the top" {
    O O O O .
    O X . O O
    O . * O .
    . . . . .
    ---------
  }
}

pattern angle-wedge {
  title "Angle wedge"
  japanese "atekomi"
  tags cut
  diagram {
    ?  .  X
    Oa *  .
    c  Ob ?
  }
  where not same-block(a, b) and libs(a) + libs(b) <= 7 and after(*, tenuki) safe(c)
  play * attacks a b value 30 urgency 22
    because "Fitted into the angle of a diagonal, it threatens to cut and takes a liberty from both stones."

  example {
    . . . X
    X O * .
    . . O .
    . . X .
  }
  counterexample "the cutting point is guarded" {
    . . . X
    X O * .
    O . O .
    . O X .
  }
}

# Often left alone, and rightly: it is worth a move only against a group that needs this eye.
pattern eye-stealing {
  title "Eye-stealing tesuji"
  japanese "me-kaki"
  tags tesuji, attack
  diagram {
    X  Oa O
    Ob .  .
    O  .  *
  }
  where not same-block(a, b) and libs(a) <= 3 and stands-alone and safe(*)
  play * spoils-eye value 33 urgency 23
    because "It stands on the corner of the eye to be, and aims at the cut as well."

  example {
    . X X . .
    X X O O X
    . O . . .
    . O . * .
    . . . . .
  }
  counterexample "the stones have liberties to spare" {
    . . . . .
    . X O O .
    . O . . .
    . O . * .
    . . . . .
  }
}

# Often left alone, and rightly: the blow is worth a move only if the three stones belong to a weak
# group.
pattern centre-of-three {
  title "Striking at the centre of three stones"
  japanese "sanmoku no mannaka"
  tags tesuji, attack
  diagram {
    . *  .
    . .  .
    O Oa O
  }
  where size(a) == 3 and libs(a) == 3 and safe(*)
  play * attacks a value 43 urgency 27
    because "A jump away from their middle is the vital point of three stones short of liberties."

  example {
    . . * . .
    . . . . .
    X O O O X
    . X X X .
  }
  counterexample "the stones have liberties to spare" {
    . . * . .
    . . . . .
    X O O O X
    . . . X .
  }
}

# Seldom taken, and rightly: the point is urgent only if the group needs eyes or is under attack,
# and most such stones belong to a group that is safe.
pattern guard-the-centre-of-three {
  title "Taking the centre of your three stones"
  japanese "sanmoku no mannaka"
  tags shape
  diagram {
    . *  .
    . .  .
    X Xa X
  }
  where size(a) == 3 and libs(a) <= 4 and after(*) not capture(a)
  play * saves a value 42 urgency 26
    because "Take your own vital point before the opponent does: it gives liberties and eye shape."

  example {
    . . * . .
    . . . . .
    O X X X .
    . O O O .
  }
  counterexample "the stones have liberties to spare" {
    . . * . .
    . . . . .
    . X X X .
    . . O . .
  }
}
