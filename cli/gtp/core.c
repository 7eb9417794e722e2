/* The list of all commands, and the commands about the conversation itself. */
#include <string.h>

#include "cli/gtp/command.h"

static const GtpCommand *const FAMILIES[] = {
#define FAMILY(name) GTP_##name,
#include "cli/gtp/families.def"
#undef FAMILY
};

const GtpCommand *gtp_command_nth(size_t index)
{
    for (size_t family = 0; family < COUNT_OF(FAMILIES); family++)
        for (const GtpCommand *command = FAMILIES[family]; command->name; command++)
            if (index-- == 0)
                return command;
    return NULL;
}

const GtpCommand *gtp_command_find(const char *name)
{
    for (size_t i = 0;; i++) {
        const GtpCommand *command = gtp_command_nth(i);
        if (!command || strcmp(command->name, name) == 0)
            return command;
    }
}

static bool protocol_version(Request *request)
{
    buffer_add_text(&request->reply, "2");
    return true;
}

static bool name(Request *request)
{
    buffer_add_text(&request->reply, "Katachi");
    return true;
}

static bool version(Request *request)
{
    /* Lizzie takes the first word for a version of Leela Zero, and wants 0.15 or later. */
    buffer_add_text(&request->reply, request->session->for_lizzie
                                         ? "0.17 for Lizzie; Katachi " KATACHI_VERSION
                                         : KATACHI_VERSION);
    return true;
}

static bool known_command(Request *request)
{
    buffer_add_text(&request->reply, gtp_command_find(request->words[0]) ? "true" : "false");
    return true;
}

static bool list_commands(Request *request)
{
    for (size_t i = 0; gtp_command_nth(i); i++)
        buffer_printf(&request->reply, "%s\n", gtp_command_nth(i)->name);
    return true;
}

static bool gogui_analyze_commands(Request *request)
{
    for (size_t i = 0; gtp_command_nth(i); i++)
        if (gtp_command_nth(i)->gogui)
            buffer_printf(&request->reply, "%s\n", gtp_command_nth(i)->gogui);
    return true;
}

static bool quit(Request *request)
{
    request->session->quitting = true;
    return true;
}

const GtpCommand GTP_CORE[] = {
    {"protocol_version", .run = protocol_version},
    {"name", .run = name},
    {"version", .run = version},
    {"known_command", known_command, 1, 1, .arguments = "COMMAND"},
    {"list_commands", .run = list_commands},
    {"gogui-analyze_commands", .run = gogui_analyze_commands},
    {"quit", .run = quit},
    {0},
};
