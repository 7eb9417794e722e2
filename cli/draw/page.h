/* What every page of HTML shares. A page is one file, with no scripts and nothing to fetch, and is
 * made to be printed. */
#ifndef CLI_DRAW_PAGE_H
#define CLI_DRAW_PAGE_H

#include "cli/draw/drawing.h"

/* Whether the file is named like one. */
bool names_a_page(const char *path);

/* All before the body. `style` is the page's own CSS. The caller opens <main>. */
void page_begin(Buffer *out, const char *title, const char *style);
void page_end(Buffer *out);

/* Users' text between two pieces of markup. */
void add_wrapped(Buffer *out, const char *before, const char *text, const char *after);

/* A <figure>, with `kind` in bold under it and then the `title`, which may be "". */
void write_figure(const Drawing *drawing, const char *kind, const char *title, Buffer *out);

#endif
