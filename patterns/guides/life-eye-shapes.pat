segment guides

# The vital points of eye spaces. Each is a move for both sides, so each shape is drawn twice:
# X makes the eyes in the first, and spoils them in the second.

pattern divide-three {
  title "The middle of three"
  tags life
  diagram {
    ~  X~ X~ X~ ~
    X~ .  *  .  X~
    ~  X~ X~ X~ ~
  }
  diagram {
    ~  ~  X~ ~
    ~  X~ .  X~
    X~ .  *  X~
    ~  X~ X~ ~
  }
  play * makes-eye value 20
}

pattern nakade-three {
  title "Nakade in three"
  tags life
  diagram {
    ~  O~ O~ O~ ~
    O~ x  *  x  O~
    ~  O~ O~ O~ ~
  }
  diagram {
    ~  ~  O~ ~
    ~  O~ x  O~
    O~ x  *  O~
    ~  O~ O~ ~
  }
  play * spoils-eye value 20
}

pattern divide-big-eye {
  title "The vital point of the pyramid four, the bulky and crossed fives and the rabbity six"
  tags life
  diagram {
    ~  ~  X~ ~  ~
    ~  X~ o  X~ ~
    X~ o  *  o  X~
    ~  X~ X~ X~ ~
  }
  diagram {
    ~  X~ X~ ~  ~
    X~ o  o  X~ ~
    X~ o  *  o  X~
    ~  X~ X~ X~ ~
  }
  diagram {
    ~  ~  X~ ~  ~
    ~  X~ o  X~ ~
    X~ o  *  o  X~
    ~  X~ o  X~ ~
    ~  ~  X~ ~  ~
  }
  diagram {
    ~  X~ X~ ~  ~
    X~ o  o  X~ ~
    X~ o  *  o  X~
    ~  X~ o  X~ ~
    ~  ~  X~ ~  ~
  }
  play * makes-eye value 20
}

pattern nakade-big-eye {
  title "Nakade in the pyramid four, the bulky and crossed fives and the rabbity six"
  tags life
  diagram {
    ~  ~  O~ ~  ~
    ~  O~ x  O~ ~
    O~ x  *  x  O~
    ~  O~ O~ O~ ~
  }
  diagram {
    ~  O~ O~ ~  ~
    O~ x  x  O~ ~
    O~ x  *  x  O~
    ~  O~ O~ O~ ~
  }
  diagram {
    ~  ~  O~ ~  ~
    ~  O~ x  O~ ~
    O~ x  *  x  O~
    ~  O~ x  O~ ~
    ~  ~  O~ ~  ~
  }
  diagram {
    ~  O~ O~ ~  ~
    O~ x  x  O~ ~
    O~ x  *  x  O~
    ~  O~ x  O~ ~
    ~  ~  O~ ~  ~
  }
  play * spoils-eye value 20
}

pattern guard-the-diagonal {
  title "Make a half eye whole"
  tags life
  diagram {
    ? X *
    X . X
    ? X O
  }
  diagram {
    O X ?
    X . X
    ? X *
  }
  diagram {
    x X *
    X . X
    -----
  }
  play * makes-eye value 20
}

pattern make-the-eye-false {
  title "Take the second diagonal"
  tags life
  diagram {
    ? O *
    o . O
    ? o X
  }
  diagram {
    X O ?
    O . o
    ? o *
  }
  diagram {
    o O *
    o . O
    -----
  }
  play * spoils-eye value 20
}
