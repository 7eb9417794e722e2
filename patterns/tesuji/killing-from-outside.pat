# Killing a group by narrowing its eye space, or by leaving it short of liberties.

include "../conditions.pat"

pattern killing-hane {
  title "Death in the hane"
  japanese "shi wa hane ni ari"
  tags tesuji, kill
  diagram {
    X Oa
    . *
    ----
  }
  where takes(*) == 0 and takes-the-life(a)
  play * kills a value 86 urgency 46
    because "Narrow the eye space from outside first; the vital point can wait."

  example {
    | X X X X X X
    | O O O O X X
    | . O . * . X
    +------------
  }
  counterexample "White has room to give way" {
    | X X X X X X X
    | O O O O O X X
    | . O . . * . X
    +--------------
  }
}

pattern killing-hane-above {
  title "Hane that kills"
  japanese "hane"
  tags tesuji, kill
  diagram {
    X Oa
    . *
  }
  where line(*) >= 2 and quiet and stands-alone and takes-the-life(a)
  play * kills a value 86 urgency 44
    because "Bending round the stone takes away the room that the second eye needs."

  example {
    | X X X X X X X
    | . O O O X X X
    | O . . * . O X
    | . X . . . O .
    +--------------
  }
  counterexample "White lives anyway" {
    | X X X X X X X
    | . O O O X X X
    | O . . * . O X
    | . . . . . O .
    +--------------
  }
}

pattern narrow-the-eye-space {
  title "Pushing in to kill"
  tags tesuji, kill
  diagram {
    ? Oa
    X *
    ----
  }
  diagram {
    Oa ?
    X  *
    ----
  }
  diagram {
    ? ? Oa
    X * .
    ------
  }
  where stands-firm and takes-the-life(a)
  play * kills a value 86 urgency 43
    because "One step along the edge leaves no room for the second eye."

  example {
    | X X X X
    | O O O X
    | O . O X
    | . * X .
    +--------
  }
  counterexample "White is dead already" {
    | X X X X
    | O O O X
    | O O O X
    | . * X .
    +--------
  }
}

pattern killing-push {
  title "Pushing through to kill"
  japanese "de"
  tags tesuji, kill
  diagram {
    Oa * O
    ?  X ?
  }
  diagram {
    Oa * . O
    ?  X ? ?
  }
  where stands-firm and takes-the-life(a)
  play * kills a value 86 urgency 45
    because "The push opens a gap in the wall, and the eye beside it cannot be finished."

  example {
    | X X X X X
    | O O O O X
    | . . . * X
    | . . . O .
    +----------
  }
  counterexample "White is dead already" {
    | X X X X X
    | O O O O X
    | . . . * X
    | . . . O X
    +----------
  }
}

pattern killing-turn {
  title "Turn that kills"
  japanese "magari"
  tags tesuji, kill
  diagram {
    X *
    X Oa
  }
  diagram {
    X *
    O Oa
  }
  diagram {
    X *
    . Oa
  }
  where line(*) >= 2 and quiet and takes-the-life(a)
  play * kills a value 86 urgency 41
    because "A plain, solid move from outside leaves the group too little room, and no forcing move."

  example {
    | X X X . .
    | O O X X X
    | . O O * X
    | . . . O .
    +----------
  }
  counterexample "White is dead already" {
    | X X X . .
    | O O X X X
    | . O O * X
    | . . . . .
    +----------
  }
}

pattern killing-descent {
  title "Descent that kills"
  japanese "sagari"
  tags tesuji, kill
  diagram {
    Oa X ?
    ?  * ?
    ------
  }
  diagram {
    ?  X ?
    Oa * .
    ------
  }
  diagram {
    ? X ? ?
    . * . Oa
    --------
  }
  diagram {
    X ? Oa
    * . ?
    ------
  }
  where stands-firm and adds-to-one-stone and takes-the-life(a)
  play * kills a value 86 urgency 45
    because "The descent cannot be captured, so the opponent gains no forcing move on the edge."

  example {
    | X X X X X
    | O O O O X
    | O X . O X
    | . * . . .
    +----------
  }
  counterexample "White is dead already" {
    | X X X X X
    | O . O O X
    | O X . O X
    | . * . . .
    +----------
  }
}

