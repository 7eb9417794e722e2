# Captures, ataris and their answers. They outrank every move that is only a shape.

include "../shapes/bad.pat"

pattern capture {
  title "Capture"
  japanese "nuki"
  tags capture
  diagram {
    Oa *
  }
  where atari(a) and legal(*)
  play * captures a value 52 urgency 60
    because "Taking stones off the board ends their aji and gives your own stones liberties."
  overrides connect-and-die, race-hane, nose-tesuji

  example {
    . X X .
    X O * .
    . X . .
    . . . .
  }
  counterexample "the stone has another liberty" {
    . X X .
    X O * .
    . . . .
    . . . .
  }
}

pattern capture-before-it-runs {
  title "Capturing stones that could escape"
  japanese "tori"
  tags capture
  diagram {
    Oa *
  }
  where atari(a) and legal(*) and not ko(a) and escape(a)
  play * captures a value 84 urgency 62
    because "The stones would get away if the opponent moved first, so the capture cannot wait."
  overrides capture

  example {
    . X . .
    X O * .
    . X . .
    . . . .
  }
  counterexample "a ladder holds the stone anyway" {
    . X X .
    X O * .
    . X . .
    . . . .
  }
}

pattern large-capture {
  title "Capturing a large block"
  japanese "tori"
  tags capture
  diagram {
    Oa *
  }
  where atari(a) and size(a) >= 4 and escape(a)
  play * captures a value 93 urgency 64
    because "Many stones hang on one liberty, and the opponent could still save them."
  overrides capture, capture-before-it-runs

  example {
    . X X X X .
    X O O O O *
    . X X X X .
  }
  counterexample "the stones cannot get out" {
    . X X X X X
    X O O O O *
    . X X X X X
  }
}

pattern capture-to-rescue {
  title "Capturing the attacker"
  tags capture, rescue
  diagram {
    Oa *
  }
  where atari(a) and weakest-neighbour(a) == 1 and legal(*) and libs-after(*) >= 2
  play * captures a value 88 urgency 66
    because "Your own stones are in atari, and taking one of their attackers is the best way out."
  overrides capture, capture-before-it-runs

  example {
    . X O . .
    X O X O .
    . * . . .
    . . . . .
  }
  counterexample "none of Black's stones is in atari" {
    . X . . .
    X O X O .
    . * . . .
    . . . . .
  }
}

pattern ponnuki {
  title "Ponnuki"
  japanese "ponnuki"
  tags capture, shape
  diagram {
    . X  .
    X Oa X
    . *  .
  }
  diagram {
    o X  o
    X Oa X
    . *  .
  }
  play * captures a value 74 urgency 63
    because "Four stones capture one with nothing wasted, and radiate strength in every direction."

  example {
    . X .
    X O X
    . * .
  }
}

pattern tortoise-shell {
  title "Tortoise shell"
  japanese "kame no koo"
  tags capture, shape
  diagram {
    . X  X .
    X Oa O *
    . X  X .
  }
  diagram {
    . X  * .
    X Oa O X
    . X  X .
  }
  play * captures a value 80 urgency 65
    because "Six stones capture two; the proverb puts it at twice a ponnuki."
  overrides broken-keima

  example {
    . X X .
    X O O *
    . X X .
  }
}

pattern ko-capture {
  title "Taking the ko"
  japanese "koo-tori"
  tags capture, ko
  diagram {
    Oa *
  }
  where atari(a) and takes(*) == 1 and libs-after(*) == 1 and stones(near(*, 1), X) == 0
  play * attacks a value 58 urgency 70
    because "The opponent may not take back at once: he must first find a threat."
  overrides capture, capture-before-it-runs

  example {
    . X O .
    X O * O
    . X O .
  }
  counterexample "the capturing stone keeps a second liberty" {
    . X O .
    X O * .
    . X O .
  }
}

pattern ko-connection {
  title "Connecting the ko"
  japanese "koo-tsugi"
  tags ko, connection
  diagram {
    ~  X~ ~
    X~ *  X~
    O  Xa O~
  }
  where atari(a) and size(a) == 1 and libs-after(*) >= 2
  play * defends a value 45 urgency 68
    because "Filling ends the ko, so that the opponent's threats no longer count."
  overrides connect-against-atari

  example {
    . X .
    X * X
    O X O
    . O .
  }
  counterexample "the stone is not in atari" {
    . X .
    X * X
    O X O
    . . .
  }
}

pattern take-the-sacrifice {
  title "Taking the stone just played"
  japanese "tori"
  tags capture
  diagram {
    Oa *
  }
  where atari(a) and last-move(a) and libs-after(*) >= 2
  play * captures a value 70 urgency 61
    because "The opponent has put himself in atari; make sure that it is no snapback, and take."

  example {
    . X X   .
    X X (O) X
    . . *   .
    . . .   .
  }
  counterexample "the stone was not just played" {
    . X X .
    X X O X
    . . * .
    . . . .
  }
}

