#include "compiler/learn/learned_files.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "compiler/emit/compress.h"
#include "runtime/base/file.h"
#include "runtime/base/utf8.h"
#include "runtime/db/weights.h"

#define SIGNATURE "# Learned by: "
#define ABOUT_READING "The network that orders the reader's moves and estimates its fights."

static const struct {
    const char *name, *segment, *about;
} FILES[] = {
    [LEARNED_SHAPES] = {"shapes.pat", MINED_SEGMENT,
                        "Shapes that were often played. Each is followed by the larger ones that "
                        "hold it,\n# and the weights of all that match at a point add up."},
    [LEARNED_MODEL] = {"model.pat", MODEL_SEGMENT,
                       "The weights of tactics, distances and lines, and the factors of a "
                       "move's surroundings."},
    [LEARNED_PLAYOUT] = {"playout.pat", PLAYOUT_SEGMENT,
                         "Patterns for playouts. The weights of all that match at a point add up."},
    [LEARNED_WRITTEN] =
        {"written.pat", WEIGHTS_SEGMENT,
         "What each written pattern, and each kind of joseki move, adds to the rest "
         "of the model.\n# A second number is the value that the pattern then had."},
    [LEARNED_READING] = {"reading.pat", READING_SEGMENT, ABOUT_READING},
    [LEARNED_PRUNING] = {"pruning.pat", READING_SEGMENT, ABOUT_READING},
    [LEARNED_OWNERSHIP] = {"ownership.pat", OWNERSHIP_SEGMENT,
                           "The network that foresees who will own each point."},
    [LEARNED_GUIDES] = {"guides.pat", GUIDES_SEGMENT,
                        "Shapes whose move often won a fight though the network overlooked it."},
};

typedef struct {
    char text[PATH_MAX + 32];
} FilePath;

static FilePath path_of(const LearnedFolder *folder, size_t file, bool compressed)
{
    FilePath path;
    snprintf(path.text, sizeof path.text, "%s/%s%s", folder->folder, FILES[file].name,
             compressed ? ".xz" : "");
    return path;
}

static bool is_somebodys_own(const char *path)
{
    char start[sizeof SIGNATURE] = "";
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    size_t size = fread(start, 1, sizeof start - 1, file);
    fclose(file);
    return size && strcmp(start, SIGNATURE) != 0;
}

static bool prepare(const LearnedFolder *folder, size_t first, size_t last, const char *writer,
                    Error *error)
{
    struct stat status;
    if (mkdir(folder->folder, 0777) != 0 && errno != EEXIST)
        return FAIL(error, "%s: cannot make the folder: %s", folder->folder, strerror(errno));
    if (stat(folder->folder, &status) != 0 || !S_ISDIR(status.st_mode))
        return FAIL(error, "%s: this is not a folder, and learning writes several files",
                    folder->folder);
    if (access(folder->folder, W_OK | X_OK) != 0)
        return FAIL(error, "%s: cannot write there: %s", folder->folder, strerror(errno));
    for (size_t file = first; file <= last; file++)
        if (is_somebodys_own(path_of(folder, file, false).text))
            return FAIL(error,
                        "%s: 'katachi %s' did not write this file, and would replace it; give "
                        "it a folder of its own",
                        path_of(folder, file, false).text, writer);
    return true;
}

bool learned_folder_prepare(const LearnedFolder *folder, Error *error)
{
    return prepare(folder, LEARNED_SHAPES, LEARNED_WRITTEN, "learn", error);
}

bool learned_folder_prepare_network(const LearnedFolder *folder, LearnedFile file, Error *error)
{
    return prepare(folder, file, file, "train", error);
}

void learned_file_begin(const LearnedFolder *folder, LearnedFile file, Buffer *text)
{
    buffer_add_text(text, SIGNATURE);
    utf8_add_printable(text, folder->command);
    buffer_printf(text, "\n# %s\nsegment %s\n", FILES[file].about, FILES[file].segment);
}

bool learned_file_finish(const LearnedFolder *folder, LearnedFile file, Buffer *text, Error *error)
{
    /* The written patterns' weights are few, change often, and are worth reading in a diff. */
    bool compress = folder->compress && file != LEARNED_WRITTEN;
    FilePath path = path_of(folder, file, compress);
    FilePath other = path_of(folder, file, !compress);
    Buffer packed = {0};
    bool ok = (!text->failed || FAIL_MEMORY(error)) &&
              (!compress || compress_xz(buffer_bytes(text), &packed) ||
               FAIL(error, "%s: cannot compress it", path.text)) &&
              file_write(path.text, buffer_bytes(compress ? &packed : text), error);
    if (ok && unlink(other.text) != 0 && errno != ENOENT)
        ok = FAIL(error, "%s: cannot remove the older form: %s", other.text, strerror(errno));
    buffer_free(&packed);
    buffer_free(text);
    return ok;
}
