#include "runtime/base/huge_pages.h"

#include <malloc.h>
#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

enum { LARGE_BLOCK = 8 << 20 }; /* four huge pages, so that rounding up wastes little */

void prefer_huge_pages(void *block)
{
    size_t size = malloc_usable_size(block);
    if (size < LARGE_BLOCK)
        return;
    /* From the start of the page, or the mapping would be split and realloc could not move it. */
    size_t before = (uintptr_t)block % (size_t)sysconf(_SC_PAGESIZE);
    (void)madvise((char *)block - before, before + size, MADV_HUGEPAGE);
}
