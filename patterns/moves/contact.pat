# Moves that touch an enemy stone, and the steady answers to them.

include "../conditions.pat"

pattern attachment {
  title "Attachment"
  japanese "tsuke"
  tags move, contact
  diagram {
    ? . ?
    . * .
    . O .
  }
  diagram {
    ~  o~ ~
    o~ *  o~
    .  O  .
  }
  play * reduces value 13 urgency 4
    because "Contact forces an answer and makes both sides stronger: attach to settle, not to attack."

  example {
    . . .
    . * .
    . O .
  }
}

pattern attachment-underneath {
  title "Attachment underneath"
  japanese "shita-tsuke"
  tags move, contact
  diagram {
    ? O ?
    . * .
    . . .
    -----
  }
  diagram {
    ? O ?
    . * .
    . . .
    ? ? ?
    -----
  }
  play * reduces value 17 urgency 5
    because "It asks for room along the edge, to make a base or to link up."

  example {
    . O .
    . * .
    . . .
    -----
  }
}

pattern attachment-on-top {
  title "Attachment on top"
  japanese "ue-tsuke"
  tags move, contact
  diagram {
    . . .
    . * .
    . O .
    ? ? ?
    ? ? ?
    -----
  }
  play * reduces value 16 urgency 5
    because "It leans on a third-line stone, to keep it low and to gain strength facing the centre."

  example {
    . . .
    . * .
    . O .
    . . .
    . . .
    -----
  }
}

pattern jump-attachment {
  title "Jump attachment"
  japanese "tobi-tsuke"
  tags move, contact
  diagram {
    ? . o~ ~
    X . *  o~
    ? . O  ~
  }
  diagram {
    ? . o ?
    X . * O
    ? . o ?
  }
  play * expands value 20 urgency 6
    because "It jumps into contact, and uses the opponent's answer to get ahead."

  example {
    . . . .
    X . * .
    . . O .
  }
}

pattern knights-attachment {
  title "Knight's move attachment"
  japanese "keima-tsuke"
  tags move, contact
  diagram {
    ~ ~ o~ ~
    ? . *  o~
    X . O  ~
  }
  diagram {
    ~ ~ o~ ~
    ? . *  O
    X . .  ?
  }
  play * expands value 19 urgency 6
    because "A knight's move that lands in contact, to seal the opponent in or to settle quickly."

  example {
    . . . .
    . . * .
    X . O .
  }
}

pattern diagonal-attachment {
  title "Diagonal attachment"
  japanese "kosumi-tsuke"
  tags move, contact
  diagram {
    . * Oa
    X . ?
  }
  play * attacks a value 21 urgency 7
    because "It stops the stone from coming farther and makes it heavy."

  example {
    . * O
    X . .
  }
}

pattern hane {
  title "Hane"
  japanese "hane"
  tags move, contact
  diagram {
    ~ o~ ~
    . *  o~
    X Oa ~
  }
  play * attacks a value 28 urgency 10
    because "Answer an attachment with a hane: it bends round the stone and takes a liberty."

  example {
    . . . .
    . . * .
    . X O .
    . . . .
  }
}

pattern hane-at-the-head-of-two {
  title "Hane at the head of two stones"
  japanese "nimoku no atama"
  tags move, contact
  diagram {
    ? ?  ?
    . *  .
    X Oa .
    X O  ?
  }
  where size(a) == 2
  play * attacks a value 46 urgency 20
    because "Play it without looking: the two stones are left short of liberties and must bend."

  example {
    . * . .
    X O . .
    X O . .
    . X . .
  }
  counterexample "three stones have a proverb of their own" {
    . * . .
    X O . .
    X O . .
    . O . .
  }
}

pattern hane-at-the-head-of-three {
  title "Hane at the head of three stones"
  japanese "sanmoku no atama"
  tags move, contact
  diagram {
    ? ?  ?
    . *  .
    X Oa .
    X O  .
    X O  ?
  }
  play * attacks a value 41 urgency 19
    because "It wins the pushing battle, and turns the opponent's wall back on itself."

  example {
    . . .
    . * .
    X O .
    X O .
    X O .
  }
}

pattern double-hane {
  title "Double hane"
  japanese "nidan-bane"
  tags move, contact
  diagram {
    ? . *
    . X Oa
    X O .
    X O ?
  }
  play * attacks a value 35 urgency 20
    because "The second hane keeps up the pressure; it is for when you can afford the cuts behind it."

  example {
    . . *
    . X O
    X O .
    X O .
  }
}

