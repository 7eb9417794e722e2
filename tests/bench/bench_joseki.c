/* Compiling a large SGF dictionary, and looking up the four corners of real games. */
#include <stdio.h>
#include <unistd.h>

#include "runtime/base/clock.h"
#include "runtime/base/file.h"
#include "runtime/engine/analyst.h"
#include "runtime/joseki/lookup.h"
#include "runtime/record/formats/sgf.h"
#include "tests/support/joseki_lines.h"
#include "tests/support/joseki_trees.h"
#include "tests/support/workload.h"

enum { DICTIONARY_NODES = 60000, GAMES = 200, ROUNDS = 5 };

static void time_lookups(const char *name, Library *library, const Records *games)
{
    static const int PHASES[][2] = {{1, 20}, {21, 60}, {61, 250}};
    JosekiBook book;
    JosekiLookup lookup = {0};
    Analyst *analyst = analyst_new(library, NULL, 0, NULL);
    if (!analyst || !joseki_book_open(&book, library, NULL))
        abort();
    for (size_t phase = 0; phase < COUNT_OF(PHASES); phase++) {
        Boards boards =
            sample_positions(games, PHASES[phase][0], PHASES[phase][1], 1 + 5 * (int)phase);
        size_t moves = 0;
        double start = cpu_seconds();
        for (size_t i = 0; i < ROUNDS * boards.count; i++) {
            joseki_lookup(&lookup, &book, boards.items[i % boards.count], &analyst->predicates);
            moves += lookup.moves.count;
        }
        double lookups = (double)(ROUNDS * boards.count);
        printf("%s (%zu positions), moves %d to %d: %.1f us for four corners, %.1f continuations\n",
               name, book.graphs[0].node_count, PHASES[phase][0], PHASES[phase][1],
               1e6 * (cpu_seconds() - start) / lookups, (double)moves / lookups);
        boards_free(&boards);
    }
    joseki_lookup_free(&lookup);
    analyst_free(analyst);
}

/* The annotated lines, so that real games find something, and random ones for the bulk. */
static void write_dictionary(const BookLines *standard, const char *path)
{
    Record *record = record_new((BoardSize){USUAL_BOARD_SIZE, USUAL_BOARD_SIZE}, path);
    if (!record)
        abort();
    for (size_t i = 0; i < standard->lines.count; i++) {
        RecordNode *node = record->root;
        for (size_t j = 0; j < standard->lines.items[i].count; j++)
            node = record_play(record, node, standard->lines.items[i].moves[j]);
    }
    grow_joseki_tree(record, DICTIONARY_NODES - standard->lines.count, &(Random){1});
    Buffer text = {0};
    sgf_write(record, &text);
    if (text.failed || !file_write(path, buffer_bytes(&text), NULL))
        abort();
    buffer_free(&text);
    record_free(record);
}

int main(void)
{
    char source[] = "/tmp/katachi-dictionary-XXXXXX.sgf";
    char database[sizeof source + sizeof ".kdb"];
    int file = mkstemps(source, sizeof ".sgf" - 1);
    if (file < 0)
        abort();
    close(file);
    snprintf(database, sizeof database, "%s.kdb", source);
    BookLines *standard = book_lines_new();
    write_dictionary(standard, source);
    double megabytes = 0;
    double seconds = run_katachi(
        (const char *[]){"katachi", "compile", source, "-o", database, NULL}, &megabytes);
    printf("compiling %d nodes: %.2f s, at most %.0f MB\n", DICTIONARY_NODES, seconds, megabytes);
    Library *library = library_open(NULL, 0, database, NULL);
    unlink(source);
    unlink(database);
    if (!library)
        abort();
    Records games = sample_games("train", GAMES);
    time_lookups("the standard book", standard->library, &games);
    time_lookups("the large dictionary", library, &games);
    records_free(&games);
    library_close(library);
    book_lines_free(standard);
}
