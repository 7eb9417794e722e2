/* The files of cli/workbench/page, which the Makefile builds into the program. */
#ifndef CLI_WORKBENCH_PAGE_H
#define CLI_WORKBENCH_PAGE_H

#include "runtime/base/common.h"

typedef struct {
    const char *path; /* "/index.html"; NULL ends the table */
    Bytes content;
} PageFile;

extern const PageFile PAGE_FILES[];

#endif
