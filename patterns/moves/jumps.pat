# Moves named by their distance from a friendly stone, or from an enemy stone that they do not touch.

include "../conditions.pat"

pattern diagonal-move {
  title "Diagonal move"
  japanese "kosumi"
  tags move
  diagram {
    ~  o~ ~
    .  *  o~
    Xa .  ~
  }
  play * defends a value 17 urgency 3
    because "Slow but firm: there are two ways to connect, so it cannot be cut."

  example {
    . . . .
    . . * .
    O X . .
    . . . .
  }
}

pattern one-point-jump {
  title "One-point jump"
  japanese "ikken-tobi"
  tags move, jump
  diagram {
    ? . ?
    X . *
    ? o ?
  }
  diagram {
    ? . ?
    X . *
    -----
  }
  where stands-alone
  play * expands value 23 urgency 3
    because "The one-point jump is seldom bad: it is quick, and a wedge can be put in atari."

  example {
    . . . . .
    . X . * .
    . . . . .
    . O . . .
  }
  counterexample "beside another stone it is no jump" {
    . . . X .
    . X . * .
    . . . . .
    . O . . .
  }
}

pattern two-point-jump {
  title "Two-point jump"
  japanese "niken-tobi"
  tags move, jump
  diagram {
    ? . . ?
    X . . *
    ? . . ?
  }
  where nothing-nearer(2, X)
  play * expands value 18 urgency 1
    because "Faster than the one-point jump and thinner: use it with stones that you could give up."

  example {
    . . . . . .
    . X . . * .
    . . . . . .
    . O . . . .
  }
  counterexample "a nearer stone names the move" {
    . . . . . X
    . X . . * .
    . . . . . .
    . O . . . .
  }
}

pattern three-point-jump {
  title "Three-point jump"
  japanese "sangen-tobi"
  tags move, jump
  diagram {
    ? . . . .
    X . . . *
    ? . . . .
  }
  where nothing-nearer(3, X)
  play * expands value 10
    because "It sketches a framework or runs lightly; it is no connection."

  example {
    . . . . . . .
    X . . . * . .
    . . . . . . .
  }
  counterexample "a nearer stone names the move" {
    . . . . . . .
    X . . . * . X
    . . . . . . .
  }
}

pattern knights-move {
  title "Knight's move"
  japanese "keima"
  tags move, jump
  diagram {
    ? . *
    X . ?
  }
  where nothing-nearer(2, X)
  play * expands value 20 urgency 2
    because "It changes line as it advances, which suits attack and framework; it can be cut at the waist."

  example {
    . . . . .
    . . . * .
    . X . . .
    . . . . .
  }
  counterexample "a nearer stone names the move" {
    . . . . X
    . . . * .
    . X . . .
    . . . . .
  }
}

pattern large-knights-move {
  title "Large knight's move"
  japanese "oogeima"
  tags move, jump
  diagram {
    ? . . *
    X . . ?
  }
  where nothing-nearer(3, X)
  play * expands value 15 urgency 1
    because "It covers ground quickly, and holds where you are the stronger."

  example {
    . . . * . .
    X . . . . .
  }
  counterexample "a nearer stone names the move" {
    . . . * . X
    X . . . . .
  }
}

pattern very-large-knights-move {
  title "Very large knight's move"
  japanese "daidaigeima"
  tags move, jump
  diagram {
    ? . . . *
    X . . . ?
  }
  where nothing-nearer(4, X) and nothing-nearer(2, O)
  play * expands value 8
    because "The loosest link that still has a name, for sketching out a framework."

  example {
    . . . . * . .
    X . . . . . .
  }
  counterexample "a nearer stone names the move" {
    . . . . * . X
    X . . . . . .
  }
}

pattern diagonal-jump {
  title "Diagonal jump"
  japanese "hazama-tobi"
  tags move, jump
  diagram {
    ? . *
    . . .
    X . ?
  }
  where nothing-nearer(3, X)
  play * expands value 10
    because "It invites the opponent into the gap, so as to lean on one side and give up the other."

  example {
    . . * . .
    . . . . .
    X . . . .
  }
  counterexample "a nearer stone names the move" {
    . . * . X
    . . . . .
    X . . . .
  }
}

pattern long-diagonal-jump {
  title "Long diagonal jump"
  tags move, jump
  diagram {
    ? . . *
    . . . .
    X . . ?
  }
  where nothing-nearer(4, X) and nothing-nearer(2, O)
  play * expands value 7
    because "A light step away from stones that you do not intend to defend directly."

  example {
    . . . * . .
    . . . . . .
    X . . . . .
  }
  counterexample "a nearer stone names the move" {
    . . . * . X
    . . . . . .
    X . . . . .
  }
}

