/* A picture as the language draws it. */
#ifndef COMPILER_EMIT_PICTURE_TEXT_H
#define COMPILER_EMIT_PICTURE_TEXT_H

#include "runtime/base/buffer.h"
#include "runtime/db/picture.h"

/* Adds its rows and edges, aligned as `katachi fmt` leaves them, each after `indent` blanks. */
void picture_write(const Picture *picture, int indent, Buffer *out);

#endif
