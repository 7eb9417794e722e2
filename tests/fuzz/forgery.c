#include "tests/fuzz/forgery.h"

#include <fcntl.h>
#include <lmdb.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "runtime/base/map.h"
#include "tests/fuzz/scratch.h"

typedef struct {
    uint8_t part, way, place[2], value;
} Edit;

enum { MOST_EDITS = 8, WAYS = 4, NEAR_AN_END = 384 };

static void apply(Edit edit, uint8_t *part, size_t size)
{
    /* Half of the edits go near the ends of a part, where its offsets and its short arrays are. */
    size_t place = (size_t)(edit.place[0] | edit.place[1] << 8);
    size_t near = place % MIN(size, (size_t)NEAR_AN_END);
    size_t at = edit.way / WAYS % 2 ? place % size : edit.way / WAYS % 4 ? near : size - 1 - near;
    int32_t word = edit.value < 224 ? edit.value : edit.value - 256;
    switch (edit.way % WAYS) {
    case 0:
        part[at] = edit.value;
        break;
    case 1:
        part[at] = (uint8_t)(part[at] + edit.value % 9 - 4);
        break;
    case 2:
        part[at] ^= (uint8_t)(1 << edit.value % 8);
        break;
    default:
        at -= at % sizeof word;
        memcpy(part + at, &word, MIN(sizeof word, size - at));
    }
}

/* Where things are in the sample's file. The parts are all that may be edited. */
typedef struct {
    Extent directory, values[MOST_SEGMENTS], parts[MOST_SEGMENTS * SECTION_COUNT + 1];
    size_t value_count, part_count;
} Layout;

static Bytes value_in_map(const Store *store, const char *key)
{
    MDB_val value;
    if (mdb_get(store->transaction, store->table, &(MDB_val){strlen(key), (void *)key}, &value))
        abort();
    return (Bytes){value.mv_data, value.mv_size};
}

static void find_layout(const Forgery *forgery, uint8_t *file, size_t size, Layout *layout)
{
    Store store;
    if (!store_open(&store, forgery->kind, forgery->name, STORE_MAPPED, NULL))
        abort();
    Bytes directory = value_in_map(&store, STORE_DIRECTORY_KEY);
    uint8_t *rows = memmem(file, size, directory.data, directory.size);
    const uint8_t *map = directory.data - (rows - file);
    layout->parts[layout->part_count++] = layout->directory =
        (Extent){(uint64_t)(rows - file), directory.size};
    for (size_t at = 0; at < directory.size; at += forgery->row_size) {
        void *row = (void *)(store.directory.data + at);
        uint64_t *length = NULL;
        uint64_t *checksum = NULL;
        Bytes value = value_in_map(&store, forgery->describe(row, &length, &checksum).text);
        uint64_t offset = (uint64_t)(value.data - map) + value.size - *length;
        layout->values[layout->value_count++] = (Extent){offset, *length};
        Extent parts[SECTION_COUNT] = {{0, *length}};
        for (size_t i = 0, count = forgery->split ? forgery->split(row, parts) : 1; i < count; i++)
            layout->parts[layout->part_count++] = (Extent){offset + parts[i].offset, parts[i].size};
    }
    store_close(&store);
}

static void put_checksums_right(const Forgery *forgery, const Layout *layout, uint8_t *file,
                                size_t size, int descriptor)
{
    /* LMDB does not align a small value. */
    uint8_t *rows = malloc((size_t)layout->directory.size);
    memcpy(rows, file + layout->directory.offset, (size_t)layout->directory.size);
    for (size_t i = 0; i < layout->value_count; i++) {
        uint64_t *length = NULL;
        uint64_t *checksum = NULL;
        forgery->describe(rows + i * forgery->row_size, &length, &checksum);
        Extent value = layout->values[i];
        if (*length <= value.size)
            *checksum = hash_bytes(file + value.offset + value.size - *length, (size_t)*length, 0);
    }
    memcpy(file + layout->directory.offset, rows, (size_t)layout->directory.size);
    free(rows);
    Trailer trailer;
    Extent left_out[MOST_SEGMENTS];
    memcpy(&trailer, file + size - sizeof trailer, sizeof trailer);
    size_t pages = size - sizeof trailer - (size_t)trailer.extent_count * sizeof *left_out;
    memcpy(left_out, file + pages, size - sizeof trailer - pages);
    if (ftruncate(descriptor, (off_t)pages) != 0 ||
        !trailer_append(descriptor, left_out, (size_t)trailer.extent_count, &trailer.head))
        abort();
}

void forgery_try(const Forgery *forgery, Bytes input)
{
    if (!input.size)
        return;
    scratch_enter();
    struct stat status;
    int descriptor = open(forgery->name, O_RDWR);
    if (descriptor < 0 || fstat(descriptor, &status) != 0)
        abort();
    size_t size = (size_t)status.st_size;
    uint8_t *file = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, 0);
    static Layout layout;
    if (!layout.part_count)
        find_layout(forgery, file, size, &layout);
    uint8_t *original = memcpy(malloc(size), file, size);

    const Edit *edits = (const Edit *)(input.data + 1);
    for (size_t i = 0; i < MIN((input.size - 1) / sizeof *edits, (size_t)MOST_EDITS); i++) {
        Extent part = layout.parts[edits[i].part % layout.part_count];
        apply(edits[i], file + part.offset, (size_t)part.size);
    }
    put_checksums_right(forgery, &layout, file, size, descriptor);
    const Use *use = &forgery->uses[input.data[0] % forgery->use_count];
    ExitStatus result = scratch_run(use->command, use->words);
    if (result == EXIT_BAD_USAGE || (result != EXIT_DONE && input.size <= sizeof *edits))
        abort();

    memcpy(file, original, size);
    free(original);
    munmap(file, size);
    close(descriptor);
    scratch_leave();
}
