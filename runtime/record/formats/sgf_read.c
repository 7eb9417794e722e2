#include "runtime/record/formats/sgf.h"

#include <ctype.h>
#include <string.h>

#include "runtime/base/vector.h"

enum { LONGEST_NAME = 64, MOST_WARNINGS = 5 };

/* Where a `(` left the tree, and the last variation begun there. */
typedef struct {
    RecordNode *node, *last_child;
} Fork;

typedef struct {
    SgfCursor *cursor;
    const char *at, *end;
    Record *record;
    RecordNode *node;       /* NULL before the root */
    RecordNode *last_child; /* of `node` */
    Property **tail;        /* where the node's next property goes; NULL after a bracket */
    VECTOR(Fork) forks;
    size_t parts;
    int warned;
    const Warnings *warnings;
    Error *error;
} SgfParser;

static bool is_capital(char character)
{
    return character >= 'A' && character <= 'Z';
}

static bool is_letter(char character)
{
    return is_capital((char)(character & ~0x20));
}

static const char *skip_blanks(const char *at, const char *end)
{
    while (at < end && (unsigned char)*at <= ' ')
        at++;
    return at;
}

/* How many capitals the property name here has, or 0 if it is not a name before a value. */
static int property_capitals(const char *at, const char *end)
{
    int capitals = 0;
    for (; at < end && is_letter(*at); at++)
        capitals += is_capital(*at);
    at = skip_blanks(at, end);
    return at < end && *at == '[' ? capitals : 0;
}

/* Whether a game follows this `(`, and not prose such as "(See [1])" or a smiley. */
static bool begins_game(const char *at, const char *end, bool alone)
{
    at = skip_blanks(at + 1, end);
    if (at == end)
        return false;
    if (*at != ';')
        return property_capitals(at, end) >= (alone ? 1 : 2);
    for (int marks = 0; at < end && (*at == ';' || *at == '(') && marks < LONGEST_NAME; marks++)
        at = skip_blanks(at + 1, end);
    return alone || property_capitals(at, end);
}

bool sgf_find_game(SgfCursor *cursor)
{
    const char *first = skip_blanks(cursor->at, cursor->end);
    for (const char *at = first; (at = memchr(at, '(', (size_t)(cursor->end - at))); at++) {
        if (begins_game(at, cursor->end, at == first)) {
            cursor->at = at;
            return true;
        }
    }
    return false;
}

static size_t line_of(SgfCursor *cursor, const char *place)
{
    if (!cursor->counted || cursor->counted > place) {
        cursor->counted = cursor->start;
        cursor->lines_before = 0;
    }
    for (; cursor->counted < place; cursor->counted++)
        cursor->lines_before += *cursor->counted == '\n';
    return cursor->lines_before + 1;
}

const char *sgf_end_of_game(SgfNesting *nesting, const char *at, const char *end)
{
    SgfNesting now = *nesting;
    for (; at < end; at++) {
        if (now.in_value) {
            now.in_value = *at != ']';
            at += *at == '\\' && at + 1 < end;
        } else {
            now.in_value = *at == '[';
            now.depth += *at == '(';
            if (*at == ')' && --now.depth == 0)
                return at + 1;
        }
    }
    *nesting = now;
    return NULL;
}

int sgf_take_games(SgfCursor *cursor, size_t size, SgfCursor *part)
{
    int count = 0;
    line_of(cursor, cursor->at);
    *part = *cursor;
    for (; (size_t)(cursor->at - part->at) < size && sgf_find_game(cursor); count++) {
        const char *end = sgf_end_of_game(&(SgfNesting){0}, cursor->at, cursor->end);
        cursor->at = end ? end : cursor->end;
    }
    part->end = cursor->at;
    return count;
}

static void warn(SgfParser *parser, const char *what)
{
    if (parser->warned++ < MOST_WARNINGS)
        warnings_add(parser->warnings, "%s:%zu: %s", parser->record->name,
                     line_of(parser->cursor, parser->at), what);
}

static bool stop(SgfParser *parser, const char *why)
{
    return FAIL(parser->error, "%s:%zu: %s", parser->record->name,
                line_of(parser->cursor, parser->at), why);
}

static void *new_part(SgfParser *parser, size_t size)
{
    if (++parser->parts > MOST_RECORD_PARTS) {
        error_format(parser->error, "%s: it has more than the limit of %d nodes and values",
                     parser->record->name, MOST_RECORD_PARTS);
        parser->at = parser->end;
        return NULL;
    }
    void *part = arena_alloc(&parser->record->arena, 1, size);
    if (!part)
        stop(parser, "out of memory");
    return part;
}

