/* A database of any kind and version that has been altered or cut is refused, and crashes nothing.
 * An input is a byte that picks the fixture, then edits of five bytes each. */
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "runtime/base/file.h"
#include "runtime/db/verify.h"
#include "tests/support/fixtures.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum { EDIT_SIZE = 5, NEAR_AN_END = 2048 };

/* Most go near the ends, where the preamble and the trailer are. */
static void apply(const uint8_t edit[EDIT_SIZE], Buffer *file)
{
    size_t place = (size_t)(edit[1] | edit[2] << 8 | edit[3] << 16) % file->size;
    int way = edit[0] % 8;
    if (way == 0)
        buffer_truncate(file, place + 1);
    else if (way <= 2)
        file->data[place] = (char)edit[4];
    else
        file->data[way <= 5 ? place % NEAR_AN_END : file->size - 1 - place % 256] = (char)edit[4];
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Buffer fixtures[FIXTURE_COUNT + 1];
    if (!size)
        return 0;
    size_t which = data[0] % COUNT_OF(fixtures);
    Buffer *sound = &fixtures[which];
    if (!sound->size && !(*sound = fixture_read(which)).size)
        abort();
    Buffer file = {0};
    buffer_add(&file, sound->data, sound->size);
    for (size_t at = 1; at + EDIT_SIZE <= size; at += EDIT_SIZE)
        apply(data + at, &file);
    bool unchanged = file.size == sound->size && memcmp(file.data, sound->data, file.size) == 0;
    int descriptor = memfd_create("store", 0);
    if (!descriptor_write(descriptor, buffer_bytes(&file)))
        abort();
    bool passes =
        verify_database(descriptor_path(descriptor).text, &(Verified){0}, NULL, &(Error){""});
    if (passes != unchanged && (unchanged || which != FIXTURE_WITH_ADDITIONS))
        abort();
    close(descriptor);
    buffer_free(&file);
    return 0;
}
