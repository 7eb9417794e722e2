# Shapes to avoid. The value says how bad; a move that captures, connects or is forced is not bad.

include "../conditions.pat"
include "../moves/pushes.pat"

pattern empty-triangle {
  title "Empty triangle"
  japanese "akisankaku"
  tags bad-shape
  diagram {
    Xa *
    Xb .
  }
  diagram {
    *  Xa
    Xb .
  }
  where at-leisure([a, b]) and libs(a) >= 3 and libs(b) >= 3
  avoid * value 25
    because "Three stones in an L have a liberty fewer than in a line, and the third adds almost nothing."

  example {
    X *
    X .
  }
  counterexample "it captures" {
    . . X .
    X * O X
    X . X .
  }
}

pattern farmers-hat {
  title "Farmer's hat"
  japanese "jingasa"
  tags bad-shape
  diagram {
    . *  .
    X Xa X
  }
  diagram {
    . X  .
    X Xa *
  }
  where at-leisure(a)
  avoid * value 35
    because "Two empty triangles in one: heavy, and with no eye shape."
  overrides empty-triangle

  example {
    . * .
    X X X
  }
  counterexample "it connects" {
    . X .
    . * .
    X X X
  }
}

pattern dumpling {
  title "Dumpling"
  japanese "dango"
  tags bad-shape
  diagram {
    Xa X
    X  *
  }
  where unforced(a)
  avoid * value 35
    because "A solid lump has few liberties for its stones and encloses nothing."

  example {
    X X
    X *
  }
  counterexample "the stones are in atari" {
    . O O .
    O X X O
    O X * .
    . O . .
  }
}

pattern broken-keima {
  title "Broken knight's move"
  japanese "sakaregatachi"
  tags bad-shape
  diagram {
    ? O *
    X O ?
  }
  where quiet and nothing-nearer(2, X)
  avoid * value 25
    because "The opponent is already through the knight's move, so the two stones only damage each other."

  example {
    . O .
    . O *
    X O .
    . O .
  }
  counterexample "it is a hane from another stone" {
    . O . .
    . O * .
    X O . X
    . O . .
  }
}

pattern split-jump {
  title "Split jump"
  japanese "sakaregatachi"
  tags bad-shape
  diagram {
    ? O ?
    X O *
    ? O ?
  }
  where quiet and stones(near(*, 2), X) == 1
  avoid * value 20
    because "A stone on each side of a solid enemy line makes two weak stones and no connection."

  example {
    . O .
    X O *
    . O .
  }
  counterexample "the stone has a friend on its side" {
    . O . .
    X O * X
    . O . .
  }
}

pattern fill-own-eye {
  title "Filling your own eye"
  tags bad-shape
  diagram {
    X~ X~ X~
    X~ *  Xa
    X~ X~ ~
  }
  where libs(a) >= 2 and stones(near(*, 2), O) == 0
  avoid * value 90 urgency 39
    because "The point is an eye already; filling it can only cost a point, or the group."

  example {
    X X X
    X * X
    X X X
  }
  counterexample "a block in atari may have to connect" {
    X X X O
    X * X O
    X X O .
  }
}

pattern self-atari {
  title "Self-atari"
  tags bad-shape
  diagram {
    Xa *
  }
  where libs-after(*) == 1 and takes(*) == 0 and size(a) >= 2
  avoid * value 80 urgency 39
    because "The move leaves your own stones with one liberty."

  example {
    . O O O .
    O X X * O
    . O O . .
    . . . . .
  }
  counterexample "the stones keep two liberties" {
    . O O O .
    O X X * .
    . O O . .
    . . . . .
  }
}

pattern run-in-a-ladder {
  title "Running in a ladder"
  tags bad-shape
  diagram {
    Xa *
  }
  where atari(a) and libs-after(*) == 2 and quiet and line(*) >= 3 and after(*) ladder(a)
  avoid * value 70 urgency 55
    because "Each move in a ladder that works adds to the loss and wastes a ko threat."

  example {
    . O O .
    O X * .
    . O . .
  }
  counterexample "there is no ladder" {
    . O . .
    O X * .
    . O . .
  }
}

pattern into-the-tigers-mouth {
  title "Playing into a tiger's mouth"
  tags bad-shape
  diagram {
    ?  .  ?
    Oa *  Ob
    ?  Oc ?
  }
  where takes(*) == 0 and libs(a) >= 3 and libs(b) >= 3 and libs(c) >= 3
  avoid * value 60
    because "The stone is in atari as it lands, and threatens nothing."

  example {
    . . . . .
    . O * O .
    . . O . .
    . . . . .
  }
  counterexample "it is an atari, and may be a throw-in" {
    . . . . .
    X O * O .
    . X O . .
    . . . . .
  }
}

pattern push-into-bamboo {
  title "Pushing into a bamboo joint"
  japanese "aji-keshi"
  tags bad-shape
  diagram {
    O * O
    O . O
    . x .
  }
  avoid * value 30 urgency 15
    because "It cannot cut, and it uses up a liberty and a ko threat."
  overrides push-through

  example {
    O * O
    O . O
    . . .
  }
}

pattern line-of-defeat {
  title "Crawling on the line of defeat"
  japanese "haisen"
  tags bad-shape
  diagram {
    O O O O
    X X X *
    . . . .
    -------
  }
  avoid * value 15
    because "Each move on the second line gains one point and gives the opponent far more outside."
  overrides push, crawl

  example {
    O O O O
    X X X *
    . . . .
    -------
  }
}

pattern early-first-line {
  title "First line in the opening"
  tags bad-shape
  diagram {
    . . . . .
    . . . . .
    . . * . .
    ---------
  }
  where move-number < 40 and stones(near(*, 4), O) == 0
  avoid * value 20
    because "A lone stone on the edge makes no territory and has only three liberties."

  example {
    . . . . .
    . . . . .
    . . * . .
    ---------
  }
  counterexample "under an enemy position it may be a placement" {
    . . O . .
    . . . . .
    . . . . .
    . . * . .
    ---------
  }
}
