#include "cli/draw/page.h"

#include "runtime/base/file.h"

static const char STYLE[] =
    "body{margin:0;color:#1b1b1b;background:#fff;font:17px/1.5 Georgia,serif}\n"
    "main{margin:auto;padding:1rem 3rem 4rem;max-width:56rem;overflow-wrap:break-word}\n"
    "a{color:#8a2018;text-decoration:none}a:hover{text-decoration:underline}\n"
    "h1,h2,h3{font-weight:400;line-height:1.2;break-after:avoid}h1{font-size:2.4em}\n"
    "h2{font-size:1.7em;margin:2em 0 0;padding-bottom:.3em;border-bottom:2px solid}\n"
    "h3{font-size:1.25em;margin:0}h3 i,.about,figcaption{color:#555}\n"
    "article{padding:1.2em 0;border-bottom:1px solid #ddd;break-inside:avoid}\n"
    "article p{margin:.4em 0}\n"
    ".about,figcaption{font:.78em/1.4 system-ui,sans-serif}code{font-size:1em}\n"
    ".figures{display:flex;flex-wrap:wrap;gap:1em 1.5em;align-items:flex-start;margin-top:.7em}\n"
    "figure{margin:0}svg{display:block;margin:auto;max-width:100%;height:auto}\n"
    "figcaption{text-align:center}figcaption b{color:#1b1b1b}\n"
    "@media screen and (max-width:50rem){main{padding:1rem}}\n"
    "@page{margin:15mm}\n"
    "@media print{body{font-size:11pt}main{padding:0;max-width:none}a{color:inherit}"
    "h1{margin-top:0}}\n";

bool names_a_page(const char *path)
{
    return path_ends_with(path, ".html") || path_ends_with(path, ".htm");
}

void page_begin(Buffer *out, const char *title, const char *style)
{
    add_wrapped(out,
                "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
                "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>",
                title, "</title>\n");
    buffer_printf(out, "<style>\n%s%s</style>\n", STYLE, style);
}

void page_end(Buffer *out)
{
    buffer_add_text(out, "</main>\n</html>\n");
}

void add_wrapped(Buffer *out, const char *before, const char *text, const char *after)
{
    buffer_add_text(out, before);
    add_markup_text(out, text);
    buffer_add_text(out, after);
}

void write_figure(const Drawing *drawing, const char *kind, const char *title, Buffer *out)
{
    /* In a picture that is scaled down, the notes would be too small to read. */
    Drawing bare = *drawing;
    bare.notes[0] = '\0';
    buffer_add_text(out, "<figure>");
    write_svg(&bare, *title ? title : kind, false, out);
    add_wrapped(out, "<figcaption><b>", kind, "</b>");
    add_wrapped(out, *drawing->notes ? "<br>" : "", drawing->notes, "");
    add_wrapped(out, *title ? "<br>" : "", title, "</figcaption></figure>\n");
}
