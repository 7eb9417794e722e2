# Efficient shapes, and the moves that complete them.

pattern tigers-mouth {
  title "Tiger's mouth"
  japanese "tora no kuchi"
  tags shape
  diagram {
    ? . ?
    X . *
    ? X ?
  }
  diagram {
    ? . ?
    X . X
    ? * ?
  }
  play * makes-eye value 22 urgency 9
    because "Three stones round a point: an enemy stone there is in atari, and one more move makes an eye."

  example {
    . . . . .
    . X . * .
    . . X . .
    . . O . .
  }
}

pattern table-shape {
  title "Table shape"
  tags shape
  diagram {
    X . *
    . . .
    X X ?
  }
  diagram {
    * . X
    . . .
    X X ?
  }
  play * defends value 22 urgency 4
    because "Nearly as firm as the bamboo joint, with better prospects for an eye."

  example {
    X . *
    . . .
    X X .
  }
}

pattern mouth-shape {
  title "Mouth shape"
  japanese "kuchi"
  tags shape
  diagram {
    ? X X
    X . .
    X . *
  }
  play * makes-eye value 25 urgency 6
    because "It takes the point on which the opponent would peep, and all but makes an eye."

  example {
    . X X
    X . .
    X . *
  }
}

pattern dogs-face {
  title "Dog's face"
  japanese "inu no kao"
  tags shape
  diagram {
    . * .
    . . .
    X . X
  }
  play * expands value 25 urgency 4
    because "A knight's move from both stones of a jump heads out with a link that is hard to cut."

  example {
    . * .
    . . .
    X . X
  }
}

pattern horses-face {
  title "Horse's face"
  japanese "uma no kao"
  tags shape
  diagram {
    . * .
    . . .
    . . .
    X . X
  }
  play * expands value 19 urgency 3
    because "One line farther than the dog's face: faster, and a little thinner."

  example {
    . * .
    . . .
    . . .
    X . X
  }
}

pattern knights-triangle {
  title "Triangle of a jump and a diagonal"
  tags shape
  diagram {
    X . *
    . . .
    ? X ?
  }
  play * defends value 18 urgency 2
    because "The jump gives a knight's move a second support, and encloses the makings of an eye."

  example {
    X . *
    . . .
    . X .
  }
}

pattern box-shape {
  title "Box"
  japanese "hako"
  tags shape
  diagram {
    X . X
    . . .
    X . *
  }
  play * makes-eye value 17 urgency 3
    because "Four stones a jump apart have eye shape in the middle and can run any way."

  example {
    X . X
    . . .
    X . *
  }
}

pattern diamond {
  title "Diamond"
  japanese "ponnuki-gata"
  tags shape
  diagram {
    ? X ?
    X . X
    ? * ?
  }
  where stones(near(*, 1), O) == 0
  play * makes-eye value 16 urgency 12
    because "The fourth stone closes the tiger's mouth round an eye point."

  example {
    . X .
    X . X
    . * .
  }
  counterexample "against an enemy stone it is a block" {
    . X .
    X . X
    O * .
  }
}

pattern ponnuki-shape {
  title "Ponnuki shape"
  japanese "ponnuki"
  tags shape
  diagram {
    . X .
    X . X
    . X .
  }
  fact
    because "Four stones round an empty point face every way, and are very hard to attack."

  example {
    . X .
    X . X
    . X .
  }
}

pattern wall {
  title "Wall"
  japanese "kabe"
  tags shape
  diagram {
    ?  ? ?
    ?  ? ?
    .  . .
    .  . .
    Xa X X
    O  O O
  }
  where height(a) >= 4
  fact
    because "Thickness is for attacking: drive the opponent toward it rather than make territory next to it."

  example {
    . . . .
    . . . .
    X X X X
    O O O O
  }
  counterexample "three stones are not yet a wall" {
    . . . .
    . . . .
    X X X .
    O O O O
  }
}
