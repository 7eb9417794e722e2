# Pushing, turning and blocking, and moves into the gaps of a shape.

pattern push {
  title "Push"
  japanese "oshi"
  tags move, contact
  diagram {
    X *
    O O
  }
  play * expands value 22 urgency 9
    because "It presses along the opponent's stones to build a wall; he stays a step ahead, so push only with a purpose."

  example {
    . . . .
    X X * .
    O O O .
    . . . .
  }
}

pattern push-up {
  title "Pushing alongside"
  japanese "oshiage"
  tags move, contact
  diagram {
    X *
    . O
  }
  play * expands value 21 urgency 8
    because "It meets a stone that came in diagonally, and denies it that direction."

  example {
    X *
    . O
  }
}

pattern crawl {
  title "Crawl"
  japanese "hai"
  tags move, contact
  diagram {
    ?  O ?
    Xa * .
    ?  . ?
    ------
  }
  diagram {
    O  O ?
    Xa * .
    ?  . ?
    ?  . ?
    ------
  }
  play * defends a value 25 urgency 11
    because "Each step under the opponent gains eye space but thickens him: crawl no more than you must."

  example {
    . O .
    X * .
    . . .
    -----
  }
}

pattern turn {
  title "Turn"
  japanese "magari"
  tags move, contact
  diagram {
    X *
    X Oa
  }
  play * attacks a value 27 urgency 10
    because "Bending round the end of the opponent's stones takes a liberty and leaves no cut."

  example {
    . X * .
    . X O .
    . . O .
  }
}

pattern turn-at-the-head {
  title "Thick turn"
  japanese "magari"
  tags move, contact
  diagram {
    . .  .
    X *  .
    X Oa .
    X O  ?
  }
  where line(*) >= 3
  play * attacks a value 36 urgency 13
    because "A turn at the head of the opponent's wall is worth a thousand dollars: it decides who owns the centre."

  example {
    . . .
    X * .
    X O .
    X O .
  }
  counterexample "on the second line it is a block" {
    X O .
    X O .
    X * .
    . . .
    -----
  }
}

pattern block {
  title "Block"
  japanese "osae"
  tags move, contact
  diagram {
    X * .
    ? O ?
    ? O ?
  }
  diagram {
    X * X
    ? O ?
  }
  play * defends value 31 urgency 12
    because "It stops the opponent's advance head on."

  example {
    X * .
    . O .
    . O .
  }
}

pattern block-toward-the-edge {
  title "Block toward the edge"
  japanese "osae"
  tags move, contact
  diagram {
    Xa *
    .  O
  }
  where line(*) < line(a) and line(*) <= 3
  play * defends value 27 urgency 11
    because "It shuts the opponent's way along the side."

  example {
    . X . .
    . * O .
    . . . .
    . . . .
    -------
  }
  counterexample "toward the centre it is a push" {
    . * O .
    . X . .
    . . . .
    . . . .
    -------
  }
}

pattern block-on-the-second-line {
  title "Second-line block"
  japanese "osae"
  tags move, contact, endgame
  diagram {
    ? X ?
    O * .
    ? . ?
    -----
  }
  play * defends value 33 urgency 13
    because "It closes the edge before the opponent crawls in, and guards the base with the territory."

  example {
    . X .
    O * .
    . . .
    -----
  }
}

pattern bump {
  title "Bump"
  japanese "tsukiatari"
  tags move, contact
  diagram {
    X * O
  }
  play * defends value 14 urgency 7
    because "Running head first into a stone costs a liberty, but settles the shape by force."

  example {
    X * O
  }
}

pattern push-through {
  title "Push through"
  japanese "de"
  tags move, contact, cut
  diagram {
    O * O
    ? X ?
  }
  play * attacks value 26 urgency 15
    because "Pushing into the gap makes cutting points on both sides of the block."

  example {
    O * O
    . X .
  }
}

pattern push-into-knights-move {
  title "Push into the knight's move"
  japanese "de"
  tags move, contact
  diagram {
    ? . O
    X * .
    ? O ?
  }
  diagram {
    ? O .
    X * .
    ? . O
  }
  play * attacks value 15 urgency 8
    because "It makes the opponent block, and leaves a cut in his shape."

  example {
    . . O
    X * .
    . O .
  }
}

pattern wedge-between {
  title "Wedge"
  japanese "warikomi"
  tags move, contact
  diagram {
    ? . ?
    O * O
    ? . ?
  }
  play * attacks value 15 urgency 14
    because "Between two stones, it makes cutting points on whichever side the opponent answers."

  example {
    . . .
    O * O
    . . .
  }
}

pattern sandwich {
  title "Clamping move"
  japanese "hasami-tsuke"
  tags move, contact
  diagram {
    ? ?  o~ ~
    X Oa *  o~
    ? .  o~ ~
  }
  play * attacks a value 18 urgency 9
    because "With a stone on each side, it threatens to join them round either end."

  example {
    . . . .
    X O * .
    . . . .
  }
}

pattern nose-contact {
  title "Attachment at the head"
  japanese "hana-tsuke"
  tags move, contact
  diagram {
    ? .  ?
    . *  .
    . Oa .
    ? O  ?
  }
  play * attacks a value 15 urgency 6
    because "It stands where the stones want to extend, so they must bend."

  example {
    . . .
    . * .
    . O .
    . O .
  }
}

pattern peep {
  title "Peep"
  japanese "nozoki"
  tags move, forcing
  diagram {
    ? Oa ?
    * .  o
    ? Ob ?
  }
  where not same-block(a, b)
  play * attacks value 22 urgency 14
    because "It threatens to cut; even a fool connects, so play it only if your stone is the more useful."

  example {
    . . . O .
    . . * . .
    . . . O .
  }
  counterexample "the stones are joined already" {
    . O O
    * . O
    . O O
  }
}

pattern peep-at-the-cut {
  title "Peep at a cutting point"
  japanese "nozoki"
  tags move, forcing
  diagram {
    ? Oa X
    * .  Ob
    ? x  ?
  }
  where not same-block(a, b) and libs-after(*) >= 3 and stones(near(*, 1), O) == 0
  play * attacks a value 20 urgency 8
    because "It threatens the cut from a safe distance, and takes the eye shape out of the connection."

  example {
    . . O X
    . * . O
    . . . .
  }
  counterexample "the stones are already joined" {
    . . . O O O
    . . . O X O
    . . * . O O
    . . . . . .
  }
}
