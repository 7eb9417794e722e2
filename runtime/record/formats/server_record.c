/* Tells the servers' formats apart, and hands a text to its reader. */
#include <string.h>

#include "runtime/record/formats/servers.h"
#include "runtime/record/formats/sgf.h"

static bool is_ngf_move(const char *line)
{
    return after_prefix(line, "PM") && strlen(line) >= 7 && strchr("BW", line[4]) &&
           !strpbrk(line, "[;");
}

static bool is_number(const char *line)
{
    return *line && !line[strspn(line, "0123456789")];
}

static RecordFormat server_format(const char *text)
{
    enum { LINES_SEARCHED = 30, NGF_SIZE_LINE = 2, NGF_COUNT_LINE = 12 };
    bool sized = false;
    for (TextLines lines = {.rest = text};
         lines.number < LINES_SEARCHED && text_lines_next(&lines);) {
        if (strcmp(lines.text, "\\HS") == 0 || strcmp(lines.text, "\\GS") == 0)
            return FORMAT_GIB;
        if (strcasecmp(lines.text, "[Header]") == 0)
            return FORMAT_UGF;
        sized |= lines.number == NGF_SIZE_LINE && is_number(lines.text);
        if (is_ngf_move(lines.text) ||
            (sized && lines.number == NGF_COUNT_LINE && strcmp(lines.text, "0") == 0))
            return FORMAT_NGF;
    }
    return FORMAT_SGF;
}

RecordFormat record_format(const char *text, size_t size)
{
    const char *first = text + strspn(text, " \t\r\n");
    RecordFormat format = *first == '(' ? FORMAT_SGF : server_format(first);
    return format != FORMAT_SGF || sgf_find_game(&(SgfCursor){text, text, text + size, NULL, 0})
               ? format
               : FORMAT_DIAGRAM;
}

Record *server_record_parse(RecordFormat format, const char *text, const char *name, Error *error)
{
    Record *record = record_new((BoardSize){USUAL_BOARD_SIZE, USUAL_BOARD_SIZE}, name);
    if (!record) {
        error_format(error, "out of memory");
        return NULL;
    }
    record->format = format;
    ServerReader reader = {record, record->root, .lines.rest = text, .error = error};
    bool ok = format == FORMAT_GIB   ? gib_read(&reader)
              : format == FORMAT_NGF ? ngf_read(&reader)
                                     : ugf_read(&reader);
    if (ok && (!record->failed || FAIL_MEMORY(error)))
        return record;
    record_free(record);
    return NULL;
}
