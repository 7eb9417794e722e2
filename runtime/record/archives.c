#include "runtime/record/archives.h"

#include <archive.h>
#include <archive_entry.h>
#include <locale.h>
#include <string.h>
#include <sys/stat.h>

#include "runtime/base/gzip.h"
#include "runtime/base/utf8.h"
#include "runtime/record/load.h"

/* Game records shrink about five times, and a tar's padding makes that thirty. */
enum { MOST_EXPANSION = 200, DEEPEST_NESTING = 3, MOST_REOPENINGS = 100, BLOCK_SIZE = 1 << 16 };

/* What the outermost archive shares with those inside it. */
typedef struct {
    MemberReader *reader;
    void *context;
    const Warnings *losses;
    const char *name;
    uint64_t size, expanded;
    struct archive *outermost;
    locale_t utf8;
    bool stopped;
} Unpacking;

typedef struct {
    const char *name;
    const Bytes *content; /* NULL if it is the file `name` */
    int depth;
    struct archive *reader;
    size_t members_done;
} Archive;

static int open_reader(struct archive *reader, const char *path, const Bytes *content)
{
    archive_read_support_filter_gzip(reader);
    archive_read_support_filter_bzip2(reader);
    archive_read_support_filter_xz(reader);
    archive_read_support_filter_zstd(reader);
    archive_read_support_format_tar(reader);
    archive_read_support_format_zip(reader);
    archive_read_support_format_7zip(reader);
    archive_read_support_format_rar(reader);
    archive_read_support_format_rar5(reader);
    archive_read_support_format_raw(reader);
    return content ? archive_read_open_memory(reader, content->data, content->size)
                   : archive_read_open_filename(reader, path, BLOCK_SIZE);
}

bool looks_like_archive(Bytes start)
{
    start.size = MIN(start.size, (size_t)ARCHIVE_SIGNATURE_SIZE);
    /* Asking takes as long as reading a game, so plain text is not asked about. */
    if (utf8_valid_length((const char *)start.data, start.size) == start.size &&
        !memchr(start.data, '\0', start.size))
        return false;
    struct archive *reader = archive_read_new();
    struct archive_entry *entry = NULL;
    /* What it does not know it reads as raw, which cannot fail. */
    bool known = reader && (open_reader(reader, NULL, &start) != ARCHIVE_OK ||
                            archive_read_next_header(reader, &entry) != ARCHIVE_OK ||
                            archive_format(reader) != ARCHIVE_FORMAT_RAW ||
                            archive_filter_code(reader, 0) != ARCHIVE_FILTER_NONE);
    archive_read_free(reader);
    return known;
}

static const char *cause_of_failure(struct archive *reader)
{
    const char *cause = archive_error_string(reader);
    return cause ? cause : "it is damaged";
}

static uint64_t most_from(uint64_t packed)
{
    return LARGEST_RECORD_FILE + MOST_EXPANSION * packed;
}

static bool count_expansion(Unpacking *unpacking, uint64_t size, uint64_t packed)
{
    unpacking->expanded += MIN(size, most_from(packed));
    if (unpacking->stopped || unpacking->expanded <= most_from(packed))
        return !unpacking->stopped;
    warnings_add(unpacking->losses,
                 "the rest of %s: the archive expands more than the limit of %d times",
                 unpacking->name, MOST_EXPANSION);
    unpacking->stopped = true;
    return false;
}

static bool count_unpacked(Unpacking *unpacking, size_t size)
{
    return count_expansion(unpacking, size,
                           (uint64_t)archive_filter_bytes(unpacking->outermost, -1));
}

/* Gives libarchive's status, and reports any loss. */
static int read_member(Unpacking *unpacking, struct archive *reader, struct archive_entry *entry,
                       const char *name, Buffer *content)
{
    char block[BLOCK_SIZE];
    int64_t promised = archive_entry_size(entry);
    while (promised <= LARGEST_RECORD_FILE && content->size <= LARGEST_RECORD_FILE) {
        la_ssize_t got = archive_read_data(reader, block, sizeof block);
        buffer_add(content, block, (size_t)MAX(got, 0));
        if (got < 0 || content->failed)
            warnings_add(unpacking->losses, "%s: cannot unpack it: %s", name,
                         content->failed                     ? "out of memory"
                         : archive_entry_is_encrypted(entry) ? "it is encrypted"
                                                             : cause_of_failure(reader));
        if (content->failed || !count_unpacked(unpacking, (size_t)MAX(got, 0)))
            return ARCHIVE_FAILED;
        if (got <= 0)
            return (int)got;
    }
    warnings_add(unpacking->losses, "%s: it is larger than the limit of %d MB", name,
                 LARGEST_RECORD_FILE >> 20);
    /* To pass it, libarchive may have to unpack it. Where the size is unknown, that has no bound.
     */
    if (promised <= LARGEST_RECORD_FILE)
        return ARCHIVE_FATAL;
    if (count_expansion(unpacking, (uint64_t)promised, unpacking->size) &&
        archive_format(reader) != ARCHIVE_FORMAT_RAW)
        unpacking->expanded -= (uint64_t)promised - LARGEST_RECORD_FILE;
    return ARCHIVE_FAILED;
}

/* Such as the __MACOSX/._game.sgf that a Mac puts beside each file. */
static bool is_hidden(const char *member)
{
    const char *slash = strrchr(member, '/');
    return *(slash ? slash + 1 : member) == '.';
}

