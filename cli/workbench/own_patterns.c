#include "cli/workbench/own_patterns.h"

#include <string.h>

#include "cli/views/diagnostics.h"
#include "runtime/base/clock.h"
#include "runtime/db/links.h"

typedef VECTOR(const char *) FileNames;

json_t *json_diagnostics(const Diagnostics *diagnostics)
{
    json_t *list = json_array();
    for (size_t i = 0; i < diagnostics->list.count; i++)
        json_array_append_new(list, json_diagnostic(&diagnostics->list.items[i]));
    return list;
}

/* What a series of compiles has found so far. */
typedef struct {
    const Folder *folder;
    FileNames files; /* that are still in */
    Compilation compilation;
    json_t *diagnostics;
    Buffer consulted; /* names, each with a NUL */
    uint64_t stamp;   /* of those */
} Sifting;

static bool compile_files(Sifting *sifting, bool check_only)
{
    compilation_free(&sifting->compilation);
    return compile(&(CompileOptions){sifting->files.items, sifting->files.count,
                                     .check_only = check_only, .within = sifting->folder->root},
                   &sifting->compilation);
}

static bool is_listed(const json_t *list, const json_t *value)
{
    for (size_t i = 0; i < json_array_size(list); i++)
        if (json_equal(json_array_get(list, i), value))
            return true;
    return false;
}

static void note_diagnostics(Sifting *sifting)
{
    json_t *found = json_diagnostics(&sifting->compilation.diagnostics);
    for (size_t i = 0; i < json_array_size(found); i++)
        if (!is_listed(sifting->diagnostics, json_array_get(found, i)))
            json_array_append(sifting->diagnostics, json_array_get(found, i));
    json_decref(found);
}

static bool has_error(const Diagnostics *diagnostics, const char *file)
{
    for (size_t i = 0; i < diagnostics->list.count; i++) {
        const Diagnostic *found = &diagnostics->list.items[i];
        if (found->severity == SEVERITY_ERROR && found->path && strcmp(found->path, file) == 0)
            return true;
    }
    return false;
}

/* False if no error points into one of the files. */
static bool drop_faulty_files(Sifting *sifting)
{
    FileNames *files = &sifting->files;
    size_t count = files->count;
    files->count = 0;
    for (size_t i = 0; i < count; i++)
        if (!has_error(&sifting->compilation.diagnostics, files->items[i]))
            files->items[files->count++] = files->items[i];
    return files->count < count;
}

/* For errors that point nowhere, or into an include: takes in each file that compiles with those
 * taken so far, until no more do. */
static void admit_files_singly(Sifting *sifting)
{
    FileNames *files = &sifting->files;
    size_t count = files->count;
    files->count = 0;
    for (size_t before = SIZE_MAX; before != files->count;) {
        before = files->count;
        for (size_t i = files->count; i < count; i++) {
            const char *tried = files->items[i];
            files->items[i] = files->items[files->count];
            files->items[files->count++] = tried;
            files->count -= !compile_files(sifting, true);
        }
    }
}

static bool sift(Sifting *sifting)
{
    bool sound = compile_files(sifting, false);
    const Paths *consulted = &sifting->compilation.consulted;
    sifting->stamp = files_stamp(consulted);
    for (size_t i = 0; i < consulted->count; i++)
        buffer_add(&sifting->consulted, consulted->items[i], strlen(consulted->items[i]) + 1);
    note_diagnostics(sifting);
    while (!sound && drop_faulty_files(sifting)) {
        sound = compile_files(sifting, false);
        note_diagnostics(sifting);
    }
    if (!sound)
        admit_files_singly(sifting);
    return sound || compile_files(sifting, false);
}

/* The stamps, the diagnostics, two lists of names that each end in an empty one, and the images. */
static void pack(const Sifting *sifting, CompileStamps stamps, Buffer *out)
{
    char *diagnostics = json_dumps(sifting->diagnostics, JSON_COMPACT);
    out->failed |= !diagnostics || sifting->consulted.failed;
    buffer_add(out, &stamps, sizeof stamps);
    buffer_add(out, diagnostics, diagnostics ? strlen(diagnostics) + 1 : 0);
    free(diagnostics);
    for (size_t i = 0; i < sifting->files.count; i++)
        buffer_add(out, sifting->files.items[i], strlen(sifting->files.items[i]) + 1);
    buffer_add_char(out, '\0');
    buffer_add(out, buffer_text(&sifting->consulted), sifting->consulted.size + 1);
    for (size_t i = 0; i < sifting->compilation.images.count; i++) {
        const SegmentImage *image = &sifting->compilation.images.items[i];
        buffer_add(out, image->name, strlen(image->name) + 1);
        buffer_add(out, image, sizeof *image);
        buffer_add(out, image->content.data, image->content.size);
    }
}

bool own_patterns_compile(const Folder *folder, int descriptor)
{
    const Paths *files = &folder->files[FILE_PATTERNS];
    CompileStamps stamps = {wall_seconds(), files_stamp(files), 0};
    Sifting sifting = {folder, .diagnostics = json_array()};
    bool ok = true;
    for (size_t i = 0; ok && i < files->count; i++)
        ok = VECTOR_PUSH(&sifting.files, files->items[i]);
    ok = ok && sift(&sifting);
    stamps.consulted = sifting.stamp;
    Buffer packed = {0};
    pack(&sifting, stamps, &packed);
    ok = ok && !packed.failed && descriptor_write(descriptor, buffer_bytes(&packed));
    buffer_free(&packed);
    buffer_free(&sifting.consulted);
    json_decref(sifting.diagnostics);
    compilation_free(&sifting.compilation);
    VECTOR_FREE(&sifting.files);
    return ok;
}

static const uint8_t *take_bytes(Bytes *rest, size_t size)
{
    *rest = (Bytes){rest->data + size, rest->size - size};
    return rest->data - size;
}

static bool take_names(Bytes *rest, Paths *paths)
{
    for (const char *name; (name = bytes_take_text(rest)) && *name;) {
        char *copy = strdup(name);
        if (!copy || !VECTOR_PUSH(paths, copy)) {
            free(copy);
            return false;
        }
    }
    return true;
}

bool own_patterns_read(OwnPatterns *own, int descriptor, Error *error)
{
    *own = (OwnPatterns){0};
    if (!file_read(descriptor_path(descriptor).text, SIZE_MAX / 2, &own->content, error))
        return false;
    Bytes rest = buffer_bytes(&own->content);
    memcpy(&own->stamps, take_bytes(&rest, sizeof own->stamps), sizeof own->stamps);
    own->diagnostics = json_loads(bytes_take_text(&rest), 0, NULL);
    bool ok =
        own->diagnostics && take_names(&rest, &own->sound) && take_names(&rest, &own->consulted);
    for (const char *name; ok && (name = bytes_take_text(&rest));) {
        SegmentImage image;
        memcpy(&image, take_bytes(&rest, sizeof image), sizeof image);
        image.name = name;
        image.content.data = take_bytes(&rest, image.content.size);
        ok = VECTOR_PUSH(&own->images, image);
    }
    return ok || FAIL_MEMORY(error);
}

void own_patterns_free(OwnPatterns *own)
{
    json_decref(own->diagnostics);
    paths_free(&own->sound);
    paths_free(&own->consulted);
    VECTOR_FREE(&own->images);
    buffer_free(&own->content);
    *own = (OwnPatterns){0};
}

bool own_patterns_are_stale(const OwnPatterns *own, const Folder *folder)
{
    return own->stamps.files != files_stamp(&folder->files[FILE_PATTERNS]) ||
           own->stamps.consulted != files_stamp(&own->consulted);
}
