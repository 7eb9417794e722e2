#include "runtime/db/store/store.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <lmdb.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "runtime/base/file.h"
#include "runtime/base/map.h"
#include "runtime/db/store/version_1.h"

/* The label is in one of the first pages, of whatever size they are. */
enum { LABEL_REACH = 1 << 18 };

const StoreKind PATTERN_STORE = {"Katachi patterns", "pattern database", "database", "compile",
                                 COMPILE_AGAIN};
const StoreKind GAME_STORE = {"Katachi go games", "game database", "game database", "index",
                              INDEX_AGAIN};
static const StoreKind *const KINDS[] = {&PATTERN_STORE, &GAME_STORE};

/* What a file says that it is, before any of that is checked. */
typedef struct {
    const StoreKind *kind; /* NULL if it is no store */
    enum { BY_PREAMBLE, BY_TRAILER, BY_LABEL } source;
    Trailer trailer;
} Identity;

StoreHead store_head(const StoreKind *kind)
{
    StoreHead head = {.machine = MACHINE_MARK, .version = STORE_VERSION};
    memcpy(head.magic, kind->magic, sizeof head.magic);
    return head;
}

/* The words of the magic may stand anywhere in a text, but a version holds zero bytes. */
static const StoreKind *kind_of_head(const StoreHead *head)
{
    for (size_t i = 0; i < COUNT_OF(KINDS); i++)
        if (memcmp(head->magic, KINDS[i]->magic, sizeof head->magic) == 0 &&
            memchr(&head->version, 0, sizeof head->version))
            return KINDS[i];
    return NULL;
}

static const StoreKind *kind_of_label(int descriptor)
{
    /* This spares reading texts, and archives, which may hold a store. */
    char first = 0;
    if (pread(descriptor, &first, 1, 0) != 1 || first)
        return NULL;
    const StoreKind *found = NULL;
    char *start = malloc(LABEL_REACH);
    ssize_t size = start ? pread(descriptor, start, LABEL_REACH, 0) : 0;
    for (size_t i = 0; size > 0 && i < COUNT_OF(KINDS); i++) {
        StoreHead label = store_head(KINDS[i]);
        if (memmem(start, (size_t)size, &label, sizeof label))
            found = KINDS[i];
    }
    free(start);
    return found;
}

static Identity identify(int descriptor, off_t size)
{
    Identity found = {.source = BY_PREAMBLE};
    Trailer *trailer = &found.trailer;
    if (pread(descriptor, &trailer->head, sizeof trailer->head, PREAMBLE_OFFSET) ==
            sizeof trailer->head &&
        (found.kind = kind_of_head(&trailer->head)))
        return found;
    found.source = BY_TRAILER;
    if (pread(descriptor, trailer, sizeof *trailer, size - (off_t)sizeof *trailer) ==
            sizeof *trailer &&
        (found.kind = kind_of_head(&trailer->head)))
        return found;
    return (Identity){kind_of_label(descriptor), .source = BY_LABEL};
}

const StoreKind *store_kind_at(const char *path)
{
    struct stat file;
    int descriptor =
        stat(path, &file) == 0 && S_ISREG(file.st_mode) ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    if (descriptor < 0)
        return NULL;
    const StoreKind *kind = identify(descriptor, file.st_size).kind;
    close(descriptor);
    return kind;
}

bool store_damaged(const StoreKind *kind, const char *path, const char *how, Error *error)
{
    return FAIL(error, "%s: the %s is damaged: %s; %s", path, kind->noun, how, kind->remedy);
}

