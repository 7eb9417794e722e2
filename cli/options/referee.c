#include "cli/options/referee.h"

static const char *named_by(const Arguments *arguments, const char *option, const char *variable)
{
    const char *inherited = getenv(variable);
    return option_text(arguments, option, inherited && *inherited ? inherited : NULL);
}

bool open_referee(const Arguments *arguments, Referee **referee, Error *error)
{
    RefereeSettings settings = {
        .program = named_by(arguments, "katago", "KATAGO"),
        .network = named_by(arguments, "katago-model", "KATAGO_MODEL"),
        .visits = (int)option_integer(arguments, "katago-visits", USUAL_REFEREE_VISITS),
        .timeout = option_number(arguments, "katago-timeout", USUAL_REFEREE_TIMEOUT),
    };
    bool wanted = settings.program || settings.network ||
                  option_given(arguments, "katago-visits") ||
                  option_given(arguments, "katago-timeout");
    *referee = NULL;
    if (!wanted || option_given(arguments, "no-katago"))
        return true;
    if (!settings.network)
        return FAIL(error, "the referee needs a network: name its file with --katago-model or "
                           "KATAGO_MODEL, or do without it with --no-katago");
    if (!settings.program)
        settings.program = "katago";
    *referee = referee_start(&settings, error);
    return *referee != NULL;
}
