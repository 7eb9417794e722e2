# Endgame moves that need reading.

include "links.pat"

# Taken about one time in ten, and rightly: it is open long before the endgame, and the defender
# usually blocks first.
pattern monkey-jump {
  title "Monkey jump"
  japanese "saru-suberi"
  tags tesuji, endgame
  diagram {
    ?  O o O o
    Xa . . . .
    .  . . * .
    ----------
  }
  diagram {
    ?  O O o o
    Xa . . . .
    .  . . * .
    ----------
  }
  where libs(a) >= 4 and weakest-neighbour(a) >= 5 and safe(*)
  play * reduces value 36 urgency 21
    because "The large knight's move on the edge is hard to cut off, and reaches far under the opponent's stones."

  example {
    X X O O O O O
    X X . . . . .
    . . . . * . .
    -------------
  }
  counterexample "the supporting stone is short of liberties" {
    . O O O O O O
    O X . . . . .
    . . . . * . .
    -------------
  }
}

# Seldom taken, and rightly: it is open for most of the game, and when its time comes the large jump
# or a crawl is usually better.
pattern small-monkey-jump {
  title "Small monkey jump"
  japanese "kozaru"
  tags endgame
  diagram {
    ?  O o O
    Xa . . .
    .  . * .
    --------
  }
  diagram {
    ?  O O o
    Xa . . .
    .  . * .
    --------
  }
  where after(*) connected(a, *)
  play * connects a * value 28 urgency 20
    because "It goes one line less far, for when the large jump would be cut off or lose sente."

  example {
    X X O O O O
    X X . . . .
    . . . * . .
    -----------
  }
  counterexample "the supporting stone is short of liberties" {
    . O O O O O
    O X . . . .
    . . . * . .
    -----------
  }
}

pattern stop-the-monkey {
  title "Stopping the monkey jump"
  japanese "saru-suberi no uke"
  tags tesuji, endgame
  diagram {
    ? X ? ? ?
    O . . * .
    . . . O .
    ---------
  }
  diagram {
    ? X ? ? ?
    O . * . .
    . . . O .
    ---------
  }
  where safe(*)
  play * defends value 42 urgency 22
    because "Attach on top or just behind: the stone cannot be cut off, but it goes no farther."

  example {
    O O X X X X X
    O O . . * . .
    . . . . O . .
    -------------
  }
  counterexample "the defender is too thin" {
    O O X O O O O
    O O . . * . O
    . . . . O . .
    -------------
  }
}

pattern placement-at-the-cut {
  title "Placement at the cutting point"
  japanese "oki"
  tags tesuji, endgame
  diagram {
    X  Ob ?
    Oa c  ?
    .  *  .
    -------
  }
  where not same-block(a, b) and libs(a) <= 3 and size([a, b]) >= 3
  where safe(*) and not safe(c)
  play * reduces value 48 urgency 38
    because "The cut would fail, so threaten it instead: this stone cannot be caught."

  example {
    | . X O O . X
    | . O . . X .
    | . . * . . .
    +------------
  }
  counterexample {
    | . X O O O X
    | . O . . X .
    | . . * . . .
    +------------
  }
}

pattern answer-the-clamp {
  title "Answering the clamp"
  tags endgame
  diagram {
    ? ?  Xb
    ? X  *
    O Xa Oc
    . .  .
    -------
  }
  where last-move(c) and not same-block(a, b) and answers(clamp)
  play * connects a b value 55 urgency 43
    because "The clamping stone cannot be cut off, so mend the cutting point and keep the loss small."

  example {
    . O O X   X
    . O X *   .
    . O X (O) .
    . . . .   .
    -----------
  }
  counterexample "White's stone was there before" {
    . O O X X
    . O X * .
    . O X O .
    . . . . .
    ---------
  }
}

pattern sente-hane {
  title "Hane and connect in sente"
  japanese "hane-tsugi"
  tags endgame
  diagram {
    X O d
    c * b
    -----
  }
  where libs-after(*) == 2 and after(*, b, c, tenuki, d) (atari(b) and libs(d) >= 2)
  where (after(*, b, c) not ladder(*)) and after(*, b, c, tenuki, d) laddered(b)
  play * reduces value 42 urgency 18 sente then b, c, d
    because "After the block and the connection, the opponent must guard his cutting point."

  example {
    X X O O . .
    . X X O . .
    . . . * . .
    -----------
  }
  counterexample "the cutting point is guarded" {
    X X O O O .
    . X X O . .
    . . . * . .
    -----------
  }
}