pattern atari {
  title "Atari"
  japanese "atari"
  tags atari, forcing
  diagram {
    Oa *
  }
  where libs(a) == 2 and libs-after(*) >= 2
  play * attacks a value 26 urgency 40
    because "It threatens to capture; play it when the answer helps you, and otherwise keep it in reserve."

  example {
    . X . .
    X O * .
    . . . .
  }
  counterexample "the stone has three liberties" {
    . . . .
    X O * .
    . . . .
  }
}

pattern atari-that-captures {
  title "Atari with no escape"
  japanese "atari"
  tags atari, capture
  diagram {
    Oa *
  }
  where libs(a) == 2 and libs-after(*) >= 2 and (after(*) laddered(a)) and escape(a)
  play * captures a value 72 urgency 44
    because "Given from this side, the atari leaves the stones nowhere to run."
  overrides atari, nose-tesuji

  example {
    . X . .
    X O * .
    X . . .
    . . . .
    -------
  }
  counterexample "the stone has room to run" {
    . X . .
    X O * .
    . . . .
    . . . .
    -------
  }
}

pattern cutting-atari {
  title "Cut with atari"
  japanese "kiri-atari"
  tags atari, cut
  diagram {
    Oa *
    X  Ob
  }
  where libs(a) == 2 and not same-block(a, b) and libs-after(*) >= 2
  play * attacks a value 38 urgency 42
    because "The opponent must save his stone, so the cut is made in sente."
  overrides atari

  example {
    . . . . .
    X O * . .
    . X O . .
  }
  counterexample "the cut is not atari" {
    . . . . .
    . O * . .
    . X O . .
  }
}

pattern counter-atari {
  title "Counter-atari"
  japanese "ate-kaeshi"
  tags atari, forcing
  diagram {
    Xb Oa *
  }
  diagram {
    Xb ?
    Oa *
  }
  where libs(a) == 2 and atari(b) and size(b) == 1 and libs-after(*) >= 2 and takes(*) == 0
  where last-move(near(b, 1))
  play * attacks a value 24 urgency 43
    because "Instead of saving the stone, give it up and take a forcing move on the outside."
  overrides atari

  example {
    . . .   . .
    . X (O) . .
    . O X   O .
    . * .   . .
    . . .   . .
  }
  counterexample "Black is not in atari" {
    . . . . .
    X O X . .
    . * O . .
    . . . . .
  }
}

pattern run-from-atari {
  title "Running out of atari"
  japanese "nige"
  tags rescue
  diagram {
    Xa *
  }
  where atari(a) and libs-after(*) >= 2 and after(*) not ladder(a)
  play * defends a value 76 urgency 55
    because "The stones gain liberties, and no ladder catches them."

  example {
    . O . .
    O X * .
    . O . .
  }
  counterexample "running leads into a ladder" {
    . O O .
    O X * .
    . O . .
  }
}

pattern connect-against-atari {
  title "Connecting against atari"
  japanese "tsugi"
  tags rescue, connection
  diagram {
    Xa * Xb
  }
  diagram {
    Xa *
    ?  Xb
  }
  where atari(a) and not same-block(a, b) and libs-after(*) >= 2 and after(*) not ladder(a)
  play * defends a value 78 urgency 57
    because "Joined to their friends, the stones share their liberties."
  overrides run-from-atari

  example {
    . O . . .
    O X * X .
    . O . . .
  }
  counterexample "the stone is not in atari" {
    . O . . .
    O X * X .
    . . . . .
  }
}

pattern rescue-large-block {
  title "Saving a large block"
  tags rescue
  diagram {
    Xa *
  }
  where atari(a) and size(a) >= 4 and libs-after(*) >= 2 and after(*) not ladder(a)
  play * defends a value 92 urgency 56
    because "Too many stones are in atari to think of playing elsewhere."

  example {
    . O O O O .
    O X X X X *
    . O O O O .
  }
  counterexample "the stones gain no liberty" {
    . O O O O O
    O X X X X *
    . O O O O O
  }
}

pattern take-a-liberty {
  title "Taking a liberty"
  japanese "dame-zume"
  tags race
  diagram {
    Oa *
  }
  where libs(a) == 3 and size(a) >= 2 and weakest-neighbour(a) <= 3 and libs-after(*) >= 2
  play * attacks a value 23 urgency 8
    because "When both sides are short of liberties, each one filled is a threat."

  example {
    . X X . .
    . O O * .
    O X . . .
    . . . . .
  }
  counterexample "Black's own stones are in no danger" {
    . X X . .
    . O O * .
    X X . . .
    . . . . .
  }
}

pattern sacrifice {
  title "Sacrifice stone"
  japanese "suteishi"
  tags sacrifice
  diagram {
    Oa *
  }
  where libs-after(*) == 1 and takes(*) == 0 and libs(a) <= 3 and after(*) size(*) <= 2
  play * attacks a value 2 urgency 16
    because "The stone will be taken, but taking it costs the opponent a liberty, an eye or a move."

  example {
    . X X X .
    X O O X .
    . * O . .
    ---------
  }
  counterexample "the stone is not given up" {
    . X X X .
    X O O X .
    . * . . .
    ---------
  }
}
