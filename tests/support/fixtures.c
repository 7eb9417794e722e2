#include "tests/support/fixtures.h"

#include "runtime/record/archives.h"

static bool take(void *context, const char *name, Buffer *content)
{
    (void)name;
    *(Buffer *)context = *content;
    *content = (Buffer){0};
    return false;
}

Buffer fixture_read(size_t index)
{
    static const char *const PATHS[] = {
        "tests/fixtures/every-segment-v1.kdb.xz", "tests/fixtures/every-segment-v2.kdb.xz",
        "tests/fixtures/many-sizes-v1.db.xz", "tests/fixtures/many-sizes-v2.db.xz",
        "tests/fixtures/added-to-v2.db.xz"};
    Buffer content = {0};
    archive_members(PATHS[index], NULL, take, &content, NULL);
    return content;
}
