# Killing a group on a vital point inside it.

include "../conditions.pat"

pattern killing-placement {
  title "Placement"
  japanese "oki"
  tags tesuji, kill
  diagram {
    o Oa o
    . *  .
    ------
  }
  diagram {
    o . Oa
    . * .
    ------
  }
  diagram {
    ? Oa ?
    o .  o
    . *  .
    ------
  }
  diagram {
    o . o ?
    . * . Oa
    --------
  }
  diagram {
    ? ? Oa
    o . o
    . * .
    ------
  }
  where takes-the-life(a)
  play * kills a value 86 urgency 45
    because "It takes the point on which the group would make its second eye."

  example {
    | X X X X X
    | X O O O X
    | O O . O X
    | . . * . .
    +----------
  }
  counterexample "White is dead already" {
    | X X X X X
    | X O O O X
    | O O O O X
    | . . * . .
    +----------
  }
}

pattern second-line-placement {
  title "Placement in the middle of the eye space"
  japanese "oki"
  tags tesuji, kill
  diagram {
    o . Oa
    . * .
    o . o
  }
  diagram {
    ? . ? ?
    . * . Oa
    ? . ? ?
  }
  where line(*) <= 3 and takes-the-life(a)
  play * kills a value 86 urgency 45
    because "The stone stands where the eyes would be divided, and touches nothing that could gain from it."

  example {
    | X X X X X
    | O O O O X
    | . . O O X
    | . * . O X
    | . . . . X
    +----------
  }
  counterexample "White is dead already" {
    | X X X X X
    | O . O O X
    | . . O O X
    | . * . O X
    | . . . . X
    +----------
  }
}

pattern killing-peep {
  title "Peep that kills"
  japanese "nozoki"
  tags tesuji, kill
  diagram {
    ? Oa
    * .
    ? Ob
  }
  diagram {
    ? Oa X
    * .  Ob
  }
  where not same-block(a, b) and stands-alone and stones(near(*, 1), O) == 0 and takes-the-life(a)
  play * kills a value 86 urgency 48
    because "The opponent cannot both connect and keep his eye."

  example {
    | X X X X
    | O O . X
    | O . O X
    | . * . .
    +--------
  }
  counterexample "White is dead already" {
    | X X X X
    | O . . X
    | O . O X
    | . * . .
    +--------
  }
}

pattern two-one-kill {
  title "Killing on the 2-1 point"
  japanese "ni no ichi"
  tags tesuji, kill
  diagram {
    | ? Oa
    | . *
    +-----
  }
  diagram {
    | Oa ?
    | .  *
    +-----
  }
  diagram {
    | ? ? Oa
    | . * ?
    +-------
  }
  diagram {
    | ? ? ?
    | . * Oa
    +-------
  }
  diagram {
    | ? Oa
    | ? .
    | . *
    +-----
  }
  diagram {
    | Oa ?
    | .  .
    | .  *
    +-----
  }
  where stands-alone and takes(*) == 0 and takes-the-life(a)
  play * kills a value 86 urgency 50
    because "Strange things happen on the 2-1 point: it is where a corner makes its eye."

  example {
    | X X X X
    | . O O X
    | O . O X
    | . * . .
    +--------
  }
  counterexample "White is dead already" {
    | X X X X
    | . O O X
    | O O O X
    | . * . .
    +--------
  }
}

pattern two-two-kill {
  title "Killing on the 2-2 point"
  japanese "ni no ni"
  tags tesuji, kill
  diagram {
    | ? Oa
    | . *
    | ? .
    +-----
  }
  diagram {
    | ? ? Oa
    | . * .
    | ? . ?
    +-------
  }
  where stands-alone and takes(*) == 0 and takes-the-life(a)
  play * kills a value 86 urgency 50
    because "The 2-2 point is the centre of the corner's eye space."

  example {
    | X X X X X
    | O O O O X
    | . * . O X
    | . . O O X
    +----------
  }
  counterexample "the eye space is too wide" {
    | X X X X X X
    | O O O O O X
    | . * . . O X
    | . . . . O X
    +------------
  }
}

pattern one-one-kill {
  title "Killing on the 1-1 point"
  japanese "ichi no ichi"
  tags tesuji, kill
  diagram {
    | ? Oa
    | * ?
    +-----
  }
  diagram {
    | Oa
    | *
    +---
  }
  where takes(*) == 0 and takes-the-life(a)
  play * kills a value 86 urgency 50
    because "The very corner is the point that the group needs for its eye."

  example {
    | X X X .
    | O O X X
    | . O O X
    | * . O .
    +--------
  }
  counterexample "White is dead already" {
    | X X X .
    | O O X X
    | O O O X
    | * . O .
    +--------
  }
}

