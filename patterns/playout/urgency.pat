# How a playout answers the last move. Each number is the logarithm of a factor.
# They were set by hand, and adjusted to lower a playout's error in the result over the last 60 moves
# of 150 professional games.
segment playout

# What a move's shape counts for, in addition, where it lies so near the last move.
weights "beside" 6.17
weights "diagonal" 4.65
weights "jump" 2.08

# The rest are the odds of one answer against all the ordinary moves together. They are multiplied by
# the number of stones at stake, up to four.

# The last move gave atari: capture a neighbour, run to three liberties, or run to two and out of the ladder.
weights "rescue-by-capture" 3.4
weights "escape" 2.77
weights "narrow-escape" 1.39

# It left two liberties: attack a neighbour that has as few, or take the one point that gains more.
weights "counter-attack" 0.92
weights "gain-liberties" -0.92

# It left three liberties in a race: fill one of the rival's.
weights "fill-liberty" -1.39

# Its own stones can be captured, or put in an atari from which running gains nothing.
weights "capture" 1.1
weights "deadly-atari" -0.69

# It closed an eye space that has a vital point.
weights "vital-point" 2.3

# A pattern's follow-up, or the reader, gave the answer to that very move.
weights "known-reply" 2.5
