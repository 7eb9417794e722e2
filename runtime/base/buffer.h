/* A growable buffer of text or bytes. A zeroed Buffer is empty.
 * When memory runs out the buffer stops growing and sets `failed`: check it once, at the end. */
#ifndef RUNTIME_BASE_BUFFER_H
#define RUNTIME_BASE_BUFFER_H

#include "runtime/base/common.h"
#include "runtime/base/error.h"

typedef struct {
    char *data; /* NULL until something is added, then always followed by a NUL */
    size_t size, capacity;
    bool failed;
} Buffer;

/* Adds `size` zero bytes and gives their address, or NULL. */
void *buffer_extend(Buffer *buffer, size_t size);
void buffer_add(Buffer *buffer, const void *bytes, size_t size);
void buffer_add_text(Buffer *buffer, const char *text);
void buffer_add_char(Buffer *buffer, char character);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
/* Pads with zeros to a multiple of `alignment`. */
void buffer_align(Buffer *buffer, size_t alignment);
/* Keeps the first `size` bytes. */
void buffer_truncate(Buffer *buffer, size_t size);
void buffer_free(Buffer *buffer);

static inline const char *buffer_text(const Buffer *buffer)
{
    return buffer->data ? buffer->data : "";
}

static inline Bytes buffer_bytes(const Buffer *buffer)
{
    return (Bytes){(const uint8_t *)buffer_text(buffer), buffer->size};
}

#endif
