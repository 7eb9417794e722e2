/* The Makefile compiles this three times: for programs, and for each kind of library. */
#include "runtime/db/standard.h"

#include <dlfcn.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>

/* A file in the private folder. */
static const char *landmark(void)
{
#if defined(INSTALLED_DATABASE) /* a static library ends up in a program that may be anywhere */
    return INSTALLED_DATABASE;
#elif defined(SHARED_LIBRARY)
    Dl_info self;
    return dladdr(__func__, &self) ? self.dli_fname : "";
#else
    return "/proc/self/exe";
#endif
}

char *installed_path(const char *name)
{
    char *real = realpath(landmark(), NULL);
    char *beside = NULL;
    char *path = NULL;
    if (real && asprintf(&beside, "%s/%s", dirname(real), name) >= 0) {
        path = realpath(beside, NULL);
        free(beside);
    }
    free(real);
    return path;
}
