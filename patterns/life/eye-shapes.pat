# Big eyes: those with a vital point, for the attacker and for the owner, and those without.
# One drawing serves centre, side and corner.

include "../conditions.pat"

# Hardly ever arises: no professional leaves a finished straight three open at its vital point.
pattern kill-straight-three {
  title "Killing the straight three"
  japanese "sanmoku nakade"
  tags tesuji, kill, eye
  diagram {
    ~   O~a O~a O~a ~
    O~a x   *   x   O~a
    ~   O~a O~a O~a ~
  }
  where cramped(a) and (after(*) dead(a)) and live(a)
  play * kills a value 90 urgency 64
    because "Take the middle of three points in a row, and the space can never be divided into two eyes."

  example {
    X X X X X X X
    X O O O O O X
    X O . * . O X
    -------------
  }
  counterexample "the group is not shut in" {
    O O O O O
    O . * . O
    ---------
  }
}

pattern live-straight-three {
  title "Living with the straight three"
  tags tesuji, live, eye
  diagram {
    ~   X~a X~a X~a ~
    X~a .   *   .   X~a
    ~   X~a X~a X~a ~
  }
  where cramped(a) and kill(a) and after(*) alive(a)
  play * lives a value 90 urgency 64
    because "A stone on the middle of three points in a row divides the space into separate eyes."

  example {
    O O O O O O O
    O X X X X X O
    O X . * . X O
    -------------
  }
  counterexample "the group is not shut in" {
    X X X X X
    X . * . X
    ---------
  }
}

# Hardly ever arises: no professional leaves a finished bent three open at its vital point.
pattern kill-bent-three {
  title "Killing the bent three"
  japanese "sanmoku nakade"
  tags tesuji, kill, eye
  diagram {
    ~   O~a ~   ~
    O~a x   O~a ~
    O~a *   x   O~a
    ~   O~a O~a ~
  }
  where cramped(a) and (after(*) dead(a)) and live(a)
  play * kills a value 90 urgency 64
    because "Take the bend, and the space can never be divided into two eyes."

  example {
    X X X X X .
    X O O O X X
    X O . O O X
    X O * . O X
    -----------
  }
  counterexample "the group is not shut in" {
    O O O .
    O . O O
    O * . O
    -------
  }
}

pattern live-bent-three {
  title "Living with the bent three"
  tags tesuji, live, eye
  diagram {
    ~   X~a ~   ~
    X~a .   X~a ~
    X~a *   .   X~a
    ~   X~a X~a ~
  }
  where cramped(a) and kill(a) and after(*) alive(a)
  play * lives a value 90 urgency 64
    because "A stone on the bend divides the space into separate eyes."

  example {
    O O O O O .
    O X X X O O
    O X . X X O
    O X * . X O
    -----------
  }
  counterexample "the group is not shut in" {
    X X X .
    X . X X
    X * . X
    -------
  }
}

# Hardly ever arises: no professional leaves a finished pyramid four open at its vital point.
pattern kill-pyramid-four {
  title "Killing the pyramid four"
  japanese "yonmoku nakade"
  tags tesuji, kill, eye
  diagram {
    ~   ~   O~a ~   ~
    ~   O~a x   O~a ~
    O~a x   *   x   O~a
    ~   O~a O~a O~a ~
  }
  where cramped(a) and (after(*) dead(a)) and live(a)
  play * kills a value 90 urgency 64
    because "Take the point that touches the other three, and the space can never be divided into two eyes."

  example {
    . X X X X X .
    X X O O O X X
    X O O . O O X
    X O . * . O X
    -------------
  }
  counterexample "the group is not shut in" {
    . O O O .
    O O . O O
    O . * . O
    ---------
  }
}

pattern live-pyramid-four {
  title "Living with the pyramid four"
  tags tesuji, live, eye
  diagram {
    ~   ~   X~a ~   ~
    ~   X~a .   X~a ~
    X~a .   *   .   X~a
    ~   X~a X~a X~a ~
  }
  where cramped(a) and kill(a) and after(*) alive(a)
  play * lives a value 90 urgency 64
    because "A stone on the point that touches the other three divides the space into separate eyes."

  example {
    . O O O O O .
    O O X X X O O
    O X X . X X O
    O X . * . X O
    -------------
  }
  counterexample "the group is not shut in" {
    . X X X .
    X X . X X
    X . * . X
    ---------
  }
}

