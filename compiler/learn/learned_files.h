/* The files that learning leaves in its folder. */
#ifndef COMPILER_LEARN_LEARNED_FILES_H
#define COMPILER_LEARN_LEARNED_FILES_H

#include "runtime/base/buffer.h"

typedef enum {
    LEARNED_SHAPES,
    LEARNED_MODEL,
    LEARNED_PLAYOUT,
    LEARNED_WRITTEN,
    LEARNED_READING,
    LEARNED_PRUNING, /* the same, under its older name */
    LEARNED_OWNERSHIP,
    LEARNED_GUIDES,
} LearnedFile;

typedef struct {
    const char *folder;
    const char *command; /* that makes the files again, for their opening comments */
    bool compress;
} LearnedFolder;

/* Makes the folder if need be. It is an error if it cannot be written, or if a file that learning
 * would replace is somebody's own. */
bool learned_folder_prepare(const LearnedFolder *folder, Error *error);
/* The same for training, which replaces only one file. */
bool learned_folder_prepare_network(const LearnedFolder *folder, LearnedFile file, Error *error);

/* Adds the file's opening comment and its `segment` statement. */
void learned_file_begin(const LearnedFolder *folder, LearnedFile file, Buffer *text);
/* Replaces the file, compressed or not, and frees the text. */
bool learned_file_finish(const LearnedFolder *folder, LearnedFile file, Buffer *text, Error *error);

#endif
