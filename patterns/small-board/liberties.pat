# Liberties and captures. On a small board every fight touches the others, so stones that are short
# of liberties stay urgent wherever the last move was, and one stone is seldom worth taking.
segment small-board

pattern early-self-atari {
  title "A move into atari, in the first half of the game"
  diagram {
    *
  }
  where first-half and libs-after(*) == 1
  weight -1
}

pattern block-into-atari {
  title "A move that leaves its own stones in atari"
  diagram {
    X *
  }
  where libs-after(*) == 1
  weight -0.98
}

pattern late-single-capture {
  title "A late capture of one stone"
  diagram {
    *
  }
  where not first-half and takes(*) == 1
  weight -0.84
}

pattern corner-single-capture {
  title "A capture of one stone in the very corner"
  diagram {
    *
  }
  where side-line(*) <= 2 and takes(*) == 1
  weight -1.22
}

pattern capture-with-three-liberties {
  title "A capture that leaves its block three liberties"
  diagram {
    *
  }
  where takes(*) > 0 and libs-after(*) == 3
  weight -0.51
}

pattern capture-by-a-block-in-atari {
  title "A capture diagonally next to own stones in atari"
  diagram {
    Xa ?
    ?  *
  }
  where atari(a) and takes(*) > 0
  weight 0.96
}

pattern capture-by-a-weak-stone {
  title "A capture of one stone, diagonally next to an own stone with two liberties"
  diagram {
    Xa ?
    ?  *
  }
  where libs(a) == 2 and size(a) == 1 and takes(*) == 1
  weight 0.5
}

pattern atari-by-weak-stones {
  title "A capture or atari diagonally next to own stones in a race of two liberties"
  diagram {
    Xa ?
    ?  *
  }
  where libs(a) == 2 and weakest-neighbour(a) <= 2 and not quiet
  weight 0.59
}

pattern corner-squeeze {
  title "A move in the very corner that leaves an enemy block short of liberties"
  diagram {
    *
  }
  where side-line(*) <= 2 and after(*) weakest-neighbour(*) <= 2
  weight -0.4
}

pattern press-when-ahead {
  title "It takes a liberty from stones that have no more liberties than any block they touch"
  diagram {
    Oa *
  }
  where libs(a) <= 4 and weakest-neighbour(a) >= libs(a)
  weight 0.36
}

pattern return-to-deny-liberties {
  title "It goes back to a point where enemy stones would gain liberties"
  diagram {
    Oa *
  }
  where tenuki-by(3) and libs-after(*, O) > libs(a)
  weight 0.33
}

pattern return-to-the-edge-fight {
  title "It goes back to take a liberty from weak stones near the edge"
  diagram {
    Oa *
  }
  where libs(a) >= 2 and libs(a) <= 3 and line(a) <= 2 and tenuki-by(3)
  weight 0.4
}

pattern return-to-a-large-block {
  title "It goes back to take a liberty from a large block, among friends"
  diagram {
    Oa *
  }
  where size(a) >= 4 and tenuki-by(2) and outnumbers(X, O)
  weight 0.64
}

pattern early-contact-with-strength {
  title "Early contact with stones that have liberties to spare"
  diagram {
    Oa *
  }
  where first-moves and libs(a) >= 4
  weight -0.47
}

pattern weak-contact-with-strength {
  title "A move with two liberties, against stones that have many"
  diagram {
    Oa *
  }
  where libs(a) >= 4 and weakest-neighbour(a) >= 4 and libs-after(*) == 2
  weight -0.4
}

pattern early-liberties {
  title "An early move that gains liberties for weak stones"
  diagram {
    Xa *
  }
  where first-moves and libs(a) <= 3 and libs-after(*) > libs(a)
  weight 0.58
}

pattern return-for-liberties {
  title "It goes back to gain liberties for weak stones"
  diagram {
    Xa *
  }
  where libs(a) <= 3 and tenuki-by(3) and libs-after(*) > libs(a)
  weight 0.33
}

pattern add-to-two-liberties {
  title "It adds to stones with two liberties, in the first half of the game"
  diagram {
    Xa *
  }
  where first-half and libs(a) == 2
  weight 0.38
}

pattern quiet-escape-on-the-edge {
  title "It adds to stones in atari near the edge, and neither captures nor gives atari"
  diagram {
    Xa *
  }
  where atari(a) and line(a) <= 2 and quiet
  weight -0.8
}

pattern escape-into-a-race {
  title "It runs from an atari to many liberties, beside weak enemy stones"
  diagram {
    Xa *
  }
  where atari(a) and weakest-neighbour(a) <= 2 and libs-after(*) >= 5
  weight 0.84
}

pattern return-to-an-atari {
  title "It goes back to add to stones in atari, beside weak enemy stones"
  diagram {
    Xa *
  }
  where atari(a) and weakest-neighbour(a) <= 2 and tenuki-by(2)
  weight 0.53
}

pattern add-to-safe-edge-stones {
  title "It adds to stones near the edge that have liberties to spare"
  diagram {
    Xa *
  }
  where libs(a) >= 4 and line(a) <= 2 and line(*) >= 2
  weight -0.29
}

pattern fill-beside-a-large-block {
  title "It adds to a large block where there is little room"
  diagram {
    Xa *
  }
  where size(a) >= 4 and vacant(near(*, 2)) <= 4
  weight -0.37
}

pattern beside-stones-in-atari {
  title "A move diagonally next to enemy stones in atari"
  diagram {
    Oa ?
    ?  *
  }
  where atari(a)
  weight -0.59
}

pattern lone-stone-by-weak-stones {
  title "A lone stone diagonally next to enemy stones with two liberties"
  diagram {
    Oa ?
    ?  *
  }
  where libs(a) == 2 and stands-alone
  weight -0.5
}

pattern forestall-a-capture {
  title "It plays where the opponent could capture, diagonally next to an enemy stone with two liberties"
  diagram {
    Oa ?
    ?  *
  }
  where libs(a) == 2 and size(a) == 1 and takes(*, O) > 0
  weight 0.6
}

pattern diagonal-to-a-weak-block {
  title "A move diagonally next to an enemy block with two liberties, and touching none"
  diagram {
    Oa ?
    ?  *
  }
  where libs(a) == 2 and size(a) >= 2 and stones(near(*, 1), O) == 0
  weight 0.46
}

pattern strength-by-a-block {
  title "A move with many liberties, diagonally next to an enemy block"
  diagram {
    Oa ?
    ?  *
  }
  where size(a) >= 2 and libs-after(*) >= 5
  weight 0.36
}

pattern loose-attack {
  title "A move with four liberties, diagonally next to weak enemy stones"
  diagram {
    Oa .
    .  *
  }
  where libs(a) >= 2 and libs(a) <= 3 and libs-after(*) == 4
  weight -0.16
}

pattern weak-diagonal-on-the-edge {
  title "A move with two liberties, diagonally next to own stones near the edge"
  diagram {
    Xa ?
    ?  *
  }
  where line(a) <= 2 and libs-after(*) == 2
  weight -0.36
}

pattern early-diagonal-from-safety {
  title "An early move diagonally next to own stones that no weak block touches"
  diagram {
    Xa ?
    ?  *
  }
  where first-moves and weakest-neighbour(a) >= 4
  weight -0.63
}
