/* The encodings that records declare: SGF's CA, which belongs to each game, and UGF's Lang. */
#ifndef RUNTIME_RECORD_FORMATS_DECLARED_ENCODING_H
#define RUNTIME_RECORD_FORMATS_DECLARED_ENCODING_H

#include "runtime/base/buffer.h"

/* Like encoding_to_utf8, for a file of records. `given` overrules what they declare. */
bool records_to_utf8(Buffer *text, const char *given, const char *name, const Warnings *warnings);

#endif
