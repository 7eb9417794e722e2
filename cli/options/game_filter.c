#include "cli/options/game_filter.h"

#include <string.h>

#include "runtime/record/game_info.h"

static bool read_date(const Arguments *arguments, const char *name, int *day, Error *error)
{
    const char *text = option_text(arguments, name, NULL);
    if (!text)
        return true;
    *day = date_parse(text);
    int parts = 1;
    for (const char *at = text; *at; at++)
        parts += *at == '-';
    int understood = !*day ? 0 : *day % 100 ? 3 : *day % 10000 ? 2 : 1;
    return (strspn(text, "0123456789") == 4 && !text[strspn(text, "0123456789-")] &&
            parts == understood) ||
           FAIL(error, "--%s takes a date such as 1990, 1990-06 or 1990-06-30, not '%s'", name,
                text);
}

bool game_filter_from_options(const Arguments *arguments, GameFilter *filter, Error *error)
{
    *filter = (GameFilter){
        .player = option_text(arguments, "player", NULL),
        .black = option_text(arguments, "black", NULL),
        .white = option_text(arguments, "white", NULL),
        .event = option_text(arguments, "event", NULL),
        .board_size = (int)option_integer(arguments, "size", 0),
    };
    if (!read_date(arguments, "since", &filter->first_day, error) ||
        !read_date(arguments, "until", &filter->last_day, error))
        return false;
    if (filter->last_day && filter->last_day % 100 == 0)
        filter->last_day += filter->last_day % 10000 ? 99 : 9999;
    return true;
}

static const Option FILTERS[] = {OPTIONS_GAME_FILTER};

bool game_filter_is_given(const Arguments *arguments)
{
    for (size_t i = 0; i < COUNT_OF(FILTERS); i++)
        if (option_given(arguments, FILTERS[i].name))
            return true;
    return false;
}

bool fail_without_games(const Arguments *arguments, const char *path, size_t seen, Error *error)
{
    if (!seen)
        return FAIL(error, "%s: there is no game in it", path);
    error_format(error, "%s: of %zu game%s, none fits", path, seen, plural(seen));
    for (const GivenOption *given = arguments->given;
         given < arguments->given + arguments->given_count; given++) {
        bool filters = strcmp(given->option->name, "color") == 0;
        for (size_t i = 0; i < COUNT_OF(FILTERS); i++)
            filters |= strcmp(given->option->name, FILTERS[i].name) == 0;
        if (filters)
            error_format(error, "%s --%s '%s'", error->message, given->option->name, given->text);
    }
    return false;
}
