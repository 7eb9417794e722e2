#!/usr/bin/env bash
# Small games with plain fights, for the tests of review and problems.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib.sh"

# Only White's straight three is undecided, and B7 decides it. D4 is a neutral point.
#   . . . O X . X
#   O O O O X X .
#   X X X X X X X
#   X X X . X X X
#   O O O O O O O
#   . O . O . O .
#   . O . O . O .
STRAIGHT_THREE='SZ[7]KM[0]AW[da][ab:db][ae:ge][bf:bg][df:dg][ff:fg]AB[ea:eb][ac:gc][ad:cd][ed:gd][fb][ga]'

# corner_game PROPERTIES MOVES
corner_game() { echo "(;$STRAIGHT_THREE$1$2)"; }

# mistakes FILTER ARGUMENT...: what jq makes of each move that review calls a mistake.
mistakes() { katachi review "${@:2}" --json | jq -c "select(.mistake) | $1"; }
