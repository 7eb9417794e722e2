#include "runtime/engine/proposals/input.h"

#include <stdarg.h>
#include <stdio.h>

void propose(GeneratorInput *input, Proposal proposal, const char *format, ...)
{
    if (!set_has(&input->playable, proposal.move))
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(proposal.text, sizeof proposal.text, format, arguments);
    va_end(arguments);
    input->out_of_memory |= !VECTOR_PUSH(input->proposals, proposal);
}
