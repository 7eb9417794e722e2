#include "cli/gtp/loop.h"

#include <string.h>

#include "cli/gtp/command.h"
#include "cli/gtp/ponder.h"
#include "cli/output.h"

/* Enough for an id, a name, a colour and every point of the largest board. */
enum { MOST_WORDS = 1024 };

static void respond(Request *request, bool done)
{
    char *text = done ? request->reply.data : request->error.message;
    if (!request->streamed) {
        printf("%c%s ", done ? '=' : '?', request->id);
        if (!text || *text == '\0' || *text == '\n')
            putchar('\n');
    }
    /* An empty line inside the text would end the reply early. */
    print_lines(stdout, text);
    putchar('\n');
    fflush(stdout);
}

static bool execute(Request *request, const char *name)
{
    const GtpCommand *command = gtp_command_find(name);
    if (!command)
        return FAIL(&request->error, "unknown command");
    if (request->count < command->least_arguments || request->count > command->most_arguments)
        return FAIL(&request->error, "syntax error: %s takes %s", name,
                    command->arguments ? command->arguments : "no arguments");
    session_refresh(request->session);
    return command->run(request) && (!request->reply.failed || FAIL_MEMORY(&request->error));
}

/* The number of words, which is more than MOST_WORDS if some were left out. */
static int split(char *line, char *words[MOST_WORDS + 1])
{
    int count = 0;
    char *rest = NULL;
    for (char *word = strtok_r(line, " ", &rest); word && count <= MOST_WORDS;
         word = strtok_r(NULL, " ", &rest))
        words[count++] = word;
    return count;
}

static void answer(Session *session)
{
    static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";
    char *line = session->input.line;
    if (strncmp(line, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        line += strlen(BYTE_ORDER_MARK);
    char *comment = strchr(line, '#');
    if (comment)
        *comment = '\0';
    bool cut = session->input.too_long && !comment;
    char *words[MOST_WORDS + 1];
    int count = split(line, words);
    if (count == 0 && !cut)
        return;
    int name = count && words[0][strspn(words[0], "0123456789")] == '\0';
    Request request = {session, name ? words[0] : "", .words = words + name + 1,
                       .count = count - name - 1};
    if (cut || count > MOST_WORDS)
        respond(&request, FAIL(&request.error, "a line may have at most %d bytes and %d words",
                               LONGEST_GTP_LINE, MOST_WORDS));
    else
        respond(&request, execute(&request, name < count ? words[name] : ""));
    buffer_free(&request.reply);
}

void gtp_serve(Session *session)
{
    while (!session->quitting && !ferror(stdout) && lines_next(&session->input, INFINITY)) {
        answer(session);
        if (!session->quitting)
            ponder(session);
    }
}
