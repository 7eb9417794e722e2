#include "runtime/record/side_to_move.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unicase.h>

#include "runtime/base/utf8.h"

enum { LONGEST_SEARCHED = 2000 };

/* In lower case, with `|` between the choices. In a phrase, `*` is a word for the colour. */
typedef struct {
    const char *black, *white;
    const char *plain; /* these can mean nothing else */
    const char *loose; /* these may also tell of a move in a variation, so the others come first */
} Language;

static const Language LANGUAGES[] = {
    {"black", "white",
     "* to play|* to move|* to start|* to go|* to live|* to kill|* to capture|* to connect|"
     "* to cut|* to save|* to escape|* to win|* to make|"
     "*'s turn|*’s turn|*s turn|to play: *|to move: *|turn: *|you are *|you play *|play as *",
     "* to |* first|* plays|* moves|* starts|* begins|*'s move|*’s move|how can *|how should *|"
     "how does *|where should *|what should *"},
    {"b|x", "w|o", "* to play|* to move|* to live|* to kill", "first *"},
    {"黒|黑", "白",
     "*先|* 先|*番|*の番|*の手番|*から|*棋先|*方先|*子先|轮到*|輪到*|轮*|輪*|该*|該*",
     "*走|*下|*方走|*棋走|*方下|*棋下|*方行棋"},
    {"흑|黑", "백|白", "*선|* 선|*번|* 차례|*차례|*의 차례|*이 둘 차례|*이 먼저|* 먼저|*부터", ""},
    {"schwarz", "weiß|weiss", "* am zug|* ist am zug|* ist dran|* beginnt|* fängt an",
     "* zieht|* spielt|* setzt|* lebt|* tötet"},
    {"noir|noirs", "blanc|blancs",
     "à * de jouer|a * de jouer|aux * de jouer|au * de jouer|trait aux *|trait à *|* au trait|"
     "* commence|* à jouer",
     "* joue|* vit|* tue"},
    {"negro|negras|negres", "blanco|blancas|blanques",
     "juegan *|juegan las *|juega *|juega el *|mueven *|mueven las *|turno de *|turno de las *|"
     "turno del *",
     "* juega|* mueve"},
    {"preto|pretas", "branco|brancas", "jogam as *|vez das *|vez do *|* a jogar", "* joga"},
    {"nero", "bianco", "tocca al *|tocca a *|muove il *|gioca il *|mossa al *", "* muove|* gioca"},
    {"zwart", "wit", "* aan zet|* is aan zet|* begint", "* speelt"},
    {"czarne|czarnych|czarny", "białe|białych|biały", "ruch *|* zaczyna|zaczynają *|* na ruchu",
     "* gra"},
    {"černý", "bílý", "* na tahu|* je na tahu|* začíná", "* hraje"},
    {"чёрные|черные|чёрных|черных|чорні|чорних", "белые|белых|білі|білих",
     "ход *|хід *|* начинают|начинают *|ходят *|* починають", "* ходят|* играют"},
    {"đen", "trắng", "* đi trước|* tiên", ""},
};

typedef struct {
    const char *text, *place; /* the first place so far at which a phrase was found */
    Color color;
    bool loose; /* which of the phrases are being tried */
} Search;

static const char *next_choice(const char *choices, int *length)
{
    *length = (int)strcspn(choices, "|");
    return choices + *length + (choices[*length] == '|');
}

/* "Do not allow White to live", and "White plays 2" or "at a": these tell of a later move. */
static bool tells_of_variation(const char *text, const char *phrase, const char *end, bool loose)
{
    static const char LEADS[] =
        "if |when |after |once |unless |then |allow |allows |force |forces |"
        "for |wenn |si |если ";
    int length = 0;
    for (const char *lead = LEADS, *next = NULL; *lead; lead = next) {
        next = next_choice(lead, &length);
        const char *start = phrase - text >= length ? phrase - length : NULL;
        if (start && strncmp(start, lead, (size_t)length) == 0 &&
            (start == text || !isalpha((uint8_t)start[-1])))
            return true;
    }
    bool names_point = strncmp(end, " at ", 4) == 0;
    const char *number = end + (names_point ? 4 : *end == ' ');
    bool is_first = number[0] == '1' && !isdigit((uint8_t)number[1]);
    return loose && !is_first && (names_point || isdigit((uint8_t)*number));
}

static void look_for(Search *search, const char *phrase, bool ends_in_color, Color color)
{
    size_t length = strlen(phrase);
    for (const char *at = search->text; (at = strstr(at, phrase)); at++) {
        bool within_word =
            (at > search->text && isalpha((uint8_t)at[-1]) && isalpha((uint8_t)*at)) ||
            (ends_in_color && isalpha((uint8_t)at[length - 1]) && isalpha((uint8_t)at[length]));
        if (!within_word && (!search->place || at < search->place) &&
            !tells_of_variation(search->text, at, at + length, search->loose))
            *search = (Search){search->text, at, color, search->loose};
    }
}

static void look_for_each(Search *search, const char *phrases, const char *words, Color color)
{
    int length = 0;
    int word_length = 0;
    for (const char *phrase = phrases, *next = NULL; *phrase; phrase = next) {
        next = next_choice(phrase, &length);
        int before = (int)strcspn(phrase, "*");
        for (const char *word = words, *rest = NULL; *word; word = rest) {
            rest = next_choice(word, &word_length);
            char filled[80];
            snprintf(filled, sizeof filled, "%.*s%.*s%.*s", before, phrase, word_length, word,
                     length - before - 1, phrase + before + 1);
            look_for(search, filled, before + 1 == length, color);
        }
    }
}

/* In lower case, with one blank for each run of blanks and line breaks. */
static void add_folded(Buffer *out, const char *text)
{
    size_t size = strnlen(text, LONGEST_SEARCHED);
    uint32_t character = 0;
    bool after_blank = false;
    for (size_t at = 0, length = 0; (length = utf8_decode(text + at, size - at, &character));
         at += length) {
        bool blank = character <= ' ' || character == 0xa0 || character == 0x3000;
        if (!blank || !after_blank)
            utf8_add(out, blank ? ' ' : uc_tolower(character));
        after_blank = blank;
    }
}

Color side_named_in(const char *text)
{
    Buffer folded = {0};
    add_folded(&folded, text);
    Search search = {buffer_text(&folded), NULL, EMPTY, false};
    for (int loose = 0; loose <= 1 && folded.size && !search.color; loose++) {
        search.loose = loose;
        for (const Language *each = LANGUAGES; each < LANGUAGES + COUNT_OF(LANGUAGES); each++) {
            look_for_each(&search, loose ? each->loose : each->plain, each->black, BLACK);
            look_for_each(&search, loose ? each->loose : each->plain, each->white, WHITE);
        }
    }
    buffer_free(&folded);
    return search.color;
}
