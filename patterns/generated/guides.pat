# Learned by: katachi train guides games/train-sample.sgf --fights 12000 -o THIS-FOLDER
# Shapes whose move often won a fight though the network overlooked it.
segment guides

# It won 7 times in 262.
pattern mined-guide-1 {
  tags capture
  diagram {
    O X O
    X * X
    . . .
  }
  play * value 55
}

# It won 6 times in 445.
pattern mined-guide-2 {
  tags capture
  diagram {
    X X .
    O * O
    . . .
  }
  play * value 45
}

# It won 4 times in 202.
pattern mined-guide-3 {
  tags capture
  diagram {
    . . O
    O * .
    X . .
  }
  play * value 49
}

# It won 21 times in 813.
pattern mined-guide-4 {
  tags capture
  diagram {
    -----
    O * .
    X . .
  }
  play * value 56
}

# It won 5 times in 226.
pattern mined-guide-5 {
  tags capture
  diagram {
    O X .
    O * X
    X . .
  }
  play * value 51
}

# It won 4 times in 247.
pattern mined-guide-6 {
  tags capture
  diagram {
    . X X
    X * O
    X . .
  }
  play * value 46
}

# It won 4 times in 170.
pattern mined-guide-7 {
  tags capture
  diagram {
    O O O
    X * .
    O . .
  }
  play * value 51
}

# It won 11 times in 671.
pattern mined-guide-8 {
  tags capture
  diagram {
    | O X
    | * X
    | . .
  }
  play * value 49
}

# It won 20 times in 1128.
pattern mined-guide-9 {
  tags capture
  diagram {
    | O O
    | * X
    | . .
  }
  play * value 51
}

# It won 4 times in 83.
pattern mined-guide-10 {
  tags capture
  diagram {
    . X O
    O * X
    . X .
  }
  play * value 62
}

# It won 4 times in 116.
pattern mined-guide-11 {
  tags capture
  diagram {
    O O X
    O * O
    . X .
  }
  play * value 57
}

# It won 7 times in 270.
pattern mined-guide-12 {
  tags capture
  diagram {
    O O .
    X * O
    X X .
  }
  play * value 55
}

# It won 17 times in 1439.
pattern mined-guide-13 {
  tags capture
  diagram {
    -----
    X * X
    O X .
  }
  play * value 45
}

# It won 5 times in 281.
pattern mined-guide-14 {
  tags capture
  diagram {
    -----
    X * O
    X O .
  }
  play * value 48
}

# It won 7 times in 159.
pattern mined-guide-15 {
  tags capture
  diagram {
    O X O
    O * X
    O . X
  }
  play * value 62
}

# It won 4 times in 124.
pattern mined-guide-16 {
  tags capture
  diagram {
    O . X
    O * O
    O . X
  }
  play * value 56
}

# It won 19 times in 1610.
pattern mined-guide-17 {
  tags capture
  diagram {
    | O O
    | * X
    | . X
  }
  play * value 45
}

# It won 18 times in 1221.
pattern mined-guide-18 {
  tags capture
  diagram {
    | . X
    | * O
    | . X
  }
  play * value 48
}

# It won 9 times in 283.
pattern mined-guide-19 {
  tags capture
  diagram {
    | X X
    | * O
    | . X
  }
  play * value 58
}

# It won 6 times in 52.
pattern mined-guide-20 {
  tags capture
  diagram {
    O X O
    . * X
    O X X
  }
  play * value 76
}

# It won 8 times in 364.
pattern mined-guide-21 {
  tags capture
  diagram {
    X X O
    X * X
    O X X
  }
  play * value 52
}

# It won 25 times in 1279.
pattern mined-guide-22 {
  tags capture
  diagram {
    -----
    X * X
    O X X
  }
  play * value 52
}

# It won 6 times in 142.
pattern mined-guide-23 {
  tags capture
  diagram {
    -----
    X * O
    O X X
  }
  play * value 61
}

# It won 9 times in 361.
pattern mined-guide-24 {
  tags capture
  diagram {
    | O O
    | * X
    | . O
  }
  play * value 55
}

# It won 9 times in 710.
pattern mined-guide-25 {
  tags connect
  diagram {
    O O X
    X * .
    . . .
  }
  play * value 45
}

# It won 8 times in 601.
pattern mined-guide-26 {
  tags connect
  diagram {
    O X O
    X * .
    . . .
  }
  play * value 45
}

# It won 8 times in 218.
pattern mined-guide-27 {
  tags connect
  diagram {
    X O X
    O * X
    . . .
  }
  play * value 60
}

# It won 7 times in 206.
pattern mined-guide-28 {
  tags connect
  diagram {
    X . O
    O * .
    X . .
  }
  play * value 58
}

# It won 9 times in 389.
pattern mined-guide-29 {
  tags connect
  diagram {
    O O X
    O * X
    X X .
  }
  play * value 53
}

# It won 10 times in 742.
pattern mined-guide-30 {
  tags connect
  diagram {
    X X O
    X * X
    O X .
  }
  play * value 46
}

# It won 5 times in 122.
pattern mined-guide-31 {
  tags connect
  diagram {
    X X O
    X * O
    O X .
  }
  play * value 60
}

# It won 5 times in 359.
pattern mined-guide-32 {
  tags connect
  diagram {
    X O X
    O * O
    . O .
  }
  play * value 45
}