# Hardly ever arises: no professional leaves a finished bulky five open at its vital point.
pattern kill-bulky-five {
  title "Killing the bulky five"
  japanese "gomoku nakade"
  tags tesuji, kill, eye
  diagram {
    ~   O~a O~a ~   ~
    O~a x   x   O~a ~
    O~a x   *   x   O~a
    ~   O~a O~a O~a ~
  }
  where cramped(a) and (after(*) dead(a)) and live(a)
  play * kills a value 90 urgency 64
    because "Take the point that touches three others, and the space can never be divided into two eyes."

  example {
    X X X X X X .
    X O O O O X X
    X O . . O O X
    X O . * . O X
    -------------
  }
  counterexample "the group is not shut in" {
    O O O O .
    O . . O O
    O . * . O
    ---------
  }
}

pattern live-bulky-five {
  title "Living with the bulky five"
  tags tesuji, live, eye
  diagram {
    ~   X~a X~a ~   ~
    X~a .   .   X~a ~
    X~a .   *   .   X~a
    ~   X~a X~a X~a ~
  }
  where cramped(a) and kill(a) and after(*) alive(a)
  play * lives a value 90 urgency 64
    because "A stone on the point that touches three others divides the space into separate eyes."

  example {
    O O O O O O .
    O X X X X O O
    O X . . X X O
    O X . * . X O
    -------------
  }
  counterexample "the group is not shut in" {
    X X X X .
    X . . X X
    X . * . X
    ---------
  }
}

# Hardly ever arises: no professional leaves a finished crossed five open at its vital point.
pattern kill-crossed-five {
  title "Killing the crossed five"
  japanese "hana-gomoku"
  tags tesuji, kill, eye
  diagram {
    ~   ~   O~a ~   ~
    ~   O~a x   O~a ~
    O~a x   *   x   O~a
    ~   O~a x   O~a ~
    ~   ~   O~a ~   ~
  }
  where cramped(a) and (after(*) dead(a)) and live(a)
  play * kills a value 90 urgency 64
    because "Take the centre of the cross, and the space can never be divided into two eyes."

  example {
    . X X X X X .
    X X O O O X X
    X O O . O O X
    X O . * . O X
    X O O . O O X
    -------------
  }
  counterexample "the group is not shut in" {
    . O O O .
    O O . O O
    O . * . O
    O O . O O
    ---------
  }
}

pattern live-crossed-five {
  title "Living with the crossed five"
  tags tesuji, live, eye
  diagram {
    ~   ~   X~a ~   ~
    ~   X~a .   X~a ~
    X~a .   *   .   X~a
    ~   X~a .   X~a ~
    ~   ~   X~a ~   ~
  }
  where cramped(a) and kill(a) and after(*) alive(a)
  play * lives a value 90 urgency 64
    because "A stone on the centre of the cross divides the space into separate eyes."

  example {
    . O O O O O .
    O O X X X O O
    O X X . X X O
    O X . * . X O
    O X X . X X O
    -------------
  }
  counterexample "the group is not shut in" {
    . X X X .
    X X . X X
    X . * . X
    X X . X X
    ---------
  }
}

# Hardly ever arises: no professional leaves a finished rabbity six open at its vital point.
pattern kill-rabbity-six {
  title "Killing the rabbity six"
  japanese "hana-rokumoku"
  tags tesuji, kill, eye
  diagram {
    ~   O~a O~a ~   ~
    O~a x   x   O~a ~
    O~a x   *   x   O~a
    ~   O~a x   O~a ~
    ~   ~   O~a ~   ~
  }
  where cramped(a) and (after(*) dead(a)) and live(a)
  play * kills a value 90 urgency 64
    because "Take the point that touches four others, and the space can never be divided into two eyes."

  example {
    X X X X X X .
    X O O O O X X
    X O . . O O X
    X O . * . O X
    X O O . O O X
    -------------
  }
  counterexample "the group is not shut in" {
    O O O O .
    O . . O O
    O . * . O
    O O . O O
    ---------
  }
}

