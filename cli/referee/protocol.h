/* Questions and answers in the JSON of KataGo's analysis engine. */
#ifndef CLI_REFEREE_PROTOCOL_H
#define CLI_REFEREE_PROTOCOL_H

#include <jansson.h>

#include "cli/referee/referee.h"

/* The question with `mover` to play. NULL when memory runs out. */
json_t *protocol_question(const RefereeQuestion *question, Color mover, const char *id, int visits);
/* False if the answer lacks something that was asked for. */
bool protocol_answer(json_t *answer, const RefereeQuestion *question, RefereeOpinion *opinion);

#endif