# It won 5 times in 320.
pattern mined-guide-33 {
  tags connect
  diagram {
    X X X
    . * O
    X O .
  }
  play * value 46
}

# It won 4 times in 123.
pattern mined-guide-34 {
  tags connect
  diagram {
    X O O
    X * X
    O . X
  }
  play * value 56
}

# It won 5 times in 143.
pattern mined-guide-35 {
  tags connect
  diagram {
    O X O
    X * X
    O X X
  }
  play * value 58
}

# It won 4 times in 154.
pattern mined-guide-36 {
  tags connect
  diagram {
    O O O
    O * X
    O X X
  }
  play * value 53
}

# It won 5 times in 145.
pattern mined-guide-37 {
  tags connect
  diagram {
    X O O
    X * O
    O X X
  }
  play * value 58
}

# It won 6 times in 339.
pattern mined-guide-38 {
  tags life
  diagram {
    -----
    O * X
    . . .
  }
  play * value 49
}

# It won 11 times in 836.
pattern mined-guide-39 {
  tags life
  diagram {
    X X X
    O * O
    . . .
  }
  play * value 46
}

# It won 4 times in 266.
pattern mined-guide-40 {
  tags life
  diagram {
    . . X
    X * X
    X . .
  }
  play * value 45
}

# It won 4 times in 257.
pattern mined-guide-41 {
  tags life
  diagram {
    X X O
    O * X
    O . .
  }
  play * value 45
}

# It won 7 times in 134.
pattern mined-guide-42 {
  tags life
  diagram {
    O X O
    X * O
    O . .
  }
  play * value 65
}

# It won 15 times in 661.
pattern mined-guide-43 {
  tags life
  diagram {
    X X O
    O * X
    . X .
  }
  play * value 54
}

# It won 6 times in 213.
pattern mined-guide-44 {
  tags life
  diagram {
    . O X
    O * O
    X X .
  }
  play * value 55
}

# It won 4 times in 222.
pattern mined-guide-45 {
  tags life
  diagram {
    X . O
    O * O
    X X .
  }
  play * value 47
}

# It won 7 times in 523.
pattern mined-guide-46 {
  tags life
  diagram {
    -----
    O * O
    X X .
  }
  play * value 45
}

# It won 14 times in 1004.
pattern mined-guide-47 {
  tags life
  diagram {
    -----
    . * O
    O X .
  }
  play * value 47
}

# It won 4 times in 224.
pattern mined-guide-48 {
  tags life
  diagram {
    O O .
    X * O
    O X .
  }
  play * value 47
}

# It won 8 times in 408.
pattern mined-guide-49 {
  tags life
  diagram {
    X O O
    X * O
    O X .
  }
  play * value 51
}

# It won 7 times in 520.
pattern mined-guide-50 {
  tags life
  diagram {
    -----
    X * O
    O X .
  }
  play * value 45
}

# It won 11 times in 383.
pattern mined-guide-51 {
  tags life
  diagram {
    | X O
    | * O
    | X .
  }
  play * value 57
}

# It won 9 times in 521.
pattern mined-guide-52 {
  tags life
  diagram {
    X O X
    X * O
    X O .
  }
  play * value 49
}

# It won 10 times in 219.
pattern mined-guide-53 {
  tags life
  diagram {
    X X O
    O * X
    X . X
  }
  play * value 63
}

# It won 17 times in 1018.
pattern mined-guide-54 {
  tags life
  diagram {
    X O X
    O * X
    O . X
  }
  play * value 50
}

# It won 10 times in 460.
pattern mined-guide-55 {
  tags life
  diagram {
    X X O
    O * X
    O . X
  }
  play * value 53
}

# It won 18 times in 1056.
pattern mined-guide-56 {
  tags life
  diagram {
    -----
    . * O
    O . X
  }
  play * value 50
}

# It won 6 times in 314.
pattern mined-guide-57 {
  tags life
  diagram {
    O . X
    O * O
    O . X
  }
  play * value 50
}

# It won 16 times in 1228.
pattern mined-guide-58 {
  tags life
  diagram {
    | X X
    | * O
    | . X
  }
  play * value 46
}

# It won 15 times in 1106.
pattern mined-guide-59 {
  tags life
  diagram {
    X X O
    O * X
    X X X
  }
  play * value 46
}

# It won 6 times in 251.
pattern mined-guide-60 {
  tags life
  diagram {
    -----
    O * O
    X X X
  }
  play * value 53
}

# It won 12 times in 701.
pattern mined-guide-61 {
  tags life
  diagram {
    O X O
    X * X
    O X X
  }
  play * value 50
}

# It won 10 times in 434.
pattern mined-guide-62 {
  tags life
  diagram {
    X O O
    X * X
    O X X
  }
  play * value 54
}

# It won 5 times in 130.
pattern mined-guide-63 {
  tags life
  diagram {
    O O X
    X * O
    O X X
  }
  play * value 59
}

# It won 13 times in 613.
pattern mined-guide-64 {
  tags life
  diagram {
    O O O
    X * O
    O X X
  }
  play * value 53
}

# It won 24 times in 802.
pattern mined-guide-65 {
  tags life
  diagram {
    -----
    O * O
    O X X
  }
  play * value 58
}
