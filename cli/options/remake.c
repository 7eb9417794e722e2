#include "cli/options/remake.h"

#include <string.h>

void describe_command(const Arguments *arguments, const char *const *operands, size_t count,
                      const char *const *deciding, Buffer *text)
{
    buffer_printf(text, "katachi %s", arguments->command->name);
    for (size_t i = 0; i < count; i++)
        buffer_printf(text, " %s", operands[i]);
    for (; *deciding; deciding++) {
        for (int k = 0; k < arguments->given_count; k++) {
            GivenOption given = arguments->given[k];
            if (strcmp(given.option->name, *deciding) == 0)
                buffer_printf(text, " --%s%s%s", *deciding, given.option->value ? " " : "",
                              given.option->value ? given.text : "");
        }
    }
    buffer_add_text(text, " -o THIS-FOLDER");
}
