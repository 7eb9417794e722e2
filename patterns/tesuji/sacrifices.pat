# Giving up stones to leave the opponent short of liberties.

include "../conditions.pat"
include "../moves/atari.pat"

pattern snapback {
  title "Snapback"
  japanese "uttegaeshi"
  tags tesuji, capture, sacrifice
  diagram {
    Oa * b
  }
  diagram {
    Oa *
    ?  b
  }
  where libs(a) == 2 and size(a) >= 2 and thrown-in
  where (after(*, b) (atari(a) and same-block(a, b))) and traps(a)
  play * captures a value 85 urgency 62
    because "If the opponent takes the stone, he is left with one liberty, and you take back more."
  overrides throw-in

  example {
    . . X X X X
    O O X O O X
    . O O * . X
    -----------
  }
  counterexample "White escapes by taking a stone" {
    . O . X X X
    O O X O O X
    . O O * . X
    -----------
  }
  counterexample "the capture gains White a liberty" {
    . . X X X X
    O O X O O X
    . O O * . .
    -----------
  }
}

# Rare, and often left unplayed: professionals mend the weakness first, or keep the throw-in as a ko
# threat.
pattern throw-in {
  title "Throw-in"
  japanese "hoorikomi"
  tags tesuji, capture, sacrifice
  diagram {
    X  Ob
    Oa *
  }
  where libs(a) <= 3 and libs(a) + libs(b) <= 5 and size(a) >= 2 and not same-block(a, b)
  where thrown-in and traps(a)
  play * captures a value 78 urgency 56
    because "To take the stone the opponent must fill one of his own liberties."

  example {
    . X X X X X . .
    X O O X O O . O
    X . O O * . X .
    ---------------
  }
  counterexample "the stones behind are joined to the outside" {
    . X X X X X . .
    X O O X O O O O
    X . O O * . X .
    ---------------
  }
}

pattern connect-and-die {
  title "Connect and die"
  japanese "oiotoshi"
  tags tesuji, capture
  diagram {
    Oa *
  }
  where libs(a) == 2 and size(a) >= 2 and libs-after(*) >= 2
  where (after(*) (libs-after(liberties(a), O) <= 2 and reaches-friends(a, liberties(a)))) and traps(a)
  play * captures a value 80 urgency 54
    because "The stones can connect, but then the whole block is captured."
  overrides atari, atari-that-captures

  example {
    . . X X X X . .
    . X O O X O X O
    . * O . O O . O
    ---------------
  }
  counterexample "connecting reaches safety" {
    . . X X X X . .
    . X O O X O X O
    . * O . O O O O
    ---------------
  }
}

# Rare: a professional gives up the stones before a squeeze can capture more of them.
pattern squeeze {
  title "Squeeze"
  japanese "shibori"
  tags tesuji, capture, sacrifice
  diagram {
    Oa *
  }
  where libs(a) == 2 and size(a) >= 2 and weakest-neighbour(a) == 1 and takes(*) == 0
  where libs-after(*) >= 2 and (after(*) takes(liberties(a), O) >= 1) and traps(a)
  play * captures a value 81 urgency 57
    because "Give atari from outside and let the stone go: the capture leaves a lump with no liberties."
  overrides atari, counter-atari

  example {
    . . . . .
    . * O . .
    X O X . X
    X O O O X
    . X X X .
  }
  counterexample "the lump would have liberties to spare" {
    . . O . .
    . * O . .
    X O X . X
    X O O O X
    . X X X .
  }
}

pattern two-stone-edge-squeeze {
  title "Two-stone edge squeeze"
  japanese "sekitoo-shibori"
  tags tesuji, capture, sacrifice
  diagram {
    ? Oa ?
    O Xb O
    . *  .
    ------
  }
  where atari(b) and size(b) == 1 and libs(a) <= 3 and after(*) doomed(a)
  play * captures a value 82 urgency 60
    because "Give up two stones, throw in a third, and squeeze: the opponent never gains a liberty."

  example {
    . . X X X . . .
    . X X O O X X .
    . . O X O . X .
    . . . * . . . .
    ---------------
  }
  counterexample "White has liberties to spare after connecting" {
    . . X X X . . .
    . X X O O X X .
    O O O X O . X .
    . . . * . . . .
    ---------------
  }
}

