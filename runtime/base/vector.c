#include "runtime/base/vector.h"

#include "runtime/base/common.h"
#include "runtime/base/huge_pages.h"

void *vector_grow(void *items, size_t *capacity, size_t wanted, size_t item_size)
{
    size_t size = MAX(MAX(wanted, 2 * *capacity), (size_t)8);
    void *grown = reallocarray(items, size, item_size);
    if (!grown)
        return items;
    prefer_huge_pages(grown);
    *capacity = size;
    return grown;
}
