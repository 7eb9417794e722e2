/* What the derived eye spaces save the life-and-death reader: each question is asked without them
 * and with them. It takes every 4th question of life.tst and every 10th problem, or with
 * QUESTIONS=n and PROBLEMS=n every nth, and with 0 none. */
#include <glob.h>
#include <math.h>
#include <regex.h>
#include <stdio.h>
#include <string.h>

#include "runtime/base/clock.h"
#include "runtime/life/life.h"
#include "runtime/record/position.h"
#include "runtime/solve/problem.h"
#include "runtime/solve/solve.h"
#include "runtime/tactics/reader_state.h"
#include "tests/support/reading.h"
#include "tests/support/workload.h"

enum { PATH_SIZE = 4096, LINE_SIZE = 512 };

/* Of one asking, or summed. */
typedef struct {
    int right, read_out;
    double nodes, proof_nodes, seconds;
} Cost;

typedef struct {
    int count, lost, gained;
    Cost all[2];      /* without, and with */
    Cost read_out[2]; /* of the questions that are read out both ways */
    double log_ratios;
} Tally;

typedef struct {
    Position position;
    char command[32];
    Point stone;
    char wanted[LINE_SIZE]; /* a regular expression, or with `!` what must not match */
} Question;

typedef Cost Asker(Reader *reader, Question *question);

static void add_cost(Cost *sum, Cost cost)
{
    *sum = (Cost){sum->right + cost.right, sum->read_out + cost.read_out, sum->nodes + cost.nodes,
                  sum->proof_nodes + cost.proof_nodes, sum->seconds + cost.seconds};
}

static void ask_twice(Reader *reader, Asker *ask, Question *question, const char *name,
                      Tally *tally)
{
    Cost costs[2];
    for (int with = 0; with < 2; with++) {
        reader->steering.without_spaces = !with;
        reader->proof_nodes = 0;
        double start = cpu_seconds();
        costs[with] = ask(reader, question);
        costs[with].seconds = cpu_seconds() - start;
        costs[with].proof_nodes = (double)reader->proof_nodes;
        add_cost(&tally->all[with], costs[with]);
    }
    tally->count++;
    tally->lost += costs[0].right > costs[1].right;
    tally->gained += costs[0].right < costs[1].right;
    if (costs[0].right > costs[1].right && !reader->steering.brief)
        printf("  lost: %s\n", name);
    if (!costs[0].read_out || !costs[1].read_out)
        return;
    add_cost(&tally->read_out[0], costs[0]);
    add_cost(&tally->read_out[1], costs[1]);
    tally->log_ratios += log(costs[1].proof_nodes / costs[0].proof_nodes);
}

static void print_row(const char *title, double without, double with)
{
    printf("  %-32s %10.0f %10.0f  %.2f\n", title, without, with, with / without);
}

static void print_tally(const char *title, const Tally *tally)
{
    const Cost *all = tally->all;
    const Cost *both = tally->read_out;
    if (!tally->count)
        return;
    printf("%s, %d questions: without, with, ratio\n", title, tally->count);
    print_row("right", all[0].right, all[1].right);
    print_row("read out", all[0].read_out, all[1].read_out);
    print_row("nodes", all[0].nodes, all[1].nodes);
    print_row("the prover's nodes", all[0].proof_nodes, all[1].proof_nodes);
    print_row("CPU ms", 1e3 * all[0].seconds, 1e3 * all[1].seconds);
    printf("  %d answers lost and %d gained. Of the %d read out both ways:\n", tally->lost,
           tally->gained, both[0].read_out);
    print_row("nodes", both[0].nodes, both[1].nodes);
    print_row("the prover's nodes", both[0].proof_nodes, both[1].proof_nodes);
    printf("  the geometric mean of the prover's ratios is %.2f\n",
           exp(tally->log_ratios / both[0].read_out));
    fflush(stdout);
}

static bool is_wanted(const char *wanted, const char *reply)
{
    bool negated = *wanted == '!';
    char whole[LINE_SIZE + 2];
    snprintf(whole, sizeof whole, "^%s$", wanted + negated);
    regex_t regex;
    if (regcomp(&regex, whole, REG_EXTENDED | REG_NOSUB) != 0)
        return false;
    bool matches = regexec(&regex, reply, 0, NULL, 0) == 0;
    regfree(&regex);
    return matches != negated;
}

static Vertex move_text(const Board *board, const Answer *answer)
{
    return answer->move > PASS ? vertex(board->size, answer->move) : (Vertex){"PASS"};
}

static Cost ask_status(Reader *reader, Question *question)
{
    Board *board = question->position.board;
    GroupStatus status = life_status(reader, board, question->stone);
    char reply[32];
    snprintf(reply, sizeof reply, "critical %s %s", move_text(board, &status.attack).text,
             move_text(board, &status.defence).text);
    const char *const replies[] = {"unknown", "alive", "dead", reply};
    return (Cost){is_wanted(question->wanted, replies[status.status]),
                  status.attack.result && (status.defence.result || !status.defence.guess),
                  .nodes = (double)(status.attack.nodes + status.defence.nodes)};
}

