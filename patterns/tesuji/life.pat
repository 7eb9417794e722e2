# Sacrifices inside an eye space: to kill, to make seki, and the squash that prevents them.

include "../conditions.pat"

pattern killing-throw-in {
  title "Throw-in that makes a false eye"
  japanese "hoorikomi"
  tags tesuji, kill, sacrifice
  diagram {
    Oa *
  }
  diagram {
    Oa ?
    ?  *
  }
  where thrown-in and not (after(*) ko(*)) and (after(*) falsifies(liberties(*)))
  where takes-the-life(a)
  play * kills a value 86 urgency 58
    because "The opponent can take the stone, but the point where it stood is a false eye."

  example {
    | X X X X X X X
    | O O O O X X X
    | . O . * O . X
    +--------------
  }
  counterexample "White has two eyes elsewhere" {
    | X X X X X X X X X
    | O O O O O O X X X
    | . O . O . * O . X
    +------------------
  }
}

pattern narrowing-throw-in {
  title "Throw-in that kills"
  japanese "hoorikomi"
  tags tesuji, kill, sacrifice
  diagram {
    Oa *
  }
  diagram {
    Oa ?
    ?  *
  }
  where thrown-in and not (after(*) falsifies(liberties(*))) and takes-the-life(a)
  play * kills a value 86 urgency 57
    because "To take the stone the opponent must fill his own eye space, or his own liberty."

  example {
    | . . X X X X X X X X
    | . . X O O X O O O X
    | . . X O * O X . O X
    | . . . O . O X . O .
    +--------------------
  }
  counterexample "White lives anyway" {
    | . . X X X X X X X X
    | . . X O O . O O O X
    | . . X O * O X . O X
    | . . . O . O X . O .
    +--------------------
  }
}

pattern two-stone-sacrifice {
  title "Sacrificing two stones to kill"
  japanese "nimoku ni shite suteyo"
  tags tesuji, kill, sacrifice
  diagram {
    Oa X *
  }
  diagram {
    Oa ?
    X  *
  }
  diagram {
    ? Oa
    X *
  }
  where libs-after(*) == 1 and takes(*) == 0 and (after(*) size(*)) == 2 and takes-the-life(a)
  play * kills a value 86 urgency 58
    because "Taking two stones does not make the eye that taking one would."

  example {
    | X X X .
    | O O X X
    | . O O X
    | * X O .
    +--------
  }
  counterexample "White is dead already" {
    | X X X .
    | O O X X
    | . . O X
    | * X O .
    +--------
  }
}

pattern almost-fill {
  title "Sacrificing a dead shape"
  japanese "nakade"
  tags tesuji, kill, sacrifice
  diagram {
    ? Oa
    X *
  }
  diagram {
    Oa X *
  }
  diagram {
    Oa ?
    X  *
  }
  where libs-after(*) <= 2 and takes(*) == 0
  where (after(*) (size(*) >= 3 and size(*) <= 6 and capture(*))) and takes-the-life(a)
  play * kills a value 86 urgency 59
    because "Give up stones in a shape that makes only one eye when they are taken."

  example {
    X X X X X X X X
    X O O O O O O X
    X O X * X . O X
    ---------------
  }
  counterexample "four in a row leave a living shape" {
    X X X X X X X X X
    X O O O O O O O X
    X O X * X X . O X
    -----------------
  }
}

# Hardly ever arises: the owner prevents it, since it would cost him all his territory.
pattern make-seki {
  title "Making seki"
  japanese "seki"
  tags tesuji, endgame
  diagram {
    ? Oa ?
    X *  X
    ------
  }
  diagram {
    ? Oa ?
    X *  .
    ------
  }
  where libs-after(*) == 2 and libs(a) <= 4 and cramped(a) and after(*) seki(a)
  play * reduces value 55 urgency 40
    because "The group does not die, but neither side can approach, and its territory is gone."

  example {
    X X X X X X X X X
    X O O O O O O O X
    X O . X * X . O X
    -----------------
  }
  counterexample "White has an eye besides" {
    X X X X X X X X X X X
    X O O O O O O O O O X
    X O . X * X . O . O X
    ---------------------
  }
}

pattern squash {
  title "Squashing"
  japanese "oshitsubushi"
  tags tesuji, live
  diagram {
    ? Xc ?
    b Oa *
  }
  where libs(a) == 2 and line([a, b, *]) == 1 and side-line(a) <= 2 and libs-after(*) >= 2
  where stones(near(b, 1), X) == 0
  where cramped(c) and room(c) <= 3 and after(*) (not legal(b, O) and doomed(a))
  play * captures a value 84 urgency 60
    because "The opponent may not fill his own last liberty, so he cannot make a dead shape."

  example {
    | O O O O . .
    | X X . O O O
    | O X X X . O
    | . O * X O O
    +------------
  }
  counterexample "with no outside liberties it is self-atari" {
    | O O O O . .
    | X X O O O O
    | O X X X O O
    | . O * X O O
    +------------
  }
}
