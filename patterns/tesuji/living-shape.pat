# Living on a vital point, or by using the weakness of the stones that attack.

include "../conditions.pat"
include "../shapes/bad.pat"

pattern divide-the-eye-space {
  title "Dividing the eye space"
  tags tesuji, live
  diagram {
    x Xa x
    . *  .
    ------
  }
  diagram {
    ? . ?
    . * Xa
    ? X ?
  }
  diagram {
    X Xa X
    o *  o
  }
  diagram {
    ?  o ?
    Xa * X
    ?  o ?
  }
  where takes(*) == 0 and (stones(near(*, 1), O) == 0 or after(*) weakest-neighbour(*) <= 2)
  where gives-life(a)
  play * lives a value 86 urgency 45
    because "One stone on the vital point makes an eye on each side of it."
  overrides empty-triangle, farmers-hat

  example {
    O O O O O O O O
    O X X X X X X O
    O X . * . . . O
    ---------------
  }
  counterexample "the second eye can be spoiled" {
    O O O O O O O
    O X X X X X O
    O X . * . . O
    -------------
  }
}

pattern two-one-life {
  title "Living on the 2-1 point"
  japanese "ni no ichi"
  tags tesuji, live
  diagram {
    | ? Xa
    | . *
    +-----
  }
  diagram {
    | Xa ?
    | .  *
    +-----
  }
  diagram {
    | ? ? Xa
    | . * ?
    +-------
  }
  diagram {
    | ? ? ?
    | . * Xa
    +-------
  }
  diagram {
    | ? Xa
    | ? .
    | . *
    +-----
  }
  diagram {
    | Xa ?
    | .  .
    | .  *
    +-----
  }
  where stands-firm and gives-life(a)
  play * lives a value 86 urgency 50
    because "The 2-1 point makes an eye in the corner with the fewest stones."
  overrides empty-triangle

  example {
    | O O O O O O
    | X X X X X O
    | . * . . . O
    +------------
  }
  counterexample "the second eye can be spoiled" {
    | O O O O O
    | X X X X O
    | . * . . O
    +----------
  }
}

pattern two-two-life {
  title "Living on the 2-2 point"
  japanese "ni no ni"
  tags tesuji, live
  diagram {
    | ? Xa
    | ? *
    | ? ?
    +-----
  }
  diagram {
    | ? ? Xa
    | . * ?
    | ? . ?
    +-------
  }
  where stands-firm and gives-life(a)
  play * lives a value 86 urgency 48
    because "The 2-2 point is the centre of the corner's eye space, for both sides."
  overrides empty-triangle

  example {
    | O O O O
    | X X . O
    | . * X O
    | X . X .
    +--------
  }
  counterexample "Black dies anyway" {
    | O O O O
    | X X . O
    | X * X O
    | X . X .
    +--------
  }
}

pattern one-one-life {
  title "Living on the 1-1 point"
  japanese "ichi no ichi"
  tags tesuji, live
  diagram {
    | ? Xa
    | * ?
    +-----
  }
  diagram {
    | Xa
    | *
    +---
  }
  diagram {
    | ? ? Xa
    | * O ?
    +-------
  }
  where takes(*) == 0 and gives-life(a)
  play * lives a value 86 urgency 49
    because "The very corner is the point that keeps the opponent from making a dead shape."

  example {
    | O O O .
    | X X O O
    | . X X O
    | * . X .
    +--------
  }
  counterexample "Black dies anyway" {
    | O O O .
    | X X O O
    | X X X O
    | * . X .
    +--------
  }
}

pattern centre-of-three-life {
  title "Living at the centre of three stones"
  japanese "sanmoku no mannaka"
  tags tesuji, live
  diagram {
    ? *  ?
    ? .  ?
    X Xa X
  }
  where stands-firm and size(a) >= 3 and line(*) <= line(a) and stones(near(*, 1), O) == 0
  where gives-life(a)
  play * lives a value 86 urgency 46
    because "The centre of three stones is the vital point of their eye shape, for both sides."
  overrides empty-triangle, farmers-hat

  example {
    | O O O O .
    | X X X O O
    | . . X X O
    | . * . . .
    +----------
  }
  counterexample "Black dies anyway" {
    | O O O O .
    | X X X O O
    | . . . X O
    | . * . . .
    +----------
  }
}

pattern living-diagonal {
  title "Diagonal for eye shape"
  japanese "kosumi"
  tags tesuji, live
  diagram {
    Xa .
    .  *
  }
  where stands-alone and stands-firm and gives-life(a)
  play * lives a value 86 urgency 47
    because "The diagonal gives up a little space, and makes an eye in return."

  example {
    | O O O O O .
    | X X X O O O
    | . . X X X O
    | . * . . O O
    +------------
  }
  counterexample "there is room for only one eye" {
    | O O O O .
    | X X X O .
    | . . X O .
    | . * . O .
    +----------
  }
}

