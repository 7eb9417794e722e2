/* The command that makes a learned file again, for the file's opening comment. */
#ifndef CLI_OPTIONS_REMAKE_H
#define CLI_OPTIONS_REMAKE_H

#include "cli/command.h"
#include "runtime/base/buffer.h"

/* With the operands, and those options that decide the result; their list ends with NULL. */
void describe_command(const Arguments *arguments, const char *const *operands, size_t count,
                      const char *const *deciding, Buffer *text);

#endif
