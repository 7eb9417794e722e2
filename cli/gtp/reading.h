/* Replies in GNU Go's result codes, which the families of reading commands share. */
#ifndef CLI_GTP_READING_H
#define CLI_GTP_READING_H

#include "cli/gtp/command.h"
#include "runtime/reader/reader.h"

/* 0 fails, 1 works, 2 works by the better ko, 3 by the worse. */
int result_code(Result result);

/* Adds the best guess: "0", or a result code and a move. */
void reply_answer(Request *request, const Answer *answer);

#endif