pattern living-hanging-connection {
  title "Hanging connection that lives"
  japanese "kaketsugi"
  tags tesuji, live
  diagram {
    Xa . *
    O  X ?
  }
  diagram {
    X .  *
    O Xa ?
  }
  diagram {
    Xa . X
    ?  * ?
  }
  where stands-alone and stands-firm and gives-life(a)
  play * lives a value 86 urgency 48
    because "The tiger's mouth guards the weak point and makes an eye of it."

  example {
    | O O O O
    | X X . O
    | X . X O
    | . * . .
    +--------
  }
  counterexample "Black dies anyway" {
    | O O O O
    | X . . O
    | X . X O
    | . * . .
    +--------
  }
}

pattern secure-the-eye {
  title "Guarding the corner of an eye"
  tags tesuji, live
  diagram {
    ?  Xa *
    X~ .  X
    ~  X~ ~
  }
  where libs-after(*, O) >= 1 and gives-life(a)
  play * lives a value 86 urgency 49
    because "If the opponent took this point, the eye would be false."
  overrides empty-triangle

  example {
    O O O O O O O
    O X X X X * O
    O X . X . X O
    -------------
  }
  counterexample "it is the only eye" {
    O O O O O
    O X X * O
    O X . X O
    ---------
  }
}

pattern living-bump {
  title "Bumping to live"
  japanese "tsukiatari"
  tags tesuji, live
  diagram {
    Xa * Ob
  }
  where size(b) <= 2 and line(b) <= 2 and quiet and adds-to-one-stone and gives-life(a)
  play * lives a value 86 urgency 44
    because "Butting against the stone leaves it no room to spoil the eyes."

  example {
    | O O O O O
    | X X X . O
    | . * . X O
    | . O . X .
    +----------
  }
  counterexample "Black dies anyway" {
    | O O O O O
    | X X X . O
    | X * . X O
    | . O . X .
    +----------
  }
}

pattern living-attachment {
  title "Attachment that lives"
  japanese "tsuke"
  tags tesuji, live
  diagram {
    ?  ? O
    Xa . *
  }
  diagram {
    Xa . * O
  }
  diagram {
    Xa . ?
    .  * O
  }
  diagram {
    Xa O *
  }
  diagram {
    Xa . ?
    ?  . *
    ?  ? O
  }
  diagram {
    Xa . O
    ?  . *
  }
  where stands-alone and stands-firm and gives-life(a)
  play * lives a value 86 urgency 45
    because "The attachment uses the weakness of the enemy stone to gain an eye."

  example {
    | O O O O .
    | X X . O O
    | . . X X O
    | O * . . .
    +----------
  }
  counterexample "Black dies anyway" {
    | O O O O .
    | X X O O O
    | . . X X O
    | O * . . .
    +----------
  }
}

pattern living-atari {
  title "Atari that makes an eye"
  japanese "oiotoshi"
  tags tesuji, live
  diagram {
    Xa Ob *
  }
  diagram {
    Xa ?
    Ob *
  }
  diagram {
    ?  Xa
    Ob *
  }
  where libs(b) == 2 and stands-firm and (after(*) libs-after(liberties(b), O) <= 2)
  where gives-life(a)
  play * lives a value 86 urgency 51
    because "The stones are too short of liberties to get away, and taking them makes the eye."

  example {
    | O O O O O
    | X X X . O
    | X O . . O
    | . * . . .
    +----------
  }
  counterexample "Black dies anyway" {
    | O O O O O
    | X X X O O
    | X O . . O
    | . * . . .
    +----------
  }
}

pattern living-cut {
  title "Cut that lives"
  japanese "kiri"
  tags tesuji, live, cut
  diagram {
    Xa Ob
    Oc *
  }
  where not same-block(b, c) and stands-firm and gives-life(a)
  play * lives a value 86 urgency 50
    because "The cut makes a threat against the wall, and so gains the move that the group needs."

  example {
    | O O O O O
    | X X X X O
    | X . O X O
    | . X * O O
    +----------
  }
  counterexample "Black dies anyway" {
    | O O O O O
    | X X X X O
    | X . O X O
    | X X * O O
    +----------
  }
}

pattern living-throw-in {
  title "Throw-in that lives"
  japanese "hoorikomi"
  tags tesuji, live, sacrifice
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
    Xa .
    .  *
  }
  where thrown-in and gives-life(a)
  play * lives a value 86 urgency 57
    because "The sacrifice takes a liberty from the attacking stones, so that they cannot spoil the eye."

  example {
    | O O O . . .
    | X X O O O O
    | . X X . X O
    | * O . . . .
    +------------
  }
  counterexample "Black dies anyway" {
    | O O O . . .
    | X X O O O O
    | X X X . X O
    | * O . . . .
    +------------
  }
}
