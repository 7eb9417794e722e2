# Making a ko where nothing better is to be had.

include "../conditions.pat"

pattern ko-by-hane {
  title "Hane for ko"
  japanese "hane"
  tags tesuji, ko
  diagram {
    X Oa
    . *
  }
  where takes(*) == 0 and stands-alone and key-to-ko(*, a)
  play * attacks a value 74 urgency 45
    because "The group cannot be killed outright, but after the hane it needs a ko to live."

  example {
    | X X X X X
    | O O O X X
    | . O . O X
    | . . . * .
    +----------
  }
  counterexample "Black can kill outright" {
    | X X X X X
    | O O O X X
    | O O . O X
    | . . . * .
    +----------
  }
}

pattern ko-by-placement {
  title "Placement for ko"
  japanese "oki"
  tags tesuji, ko
  diagram {
    o Oa o
    . *  .
    ------
  }
  diagram {
    o . Oa
    . * .
    ------
  }
  diagram {
    ? Oa ?
    o .  o
    . *  .
    ------
  }
  diagram {
    o . Oa
    . * .
    o . o
  }
  diagram {
    | ? ? Oa
    | . * .
    +-------
  }
  where stands-alone and key-to-ko(*, a)
  play * attacks a value 74 urgency 44
    because "The group cannot be killed outright, but this vital point leaves it only a ko."

  example {
    | X X X . .
    | O O X X X
    | . O O O X
    | . * . O .
    +----------
  }
  counterexample "Black can kill outright" {
    | X X X . .
    | O O X X X
    | . O O O X
    | . * . . .
    +----------
  }
}

pattern ko-by-throw-in {
  title "Throw-in for a ko to kill"
  japanese "hoorikomi"
  tags tesuji, ko, sacrifice
  diagram {
    Oa *
  }
  where thrown-in and key-to-ko(*, a)
  play * attacks a value 74 urgency 56
    because "The opponent must take the stone, and then his group's life hangs on a ko."

  example {
    | X X X X .
    | O O X X .
    | O . O X X
    | * O O O X
    | . X . . X
    +----------
  }
  counterexample "White lives without a ko" {
    | X X X X .
    | O O X X .
    | O . O X X
    | * O O O X
    | X X . . X
    +----------
  }
}

pattern ko-for-life {
  title "Throw-in for a ko to live"
  japanese "hoorikomi"
  tags tesuji, ko, sacrifice
  diagram {
    Xa O
    ?  *
  }
  diagram {
    Xa . *
  }
  diagram {
    Xa .
    .  *
  }
  diagram {
    Xa O *
  }
  where thrown-in and key-to-ko(*, a)
  play * defends a value 74 urgency 56
    because "The group cannot live outright, but the throw-in starts a ko for its second eye."

  example {
    | O O O .
    | X X O O
    | . X X O
    | * O X O
    | O . X O
    +--------
  }
  counterexample "Black dies without a ko" {
    | O O O .
    | X X O O
    | X X X O
    | * O X O
    | O . X O
    +--------
  }
}

pattern ko-by-hanging-connection {
  title "Hanging shape for ko"
  japanese "kosumi"
  tags tesuji, ko
  diagram {
    Xa .
    .  *
  }
  diagram {
    Xa O
    .  *
  }
  where stands-alone and stands-firm and key-to-ko(*, a)
  play * defends a value 74 urgency 45
    because "A solid move would die. The open shape invites an atari, and answers it with a ko."

  example {
    | O O O O O
    | X X X O O
    | . X . * O
    | . . . . .
    +----------
  }
  counterexample "Black dies without a ko" {
    | O O O O O
    | X X X O O
    | X X . * O
    | . . . . .
    +----------
  }
}

pattern ko-by-jump {
  title "Jump for a ko to live"
  japanese "tobi"
  tags tesuji, ko
  diagram {
    Xa . *
  }
  diagram {
    Xa . ?
    ?  . *
  }
  where stands-alone and stands-firm and line(*) <= 2 and key-to-ko(*, a)
  play * defends a value 74 urgency 44
    because "A solid move leaves too little room. The jump takes more, and defends it with a ko."

  example {
    | O O O O O
    | X X X O O
    | . X . * O
    | . . . . .
    +----------
  }
  counterexample "Black dies without a ko" {
    | O O O O O
    | X X X O O
    | X X . * O
    | . . . . .
    +----------
  }
}

pattern ko-by-descent {
  title "Descent for a ko to live"
  japanese "sagari"
  tags tesuji, ko
  diagram {
    Xa
    *
    --
  }
  where stands-firm and key-to-ko(*, a)
  play * defends a value 74 urgency 43
    because "The group cannot live outright, but after the descent the opponent needs a ko to kill it."

  example {
    | O O O O O
    | X X X X O
    | . X . X O
    | . . O * O
    +----------
  }
  counterexample "Black dies without a ko" {
    | O O O O O
    | X X X X O
    | X X . X O
    | . . O * O
    +----------
  }
}

pattern ko-by-attachment {
  title "Attachment for ko"
  japanese "tsuke"
  tags tesuji, ko
  diagram {
    Oa *
  }
  where stands-alone and stands-firm and stones(near(*, 1), O) == 1 and line(*) <= 2
  where key-to-ko(*, a)
  play * attacks a value 74 urgency 43
    because "The group cannot be killed outright, but the attachment leads to a ko for its eye."

  example {
    | X X X X
    | X O O X
    | O . O X
    | * . O X
    | . O . .
    +--------
  }
  counterexample "Black can kill outright" {
    | X X X X
    | X O O X
    | O . O X
    | * . O X
    | . . . .
    +--------
  }
}

pattern ko-by-block {
  title "Block for ko"
  japanese "osae"
  tags tesuji, ko
  diagram {
    ? Xa
    O *
    ----
  }
  where takes(*) == 0 and key-to-ko(*, a)
  play * defends a value 74 urgency 44
    because "Giving way would die, so block and be ready to fight the ko."

  example {
    | O O O O O
    | X X X X O
    | . X . X O
    | . . O * O
    +----------
  }
  counterexample "Black dies without a ko" {
    | O O O O O
    | X X X X O
    | X X . X O
    | . . O * O
    +----------
  }
}