static bool check_identity(const StoreKind *kind, const Identity *found, uint64_t size,
                           const char *path, Error *error)
{
    const StoreHead *head = &found->trailer.head;
    if (size == 0)
        return FAIL(error, "%s: the file is empty, not a %s", path, kind->full_name);
    if (!found->kind)
        return FAIL(error, "%s: it is not a Katachi %s, or one cut short; 'katachi %s' makes one",
                    path, kind->full_name, kind->command);
    if (found->kind != kind)
        return FAIL(error, "%s: it is a %s, not a %s; 'katachi %s' makes one", path,
                    found->kind->full_name, kind->full_name, kind->command);
    if (found->source == BY_LABEL)
        return FAIL(error, "%s: the %s is cut short, damaged at its end, or a copy by mdb_copy; %s",
                    path, kind->noun, kind->remedy);
    if (head->machine != MACHINE_MARK)
        return FAIL(error,
                    "%s: the %s is damaged, or from a machine with another word size or byte "
                    "order; %s",
                    path, kind->noun, kind->remedy);
    if (head->version > STORE_VERSION)
        return FAIL(error,
                    "%s: the %s has format version %u, which is newer than this Katachi reads "
                    "(%d); upgrade Katachi, or %s",
                    path, kind->noun, head->version, STORE_VERSION, kind->remedy);
    return size == head->file_size ||
           FAIL(error, "%s: the %s is %s: it has %" PRIu64 " bytes, not %" PRIu64 "; %s", path,
                kind->noun, size < head->file_size ? "cut short" : "damaged", size, head->file_size,
                kind->remedy);
}

static bool cannot_open(const Store *store, const char *path, int status, Error *error)
{
    if (status == MDB_INVALID || status == MDB_VERSION_MISMATCH)
        return FAIL(error, "%s: the %s was written with an LMDB of another file format; %s", path,
                    store->kind->noun, store->kind->remedy);
    return FAIL(error, "%s: cannot open the %s: %s", path, store->kind->noun, mdb_strerror(status));
}

/* This and the next give 0, or a number for mdb_strerror. */
static int copy_aligned(Store *store, Bytes *bytes)
{
    void *copy = aligned_alloc(SEGMENT_ALIGNMENT, round_up(bytes->size + 1, SEGMENT_ALIGNMENT));
    if (!copy || !VECTOR_PUSH(&store->copies, copy)) {
        free(copy);
        return ENOMEM;
    }
    bytes->data = memcpy(copy, bytes->data, bytes->size);
    return 0;
}

static int look_up(const Store *store, const char *key, Bytes *bytes)
{
    MDB_val value = {0};
    int status =
        mdb_get(store->transaction, store->table, &(MDB_val){strlen(key), (void *)key}, &value);
    *bytes = (Bytes){value.mv_data, value.mv_size};
    return status;
}

static bool open_lmdb(Store *store, int descriptor, const Trailer *trailer, const char *path,
                      Error *error)
{
    if (!trailer_is_intact(descriptor, trailer))
        return store_damaged(store->kind, path, "its checksum is wrong", error);
    store->additions.lmdb_size = trailer->head.file_size;
    int status = mdb_env_create(&store->environment);
    if (!status)
        status = mdb_env_set_mapsize(store->environment, (size_t)trailer->head.file_size);
    /* By its descriptor, since another file may have taken the name of the one just checked. */
    if (!status)
        status = mdb_env_open(store->environment, descriptor_path(descriptor).text,
                              MDB_NOSUBDIR | MDB_RDONLY | MDB_NOLOCK | MDB_NOTLS, 0);
    if (!status)
        status = mdb_txn_begin(store->environment, NULL, MDB_RDONLY, &store->transaction);
    if (!status)
        status = mdb_dbi_open(store->transaction, NULL, 0, &store->table);
    if (!status)
        status = look_up(store, STORE_DIRECTORY_KEY, &store->directory);
    return !status || cannot_open(store, path, status, error);
}

static bool map_file(Store *store, int descriptor, size_t size, const char *path, Error *error)
{
    void *file = mmap(NULL, size, PROT_READ, MAP_SHARED, descriptor, 0);
    if (file == MAP_FAILED)
        return cannot_open(store, path, errno, error);
    store->map = (Bytes){file, size};
    return true;
}

static bool open_version_1(Store *store, int descriptor, size_t size, const char *path,
                           Error *error)
{
    if (!map_file(store, descriptor, size, path, error))
        return false;
    bool sound = store->kind == &GAME_STORE
                     ? version_1_games_directory(store->map, &store->directory)
                     : version_1_pattern_directory(store->map, &store->directory);
    return sound || store_damaged(store->kind, path, "its checksum is wrong", error);
}