static Cost ask_as_gtp(Reader *reader, Question *question)
{
    if (strcmp(question->command, "dragon_status") == 0)
        return ask_status(reader, question);
    Board *board = question->position.board;
    Goal goal = {strcmp(question->command, "owl_attack") ? GOAL_LIVE : GOAL_KILL,
                 .a = question->stone};
    Answer answer = reader_read(reader, board, &goal, goal_side(&goal, board));
    char reply[32] = "0";
    if (answer.guess > RESULT_FAILS)
        snprintf(reply, sizeof reply, "%d %s", 1 + (int)(RESULT_WORKS - answer.guess),
                 move_text(board, &answer).text);
    return (Cost){is_wanted(question->wanted, reply), answer.result != RESULT_UNKNOWN,
                  .nodes = (double)answer.nodes};
}

static Cost ask_problem(Reader *reader, Question *question)
{
    Solution solution;
    if (!solve(reader, question->position.board, NULL, BLACK, &solution, NULL))
        return (Cost){0};
    Cost cost = {solves_problem(question->position.replay.node, solution.answer.move),
                 solution.answer.result != RESULT_UNKNOWN, .nodes = (double)solution.nodes};
    solution_free(&solution);
    return cost;
}

/* `load` is the suite's last loadsgf, which stops before the move that it names. */
static bool set_question(Question *question, const char *data, const char *load, const char *asked,
                         Error *error)
{
    char name[LINE_SIZE] = "";
    char move[LINE_SIZE] = "";
    char stone[8] = "";
    char path[PATH_SIZE];
    if (sscanf(load, "loadsgf %511s %511s", name, move) < 1 ||
        sscanf(asked, "%*s %31s %7s", question->command, stone) != 2)
        return FAIL(error, "life.tst: cannot read %s", asked);
    snprintf(path, sizeof path, "%s/regression/%s", data, name);
    int64_t moves = *move ? MAX(strtol(move, NULL, 10), 1) - 1 : LAST_MOVE;
    if (!position_load(&question->position, path, moves, NULL, error) &&
        !position_load(&question->position, path, LAST_MOVE, NULL, error))
        return false;
    question->stone = vertex_parse(question->position.board->size, stone);
    return true;
}

static bool ask_suite(Reader *reader, const char *data, long every, const char *title, Error *error)
{
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/regression/life.tst", data);
    FILE *file = fopen(path, "re");
    if (!file)
        return FAIL(error, "%s cannot be read", path);
    char line[LINE_SIZE];
    char load[LINE_SIZE] = "";
    char asked[LINE_SIZE] = "";
    Tally tally = {0};
    bool ok = true;
    for (long count = 0; ok && every > 0 && fgets(line, sizeof line, file);) {
        line[strcspn(line, "\n")] = '\0';
        Question question;
        if (sscanf(line, "#? [%511[^]]", question.wanted) != 1) {
            memcpy(strncmp(line, "loadsgf", 7) ? asked : load, line, sizeof line);
        } else if (count++ % every == 0 &&
                   (ok = set_question(&question, data, load, asked, error))) {
            ask_twice(reader, ask_as_gtp, &question, asked, &tally);
            position_free(&question.position);
        }
    }
    fclose(file);
    print_tally(title, &tally);
    return ok;
}

static bool ask_problems(Reader *reader, const char *data, long every, Error *error)
{
    char pattern[PATH_SIZE];
    snprintf(pattern, sizeof pattern, "%s/problems/*/*.sgf", data);
    glob_t files = {0};
    bool ok = glob(pattern, 0, NULL, &files) == 0 || FAIL(error, "no problem is like %s", pattern);
    Tally tally = {0};
    for (size_t i = 0; ok && every > 0 && i < files.gl_pathc; i += (size_t)every) {
        Question question;
        const char *path = files.gl_pathv[i];
        ok = problem_from_record(&question.position, record_load(path, NULL, error), NULL, error);
        if (ok) {
            ask_twice(reader, ask_problem, &question, strrchr(path, '/') + 1, &tally);
            position_free(&question.position);
        }
    }
    globfree(&files);
    print_tally("The problems", &tally);
    return ok;
}

static long stride(const char *name, long usual)
{
    return *bench_setting(name) ? strtol(bench_setting(name), NULL, 10) : usual;
}

int main(void)
{
    const char *data = bench_setting("DATA");
    if (!*data) {
        puts("skipped: needs the real data in ../shared");
        return 0;
    }
    Error error = {"the standard database cannot be opened"};
    Library *library = open_standard_library();
    Reader *reader = reader_new(0);
    bool ok = library && (reader || FAIL_MEMORY(&error)) &&
              reader_load_guides(reader, library, &error) &&
              ask_suite(reader, data, stride("QUESTIONS", 4), "life.tst", &error) &&
              ask_problems(reader, data, stride("PROBLEMS", 10), &error);
    if (ok)
        reader->steering.brief = true;
    ok = ok && ask_suite(reader, data, 1, "life.tst as a condition reads it", &error);
    if (!ok)
        fprintf(stderr, "%s\n", error.message);
    reader_free(reader);
    library_close(library);
    return !ok;
}
