/* Replacing a file so that a failure or a kill leaves the old one whole. */
#include "runtime/base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_NAME_TRIES = 1000, COPY_STEP = 1 << 30 };

static bool cannot_write(const char *path, Error *error)
{
    return FAIL(error, "%s: cannot write it: %s", path, strerror(errno));
}

bool descriptor_write(int descriptor, Bytes bytes)
{
    while (bytes.size) {
        ssize_t written = write(descriptor, bytes.data, bytes.size);
        if (written < 0 && errno != EINTR)
            return false;
        if (written > 0)
            bytes = (Bytes){bytes.data + written, bytes.size - (size_t)written};
    }
    return true;
}

bool descriptor_copy(int from, int to)
{
    for (off_t done = 0;;) {
        ssize_t sent = sendfile(to, from, &done, COPY_STEP);
        if (sent == 0 || (sent < 0 && errno != EINTR))
            return sent == 0;
    }
}

DescriptorPath descriptor_path(int descriptor)
{
    DescriptorPath path;
    snprintf(path.text, sizeof path.text, "/proc/self/fd/%d", descriptor);
    return path;
}

static int open_folder_of(const char *path, int flags)
{
    char *copy = strdup(path);
    int descriptor = copy ? open(dirname(copy), flags | O_CLOEXEC, 0666) : -1;
    free(copy);
    return descriptor;
}

static int open_nameless_beside(const char *target)
{
    int descriptor = open_folder_of(target, O_TMPFILE | O_RDWR);
    char *name = NULL;
    /* NFS and FAT cannot make such a file, but any file can lose its name. */
    if (descriptor >= 0 || errno != EOPNOTSUPP || asprintf(&name, "%s.XXXXXX", target) < 0)
        return descriptor;
    if ((descriptor = mkostemp(name, O_CLOEXEC)) >= 0)
        unlink(name);
    free(name);
    return descriptor;
}

bool replacement_begin(Replacement *replacement, const char *target, Error *error)
{
    *replacement = (Replacement){0};
    struct stat old;
    bool exists = stat(target, &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return FAIL(error, "%s: cannot write it: it is %s", target,
                    S_ISDIR(old.st_mode) ? "a folder" : "not an ordinary file");
    /* A rename asks only the folder's leave. The mode counts too, since root may write anything. */
    if (exists && (!(old.st_mode & 0222) || access(target, W_OK) != 0))
        return FAIL(error, "%s: it is read-only, so it was left as it is", target);
    char *real = exists ? realpath(target, NULL) : strdup(target);
    int descriptor = real ? open_nameless_beside(real) : -1;
    if (descriptor < 0) {
        cannot_write(target, error);
        free(real);
        return false;
    }
    *replacement = (Replacement){real, descriptor};
    return true;
}

bool replacement_write(Replacement *replacement, Bytes bytes, Error *error)
{
    return descriptor_write(replacement->descriptor, bytes) ||
           cannot_write(replacement->target, error);
}

/* A file that once had a name cannot be given another, so that one is copied. */
static bool link_or_copy(int descriptor, const char *name)
{
    if (linkat(AT_FDCWD, descriptor_path(descriptor).text, AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0)
        return true;
    int copy = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (copy < 0)
        return false;
    int status = descriptor_copy(descriptor, copy) && fsync(copy) == 0 ? 0 : errno;
    close(copy);
    if (status)
        unlink(name);
    errno = status;
    return !status;
}

/* Only a rename replaces a file in one step, so the new one needs a name of its own first. */
static bool take_place(const Replacement *replacement)
{
    int status = EEXIST;
    for (int attempt = 0; status == EEXIST && attempt < MOST_NAME_TRIES; attempt++) {
        char *name = NULL;
        if (asprintf(&name, "%s.%d.partial", replacement->target, attempt) < 0)
            return false;
        struct stat old;
        status = link_or_copy(replacement->descriptor, name) ? 0 : errno;
        if (!status && stat(replacement->target, &old) == 0)
            chmod(name, old.st_mode & 0777);
        if (!status && rename(name, replacement->target) != 0) {
            status = errno;
            unlink(name);
        }
        free(name);
    }
    errno = status;
    return !status;
}

/* Makes the rename itself survive a power cut, where the file system allows it. */
static void sync_folder_of(const char *path)
{
    int folder = open_folder_of(path, O_RDONLY | O_DIRECTORY);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

bool replacement_commit(Replacement *replacement, Error *error)
{
    bool ok = fsync(replacement->descriptor) == 0;
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    ok = (ok && take_place(replacement)) || cannot_write(replacement->target, error);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (ok)
        sync_folder_of(replacement->target);
    replacement_abandon(replacement);
    return ok;
}

void replacement_abandon(Replacement *replacement)
{
    if (replacement->target)
        close(replacement->descriptor);
    free(replacement->target);
    *replacement = (Replacement){0};
}

static bool write_directly(const char *path, Bytes bytes, Error *error)
{
    int descriptor = open(path, O_WRONLY | O_CLOEXEC);
    bool ok = (descriptor >= 0 && descriptor_write(descriptor, bytes)) || cannot_write(path, error);
    if (descriptor >= 0)
        close(descriptor);
    return ok;
}

bool file_write(const char *path, Bytes bytes, Error *error)
{
    struct stat old;
    if (stat(path, &old) == 0 && (S_ISCHR(old.st_mode) || S_ISFIFO(old.st_mode)))
        return write_directly(path, bytes, error);
    Replacement replacement;
    if (!replacement_begin(&replacement, path, error))
        return false;
    if (replacement_write(&replacement, bytes, error))
        return replacement_commit(&replacement, error);
    replacement_abandon(&replacement);
    return false;
}
