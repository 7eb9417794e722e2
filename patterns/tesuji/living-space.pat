# Living by making the eye space wide enough.

include "../conditions.pat"
include "../shapes/bad.pat"

pattern living-descent {
  title "Widening the eye space"
  japanese "sagari"
  tags tesuji, live
  diagram {
    O Xa
    . *
    ----
  }
  diagram {
    O . Xa
    ? . *
    ------
  }
  diagram {
    O Xa ?
    . *  .
    ? .  ?
    ------
  }
  where stands-firm and adds-to-one-stone and gives-life(a)
  play * lives a value 86 urgency 46
    because "Make the eye space as wide as you can, and take away the hane."

  example {
    | O O O O O O
    | X X X X O O
    | . X . * . O
    +------------
  }
  counterexample "it would be the only eye" {
    | O O O O O
    | X X X O O
    | X . * . O
    +----------
  }
}

pattern living-block {
  title "Block that lives"
  japanese "osae"
  tags tesuji, live
  diagram {
    ? Xa
    O *
    ----
  }
  diagram {
    ? Xa ?
    O *  .
    ? ?  ?
    ------
  }
  where stands-firm and gives-life(a)
  play * lives a value 86 urgency 45
    because "Blocking at once keeps all the eye space, and there is just enough."

  example {
    | O O O .
    | X X O O
    | . X X O
    | X . * O
    +--------
  }
  counterexample "Black dies anyway" {
    | O O O .
    | X X O O
    | X X X O
    | X . * O
    +--------
  }
}

pattern living-hane {
  title "Hane that lives"
  japanese "hane"
  tags tesuji, live
  diagram {
    Xa O
    .  *
  }
  where stands-alone and stands-firm and gives-life(a)
  play * lives a value 86 urgency 46
    because "The hane gains the room, or the forcing move, that the second eye needs."

  example {
    | O O O O O O
    | X X X X X O
    | . . . . . *
    +------------
  }
  counterexample "Black dies anyway" {
    | O O O O O O
    | X . X X X O
    | . . . . . *
    +------------
  }
}

pattern living-crawl {
  title "Crawling to live"
  japanese "hai"
  tags tesuji, live
  diagram {
    ?  O
    Xa *
    ----
  }
  diagram {
    ?  O
    Xa *
    ?  .
    ----
  }
  diagram {
    O  ?
    Xa *
    ?  .
    ----
  }
  where quiet and adds-to-one-stone and gives-life(a)
  play * lives a value 86 urgency 42
    because "One more step along the edge makes the eye space wide enough."

  example {
    | O O O
    | X X O
    | . X O
    | X X O
    | . * .
    +------
  }
  counterexample "Black dies anyway" {
    | O O O
    | X X O
    | X X O
    | X X O
    | . * .
    +------
  }
}

pattern living-connection {
  title "Solid connection that lives"
  japanese "katatsugi"
  tags tesuji, live
  diagram {
    Xa *
    O  Xb
  }
  diagram {
    Xa * Xb
    ?  O ?
  }
  where line(*) <= 2 and not atari([a, b]) and not same-block(a, b) and stands-firm
  where gives-life(a)
  play * lives a value 86 urgency 47
    because "Connecting solidly leaves no throw-in and no atari to spoil the eyes."

  example {
    | O O O
    | X X O
    | . X O
    | X * O
    | . X .
    +------
  }
  counterexample "Black dies anyway" {
    | O O O
    | X X O
    | X X O
    | X * O
    | . X .
    +------
  }
}

pattern living-jump {
  title "Jump that lives"
  japanese "tobi"
  tags tesuji, live
  diagram {
    Xa . *
  }
  where stands-alone and stands-firm and stones(near(*, 1), O) == 0 and gives-life(a)
  play * lives a value 86 urgency 44
    because "The jump marks out an eye between the stones, and room for another beyond."

  example {
    | O O O .
    | X X O O
    | . X X O
    | * . X O
    | . . . .
    +--------
  }
  counterexample "Black dies anyway" {
    | O O O .
    | X X O O
    | X X X O
    | * . X O
    | . . . .
    +--------
  }
}

pattern living-extension {
  title "Extending along the edge to live"
  japanese "nobi"
  tags tesuji, live
  diagram {
    Xa * .
    ------
  }
  diagram {
    Xa * .
    ?  . ?
    ------
  }
  diagram {
    Xa
    *
    --
  }
  where adds-to-one-stone and stones(near(*, 1), O) == 0 and gives-life(a)
  play * lives a value 86 urgency 40
    because "The solid move adds the one point of eye space that is missing, and gives nothing to aim at."

  example {
    | O O O O O
    | X X X X O
    | . * . X .
    +----------
  }
  counterexample "Black dies anyway" {
    | O O O O O
    | X X X X O
    | X * . X .
    +----------
  }
}

pattern living-turn {
  title "Empty triangle that lives"
  japanese "guzumi"
  tags tesuji, live
  diagram {
    X Xa
    . *
  }
  where line(*) >= 2 and adds-to-one-stone and quiet and gives-life(a)
  play * lives a value 86 urgency 41
    because "The empty triangle is clumsy, but here it is the shape that makes two eyes."
  overrides empty-triangle, farmers-hat

  example {
    | O O O O .
    | X X X O O
    | . . * . O
    | . X . X .
    +----------
  }
  counterexample "Black dies anyway" {
    | O O O O .
    | X X X O O
    | . . * O O
    | . X . X .
    +----------
  }
}