pattern live-rabbity-six {
  title "Living with the rabbity six"
  tags tesuji, live, eye
  diagram {
    ~   X~a X~a ~   ~
    X~a .   .   X~a ~
    X~a .   *   .   X~a
    ~   X~a .   X~a ~
    ~   ~   X~a ~   ~
  }
  where cramped(a) and kill(a) and after(*) alive(a)
  play * lives a value 90 urgency 64
    because "A stone on the point that touches four others divides the space into separate eyes."

  example {
    O O O O O O .
    O X X X X O O
    O X . . X X O
    O X . * . X O
    O X X . X X O
    -------------
  }
  counterexample "the group is not shut in" {
    X X X X .
    X . . X X
    X . * . X
    X X . X X
    ---------
  }
}

pattern square-four {
  title "Square four"
  japanese "dango-yonmoku"
  tags eye
  diagram {
    ~   X~a X~a ~
    X~a .   .   X~a
    X~a .   .   X~a
    ~   X~a X~a ~
  }
  where enclosed(a) and room(a) <= 7 and dead(a)
  fact dead a
    because "Any move inside leaves a bent three, so it is one eye even if its owner starts."

  example {
    O O O O O O
    O X X X X O
    O X . . X O
    O X . . X O
    -----------
  }
  counterexample "the group is not shut in" {
    X X X X
    X . . X
    X . . X
    -------
  }
}

pattern straight-four {
  title "Straight four"
  japanese "choku-shi"
  tags eye
  diagram {
    ~   X~a X~a X~a X~a ~
    X~a .   .   .   .   X~a
    ~   X~a X~a X~a X~a ~
  }
  where enclosed(a) and room(a) <= 7 and alive(a)
  fact alive a
    because "The two middle points are miai."

  example {
    O O O O O O O O
    O X X X X X X O
    O X . . . . X O
    ---------------
  }
  counterexample "the group is not shut in" {
    X X X X X X
    X . . . . X
    -----------
  }
}

pattern bent-four {
  title "Bent four"
  japanese "magari-shimoku"
  tags eye
  diagram {
    ~   X~a ~   ~   ~
    X~a .   X~a X~a ~
    X~a .   .   .   X~a
    ~   X~a X~a X~a ~
  }
  where enclosed(a) and room(a) <= 7 and alive(a)
  fact alive a
    because "Away from the corner the two inner points are miai."

  example {
    O O O O O . .
    O X X X O O O
    O X . X X X O
    O X . . . X O
    -------------
  }
  counterexample "the group is not shut in" {
    X X X . .
    X . X X X
    X . . . X
    ---------
  }
}

pattern zigzag-four {
  title "Zigzag four"
  tags eye
  diagram {
    ~   X~a X~a ~   ~
    X~a .   .   X~a ~
    ~   X~a .   .   X~a
    ~   ~   X~a X~a ~
  }
  where enclosed(a) and room(a) <= 7 and alive(a)
  fact alive a
    because "The two inner points are miai, as long as the wall has no cutting point."

  example {
    O O O O O O .
    O X X X X O O
    O X . . X X O
    O X X . . X O
    -------------
  }
  counterexample "the group is not shut in" {
    X X X X .
    X . . X X
    X X . . X
    ---------
  }
}

pattern rectangular-six {
  title "Rectangular six"
  japanese "ita-roku"
  tags eye
  diagram {
    ~   X~a X~a X~a ~
    X~a .   .   .   X~a
    X~a .   .   .   X~a
    ~   X~a X~a X~a ~
  }
  where enclosed(a) and room(a) <= 7 and alive(a)
  fact alive a
    because "Away from the corner the two middle points are miai."

  example {
    O O O O O O O
    O X X X X X O
    O X . . . X O
    O X . . . X O
    -------------
  }
  counterexample "the group is not shut in" {
    X X X X X
    X . . . X
    X . . . X
    ---------
  }
}
