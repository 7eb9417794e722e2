/* A solved endgame, for people and as JSON. */
#ifndef CLI_VIEWS_ENDGAME_H
#define CLI_VIEWS_ENDGAME_H

#include "cli/views/json.h"
#include "runtime/exact/endgame/endgame.h"

/* `komi` is all that White is given. */
void print_endgame(const Endgame *endgame, const Board *board, Color mover, double komi);
json_t *json_endgame(const Endgame *endgame, BoardSize size, Color mover, double komi);

#endif
