# Linking stones that look separated.

include "../conditions.pat"

pattern bridge-under {
  title "Bridging under"
  japanese "watari"
  tags tesuji, connection
  diagram {
    Xa O Xb
    .  * .
    .  . .
    -------
  }
  where joins(a, b)
  play * connects a b value 56 urgency 53
    because "On the second line a stone that cuts is driven to the edge, so the bridge holds."

  example {
    . . O . .
    X X O X X
    . . * . .
    . . . . .
    ---------
  }
  counterexample "the stone on the left is in atari" {
    . O O . .
    O X O X X
    . . * . .
    . . . . .
    ---------
  }
}

pattern first-line-bridge {
  title "Bridging on the first line"
  japanese "watari"
  tags tesuji, connection
  diagram {
    Xa O Xb
    .  * .
    -------
  }
  where joins(a, b)
  play * connects a b value 54 urgency 53
    because "A stone that cuts on the first line is in atari at once."

  example {
    . O O O .
    X X O X X
    . . * . .
    ---------
  }
  counterexample "the stone on the left is in atari" {
    . O O O .
    O X O X X
    . . * . .
    ---------
  }
}

# Rare and seldom taken: the link needs strong stones on both sides, and stones so strong have
# little need of it.
pattern attach-to-link {
  title "Attaching underneath to link up"
  japanese "tsuke-watari"
  tags tesuji, connection
  diagram {
    Xa . O . Xb
    .  . * . .
    .  . . . .
    -----------
  }
  where joins(a, b)
  play * connects a b value 52 urgency 34
    because "Whichever side the opponent hanes on, you cut, and his stone is caught."

  example {
    X . X . O X
    . X . O . X
    . . . * . .
    . . . . . .
    -----------
  }
  counterexample {
    X . X O O X
    . X . O . X
    . . . * . .
    . . . . . .
    -----------
  }
}

# Rare and seldom taken: linking so low gains no points, so it is kept in reserve for as long as
# both groups can live apart.
pattern knights-bridge {
  title "Knight's move bridge"
  japanese "keima-watari"
  tags tesuji, connection
  diagram {
    ?  ? O ? ?
    Xa . . . Xb
    .  . * . .
    -----------
  }
  diagram {
    ?  ? O ? ?
    Xa . . . Xb
    .  . * . .
    .  . . . .
    -----------
  }
  where joins(a, b)
  play * connects a b value 50 urgency 33
    because "A knight's move from each side passes beneath the opponent's stones."

  example {
    . . . O . . .
    . . . O . . .
    X X X O X X X
    X X . . . X X
    . . . * . . .
    -------------
  }
  counterexample "the stones on the left are too thin" {
    O O O O X X X
    O X . . . X X
    . . . * . . .
    -------------
  }
}

# Seldom taken, and rightly: a plain push or hane often links the same stones and gains more points.
# The diagonal is for when those can be cut.
pattern diagonal-bridge {
  title "Diagonal bridge"
  japanese "kosumi-watari"
  tags tesuji, connection
  diagram {
    ?  O o ?
    Xa . . Xb
    .  * . .
    ---------
  }
  diagram {
    ?  o O ?
    Xa . . Xb
    .  * . .
    ---------
  }
  diagram {
    Xa . O Xb
    .  * . .
    .  . . .
    ---------
  }
  where joins(a, b)
  play * connects a b value 50 urgency 33
    because "The diagonal move leaves two ways to finish the link, where a push would be blocked."

  example {
    . O O .
    X O O X
    X O O X
    X . . X
    . * . .
    -------
  }
  counterexample "the stone on the left is short of liberties" {
    . O O O X
    O X . . X
    O . * . .
    ---------
  }
}

pattern jump-along-the-edge {
  title "First-line jump"
  japanese "tobi-watari"
  tags tesuji, connection
  diagram {
    ?  o ? Xb
    Xa . * .
    ---------
  }
  where joins(a, b)
  play * connects a b value 50 urgency 32
    because "A jump on the edge cannot be wedged, so it reaches one line farther than a crawl."

  example {
    X O O O X
    X . O X X
    X . * . .
    ---------
  }
  counterexample "the far stone is short of liberties" {
    X O O O O
    X . O X O
    X . * . .
    ---------
  }
}

pattern clamp {
  title "Clamp"
  japanese "hasami-tsuke"
  tags tesuji, connection, endgame
  diagram {
    Xb Oa *
    .  .  .
    -------
  }
  where libs(a) == 3 and libs-after(*) >= 2 and stands-alone and not enclosed(a)
  where after(*) connected(b, *)
  play * connects b * value 45 urgency 37
    because "It makes miai of linking underneath and, if the opponent descends, of cutting him."

  example {
    . X X O O
    . X O . .
    . X O * .
    . . . . .
    ---------
  }
  counterexample "White has no cutting point" {
    . X O O O
    . X O . .
    . X O * .
    . . . . .
    ---------
  }
}

pattern trumpet-connection {
  title "Trumpet connection"
  japanese "rappa-tsugi"
  tags tesuji, connection
  diagram {
    Xa .  *
    O  Xb .
    ?  O  Xc
  }
  where libs(b) == 2 and cut(a, c) and after(*) connected(a, c)
  play * connects a c value 50 urgency 35
    because "One stone makes two tiger's mouths, and guards both cutting points."

  example {
    . . . . .
    X X . * .
    O O X . .
    . O O X .
    . . O X .
  }
  counterexample "a white stone peeps at one mouth" {
    . . O . .
    X X . * .
    O O X . .
    . O O X .
    . . O X .
  }
}

pattern knights-connection {
  title "Knight's move connection"
  japanese "keima-tsugi"
  tags connection
  diagram {
    ?  .  . .
    ?  .  * .
    Xa c  . .
    O  Xb ? ?
  }
  where not same-block(a, b) and libs(a) >= 3 and libs(b) >= 3
  where (after(O c) not ladder(c)) and after(*, c) capture(c)
  play * defends a b value 39 urgency 28
    because "It guards the cut from a distance, with a net ready, and does more outside than a solid move."

  example {
    . . . . . .
    . . . * . .
    X X . . . .
    O O X . . .
    . O X . . .
  }
  counterexample "a ladder catches the cut anyway" {
    . . . . . .
    . . . * . .
    X X . . . .
    O O X X . .
    . O X . . .
  }
}