pattern killing-attachment {
  title "Attachment that kills"
  japanese "tsuke"
  tags tesuji, kill
  diagram {
    o~ .  o
    o~ *  Oa
    o~ o~ o~
  }
  where stones(near(*, 1), O) == 1 and stands-firm and takes-the-life(a)
  play * kills a value 86 urgency 44
    because "The attachment takes the vital point and a liberty at once."

  example {
    | X X X X X
    | O O O O X
    | . * . O .
    +----------
  }
  counterexample "White is dead already" {
    | X X X X X
    | O O O O X
    | O * . O .
    +----------
  }
}

pattern killing-clamp {
  title "Clamp that kills"
  japanese "hasami-tsuke"
  tags tesuji, kill
  diagram {
    ? .  ?
    X Oa *
  }
  where stands-alone and stands-firm and line(a) >= 2 and takes-the-life(a)
  play * kills a value 86 urgency 47
    because "Whichever side the opponent defends, the clamp takes the eye on the other."

  example {
    | X X X X
    | O O . X
    | . * O X
    | O . O .
    +--------
  }
  counterexample "White is dead already" {
    | X X X X
    | O O . X
    | O * O X
    | O . O .
    +--------
  }
}

pattern killing-wedge {
  title "Wedge that kills"
  japanese "warikomi"
  tags tesuji, kill
  diagram {
    ?  . ?
    Oa * Ob
    ?  . ?
  }
  where not same-block(a, b) and takes-the-life(a)
  play * kills a value 86 urgency 49
    because "The wedge leaves two cutting points, and the eye between them is lost."

  example {
    | X X X X .
    | O . X X X
    | O * O O X
    | . . . O .
    +----------
  }
  counterexample "White is dead already" {
    | X X X X .
    | O . X X X
    | O * O O X
    | . . . . .
    +----------
  }
}

pattern killing-cut {
  title "Cut that kills"
  japanese "kiri"
  tags tesuji, kill, cut
  diagram {
    X  Ob
    Oa *
  }
  where not same-block(a, b) and stands-firm and takes-the-life(a)
  play * kills a value 86 urgency 50
    because "The cut leaves the wall short of liberties, so that it cannot defend its eyes."

  example {
    | X X X X
    | O O X X
    | . * O X
    | O . O X
    +--------
  }
  counterexample "White is dead already" {
    | X X X X
    | O O X X
    | O * O X
    | O . O X
    +--------
  }
}

pattern killing-diagonal {
  title "Diagonal move that kills"
  japanese "kosumi"
  tags tesuji, kill
  diagram {
    X . ?
    . * Oa
  }
  diagram {
    X . ?
    . * .
    ? ? Oa
  }
  diagram {
    X . Oa
    . * ?
  }
  where stands-alone and stands-firm and takes-the-life(a)
  play * kills a value 86 urgency 47
    because "The diagonal takes the vital point and stays in touch with the stone behind it."

  example {
    | X X X X X
    | X O O O X
    | O * . O X
    | . . X O .
    +----------
  }
  counterexample "White is dead already" {
    | X X X X X
    | X . O O X
    | O * . O X
    | . . X O .
    +----------
  }
}

pattern centre-of-three-kill {
  title "Killing at the centre of three stones"
  japanese "sanmoku no mannaka"
  tags tesuji, kill
  diagram {
    ? *  ?
    ? .  ?
    O Oa O
  }
  where size(a) == 3 and stands-alone and takes(*) == 0 and takes-the-life(a)
  play * kills a value 86 urgency 49
    because "The centre of three stones is the vital point of their eye shape."

  example {
    | X X X X X
    | O O . O X
    | . * . O X
    | O . . O .
    +----------
  }
  counterexample "White is dead already" {
    | X X X X X
    | O O X O X
    | . * . O X
    | O . . O .
    +----------
  }
}

pattern extend-inside {
  title "Extending inside the eye space"
  tags tesuji, kill, sacrifice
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
  where size(b) <= 3 and stands-firm and adds-to-one-stone and libs-after(*) <= 3
  where (after(*) capture(*)) and takes-the-life(a)
  play * kills a value 86 urgency 46
    because "The stones will be taken in the end, but they leave room for only one eye."

  example {
    | X X X X X
    | O O O O X
    | O X . O X
    | . * . . .
    +----------
  }
  counterexample "White is dead already" {
    | X X X X X
    | O O O O X
    | O X . O X
    | O * . . .
    +----------
  }
}
