# Catching stones that are trying to run.

include "../conditions.pat"
include "../moves/atari.pat"
include "../shapes/connections.pat"

pattern ladder {
  title "Ladder"
  japanese "shichoo"
  tags tesuji, capture
  diagram {
    Oa *
  }
  where libs(a) == 2 and libs-after(*) >= 2 and weakest-neighbour(a) >= 2 and line(liberties(a)) >= 3
  where (after(*) (libs-after(liberties(a), O) == 2 and laddered(a))) and escape(a)
  play * captures a value 73 urgency 45
    because "Every move is atari, all the way to the edge; but first look along the diagonal."
  overrides atari, atari-that-captures

  example {
    . X . . . . .
    X O * . . . .
    X . . . . . .
    . . . . . . .
    . . . . . . .
    . . . . . . .
  }
  counterexample "a ladder breaker lies in the path" {
    . X . . . . .
    X O * . . . .
    X . . . . . .
    . . . . . . .
    . . . . . . .
    . . . . . O .
  }
}

# Often left unplayed, and rightly: it fires on every cutting stone that can be netted, and a
# professional nets only those worth a move, and only if no tighter capture will do.
pattern net {
  title "Net"
  japanese "geta"
  tags tesuji, capture
  diagram {
    ?  .  *
    Xb Oa .
    O  Xc ?
  }
  where libs(a) == 2 and not same-block(b, c) and line([a, *]) >= 3 and stands-alone and traps(a)
  play * captures a value 75 urgency 46
    because "It covers both ways out, and no ladder breaker helps the stones."

  example {
    . . . .
    . X . *
    . X O .
    O O X X
  }
  counterexample "a white stone waits at one exit" {
    . . O .
    . X . *
    . X O .
    O O X X
  }
}

# Seldom taken, and rightly: where it works, a tighter net or a ladder usually works too and leaves
# less aji. It is for the few positions in which they fail.
pattern knights-net {
  title "Knight's move net"
  japanese "keima no geta"
  tags tesuji, capture
  diagram {
    ?  . *
    Oa . .
  }
  where libs(a) <= 3 and line([a, *]) >= 3 and weakest-neighbour(a) >= 3 and stands-alone
  where stones(near(a, 2), X) >= 4 and not ladder(a) and traps(a)
  play * captures a value 70 urgency 36
    because "Where a tight net would be broken by an atari, one a line wider holds."

  example {
    . . . O .
    X . . * .
    X O . . .
    X O X X .
    . X . . .
  }
  counterexample "a white stone stands in the net" {
    . . O O .
    X . . * .
    X O . . .
    X O X X .
    . X . . .
  }
}

# Seldom taken, and rightly: most stones that it catches are small ones already given up, or can be
# caught more firmly by a tighter move.
pattern jump-net {
  title "Net from in front"
  japanese "geta"
  tags tesuji, capture
  diagram {
    . *  .
    ? .  ?
    ? Oa ?
  }
  where libs(a) <= 3 and line([a, *]) >= 3 and weakest-neighbour(a) >= 3 and stands-alone
  where stones(near(a, 2), X) >= 4 and traps(a)
  play * captures a value 69 urgency 35
    because "It waits one point ahead: whichever way the stones push, they are blocked."

  example {
    . . . . .
    . . * . .
    . . . . X
    . X O . X
    . . X X .
  }
  counterexample "a white stone stands behind the net" {
    . . O . .
    . . * . .
    . . . . X
    . X O . X
    . . X X .
  }
}

pattern loose-ladder {
  title "Loose ladder"
  japanese "yurumi-shichoo"
  tags tesuji, capture
  diagram {
    Oa *
  }
  where libs(a) == 3 and size(a) >= 2 and weakest-neighbour(a) >= 3 and line(*) >= 3
  where (after(*) libs-after(liberties(a), O) == 3) and traps(a)
  play * captures a value 70 urgency 30
    because "The moves are not atari, but the stones never get more than three liberties."

  example {
    . X X . . .
    X O O * . .
    X . . . . .
    . . . . . .
    -----------
  }
  counterexample "white stones wait on the edge" {
    . X X . . .
    X O O * . .
    X . . . O .
    . . . . O .
    -----------
  }
}

