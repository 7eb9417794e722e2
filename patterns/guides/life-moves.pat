segment guides

# Moves that widen or narrow the room for eyes, and the tesuji of life and death.

pattern reduce-by-hane {
  title "There is death in the hane"
  tags life
  diagram {
    X O ?
    . * .
    -----
  }
  play * spoils-eye value 20
}

pattern block-the-hane {
  tags life
  diagram {
    O X ?
    ? O *
    -----
  }
  play * makes-eye value 20
}

pattern widen-by-descent {
  title "Descend to the edge"
  tags life
  diagram {
    O X ?
    . * .
    -----
  }
  play * makes-eye value 20
}

pattern two-one-point {
  title "The 2-1 point"
  tags life
  diagram {
    | ? ? ?
    | . * ?
    +------
  }
  play * value 20
}

pattern two-two-point {
  tags life
  diagram {
    | ? ? ?
    | . * ?
    | . . ?
    +------
  }
  play * value 20
}

pattern eye-on-the-edge {
  title "Shape an eye on the first line"
  tags life
  diagram {
    x X x
    x . *
    -----
  }
  diagram {
    x * x
    X . x
    -----
  }
  play * makes-eye value 20
}

pattern placement-on-the-edge {
  title "Take the point that would shape an eye on the first line"
  tags life
  diagram {
    o O o
    o . *
    -----
  }
  diagram {
    o * o
    O . o
    -----
  }
  play * spoils-eye value 20
}

pattern centre-of-three-stones {
  title "Strike at the centre of three stones"
  tags life
  diagram {
    O O O
    . . .
    ? * ?
  }
  play * spoils-eye value 20
}

pattern guard-the-centre-of-three {
  tags life
  diagram {
    X X X
    . . .
    ? * ?
  }
  play * makes-eye value 20
}

pattern eye-stealing-point {
  title "The eye-stealing tesuji"
  tags life
  diagram {
    . . *
    O . .
    ? O ?
  }
  diagram {
    O O ?
    . . O
    * . ?
  }
  play * spoils-eye value 20
}

pattern throw-in-at-the-eye {
  title "Throw in to make the eye false"
  tags life
  diagram {
    ? O X
    . * O
    -----
  }
  diagram {
    ? O X
    . * O
    ? O ?
  }
  play * spoils-eye value 20
}

pattern give-two-stones {
  title "Add a stone to the sacrifice"
  tags life
  diagram {
    O Xa O
    . *  ?
    ------
  }
  where libs(a) == 1
  play * value 20
}

pattern clamp-on-the-second-line {
  tags life
  diagram {
    X O *
    . . .
    -----
  }
  play * spoils-eye value 20
}

pattern slide-under {
  title "The monkey jump, and the small one"
  tags life
  diagram {
    X . o ?
    . . * .
    -------
  }
  play * spoils-eye value 20
}

pattern wedge-in {
  tags life
  diagram {
    ? X ?
    O * O
    ? . ?
  }
  play * value 20
}

pattern cut-through {
  tags life
  diagram {
    X  Oa
    Ob *
  }
  where not same-block(a, b) and libs-after(*) >= 2
  play * cuts a b value 20
}

pattern mend-the-cut {
  tags life
  diagram {
    O  Xa
    Xb *
  }
  where not same-block(a, b) and libs-after(*, O) >= 2
  play * connects a b value 20
}
