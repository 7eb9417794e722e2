#!/usr/bin/env bash
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

# ask COMMAND...: the replies about the diagram in the file position, on one line.
ask() {
    printf '%s\n' "loadsgf position" "$@" | katachi gtp --threads 1 --memory 1 | sed '1d; /^$/d' | paste -sd'|'
}

# fires CONDITION: whether a pattern on the three points of the net fires under that condition.
fires() {
    cat >word.pat <<END
pattern word {
  diagram {
    ?  X  Xb
    Xc Oa .
    X  .  *
  }
  where $1
}
END
    katachi compile word.pat -o word.kdb &>out || fail "$(cat out)"
    exits 0 katachi match position --db word.kdb --color B --json
    grep -q '"word"' out
}

draw_net() {
    cat >position <<'END'
+-------------------+
| . . . . . . . . . |
| . . . . . . . . . |
| . . X X . . . . . |
| . X O . . . . . . |
| . X . . . . . . . |
| . . . . . . . . . |
| . . . . . . O . . |
| O . . . . . . . . |
| . . . . . . . . . |
+-------------------+
END
}

test_attack_and_defend_give_a_code_and_a_move() {
    draw_net
    same "$(ask 'attack C6' 'play b D5' 'defend C6' 'attack B5' 'defend B5')" '= 1 D5|= |= 0|= 0|= 1 PASS'
}

test_a_ko_has_its_own_codes() {
    cat >position <<'END'
. X O .
X O . O
. X O .
END
    same "$(ask 'attack J10' 'play b K10' 'attack K10')" '= 2 K10|= |= 3 J10'
}

test_connect_and_disconnect() {
    cat >position <<'END'
+---------------+
| . . . . . . . |
| . . . . . . . |
| . X X . O . . |
| O O X . O . . |
| O O O X X X X |
| . . O O O . . |
| . . . . . . . |
+---------------+
END
    same "$(ask 'connect C4 D3' 'disconnect C4 D3' 'disconnect B5 C4')" '= 1 D4|= 1 D4|= 0'
}

test_a_senseless_question_is_an_error() {
    draw_net
    ask 'attack E5' 'connect C6 C7' 'defend Z1' >out
    same "$(tr '|' '\n' <out | grep -c '^? ')" 3
    has out "of one colour"
}

test_conditions_read() {
    draw_net
    local condition
    for condition in 'after(*) doomed(a)' 'capture(a)' 'escape(a)' 'not ladder(a)' 'safe(*)' \
        'not capture-by-ko(a)' 'after(*) connected(b, c)' 'not doomed([b, c])' 'capture([a])'; do
        fires "$condition" || fail "$condition did not fire"
    done
    for condition in 'doomed(a)' 'ladder(a)' 'laddered(a)' 'after(*) escape(a)' 'capture([b, c])'; do
        ! fires "$condition" || fail "$condition fired"
    done
}

# To a brief reading, a block with five liberties has escaped.
test_a_condition_can_ask_to_read_further() {
    pattern() {
        cat <<END
pattern five {
  diagram {
    X X X  X X X X X X
    X O Oa O O O O O X
    X . .  . . . X X X
    ------------------
  }
  where $1
  example {
    X X X X X X X X X
    X O O O O O O O X
    X . . . . . X X X
    -----------------
  }
}
END
    }
    pattern 'capture(a)' >brief.pat
    exits 1 katachi test brief.pat
    pattern 'deeply(capture(a))' >deep.pat
    exits 0 katachi test deep.pat
    pattern 'deeply(capture(a), 2)' >bad.pat
    exits 1 katachi test bad.pat
    has err "'deeply' takes 1 argument"
}

test_the_carpenters_square_is_ko_to_a_deep_reading() {
    skip_if_sanitized "the carpenter's square is read"
    cat >square.pat <<'END'
pattern square {
  diagram {
    | . Oa Oa Oa
    | . .  .  O
    | . *  .  O
    | . .  .  .
    +----------
  }
  where deeply(kill-by-ko(a) and after(*) live-by-ko(a))
  play *
  example {
    | . . X . . . .
    | . X X X X . .
    | . O O O X . .
    | . . . O X X .
    | . * . O X . .
    | . . . . . . .
    +--------------
  }
}
END
    exits 0 katachi test square.pat
}

test_the_guides_examples_pass() {
    exits 0 katachi test "$ROOT"/patterns/guides
}

test_a_condition_can_ask_for_a_whole_chain() {
    printf 'pattern long-chain {\n diagram {\n Xa\n }\n where size(chain(a)) == 5\n}\n' >chain.pat
    katachi compile chain.pat -o chain.kdb >/dev/null
    printf '%s\n' 'X X . . . . . .' '. . . . O . . .' 'X X . . O . X .' '. . X . O . . .' >position.txt
    same "$(katachi match position.txt --db chain.kdb --json | jq -r '.color + .points[0]' | xargs)" \
        "BF12 BG12 BF10 BG10 BH9"
}

run_tests
