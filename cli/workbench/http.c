#include "cli/workbench/http.h"

#include <dlfcn.h>

bool http_load(Http *http, Error *error)
{
    void *library = dlopen("libmicrohttpd.so.12", RTLD_NOW);
    bool ok = library != NULL;
#define HTTP_LOAD(name) ok = ok && (*(void **)&http->name = dlsym(library, "MHD_" #name));
    HTTP_FUNCTIONS(HTTP_LOAD)
#undef HTTP_LOAD
    return ok || FAIL(error, "the workbench needs libmicrohttpd (Debian's libmicrohttpd12): %s",
                      dlerror());
}