pattern gate {
  title "Gate atari"
  tags tesuji, capture
  diagram {
    Oa *
  }
  where libs(a) == 2 and size(a) >= 2 and libs-after(*) >= 2
  where (after(*) (libs-after(liberties(a), O) == 1 and not reaches-friends(a, liberties(a)))) and traps(a)
  play * captures a value 76 urgency 47
    because "It drives the stones between two of yours, where extending gains no liberty."
  overrides atari, atari-that-captures

  example {
    . X X .
    X O O *
    . X . X
    . . . .
  }
  counterexample "one gatepost is missing" {
    . X X .
    X O O *
    . X . .
    . . . .
  }
}

pattern drive-to-the-edge {
  title "Driving to the edge"
  tags tesuji, capture
  diagram {
    Oa *
    .  ?
    ----
  }
  where libs(a) == 2 and size(a) >= 2 and libs-after(*) >= 2 and traps(a)
  play * captures a value 74 urgency 45
    because "The edge does the work of a wall: on the first line the stones gain no liberties."
  overrides atari, atari-that-captures

  example {
    . X X . .
    X O O * .
    X X . . .
    ---------
  }
  counterexample "a white stone waits on the edge" {
    . X X . .
    X O O * O
    X X . O .
    ---------
  }
}

pattern nose-tesuji {
  title "Nose attachment"
  japanese "hana-zuke"
  tags tesuji, capture
  diagram {
    ? .  ?
    . *  .
    ? Oa ?
    ? O  ?
  }
  where libs(a) <= 3 and traps(a)
  play * captures a value 73 urgency 48
    because "Stopped head on, the stones can only turn, and each turn is blocked."

  example {
    . . X . .
    . X O X .
    X . O . X
    . . * . .
    . . . . .
  }
  counterexample "one side is open" {
    . . X . .
    . X O X .
    . . O . X
    . . * . .
    . . . . .
  }
}

pattern belly-attachment {
  title "Belly attachment"
  japanese "hara-zuke"
  tags tesuji, capture
  diagram {
    ? . Oa
    . * O
    ? . ?
  }
  where line(*) == 2 and libs(a) == 3 and traps(a)
  play * captures a value 73 urgency 48
    because "Attached to their side, it stops the two stones from gaining liberties at either end."

  example {
    | . X X X X
    | . . O X .
    | . * O X O
    | . . . . .
    +----------
  }
  counterexample "the stones can link along the edge" {
    | . X X X .
    | . . O X .
    | . * O X .
    | . . . O .
    +----------
  }
}

pattern capturing-hane {
  title "Hane that captures"
  japanese "hane"
  tags tesuji, capture
  diagram {
    X Oa
    . *
  }
  where libs(a) == 3 and size(a) >= 2 and line(*) >= 2 and libs-after(*) >= 2 and traps(a)
  play * captures a value 71 urgency 37
    because "The hane at their head leaves the stones two liberties and no good direction."

  example {
    X X X . . .
    X O O * . .
    X . . . . .
    . . . . . .
    -----------
  }
  counterexample "white stones wait on the edge" {
    X X X . . .
    X O O * . .
    X . . . O .
    . . . . O .
    -----------
  }
}

pattern capturing-clamp {
  title "Clamp that captures"
  japanese "hasami-tsuke"
  tags tesuji, capture
  diagram {
    ? .  ?
    X Oa *
    ? .  ?
  }
  where libs(a) == 3 and line(a) >= 2 and libs-after(*) >= 3 and key-to-capture(*, a)
  play * captures a value 70 urgency 38
    because "Held from both sides, the stone can extend either way but gains nothing."

  example {
    | . . * . .
    | . . O . X
    | . . X X .
    | . . . . .
    | . . . . .
    +----------
  }
  counterexample "White cannot be caught" {
    | . . * .
    | . . O .
    | . . X X
    | . . . .
    | . . . .
    +--------
  }
}