pattern counter-hane {
  title "Counter-hane"
  japanese "hane-kaeshi"
  tags move, contact
  diagram {
    . O .
    . X O
    ? . *
  }
  where stands-alone
  play * expands value 23 urgency 11
    because "Rather than draw back from the hane, bend round it in turn and keep the stones light."

  example {
    . O .
    . X O
    . . *
  }
  counterexample "from a stone beside it, the move is a push" {
    . O . .
    . X O .
    . . * X
  }
}

pattern hane-underneath {
  title "Hane underneath"
  japanese "shita-hane"
  tags move, contact
  diagram {
    X O ?
    . * .
    . . .
    -----
  }
  play * reduces value 28 urgency 12
    because "The second-line hane takes territory and eye space in one move."

  example {
    X O .
    . * .
    . . .
    -----
  }
}

pattern hane-between {
  title "Hane into the gap"
  japanese "hanedashi"
  tags move, contact, cut
  diagram {
    ? O ?
    . * .
    X O ?
  }
  diagram {
    O * O
    X . ?
  }
  play * attacks value 24 urgency 13
    because "It comes out between two stones, and accepts a cut in order to make one."

  example {
    . O .
    . * .
    X O .
  }
}

pattern extension {
  title "Solid extension"
  japanese "nobi"
  tags move, contact
  diagram {
    O Xa *
  }
  diagram {
    O  ?
    Xa *
  }
  where libs(a) >= 2 and stones(near(*, 1), O) == 0
  play * defends a value 24 urgency 8
    because "In a contact fight, extend: it adds liberties and leaves no cutting point."

  example {
    . . . .
    . O . .
    . X * .
    . . . .
  }
  counterexample "the move runs into another stone" {
    . . . .
    . O . .
    . X * O
    . . . .
  }
}

pattern extend-ahead {
  title "Extending at the head"
  japanese "nobikiri"
  tags move, contact
  diagram {
    ? .  . .
    X Xa * .
    O O  . ?
  }
  play * defends a value 38 urgency 12
    because "Being one step ahead in a pushing battle is worth a move: it denies the hane at your head."

  example {
    . . . .
    X X * .
    O O . .
  }
}

pattern stand {
  title "Standing up"
  japanese "tachi"
  tags move, contact
  diagram {
    . .  .
    . *  .
    O Xa .
    ? ?  ?
    ? ?  ?
    ------
  }
  play * defends a value 36 urgency 11
    because "Touched from the side, stand up: the two stones cannot be pressed down."

  example {
    . . .
    . * .
    O X .
    . . .
    . . .
    -----
  }
}

pattern draw-back {
  title "Drawing back"
  japanese "hiki"
  tags move, contact
  diagram {
    ? O  ?
    O Xa .
    . *  .
    ? x  ?
  }
  where stones(near(*, 2), X) >= 2
  play * defends a value 36 urgency 12
    because "It pulls the stone back from the hane, leaving the opponent the cutting point."

  example {
    . O .
    O X .
    . * .
    . . X
  }
  counterexample "with no friend to draw back to, it is an extension" {
    . O .
    O X .
    . * .
    . . .
  }
}

pattern descent {
  title "Descent"
  japanese "sagari"
  tags move, contact
  diagram {
    O Xa ?
    . *  .
    ? .  ?
    ------
  }
  play * defends a value 27 urgency 11
    because "Going straight down gains liberties and eye space, and stops the hane underneath."

  example {
    O X .
    . * .
    . . .
    -----
  }
}

pattern side-by-side {
  title "Solid step"
  japanese "narabi"
  tags move
  diagram {
    Xa *
  }
  where stones(near(*, 1), O) == 0 and weakest-neighbour(a) == 625
  play * defends a value 8 urgency 1
    because "It adds a stone with no gap at all, so the opponent has no forcing move."

  example {
    . . . . .
    . X * . .
    . . . . .
  }
  counterexample "in a contact fight the move is an extension" {
    . . . . .
    . X * . .
    . O . . .
  }
}

pattern stretch {
  title "Stretch"
  japanese "nobi"
  tags move
  diagram {
    Xa *
  }
  where size(a) >= 2 and stones(near(*, 1), O) == 0 and weakest-neighbour(a) < 625
  play * defends a value 10 urgency 1
    because "It adds liberties to stones that are in contact farther back."

  example {
    . . . . . .
    O X X * . .
    . . . . . .
  }
  counterexample "no enemy stone is near" {
    . . . . . .
    . X X * . .
    . . . . . .
  }
}
