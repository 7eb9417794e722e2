#include "runtime/board/terms.h"

#include <ctype.h>
#include <string.h>

#include "runtime/base/common.h"

/* A name is known by how it starts, in small letters and with nothing but letters. Korean rules
 * count as the Japanese do, and Ing's as the Chinese. */
static const struct {
    const char *name;
    Counting counting;
    Compensation compensation;
    const char *const *spellings;
} RULE_SETS[] = {
    {"Japanese", COUNT_TERRITORY, COMPENSATE_ALL,
     (const char *const[]){"jap", "jp", "nihon", "kor", "kr", "日本", "일본", "한국", "韩国",
                           "韓国", NULL}},
    {"Chinese", COUNT_AREA, COMPENSATE_ALL,
     (const char *const[]){"chin", "chn", "cn", "zh", "ing", "goe", "中国", "中國", "중국", NULL}},
    {"AGA", COUNT_AREA, COMPENSATE_ALL_BUT_ONE,
     (const char *const[]){"aga", "american", "bga", "british", "french", NULL}},
    {"NZ", COUNT_AREA, COMPENSATE_NONE, (const char *const[]){"nz", "newzealand", "tromp", NULL}},
};

double terms_compensation(const Terms *terms)
{
    if (terms->counting != COUNT_AREA || terms->compensation == COMPENSATE_NONE || !terms->handicap)
        return terms->komi;
    return terms->komi + terms->handicap - (terms->compensation == COMPENSATE_ALL_BUT_ONE);
}

bool terms_take_rules(Terms *terms, const char *name)
{
    char letters[16] = "";
    for (size_t length = 0; *name && length + 1 < sizeof letters; name++)
        if (isalpha((unsigned char)*name) || (unsigned char)*name > 127)
            letters[length++] = (char)tolower((unsigned char)*name);
    for (size_t i = 0; i < COUNT_OF(RULE_SETS); i++) {
        for (const char *const *start = RULE_SETS[i].spellings; *start; start++) {
            if (strncmp(letters, *start, strlen(*start)) == 0) {
                terms->counting = RULE_SETS[i].counting;
                terms->compensation = RULE_SETS[i].compensation;
                return true;
            }
        }
    }
    return false;
}

const char *terms_rules_name(const Terms *terms)
{
    size_t i = 0;
    while (RULE_SETS[i].counting != terms->counting ||
           (terms->counting == COUNT_AREA && RULE_SETS[i].compensation != terms->compensation))
        i++;
    return RULE_SETS[i].name;
}
