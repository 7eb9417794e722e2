#include "cli/workbench/workspace.h"

#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "cli/output.h"
#include "runtime/base/clock.h"
#include "runtime/db/games/games.h"
#include "runtime/db/standard.h"
#include "runtime/joseki/book.h"

static void drop_knowledge(Workbench *workspace)
{
    ranker_free(workspace->ranker);
    rank_model_free(workspace->model);
    analyst_free(workspace->analyst);
    library_close(workspace->library);
    workspace->ranker = NULL;
    workspace->model = NULL;
}

static bool add_compiled(Library *library, const OwnPatterns *compiled, const PatternTable **own,
                         Error *error)
{
    PatternSets sets;
    if (!library_add_images(library, compiled->images.items, compiled->images.count, error) ||
        !library_patterns(library, LIBRARY_SEGMENT, SCOPE_NAMED, &sets, error))
        return false;
    for (size_t i = 0; i < compiled->images.count; i++)
        if (compiled->images.items[i].kind == SEGMENT_PATTERNS &&
            strcmp(compiled->images.items[i].name, LIBRARY_SEGMENT) == 0)
            *own = &sets.items[0]->table;
    return true;
}

/* Takes new snapshots if the files have changed. While they cannot be read, the old ones serve. */
static bool refresh_databases(Workbench *workspace, Error *error)
{
    Library *old = workspace->snapshots;
    uint64_t stamp = old ? library_files_stamp(old) : 0;
    if (old && (stamp == workspace->refused || !library_was_replaced(old)))
        return true;
    char *standard = standard_database_path();
    const Paths *paths = &workspace->databases;
    Library *fresh = NULL;
    if (standard || paths->count)
        fresh =
            library_open_snapshot((const char *const *)paths->items, paths->count, standard, error);
    else
        error_format(error, "the standard database is missing; run 'make', or give --db");
    free(standard);
    workspace->refused = fresh ? 0 : stamp;
    if (fresh) {
        library_close(old);
        workspace->snapshots = fresh;
        workspace->snapped_at = wall_seconds();
    } else if (old) {
        warnings_add(&STDERR_WARNINGS, "%s; going on with the database as it was", error->message);
    }
    return workspace->snapshots != NULL;
}

static bool take_knowledge(Workbench *workspace, const OwnPatterns *compiled, Error *error)
{
    Library *library = library_share(workspace->snapshots, error);
    const PatternTable *own = NULL;
    Analyst *analyst = NULL;
    if (!library || (compiled->images.count && !add_compiled(library, compiled, &own, error)) ||
        !(analyst = analyst_new(library, NULL, 0, error))) {
        library_close(library);
        return false;
    }
    drop_knowledge(workspace);
    workspace->library = library;
    workspace->own = own;
    workspace->analyst = analyst;
    workspace->edition++;
    /* What is opened here need not be opened again by every job. */
    workspace_ranker(workspace, NULL);
    joseki_book_open(&(JosekiBook){0}, library, NULL);
    return true;
}

bool workspace_look(Workbench *workspace, Error *error)
{
    folder_scan(&workspace->folder);
    return refresh_databases(workspace, error);
}

bool workspace_is_stale(const Workbench *workspace)
{
    return workspace->compiled.stamps.began < workspace->snapped_at ||
           own_patterns_are_stale(&workspace->compiled, &workspace->folder);
}

bool workspace_adopt(Workbench *workspace, int compiled, Error *error)
{
    OwnPatterns own;
    bool ok = own_patterns_read(&own, compiled, error);
    bool is_newer = ok && own.stamps.began >= workspace->compiled.stamps.began;
    ok = ok && (!is_newer || take_knowledge(workspace, &own, error));
    own_patterns_free(ok && is_newer ? &workspace->compiled : &own);
    if (ok && is_newer)
        workspace->compiled = own;
    return ok;
}

static bool compile_at_once(Workbench *workspace, Error *error)
{
    int compiled = memfd_create("patterns", 0);
    bool ok = ((compiled >= 0 && own_patterns_compile(&workspace->folder, compiled)) ||
               FAIL(error, "the folder's patterns could not be compiled")) &&
              workspace_adopt(workspace, compiled, error);
    if (compiled >= 0)
        close(compiled);
    return ok;
}

static char *real_path_of(const char *path, Error *error)
{
    char *real = realpath(path, NULL);
    if (!real)
        error_format(error, "%s: cannot open it: %s", path, strerror(errno));
    return real;
}

static bool take_index(Workbench *workspace, const char *path, Error *error)
{
    Games *games = games_open(path, error);
    bool sound = games != NULL;
    games_close(games);
    return sound && (workspace->games = real_path_of(path, error));
}

bool workspace_open(Workbench *workspace, const Arguments *arguments, Error *error)
{
    /* A page that outlives one server must not take the next one's edition for its own. */
    *workspace = (Workbench){.arguments = arguments, .edition = getpid() % 100000 * 10000};
    const char *path = NULL;
    for (int i = 0; (path = option_nth(arguments, "db", i)); i++) {
        char *real = real_path_of(path, error);
        if (!real || !(VECTOR_PUSH(&workspace->databases, real) || FAIL_MEMORY(error))) {
            free(real);
            return false;
        }
    }
    path = option_text(arguments, "games", NULL);
    return (!path || take_index(workspace, path, error)) &&
           folder_open(&workspace->folder, arguments->operand_count ? arguments->operands[0] : ".",
                       error) &&
           workspace_look(workspace, error) && compile_at_once(workspace, error);
}

void workspace_close(Workbench *workspace)
{
    drop_knowledge(workspace);
    library_close(workspace->snapshots);
    own_patterns_free(&workspace->compiled);
    folder_close(&workspace->folder);
    paths_free(&workspace->databases);
    free(workspace->games);
}

const char *workspace_index(const Workbench *workspace)
{
    const Paths *found = &workspace->folder.files[FILE_INDEX];
    if (workspace->games)
        return workspace->games;
    return found->count && folder_allows(&workspace->folder, found->items[0], NULL)
               ? found->items[0]
               : NULL;
}

Ranker *workspace_ranker(Workbench *workspace, Error *error)
{
    if (!workspace->model && !(workspace->model = rank_model_open(workspace->library, error)))
        return NULL;
    if (!workspace->ranker && !(workspace->ranker = ranker_new(workspace->model, RANK_WHOLE)))
        error_format(error, "out of memory");
    return workspace->ranker;
}

ListedPattern workspace_pattern(const Workbench *workspace, const char *name)
{
    PatternSets sets;
    ListedPattern found = {0};
    if (library_patterns(workspace->library, LIBRARY_SEGMENT, SCOPE_NAMED, &sets, NULL))
        for (size_t i = 0; i < sets.count && !found.pattern; i++)
            found = (ListedPattern){&sets.items[i]->table, table_find(&sets.items[i]->table, name)};
    return found;
}
