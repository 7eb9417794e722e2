# Capturing races, and rescues of stones that are short of liberties.

include "../conditions.pat"
include "../shapes/bad.pat"

# Often not the move played, and rightly: it fires on each outside liberty, and only one of them can
# be filled first.
pattern outside-liberty-first {
  title "Outside liberty first"
  japanese "soto-dame"
  tags tesuji, race
  diagram {
    Oa *
  }
  where libs(a) == 3 and size(a) >= 3 and weakest-neighbour(a) == 3 and libs-after(*) >= 2
  where stones(near(*, 1), O) == 1 and enclosed(a) and traps(a)
  play * captures a value 74 urgency 28
    because "With liberties equal, the first to fill wins; start outside, and leave shared ones for last."

  example {
    . O O O X X X X .
    O X X X O O O X .
    . . . . . . * . .
    -----------------
  }
  counterexample "Black is a liberty behind" {
    . O O O X X X X .
    O X X X O O O X .
    . O . . . . * . .
    -----------------
  }
}

pattern atari-first {
  title "Atari first"
  tags tesuji, race
  diagram {
    Xb Oa *
  }
  diagram {
    Xb ?
    Oa *
  }
  where libs(a) == 2 and libs(b) == 2 and size(a) >= 2 and size(b) >= 2 and libs-after(*) >= 2 and turns-the-race(b, a)
  play * captures a value 83 urgency 52
    because "Your stones cannot run, but one of the blocks round them is just as short of liberties."

  example {
    . O O X X X .
    O X X O O X .
    . . . * . . .
    -------------
  }
  counterexample "Black is already in atari" {
    . O O X X X .
    O X X O O X .
    . O . * . . .
    -------------
  }
}

pattern race-hane {
  title "Hane in a capturing race"
  japanese "hane"
  tags tesuji, race
  diagram {
    Xb Oa
    .  *
    -----
  }
  where stands-firm and size(a) >= 2 and size(b) >= 2 and turns-the-race(b, a)
  play * captures a value 78 urgency 40
    because "The hane takes a liberty, and the opponent must spend a move on it before he can approach."

  example {
    . O O O X X X X .
    O X X X O O O X .
    . . . . * . . . .
    -----------------
  }
  counterexample "Black is a liberty behind" {
    . O O O X X X X .
    O X X X O O O X .
    . O . . * . . . .
    -----------------
  }
}

# Seldom taken, and rightly: most races that the descent wins are also won by filling a liberty,
# which leaves fewer ko threats.
pattern race-descent {
  title "Descent in a capturing race"
  japanese "sagari"
  tags tesuji, race
  diagram {
    Xb Oa
    *  .
    -----
  }
  where libs-after(*) >= 3 and size(a) >= 2 and turns-the-race(b, a)
  play * captures a value 78 urgency 41
    because "Descending to the edge gains a liberty that the opponent cannot fill at once."

  example {
    O O O X X X .
    O . X O O X .
    . . * . . . .
    -------------
  }
  counterexample "White has more liberties" {
    O O O X X . .
    O . X O O . .
    . . * . . . .
    -------------
  }
}

# Rare, and often left unplayed: the stones can usually be saved in another way as well.
pattern eye-wins-the-race {
  title "One eye beats no eye"
  japanese "me ari me nashi"
  tags tesuji, race
  diagram {
    X~ Xb X
    X~ .  *
    -------
  }
  where libs(b) <= 4 and weakest-neighbour(b) <= 4 and rescues(b)
  play * saves b value 77 urgency 42
    because "With an eye, the shared liberties count for you alone."
  overrides empty-triangle

  example {
    | O O O X X X X .
    | X X X O O O X .
    | . * . . . . . .
    +----------------
  }
  counterexample "White has too many liberties" {
    | O O O X X X X .
    | X X X O O O . .
    | . * . . . . . .
    +----------------
  }
}

pattern race-placement {
  title "Placement in a capturing race"
  japanese "oki"
  tags tesuji, race
  diagram {
    Oa O
    .  *
    ----
  }
  where libs(a) <= 4 and weakest-neighbour(a) <= 3 and libs-after(*) == 2 and stands-alone and catches(a)
  play * captures a value 77 urgency 43
    because "It takes the point where the opponent would make an eye or gain liberties."

  example {
    . O O X X .
    O X X O . X
    X X O O . .
    X O * . . .
    -----------
  }
  counterexample "White cannot be caught" {
    . O O X X .
    O X X O . X
    X X O O . .
    . O * . . .
    -----------
  }
}