pattern knights-attack {
  title "Knight's move attack"
  japanese "keima no seme"
  tags move, attack
  diagram {
    . .  *
    X .  .
    . .  .
    . Oa ?
  }
  diagram {
    . . *
    X . .
    . . Oa
  }
  play * attacks a value 27 urgency 2
    because "Attack with the knight's move: it gets ahead of the stone and drives it where you choose."

  example {
    . . *
    X . .
    . . .
    . O .
  }
}

pattern press {
  title "Press"
  japanese "kake"
  tags move, attack
  diagram {
    ? .  . ?
    X .  * .
    ? .  . ?
    ? Oa ? ?
  }
  where line(*) > line(a)
  play * attacks a value 26 urgency 2
    because "It leans over the stone without touching it, and keeps it from the centre."

  example {
    . . . . .
    . . . . .
    X . * . .
    . . . . .
    . O . . .
    . . . . .
    ---------
  }
  counterexample "from below it presses nothing" {
    . . . . .
    . . . . .
    . O . . .
    . . . . .
    X . * . .
    . . . . .
    ---------
  }
}

pattern cap-in-the-centre {
  title "Capping move"
  japanese "booshi"
  tags move, attack
  diagram {
    ? .  ?
    . *  .
    . .  .
    ? Oa ?
  }
  where line(*) >= 4
  play * attacks a value 16
    because "It stands in the path of the stones, so that they must turn aside."

  example {
    . . .
    . * .
    . . .
    . O .
  }
  counterexample "under a stone it is no cap" {
    . O .
    . . .
    . * .
    . . .
    -----
  }
}

pattern angle-play {
  title "Angle play"
  japanese "kado"
  tags move, attack
  diagram {
    ~  . ~
    .  * .
    Oa . ~
  }
  play * attacks a value 12
    because "At the corner of a stone it covers two liberties, without the contact that would provoke a hane."

  example {
    . . .
    . * .
    O . .
  }
}

pattern knights-approach {
  title "Approach at a knight's move"
  japanese "keima-gakari"
  tags move, reduction
  diagram {
    . . *
    O . .
  }
  where nothing-nearer(2, O) and nothing-nearer(2, X)
  play * reduces value 9
    because "Near enough to hamper the stone, and far enough to get away from it."

  example {
    . . * . .
    O . . . .
  }
  counterexample "a nearer stone names the move" {
    . . * . O
    O . . . .
  }
}

pattern distant-reduction {
  title "Light reduction"
  japanese "keshi"
  tags move, reduction
  diagram {
    . . . . .
    . . * . .
    . . . . .
    . . . . .
    ? ? O ? ?
  }
  diagram {
    . . . . .
    . . * . .
    . . . . .
    . . . . .
    ? ? ? O ?
  }
  where line(*) >= 5 and nothing-nearer(3, X)
  play * reduces value 9
    because "It limits a framework from above, where it cannot be cut off."

  example {
    . . . . .
    . . * . .
    . . . . .
    . . . . .
    . . O . .
    . . . . .
    . . . . .
    . . . . .
    ---------
  }
  counterexample "beneath the stone, not above it" {
    . . . . .
    . . . . .
    . . O . .
    . . . . .
    . . . . .
    . . * . .
    . . . . .
    . . . . .
    ---------
  }
}

pattern jump-ahead {
  title "Jump ahead"
  japanese "tobi"
  tags move, jump
  diagram {
    ? . . .
    ? X . *
    O O . .
  }
  diagram {
    . . . .
    X X . *
    O O . .
  }
  play * expands value 31 urgency 3
    because "Do not keep pushing from behind: get one step ahead as soon as the jump cannot be cut."

  example {
    . . . .
    . X . *
    O O . .
  }
}

pattern jump-in {
  title "Jump in"
  japanese "tobikomi"
  tags move, endgame
  diagram {
    ? O ?
    X . *
    . . .
    -----
  }
  play * reduces value 24 urgency 3
    because "The second-line jump slips under the opponent's stone into his territory."

  example {
    . O .
    X . *
    . . .
    -----
  }
}

pattern elephants-eye {
  title "Piercing the diagonal jump"
  japanese "hazama"
  tags move, cut
  diagram {
    ? . O
    . * .
    O . ?
  }
  play * attacks value 21 urgency 5
    because "The middle of a diagonal jump separates the two stones."

  example {
    . . O
    . * .
    O . .
  }
}
