#include "cli/workbench/workspace.h"

#include <errno.h>
#include <string.h>

#include "cli/output.h"
#include "cli/views/diagnostics.h"
#include "runtime/db/games/games.h"
#include "runtime/db/standard.h"

json_t *json_diagnostics(const Diagnostics *diagnostics)
{
    json_t *list = json_array();
    for (size_t i = 0; i < diagnostics->list.count; i++)
        json_array_append_new(list, json_diagnostic(&diagnostics->list.items[i]));
    return list;
}

/* A pattern of the folder takes the place of a database's of the same name. */
static bool is_in_force(const void *own, const PatternTable *table, const Pattern *pattern)
{
    return !own || table == own || !table_find(own, table_text(table, pattern->name));
}

static void drop_knowledge(Workbench *workspace)
{
    ranker_free(workspace->ranker);
    rank_model_free(workspace->model);
    analyst_free(workspace->analyst);
    library_close(workspace->library);
    workspace->ranker = NULL;
    workspace->model = NULL;
}

static bool add_compiled(Library *library, const Compilation *compiled, const PatternTable **own,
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
static bool refresh_databases(Workbench *workspace, bool *changed, Error *error)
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
        *changed = true;
    } else if (old) {
        warnings_add(&STDERR_WARNINGS, "%s; going on with the database as it was", error->message);
    }
    return workspace->snapshots != NULL;
}

/* `compiled` may be NULL. */
static bool take_knowledge(Workbench *workspace, const Compilation *compiled, Error *error)
{
    Library *library = library_share(workspace->snapshots, error);
    const PatternTable *own = NULL;
    Analyst *analyst = NULL;
    if (!library || (compiled && !add_compiled(library, compiled, &own, error)) ||
        !(analyst = analyst_new(library, &(FinderOptions){.wanted = is_in_force, .context = own}, 0,
                                error))) {
        library_close(library);
        return false;
    }
    drop_knowledge(workspace);
    workspace->library = library;
    workspace->own = own;
    workspace->analyst = analyst;
    workspace->edition++;
    return true;
}

bool workspace_refresh(Workbench *workspace, Error *error)
{
    Folder *folder = &workspace->folder;
    folder_scan(folder);
    bool changed = false;
    if (!refresh_databases(workspace, &changed, error))
        return false;
    if (!changed && folder->patterns_stamp == workspace->stamp)
        return true;
    workspace->stamp = folder->patterns_stamp;
    const Paths *files = &folder->files[FILE_PATTERNS];
    Compilation compiled;
    bool sound = compile(
        &(CompileOptions){(const char *const *)files->items, files->count, .within = folder->root},
        &compiled);
    json_decref(workspace->diagnostics);
    workspace->diagnostics = json_diagnostics(&compiled.diagnostics);
    bool ok = (!sound && workspace->library) ||
              take_knowledge(workspace, sound && compiled.images.count ? &compiled : NULL, error);
    compilation_free(&compiled);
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
    *workspace = (Workbench){.arguments = arguments};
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
           workspace_refresh(workspace, error);
}

void workspace_close(Workbench *workspace)
{
    drop_knowledge(workspace);
    library_close(workspace->snapshots);
    json_decref(workspace->diagnostics);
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