pattern killing-jump {
  title "Jumping in to kill"
  japanese "tobikomi"
  tags tesuji, kill
  diagram {
    ? ? Oa
    X . *
    ------
  }
  diagram {
    ? Oa ?
    X .  *
    ------
  }
  diagram {
    ? ? ? Oa
    X . * .
    --------
  }
  diagram {
    X . * Oa
  }
  diagram {
    X . *
    ? ? Oa
  }
  where stands-alone and stands-firm and takes-the-life(a)
  play * kills a value 86 urgency 47
    because "A jump goes one point deeper into the eye space than a push."

  example {
    | X X X X
    | . O O X
    | * . O X
    | . O O X
    +--------
  }
  counterexample "White is dead already" {
    | X X X X
    | . O O X
    | * O O X
    | . O O X
    +--------
  }
}

pattern killing-slide {
  title "Sliding in to kill"
  japanese "suberi"
  tags tesuji, kill
  diagram {
    X Oa ?
    . .  *
    ------
  }
  diagram {
    X ? Oa
    . . *
    ------
  }
  diagram {
    X ? ? Oa
    . . * .
    --------
  }
  diagram {
    X ? Oa ?
    . . .  *
    --------
  }
  where nothing-nearer(2, X) and stands-firm and line(a) == 2 and takes-the-life(a)
  play * kills a value 86 urgency 42
    because "The slide goes under the group and takes its eye space from the side."

  example {
    | X X X X
    | O O O X
    | O . O X
    | . * . .
    +--------
  }
  counterexample "White is dead already" {
    | X X X X
    | O O O X
    | O O O X
    | . * . .
    +--------
  }
}

pattern steal-the-eye {
  title "Making the eye false"
  japanese "kake-me"
  tags tesuji, kill
  diagram {
    ?  Oa *
    O~ .  O
    ~  O~ ~
  }
  diagram {
    ?  Oa *
    O~ .  .
    ~  O~ ~
  }
  diagram {
    X Oa ?
    O .  O
    ? ?  *
  }
  where stands-firm and takes-the-life(a)
  play * kills a value 86 urgency 49
    because "An eye needs its corners: take one on the edge, or two in the centre, and it is false."

  example {
    X X X X X X X
    X O O O O * X
    X O . O . O X
    -------------
  }
  counterexample "White has two eyes elsewhere" {
    X X X X X X X X X
    X O O O O O O * X
    X O . O . O . O X
    -----------------
  }
}

pattern false-eye-atari {
  title "Atari that makes a false eye"
  tags tesuji, kill
  diagram {
    Oa *
  }
  where libs(a) == 2 and stands-firm and (after(*) false-eye(liberties(a))) and takes-the-life(a)
  play * kills a value 86 urgency 52
    because "The stones can be saved only by filling what was to be an eye."

  example {
    | X X X X X
    | O * O O X
    | . O . O .
    +----------
  }
  counterexample "White is dead already" {
    | X X X X X
    | O * O O X
    | O O . O .
    +----------
  }
}

pattern killing-shortage {
  title "Killing by shortage of liberties"
  japanese "damezumari"
  tags tesuji, kill
  diagram {
    Oa *
  }
  where libs(a) <= 3 and size(a) >= 2 and stands-firm
  where (after(*) libs-after(liberties(a), O) <= 2) and takes-the-life(a)
  play * kills a value 86 urgency 42
    because "With one liberty fewer, the opponent cannot afford the move that would make his eye."

  example {
    | X X X
    | O O X
    | . O X
    | O O X
    | . * .
    +------
  }
  counterexample "White is dead already" {
    | X X X
    | O O X
    | O O X
    | O O X
    | . * .
    +------
  }
}

pattern killing-connection {
  title "Quiet connection that kills"
  japanese "tsugi"
  tags tesuji, kill
  diagram {
    Xb *
    Oa Xc
  }
  diagram {
    Xb *  Xc
    ?  Oa ?
  }
  diagram {
    Xb * Xc
    Oa ? ?
  }
  diagram {
    Oa Xb *
    ?  ?  Xc
  }
  where not same-block(b, c) and stands-firm and takes-the-life(a)
  play * kills a value 86 urgency 44
    because "Mend your own weakness, and the group has no forcing move with which to make an eye."

  example {
    | X X X X X
    | O O O O X
    | . * X O X
    | . X . O .
    +----------
  }
  counterexample "White is dead already" {
    | X X X X X
    | O O O O X
    | O * X O X
    | . X . O .
    +----------
  }
}
