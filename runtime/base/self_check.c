#include "runtime/base/self_check.h"

#include <stdio.h>
#include <stdlib.h>

void self_check_report(const char *function, const char *fault)
{
    if (!fault)
        return;
    fprintf(stderr, "katachi: self-check failed in %s: %s\n", function, fault);
    abort();
}
