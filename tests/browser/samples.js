// What the journeys paste, and the files that their folder starts with.
const NET = `$$B A net
$$ +-------------------+
$$ | . . . . . . . . . |
$$ | . . . . . . . . . |
$$ | . . . . . . . . . |
$$ | . . . . . . . . . |
$$ | . . . X . . . . . |
$$ | . . . X O . . . . |
$$ | . . O O X X . . . |
$$ | . . . . . . . . . |
$$ | . . . . . . . . . |
$$ +-------------------+`

const STRAIGHT_THREE = `$$B Three in a row
$$ | . . . . . .
$$ | X X X X X .
$$ | O O O O X .
$$ | . . . O X .
$$ +------------`

const MARKUP = '<img src=x onerror=alert(1)>'
const FILES = {
  'lesson.sgf': `(;SZ[9]PB[${MARKUP}]XY[kept];B[cc]C[${MARKUP}](;W[gg];B[cg])(;W[gc]C[The other way]))(;SZ[9]PB[Second];B[ee])`,
  'knight.sgf': '(;SZ[19]PB[Knight]PW[One]RE[B+R];B[pd];W[qf];B[nc];W[dp])',
  'jump.sgf': '(;SZ[19]PB[Jump]PW[Two]RE[W+R];B[pd];W[qf];B[nd];W[dd])',
}

module.exports = {FILES, MARKUP, NET, STRAIGHT_THREE}