static void unpack(Unpacking *unpacking, Archive archive);

static int take_member(Unpacking *unpacking, const Archive *archive, struct archive_entry *entry)
{
    const char *member = archive_entry_pathname(entry);
    member = member ? member : "(unreadable name)";
    Buffer name = {0};
    Buffer content = {0};
    buffer_add_text(&name, archive->name);
    if (archive_format(archive->reader) != ARCHIVE_FORMAT_RAW)
        buffer_printf(&name, "/%s", member + (strncmp(member, "./", 2) == 0 ? 2 : 0));
    int status = read_member(unpacking, archive->reader, entry, buffer_text(&name), &content);
    if (status == ARCHIVE_OK && archive_entry_filetype(entry) == AE_IFREG && !is_hidden(member) &&
        !archive_entry_hardlink(entry)) {
        Bytes bytes = buffer_bytes(&content);
        if (looks_like_archive(bytes))
            unpack(unpacking, (Archive){buffer_text(&name), &bytes, .depth = archive->depth + 1});
        else
            unpacking->stopped =
                !unpacking->reader(unpacking->context, buffer_text(&name), &content);
    }
    buffer_free(&name);
    buffer_free(&content);
    return status;
}

/* libarchive turns names into the thread's character set, and drops those that do not fit. */
static int next_header(const Unpacking *unpacking, struct archive *reader,
                       struct archive_entry **entry)
{
    locale_t before = uselocale(unpacking->utf8);
    int status = archive_read_next_header(reader, entry);
    if (status == ARCHIVE_OK || status == ARCHIVE_WARN)
        archive_entry_pathname(*entry);
    uselocale(before);
    return status;
}

/* Goes on from the members that are done. True if one could not be read, and ended the reader. */
static bool read_members(Unpacking *unpacking, Archive *archive)
{
    bool lost = false; /* in a damaged tar, each block up to the next header is a failure */
    for (size_t seen = 1; count_unpacked(unpacking, ARCHIVE_SIGNATURE_SIZE / 2); seen++) {
        struct archive_entry *entry = NULL;
        int status = next_header(unpacking, archive->reader, &entry);
        if (status == ARCHIVE_FATAL)
            warnings_add(unpacking->losses, "%s%s: cannot unpack it: %s",
                         seen > 1 ? "the rest of " : "", archive->name,
                         cause_of_failure(archive->reader));
        if (status == ARCHIVE_EOF || status == ARCHIVE_FATAL)
            break;
        if (seen <= archive->members_done)
            continue;
        archive->members_done = seen;
        bool was_lost = lost;
        lost = status != ARCHIVE_OK && status != ARCHIVE_WARN;
        if (lost && !(was_lost && status == ARCHIVE_RETRY))
            warnings_add(unpacking->losses, "a member of %s: cannot unpack it: %s", archive->name,
                         cause_of_failure(archive->reader));
        else if (!lost && take_member(unpacking, archive, entry) == ARCHIVE_FATAL)
            return true;
    }
    return false;
}

/* True if it is worth opening again. */
static bool open_and_read(Unpacking *unpacking, Archive *archive, bool may_reopen)
{
    if (open_reader(archive->reader, archive->name, archive->content) != ARCHIVE_OK) {
        warnings_add(unpacking->losses, "%s: cannot unpack it: %s", archive->name,
                     cause_of_failure(archive->reader));
        return false;
    }
    if (!read_members(unpacking, archive))
        return false;
    /* A zip's members are compressed one by one, so a fresh reader can step over a bad one. */
    int format = archive_format(archive->reader) & ARCHIVE_FORMAT_BASE_MASK;
    if (format == ARCHIVE_FORMAT_ZIP && may_reopen && archive_filter_count(archive->reader) == 1)
        return true;
    if (format != ARCHIVE_FORMAT_RAW)
        warnings_add(unpacking->losses, "the rest of %s: it cannot be read past that member",
                     archive->name);
    return false;
}

static void unpack(Unpacking *unpacking, Archive archive)
{
    Error error;
    bool ok = (archive.depth <= DEEPEST_NESTING ||
               FAIL(&error, "%s: archives are nested deeper than the limit of %d", archive.name,
                    DEEPEST_NESTING)) &&
              gzip_check(archive.name, archive.content, most_from(unpacking->size), &error);
    bool again = ok;
    for (int reopenings = 0; again; reopenings++) {
        ok = (archive.reader = archive_read_new()) || FAIL_MEMORY(&error);
        if (archive.depth == 1)
            unpacking->outermost = archive.reader;
        again = ok && open_and_read(unpacking, &archive, reopenings < MOST_REOPENINGS);
        archive_read_free(archive.reader);
    }
    if (!ok)
        warnings_add(unpacking->losses, "%s", error.message);
}

void archive_members(const char *path, const Bytes *content, MemberReader *reader, void *context,
                     const Warnings *losses)
{
    struct stat file = {0};
    if (!content)
        stat(path, &file);
    Unpacking unpacking = {reader,
                           context,
                           losses,
                           path,
                           content ? content->size : (uint64_t)file.st_size,
                           .utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0)};
    unpack(&unpacking, (Archive){path, content, .depth = 1});
    if (unpacking.utf8)
        freelocale(unpacking.utf8);
}
