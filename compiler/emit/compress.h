/* Generated pattern files are large, and are kept as .pat.xz. */
#ifndef COMPILER_EMIT_COMPRESS_H
#define COMPILER_EMIT_COMPRESS_H

#include "runtime/base/buffer.h"

/* Adds the compressed text to `packed`. False without memory. */
bool compress_xz(Bytes text, Buffer *packed);

#endif
