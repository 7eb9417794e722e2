/* Any bytes given as an archive are unpacked or reported, and crash nothing. */
#include "runtime/record/archives.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* It stops early, since an archive may expand for a long time within its limits. */
static bool count_member(void *left, const char *name, Buffer *content)
{
    (void)name, (void)content;
    return --*(int *)left > 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Bytes content = {data, size};
    if (looks_like_archive(content))
        archive_members("fuzz", &content, count_member, &(int){100}, NULL);
    return 0;
}