static bool begin_node(SgfParser *parser)
{
    RecordNode *node = parser->node ? new_part(parser, sizeof *node) : parser->record->root;
    if (!node)
        return false;
    if (parser->node) {
        node->parent = parser->node;
        *(parser->last_child ? &parser->last_child->sibling : &parser->node->child) = node;
        Fork *fork = &parser->forks.items[parser->forks.count - 1];
        if (fork->node == parser->node)
            fork->last_child = node;
    }
    parser->node = node;
    parser->last_child = NULL;
    parser->tail = &node->properties;
    return true;
}

static bool open_variation(SgfParser *parser)
{
    parser->tail = NULL;
    if (parser->forks.count >= MOST_RECORD_PARTS)
        return stop(parser, "its variations are nested deeper than the limit");
    return VECTOR_PUSH(&parser->forks, (Fork){parser->node, parser->last_child}) ||
           stop(parser, "out of memory");
}

static void close_variation(SgfParser *parser)
{
    Fork fork = parser->forks.items[--parser->forks.count];
    parser->tail = NULL;
    if (!parser->forks.count)
        return;
    /* In `((;a)(;b))` the inner brackets begin before there is a root to return to. */
    parser->node = fork.node ? fork.node : parser->record->root;
    parser->last_child = fork.node ? fork.last_child : parser->node->child;
    while (parser->last_child && parser->last_child->sibling)
        parser->last_child = parser->last_child->sibling;
    Fork *outer = &parser->forks.items[parser->forks.count - 1];
    if (!outer->node)
        outer->node = parser->record->root;
    if (outer->node == parser->node)
        outer->last_child = parser->last_child;
}

/* Copies a value with its line ends made plain, and with or without its escapes. */
static const char *copy_value(SgfParser *parser, const char *from, const char *end, bool unescape)
{
    char *copy = arena_alloc(&parser->record->arena, (size_t)(end - from) + 1, 1);
    for (char *to = copy; copy && from < end; from++) {
        bool escaped = unescape && *from == '\\';
        from += escaped;
        if (*from == '\r' && from + 1 < end && from[1] == '\n')
            from++;
        char character = (char)(*from == '\r' ? '\n' : *from ? *from : ' ');
        if (!(escaped && character == '\n'))
            *to++ = character;
    }
    return copy;
}

/* Reads `[...]` and adds it to the node. */
static Property *read_value(SgfParser *parser, const char *name, bool continues)
{
    const char *start = parser->at + 1;
    const char *at = start;
    bool escapes = false;
    for (; at < parser->end && *at != ']'; at++) {
        if (*at == '\\' && at + 1 < parser->end) {
            escapes = true;
            at++;
        }
    }
    if (at == parser->end) {
        error_format(parser->error, "%s:%zu: the record is cut short: %s[ has no closing ]",
                     parser->record->name, line_of(parser->cursor, start), name);
        parser->at = at;
        return NULL;
    }
    parser->at = skip_blanks(at + 1, parser->end);
    Property *property = new_part(parser, sizeof *property);
    if (!property)
        return NULL;
    *property = (Property){.name = name, .continues = continues};
    property->value = copy_value(parser, start, at, true);
    property->spelling = escapes ? copy_value(parser, start, at, false) : NULL;
    if (!property->value || (escapes && !property->spelling)) {
        stop(parser, "out of memory");
        return NULL;
    }
    *parser->tail = property;
    parser->tail = &property->next;
    return property;
}

static bool read_move(SgfParser *parser, Color color)
{
    if (parser->node->move.color) {
        warn(parser, "two moves in one node; the second was given a node of its own");
        if (!begin_node(parser))
            return false;
    }
    const char *at = parser->at;
    if (parser->end - at > 3 && at[3] == ']' && (unsigned char)(at[1] - 'a') < MAX_BOARD_SIZE &&
        (unsigned char)(at[2] - 'a') < MAX_BOARD_SIZE) {
        parser->node->move = (Move){color, point_at(at[1] - 'a', at[2] - 'a')};
        parser->at += 4;
        return true;
    }
    Property **link = parser->tail;
    const Property *property = read_value(parser, color_letter(color), false);
    if (!property)
        return false;
    const char *text = property->value + strspn(property->value, " \t\n");
    Point point = !*text || strcasecmp(text, "pass") == 0 ? PASS : sgf_point_parse(&text);
    parser->node->move = (Move){color, point == PASS || !*text ? point : NO_POINT};
    /* What names no point stays as a property, so that saving loses nothing. */
    if (parser->node->move.point != NO_POINT) {
        *link = NULL;
        parser->tail = link;
    }
    return true;
}

/* Old files spell AB as AddBlack: the capitals are the name. */
static size_t read_name(SgfParser *parser, char name[LONGEST_NAME + 1])
{
    const char *start = parser->at;
    size_t length = 0;
    for (; parser->at < parser->end && (is_letter(*parser->at) || isdigit((uint8_t)*parser->at));
         parser->at++)
        if ((is_capital(*parser->at) || (length && !is_letter(*parser->at))) &&
            length < LONGEST_NAME)
            name[length++] = *parser->at;
    if (!length)
        for (; start < parser->at && length < LONGEST_NAME; start++)
            name[length++] = (char)toupper((unsigned char)*start);
    name[length] = '\0';
    parser->at = skip_blanks(parser->at, parser->end);
    return length;
}