# Hardly ever arises: it is a classic of problem books, and a famous event in a real game.
pattern under-the-stones {
  title "Under the stones"
  japanese "ishi no shita"
  tags tesuji, capture, sacrifice
  diagram {
    X Xc Oa
    ? X  *
  }
  diagram {
    X Xc Oa
    X X  *
  }
  where libs(a) == 2 and libs-after(*) == 1 and takes(*) == 0 and after(*) cut-beneath(a, liberties(*), c)
  play * captures a value 80 urgency 61
    because "Let four stones be taken, then cut on a point where they stood."

  example {
    . O O X X X .
    O X X O O X .
    O O X * . X .
    -------------
  }
  counterexample "the capture gains White a liberty" {
    . O O X X X .
    O X X O O X .
    O O X * . . .
    -------------
  }
}

pattern golden-chicken {
  title "Golden chicken standing on one leg"
  japanese "kinkei dokuritsu"
  tags tesuji, capture
  diagram {
    Oa X Ob
    d  * e
    -------
  }
  where libs-after(*) == 2 and not same-block(a, b)
  where after(*) (libs-after(d, O) <= 1 and libs-after(e, O) <= 1 and doomed([a, b]))
  play * attacks a b value 82 urgency 61
    because "After the descent the opponent cannot give atari from either side without being taken."

  example {
    X X X O X X X
    X . O X O . X
    X X . * . X X
    -------------
  }
  counterexample "White can approach from the left" {
    X X X O X X X
    X . O X O . X
    X . . * . X X
    -------------
  }
}

# Taken about one time in ten, and rightly: whether to start a ko depends on the threats on the
# whole board.
pattern throw-in-for-ko {
  title "Throw-in that starts a ko"
  japanese "koo o shikakeru"
  tags tesuji, ko, sacrifice
  diagram {
    ~ X~ O~ ~
    X .  *  Oa
    ~ X~ O~ ~
  }
  where libs(a) == 2 and size(a) >= 2 and takes(*) == 0
  play * attacks a value 35 urgency 52
    because "The stones are in atari and cannot connect, so the opponent has to take and fight the ko."

  example {
    . X X X X .
    . X O O X X
    X . * O . X
    -----------
  }
  counterexample "the stones have a liberty to spare" {
    . X X X X .
    . X O O . X
    X . * O . X
    -----------
  }
}

pattern add-a-stone {
  title "Adding a stone to the sacrifice"
  japanese "nimoku ni shite suteyo"
  tags sacrifice
  diagram {
    ? O  ?
    O Xa O
    o *  .
    ? ?  ?
    ------
  }
  where atari(a) and size(a) == 1 and libs-after(*) >= 2 and after(*) capture(a)
  play * value 24 urgency 30
    because "Two stones take longer to capture than one, and buy forcing moves on both sides."

  example {
    . O O . .
    O X O . .
    O * . . .
    . . . . .
    ---------
  }
  counterexample "the stones get away, so it is no sacrifice" {
    . O O . . .
    O X O . . .
    O * . X . .
    . . X X . .
    -----------
  }
}

pattern cut-inside {
  title "Sacrifice cut"
  japanese "kirikomi"
  tags sacrifice
  diagram {
    X  Ob
    Oa *
    ?  ?
    -----
  }
  where libs(a) <= 3 and libs(b) <= 4 and not same-block(a, b) and libs-after(*) == 2
  where not safe(*)
  play * attacks a b value 18 urgency 20
    because "The cutting stone dies, but how it is taken decides which atari you get in sente."

  example {
    X X X . . .
    X X O O X .
    . O * . . .
    . . . . . .
    -----------
  }
  counterexample "the cutting stone cannot be caught" {
    X X X . . .
    X X O O X .
    . O * X . .
    . . . . . .
    -----------
  }
}
