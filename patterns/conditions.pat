# What the tesuji have in common. Each asks two things: that the move works, and that it is needed.

# The stones could get away now, and cannot after the move.
condition traps(prey) = escape(prey) and after(*) doomed(prey)

# The stones could be captured now, and cannot after the move.
condition rescues(own) = capture(own) and after(*) not capture(own)

# The opponent would win the race if he moved first, and the move wins it instead.
condition turns-the-race(own, prey) =
  libs(own) <= 3 and libs(prey) <= 4 and capture(own) and traps(prey)

# The two could be cut apart now, and cannot after the move.
condition joins(one, other) =
  not same-block(one, other) and cut(one, other) and after(*) connected(one, other)

# The two could link up now, and cannot after the move.
condition severs(one, other) =
  not same-block(one, other) and (after(*) not ladder(*))
  and (after(*) separated(one, other)) and connect(one, other)

# Two stones or more are shut in, so a link to them matters.
condition stranded(stones) = size(stones) >= 2 and enclosed(stones)

# The move breaks the link on which the stones at one end depend.
condition cuts-off(one, other) = (after(*) (stranded(one) or stranded(other))) and severs(one, other)

# The move is the key to linking stones that are shut in, and have no two eyes, to friends nearby.
condition links-out(own) =
  libs(own) <= 5 and stranded(own) and eyes(own) < 2 and key-to-link(*, own, near(*, 3))

# How many of the points are empty.
condition vacant(area) = points(area) - stones(area, X) - stones(area, O)

# The group is shut in, and its liberties lead nowhere. Asking this first spares most of the reading.
condition cramped(group) =
  size(group) >= 3 and vacant(near(liberties(group), 1)) <= 7 and enclosed(group)
  and room(group) <= 7

# It is also a solid block, inside a wall that is not itself short of liberties.
condition besieged(group) =
  size(group) >= 4 and weakest-neighbour(group) >= 4 and cramped(group)

# Whoever plays first decides the life of a group that is shut in, and the move is the key to it.
condition takes-the-life(group) = key-to-life(*, group)
condition gives-life(group) = key-to-life(*, group)

# The move is the key to capturing, or to saving, two stones or more.
condition catches(prey) = size(prey) >= 2 and libs(prey) <= 5 and key-to-capture(*, prey)
condition frees(own) = size(own) >= 2 and libs(own) <= 3 and key-to-capture(*, own)

# The move captures nothing, and is not in atari.
condition stands-firm = takes(*) == 0 and libs-after(*) >= 2

# The move touches exactly one stone of its own side.
condition adds-to-one-stone = stones(near(*, 1), X) == 1

# The move touches no stone of its own side.
condition stands-alone = stones(near(*, 1), X) == 0

# The move is one stone that the opponent can take at once.
condition thrown-in = stands-alone and libs-after(*) == 1 and takes(*) == 0

# When the opponent has captured at `last`, the point of the move is a false eye.
condition falsifies(last) = after(O last) false-eye(*)

# By playing on `last`, the opponent would join `prey` to other stones of his.
condition reaches-friends(prey, last) = (after(O last) size(prey)) > size(prey) + 1

# When the opponent has captured at `last`, a stone played at `beneath` catches `prey`.
condition cut-beneath(prey, last, beneath) = after(O last, X beneath) doomed(prey)

# Every enemy block that touches the group has liberties to spare, so it cannot break out.
condition walled-in(group) = enclosed(group) and weakest-neighbour(group) >= 4

# No stone of the side lies within that many steps, so a farther stone gives the move its name.
condition nothing-nearer(steps, side) = stones(near(*, steps), side) == 0

# The move neither captures nor gives atari.
condition quiet = takes(*) == 0 and after(*) weakest-neighbour(*) >= 2

# Nothing forces this addition to `own`: it is quiet, joins nothing, and the stones have liberties to spare.
condition unforced(own) =
  quiet and libs(own) >= 3 and (after(*) size(*)) == size(own) + 1

# Nor does it push against an enemy stone, or block one.
condition at-leisure(own) = unforced(own) and stones(near(*, 1), O) == 0
