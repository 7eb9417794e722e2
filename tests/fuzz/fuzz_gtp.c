/* Any conversation is answered, and leaves a board that can be saved and loaded again.
 * Slashes are taken out of it, so the files that it names lie in the scratch folder. */

#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "cli/gtp/loop.h"
#include "runtime/record/game_record.h"
#include "runtime/record/position.h"
#include "tests/fuzz/scratch.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum { READING_NODES = 30 };

/* Making an engine takes far longer than a conversation, so one serves them all. */
static Session *session;

static void check_board(void)
{
    Buffer saved = {0};
    Position loaded;
    if (!game_write(session->board, &session->terms, &(GameHeading){0}, &saved) ||
        !position_parse(&loaded, buffer_text(&saved), "saved", LAST_MOVE, NULL, NULL) ||
        memcmp(loaded.board->colors, session->board->colors, sizeof loaded.board->colors) != 0)
        abort();
    position_free(&loaded);
    buffer_free(&saved);
}

static ExitStatus open_session(const Arguments *arguments)
{
    session = session_new(arguments, NULL);
    return session ? EXIT_DONE : EXIT_BAD_INPUT;
}

static void converse(const char *text, size_t size)
{
    int input = memfd_create("conversation", 0);
    if (pwrite(input, text, size, 0) != (ssize_t)size)
        abort();
    session->input = (Lines){.descriptor = input};
    session->quitting = false;
    reader_steering(session->reader)->budget.nodes = READING_NODES;
    gtp_serve(session);
    close(input);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char RESET[] = "boardsize 5\nkgs-rules chinese\nkomi 7\nkgs-time_settings none\n";
    scratch_enter();
    Command command = gtp_command;
    command.run = open_session;
    if (!session &&
        scratch_run(&command, "--db sample.kdb --playouts 2 --threads 1 --seed 1 --memory 1"))
        abort();
    char *text = malloc(size + 1);
    for (size_t i = 0; i < size; i++)
        text[i] = (char)(data[i] == '/' ? '_' : data[i]);
    converse(RESET, strlen(RESET));
    converse(text, size);
    check_board();
    free(text);
    scratch_leave();
    return 0;
}
