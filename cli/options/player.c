#include "cli/options/player.h"

#include <string.h>
#include <unistd.h>

#include "cli/options/knowledge.h"
#include "cli/output.h"
#include "runtime/base/clock.h"

static const double USUAL_SECONDS = 2;
enum { USUAL_SIZE = 9 };

PlayerKind player_named(const char *name)
{
    static const char *const NAMES[] = {[PLAYER_GOBBLE] = "gobble",
                                        [PLAYER_OWNERSHIP] = "ownership",
                                        [PLAYER_INFLUENCE] = "influence"};
    for (size_t kind = PLAYER_GOBBLE; kind < COUNT_OF(NAMES); kind++)
        if (strcmp(name, NAMES[kind]) == 0)
            return (PlayerKind)kind;
    return PLAYER_ENGINE;
}

static Engine *engine_for(const Player *player, Library *library, Error *error)
{
    EngineOptions options = player->options;
    options.tuning = &player->tuning;
    Engine *engine = engine_new(library, &options, error);
    if (engine && player->prunes)
        reader_be_hasty(engine_analyst(engine)->reader);
    return engine;
}

bool player_open(Player *player, const Arguments *arguments, Error *error)
{
    uint64_t chance = scramble((uint64_t)(wall_seconds() * 1e6) ^ (uint64_t)getpid() << 40) >> 1;
    *player = (Player){
        .options = {.threads = (int)option_integer(arguments, "threads", core_count()),
                    .megabytes = (size_t)option_integer(arguments, "memory", 0),
                    .seed = (uint64_t)option_integer(arguments, "seed", (int64_t)chance),
                    .no_book = option_given(arguments, "no-book"),
                    .no_reading = option_given(arguments, "no-reading"),
                    .no_written = option_given(arguments, "no-written"),
                    .player = player_named(option_text(arguments, "player", ""))},
        .tuning = USUAL_TUNING,
        .seconds = option_number(arguments, "time", INFINITY),
        .playouts = (int)option_integer(arguments, "playouts", ANY_PLAYOUTS),
        .prunes = option_given(arguments, "prune"),
    };
    const char *setting;
    for (int i = 0; (setting = option_nth(arguments, "tune", i)); i++)
        if (!tuning_set(&player->tuning, setting, error))
            return false;
    return (player->library = open_knowledge(arguments, error)) &&
           (player->engine = engine_for(player, player->library, error));
}

void player_close(Player *player)
{
    engine_free(player->engine);
    library_close(player->library);
}

bool player_refresh(Player *player)
{
    if (!library_was_replaced(player->library))
        return false;
    uint64_t stamp = library_files_stamp(player->library);
    if (stamp == player->refused)
        return false;
    Error error;
    Library *library = library_reopen(player->library, &error);
    Engine *engine = library ? engine_for(player, library, &error) : NULL;
    if (!engine) {
        library_close(library);
        player->refused = stamp;
        warnings_add(&STDERR_WARNINGS, "%s; playing on with the database as it was", error.message);
        return false;
    }
    player_close(player);
    player->library = library;
    player->engine = engine;
    return true;
}

MoveRequest player_question(const Player *player, const Board *board, Color color,
                            const Terms *terms, double allowance)
{
    double seconds = MIN(player->seconds, allowance);
    if (isinf(seconds) && player->playouts == ANY_PLAYOUTS)
        seconds = USUAL_SECONDS;
    return (MoveRequest){board, color, *terms, seconds, .playouts = player->playouts};
}

Terms terms_from(const Arguments *arguments, const GameInfo *record)
{
    const char *rules =
        option_text(arguments, "rules", record && record->rules ? record->rules : "");
    Terms terms = {0};
    if (*rules && !terms_take_rules(&terms, rules))
        warnings_add(&STDERR_WARNINGS,
                     "the rules '%s' are not known, so area is counted; --rules names others",
                     rules);
    int handicap = (int)option_integer(arguments, "handicap", record ? record->handicap : 0);
    handicap = handicap < 2 ? 0 : handicap;
    double usual = record && record->has_komi          ? record->komi
                   : handicap                          ? 0.5
                   : terms.counting == COUNT_TERRITORY ? 6.5
                                                       : 7.5;
    terms.komi = option_number(arguments, "komi", usual);
    terms.handicap = handicap;
    return terms;
}

Board *board_from(const Arguments *arguments, const Terms *terms, Error *error)
{
    int size = (int)option_integer(arguments, "size", USUAL_SIZE);
    Board *board = board_new((BoardSize){size, size});
    if (!board) {
        error_format(error, "out of memory");
    } else if (terms->handicap && !board_place_handicap(board, terms->handicap)) {
        error_format(error, "a %dx%d board has no handicap of %d stones", size, size,
                     terms->handicap);
        board_free(board);
        return NULL;
    }
    return board;
}