static bool open_with_additions(Store *store, int descriptor, size_t size, const char *path,
                                Error *error)
{
    const Additions *additions = &store->additions;
    Identity first = {0};
    if (postscript_read(descriptor, size, &store->additions))
        first = identify(descriptor, (off_t)additions->lmdb_size);
    if (first.source != BY_TRAILER || first.trailer.head.file_size != additions->lmdb_size)
        return store_damaged(store->kind, path, "its checksum is wrong", error);
    if (!open_lmdb(store, descriptor, &first.trailer, path, error) ||
        !map_file(store, descriptor, size, path, error))
        return false;
    if (!additions->directory.size)
        return true;
    store->directory =
        (Bytes){store->map.data + additions->directory.offset, (size_t)additions->directory.size};
    return hash_bytes(store->directory.data, store->directory.size, 0) ==
               additions->directory_checksum ||
           store_damaged(store->kind, path, "its checksum is wrong", error);
}

static bool open_descriptor(Store *store, int descriptor, const char *path, Error *error)
{
    size_t size = (size_t)lseek(descriptor, 0, SEEK_END);
    Identity found = identify(descriptor, (off_t)size);
    if (!check_identity(store->kind, &found, size, path, error))
        return false;
    bool opened = found.source == BY_PREAMBLE ? open_version_1(store, descriptor, size, path, error)
                  : found.trailer.extent_count == POSTSCRIPT_MARK
                      ? open_with_additions(store, descriptor, size, path, error)
                      : open_lmdb(store, descriptor, &found.trailer, path, error);
    return opened && (!copy_aligned(store, &store->directory) || FAIL_MEMORY(error));
}

static bool open_snapshot(Store *store, int descriptor, const char *path, Error *error)
{
    Identity found = identify(descriptor, store->file.st_size);
    if (!check_identity(store->kind, &found, (uint64_t)store->file.st_size, path, error))
        return false;
    int copy = memfd_create("katachi", MFD_CLOEXEC);
    bool ok = copy >= 0 && descriptor_copy(descriptor, copy)
                  ? open_descriptor(store, copy, path, error)
                  : FAIL(error, "%s: cannot copy it into memory: %s", path, strerror(errno));
    if (copy >= 0)
        close(copy);
    return ok;
}

bool store_open(Store *store, const StoreKind *kind, const char *path, StoreAccess access,
                Error *error)
{
    *store = (Store){.kind = kind};
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0)
        return FAIL(error, "%s: cannot open it: %s", path, strerror(errno));
    bool ok = (fstat(descriptor, &store->file) == 0 && S_ISREG(store->file.st_mode)) ||
              FAIL(error, "%s: it is %s, not a %s; 'katachi %s' makes one", path,
                   S_ISDIR(store->file.st_mode) ? "a folder" : "a device or a pipe",
                   kind->full_name, kind->command);
    ok = ok && (access == STORE_SNAPSHOT ? open_snapshot : open_descriptor)(store, descriptor, path,
                                                                            error);
    close(descriptor);
    return ok;
}

bool store_get(Store *store, const char *key, Extent extent, const uint8_t **content,
               const char *path, Error *error)
{
    Bytes value = store->map;
    bool is_in_lmdb = store->environment && !extent.offset;
    int status = is_in_lmdb ? look_up(store, key, &value) : 0;
    /* Padding for alignment comes first, so the content is the end of its value. */
    if (is_in_lmdb)
        extent.offset = value.size - extent.size;
    if (status || !extent_lies_within(extent, 0, value.size))
        return store_damaged(store->kind, path, "its directory is wrong", error);
    value = (Bytes){value.data + extent.offset, (size_t)extent.size};
    /* LMDB promises no alignment. In practice only values smaller than a page are copied. */
    if ((uintptr_t)value.data % SEGMENT_ALIGNMENT && copy_aligned(store, &value))
        return FAIL_MEMORY(error);
    *content = value.data;
    return true;
}

void store_close(Store *store)
{
    if (store->transaction)
        mdb_txn_abort(store->transaction);
    if (store->environment)
        mdb_env_close(store->environment);
    if (store->map.data)
        munmap((void *)store->map.data, store->map.size);
    for (size_t i = 0; i < store->copies.count; i++)
        free(store->copies.items[i]);
    VECTOR_FREE(&store->copies);
    *store = (Store){0};
}

bool same_file(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino && a->st_size == b->st_size &&
           a->st_mtim.tv_sec == b->st_mtim.tv_sec && a->st_mtim.tv_nsec == b->st_mtim.tv_nsec;
}
