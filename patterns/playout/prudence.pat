# The learned playout shapes tell what professionals play, who cut and dive in only when they have read
# it out. Played blindly, such moves decide groups by luck, so these patterns lean to the solid ones.
# Their weights add to the learned ones, and were set by hand.
segment playout

pattern prudent-atari {
  diagram {
    ?a *
  }
  where atari(a)
  weight 1.1
}

pattern prudent-edge {
  diagram {
    ~ ?a ~
    ~a * ~a
    -------
  }
  where not atari(a)
  weight -0.51
}

# No opposing stone is near.
pattern prudent-distance {
  diagram {
    x~ x~a x~
    x~a * x~a
    x~ x~a x~
  }
  where not atari(a)
  weight 0.69
}

pattern prudent-cut {
  diagram {
    x Oa ~
    Oa * ~a
    ~ ~a ~
  }
  diagram {
    ~ Oa ~
    x~a * x~a
    ~ Oa ~
  }
  where not atari(a)
  weight -0.92
}

# A cut with no friend beside it is worse still.
pattern prudent-lone-cut {
  diagram {
    x Oa ~
    Oa * o~a
    ~ o~a ~
  }
  diagram {
    ~ Oa ~
    a * a
    ~ Oa ~
  }
  diagram {
    ~ a ~
    Oa * Oa
    -------
  }
  where not atari(a)
  weight -0.47
}

pattern prudent-connection {
  diagram {
    o Xa ~
    Xa * oa
    ~ ~a ~
  }
  diagram {
    ~ Xa ~
    oa * o~a
    ~ Xa ~
  }
  where not atari(a)
  weight 1.1
}

# It fills a liberty of one block, and gains none.
pattern prudent-own-liberty {
  diagram {
    ~ Xa ~
    Oa * O~a
    ~ O~a ~
  }
  diagram {
    ~ Xa ~
    O~a * O~a
    ~ Oa ~
  }
  diagram {
    X Xa ~
    Xa * Oa
    ~ O~a ~
  }
  diagram {
    X Xa X
    Xa * Xa
    ~ Oa ~
  }
  where not atari(a)
  weight -1.2
}

pattern prudent-own-eye-space {
  diagram {
    X~ Xa X~
    X~a * X~a
    ~ a ~
  }
  diagram {
    +-----
    | * Xa
    | a ?
  }
  where not atari(a)
  weight -0.69
}

# A lone stone with one or two liberties.
pattern prudent-cramped {
  diagram {
    ~ O~a ~
    O~a * a
    ~ o~a ~
  }
  diagram {
    ~ O~a ~
    o~a * a
    ~ O~a ~
  }
  where not atari(a)
  weight -0.92
}