static bool read_property(SgfParser *parser)
{
    char name[LONGEST_NAME + 1];
    size_t length = read_name(parser, name);
    if (parser->at == parser->end)
        return stop(parser, "the record is cut short in the name of a property");
    if (*parser->at != '[') {
        warn(parser, "text that is no property was skipped");
        return true;
    }
    if (!parser->tail) {
        warn(parser, "no ';' before a property; one was assumed");
        if (!begin_node(parser))
            return false;
    }
    if (length == 1 && (name[0] == 'B' || name[0] == 'W'))
        return read_move(parser, name[0] == 'B' ? BLACK : WHITE);
    const char *kept = arena_text(&parser->record->arena, name, length);
    if (!kept)
        return stop(parser, "out of memory");
    for (bool continues = false; parser->at < parser->end && *parser->at == '['; continues = true)
        if (!read_value(parser, kept, continues))
            return false;
    return true;
}

static void skip_stray_text(SgfParser *parser)
{
    warn(parser, "text that is no property was skipped");
    const char *closing = *parser->at == '['
                              ? memchr(parser->at, ']', (size_t)(parser->end - parser->at))
                              : parser->at;
    parser->at = closing ? closing + 1 : parser->end;
    while (parser->at < parser->end && (unsigned char)*parser->at >= 0x80)
        parser->at++;
}

static bool read_tree(SgfParser *parser)
{
    do {
        parser->at = skip_blanks(parser->at, parser->end);
        if (parser->at == parser->end) {
            warn(parser, "the record ends without its closing ')', and may be cut short");
            return true;
        }
        char next = *parser->at;
        parser->at += next == ';' || next == '(' || next == ')';
        bool ok = true;
        if (next == '(')
            ok = open_variation(parser);
        else if (!parser->forks.count)
            ok = stop(parser, "a record begins with '('");
        else if (next == ';')
            ok = begin_node(parser);
        else if (is_letter(next))
            ok = read_property(parser);
        else if (next == ')')
            close_variation(parser);
        else
            skip_stray_text(parser);
        if (!ok)
            return false;
    } while (parser->forks.count);
    return true;
}

/* Some files put the game's information in a node after an empty root. */
static const char *opening_text(const Record *record, const char *name)
{
    const char *text = NULL;
    for (const RecordNode *node = record->root; node && !text; node = node->child) {
        text = node_text(node, name);
        if (node->move.color)
            break;
    }
    return text && text[strspn(text, " \t\n")] ? text : NULL;
}

static bool read_size(Record *record, Error *error)
{
    const char *game = opening_text(record, "GM");
    if (game && strtol(game, NULL, 10) > 1)
        return FAIL(error, "%s: GM[%.20s] says that it is not a game of Go", record->name, game);
    const char *text = opening_text(record, "SZ");
    if (!text)
        return true;
    char *rest = NULL;
    long width = strtol(text, &rest, 10);
    rest += strspn(rest, " \t\n");
    long height = *rest == ':' || *rest == 'x' ? strtol(rest + 1, NULL, 10) : width;
    if (MIN(width, height) < MIN_BOARD_SIZE || MAX(width, height) > MAX_BOARD_SIZE)
        return FAIL(error, "%s: SZ[%.20s] is not a board size from %d to %d", record->name, text,
                    MIN_BOARD_SIZE, MAX_BOARD_SIZE);
    record->size = (BoardSize){(int)width, (int)height};
    return true;
}

/* `tt` is a pass wherever it is not a point. */
static void settle_passes(Record *record)
{
    if (size_holds(record->size, USUAL_BOARD_SIZE, USUAL_BOARD_SIZE))
        return;
    for (RecordNode *node = record->root; node; node = node_following(node, record->root))
        if (node->move.point == point_at(USUAL_BOARD_SIZE, USUAL_BOARD_SIZE))
            node->move.point = PASS;
}

Record *sgf_read_game(SgfCursor *cursor, const char *name, const Warnings *warnings, Error *error)
{
    Record *record = record_new((BoardSize){USUAL_BOARD_SIZE, USUAL_BOARD_SIZE}, name);
    SgfParser parser = {cursor, cursor->at,           cursor->end,
                        record, .warnings = warnings, .error = error};
    bool ok = record ? read_tree(&parser) && read_size(record, error) : FAIL_MEMORY(error);
    cursor->at = record ? parser.at : cursor->end;
    VECTOR_FREE(&parser.forks);
    if (!ok) {
        record_free(record);
        return NULL;
    }
    settle_passes(record);
    return record;
}