pattern capturing-diagonal {
  title "Diagonal attachment that captures"
  japanese "kosumi-tsuke"
  tags tesuji, capture
  diagram {
    . * Oa
    X . ?
  }
  where libs(a) == 3 and size(a) >= 2 and stands-alone and traps(a)
  play * captures a value 71 urgency 39
    because "It stops the stones while staying linked, so that they have no atari to play against it."

  example {
    X X X . . .
    X O O * . .
    X . . . X .
    . . . . . .
    -----------
  }
  counterexample "the stones have a way out above" {
    X X . . . .
    X O O * . .
    X . . . X .
    . . . . . .
    -----------
  }
}

# Hardly ever arises: professionals see it coming, and do not jump out of the nest.
pattern cranes-nest {
  title "Crane's nest"
  japanese "tsuru no sugomori"
  tags tesuji, capture, sacrifice
  diagram {
    ? .  O . ?
    X .  * . X
    ? Oa O O ?
  }
  where libs(a) == 3 and traps(a)
  play * captures a value 82 urgency 60
    because "Wedge into the jump and give the stone up: after the squeeze, connecting loses everything."
  overrides capturing-wedge

  example {
    . . . . .
    . . O . .
    X . * . X
    X O O O X
    . X X X .
  }
  counterexample "the jumping stone has a friend behind it" {
    . . O . .
    . . O . .
    X . * . X
    X O O O X
    . X X X .
  }
}

pattern capturing-wedge {
  title "Wedge that captures"
  japanese "warikomi"
  tags tesuji, capture
  diagram {
    ? O  ?
    . *  .
    ? Oa ?
  }
  where libs(a) <= 3 and traps(a)
  play * captures a value 75 urgency 49
    because "The wedge takes a liberty from the stones as it cuts them off."

  example {
    . . O . .
    . . * . X
    X . O X .
    . X X . .
  }
  counterexample "the stone has room to turn" {
    . . O . .
    . . * . X
    . . O X .
    . X X . .
  }
}

pattern capturing-cut {
  title "Cut that captures"
  japanese "kiri"
  tags tesuji, capture, cut
  diagram {
    X  Ob
    Oa *
  }
  where libs(a) == 3 and line(a) <= 2 and not same-block(a, b) and libs-after(*) >= 3 and traps(a)
  play * captures a value 77 urgency 50
    because "The stones that are cut off have too few liberties to fight."
  overrides cut

  example {
    X X X O . .
    X O O * X .
    . . . . . .
    -----------
  }
  counterexample "the cutting stone is too weak" {
    X X X O . .
    X O O * . .
    . . . . . .
    -----------
  }
}

pattern double-atari {
  title "Double atari"
  japanese "ryoo-atari"
  tags tesuji, capture
  diagram {
    Oa * Ob
  }
  diagram {
    Oa *
    ?  Ob
  }
  where libs(a) == 2 and libs(b) == 2 and not same-block(a, b) and libs-after(*) >= 2
  where escape(a) and escape(b) and after(*) doomed([a, b])
  play * attacks a b value 79 urgency 55
    because "Two blocks are in atari, and only one can be saved."
  overrides atari, cutting-atari

  example {
    . . . .
    X O * .
    . X O .
    . . X .
  }
  counterexample "only one block is put in atari" {
    . . . .
    . O * .
    . X O .
    . . X .
  }
}

pattern double-threat-cut {
  title "Cut with two threats"
  japanese "ryoo-nirami"
  tags tesuji, capture, cut
  diagram {
    Oa *
    X  Ob
  }
  where libs(a) == 2 and libs(b) == 3 and libs-after(*) >= 2
  where (after(*, tenuki) ladder(b)) and after(*) (not laddered(a) and not laddered(b))
  where escape(a) and escape(b) and after(*) doomed([a, b])
  play * attacks a b value 72 urgency 51
    because "While the opponent answers the atari, the stones on the other side are caught."

  example {
    . . . . .
    X O * . .
    . X O . .
    . X . . .
    . . . . .
  }
  counterexample "the second stone cannot be caught" {
    . . . . .
    X O * . .
    . X O . .
    . . . . .
    . . . . .
  }
}