pattern race-connection {
  title "Connecting to gain liberties"
  japanese "tsugi"
  tags tesuji, race
  diagram {
    Xb * Xc
  }
  diagram {
    Xb *
    ?  Xc
  }
  where libs(b) == 2 and size(b) >= 2 and weakest-neighbour(b) <= 3 and not same-block(b, c)
  where libs-after(*) >= 3 and frees(b)
  play * saves b value 72 urgency 38
    because "Before filling the opponent's liberties, see whether a quiet connection gains more of your own."

  example {
    . . O O O X X X X
    . . O X X O O O X
    X X X * . O . . .
    -----------------
  }
  counterexample "the connection gains too little" {
    . . O O O X X X X
    . O O X X O O O X
    . O X * . . . . .
    -----------------
  }
}

# Seldom taken, and rightly: it is one of several ways to save the stones, which are often light
# enough to give up.
pattern diagonal-escape {
  title "Diagonal escape"
  japanese "kosumi"
  tags tesuji, rescue
  diagram {
    ? .  .
    O .  *
    ? Xa .
  }
  where libs(a) == 2 and size(a) >= 2 and line(*) >= 3 and stands-alone and rescues(a)
  play * saves a value 62 urgency 25
    because "The opponent's netting point is your own vital point."

  example {
    . . . . .
    . O . * .
    O O X . .
    O X X O .
    . O O . .
  }
  counterexample "a white stone bars the way" {
    . . . . .
    . O . * O
    O O X . .
    O X X O .
    . O O . .
  }
}

pattern jump-escape {
  title "Jumping out"
  japanese "tobi"
  tags tesuji, rescue
  diagram {
    ?  . .
    Xa . *
    ?  . .
  }
  where line(*) >= 2 and stands-alone and frees(a)
  play * saves a value 61 urgency 24
    because "The jump gets ahead of the net, and a wedge fails."

  example {
    | . . . . O . .
    | . . . . O . .
    | . . . O X . *
    | . . . O X . .
    | . . . O O . .
    +--------------
  }
  counterexample "Black is captured anyway" {
    | . . . . O O .
    | . . . . O . .
    | . . . O X . *
    | . . . O X . .
    | . . . O O . .
    +--------------
  }
}

pattern broken-ladder {
  title "Pulling out of a broken ladder"
  japanese "shichoo-nige"
  tags tesuji, rescue
  diagram {
    Xa *
  }
  where atari(a) and libs-after(*) == 2 and takes(*) == 0 and line(*) >= 3 and rescues(a)
  play * saves a value 77 urgency 44
    because "The ladder fails, and every chasing stone will be left open to a double atari."

  example {
    . . . . . X .
    . . . . . . .
    . O . . . . .
    O X * . . . .
    . O O . . . .
  }
  counterexample "there is no ladder breaker" {
    . . . . . . .
    . . . . . . .
    . O . . . . .
    O X * . . . .
    . O O . . . .
  }
}

pattern escape-with-atari {
  title "Escaping with atari"
  tags tesuji, rescue
  diagram {
    Xa * Ob
  }
  diagram {
    Xa *
    ?  Ob
  }
  where atari(a) and libs(b) == 2 and libs-after(*) >= 2 and rescues(a)
  play * saves a value 80 urgency 53
    because "The chasing stones are put in atari themselves, so there is no time to continue the chase."

  example {
    . O . . .
    O X * . .
    . O O X .
    . X X . .
  }
  counterexample "the chasing stones have a liberty to spare" {
    . O . . .
    O X * . .
    . O O X .
    . . X . .
  }
}

pattern guard-against-shortage {
  title "Mending a shortage of liberties"
  japanese "teire"
  tags tesuji, rescue
  diagram {
    O  X
    Xa *
  }
  where libs(a) == 2 and size(a) >= 2 and libs-after(*, O) == 1 and takes(*, O) == 0
  where libs-after(*) >= 3 and (after(O *) laddered(a)) and rescues(a)
  play * saves a value 70 urgency 39
    because "The point looks safe, but a throw-in there would now capture the stones."

  example {
    . . O O O O
    X X O X X O
    . X X * . O
    -----------
  }
  counterexample "Black has a liberty to spare" {
    . . O O O O
    X X O X X O
    . X X * . .
    -----------
  }
}
