/* How often `solve` finds a right first move in the problems of $DATA, with its usual budget.
 * NODES sets another budget, EVERY=n takes every nth problem, and MISSES lists the wrong answers.
 */
#include <glob.h>
#include <stdio.h>

#include "runtime/base/clock.h"
#include "runtime/db/library.h"
#include "runtime/solve/problem.h"
#include "runtime/solve/solve.h"
#include "tests/support/reading.h"

typedef struct {
    int count, right, read_out, read_out_right;
    double seconds, longest;
} Tally;

static long setting(const char *name, long fallback)
{
    const char *text = getenv(name);
    return text ? strtol(text, NULL, 10) : fallback;
}

static bool try_problem(Reader *reader, const char *path, Tally *tally, Error *error)
{
    Position position;
    Solution solution;
    if (!problem_from_record(&position, record_load(path, NULL, error), NULL, error))
        return false;
    double start = cpu_seconds();
    bool ok = solve(reader, position.board, NULL, BLACK, &solution, error);
    double seconds = cpu_seconds() - start;
    if (ok) {
        bool right = solves_problem(position.replay.node, solution.answer.move);
        tally->count++;
        tally->right += right;
        tally->read_out += solution.answer.result != RESULT_UNKNOWN;
        tally->read_out_right += right && solution.answer.result != RESULT_UNKNOWN;
        tally->seconds += seconds;
        tally->longest = MAX(tally->longest, seconds);
        if (!right && getenv("MISSES"))
            printf("%s %s %s (%s)\n", path, vertex(position.board->size, solution.answer.move).text,
                   result_word(solution.answer.guess), result_word(solution.answer.result));
        solution_free(&solution);
    }
    position_free(&position);
    return ok;
}

static bool try_level(Reader *reader, const char *data, const char *level, Error *error)
{
    char pattern[4096];
    snprintf(pattern, sizeof pattern, "%s/problems/%s/*.sgf", data, level);
    glob_t files = {0};
    bool ok = glob(pattern, 0, NULL, &files) == 0 || FAIL(error, "no problem is like %s", pattern);
    Tally tally = {0};
    for (size_t i = 0; ok && i < files.gl_pathc; i += (size_t)MAX(setting("EVERY", 1), 1))
        ok = try_problem(reader, files.gl_pathv[i], &tally, error);
    globfree(&files);
    if (ok)
        printf("%-13s %3d/%d right, %d/%d of those read out; CPU s: mean %.2f, longest %.2f\n",
               level, tally.right, tally.count, tally.read_out_right, tally.read_out,
               tally.seconds / tally.count, tally.longest);
    fflush(stdout);
    return ok;
}

int main(void)
{
    const char *data = getenv("DATA");
    if (!data || !*data) {
        puts("skipped: needs the real data in ../shared");
        return 0;
    }
    Error error = {"the standard database cannot be opened"};
    Library *library = open_standard_library();
    Reader *reader = reader_new(0);
    bool ok =
        library && (reader || FAIL_MEMORY(&error)) && reader_load_guides(reader, library, &error);
    if (ok)
        reader_steering(reader)->budget.nodes = (uint64_t)setting("NODES", SOLVE_NODES);
    ok = ok && try_level(reader, data, "easy", &error) &&
         try_level(reader, data, "intermediate", &error) && try_level(reader, data, "hard", &error);
    if (!ok)
        fprintf(stderr, "%s\n", error.message);
    reader_free(reader);
    library_close(library);
    return !ok;
}
