// Lets the parts of elfutils that read an object in memory compile with MinGW. Faultline never gives them a file, so
// the calls on files that Windows lacks simply fail.
#pragma once

#define _SEARCH_PRIVATE // For node_t.

#include <assert.h>
#include <errno.h>
#include <search.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define HAVE_DECL_MEMPCPY 1
#define HAVE_ERR_H 1
#define HAVE_GCC_STRUCT 1
#define HAVE_STDATOMIC_H 1
#define PACKAGE_VERSION ""

typedef int uid_t;
typedef int gid_t;

#define LITTLE_ENDIAN 1234
#define BIG_ENDIAN 4321
#define BYTE_ORDER LITTLE_ENDIAN
#define __LITTLE_ENDIAN LITTLE_ENDIAN
#define __BIG_ENDIAN BIG_ENDIAN
#define __BYTE_ORDER BYTE_ORDER
#define bswap_16 __builtin_bswap16
#define bswap_32 __builtin_bswap32
#define bswap_64 __builtin_bswap64
#define be64toh __builtin_bswap64
#define htobe64 __builtin_bswap64

#define dgettext(domain, text) (text)
#define rawmemchr(bytes, wanted) strchr(bytes, wanted)
#define stpcpy(to, from) ((char*)mempcpy(to, from, strlen(from) + 1) - 1)
#define sysconf(name) 4096 // It asks only for the size of a page.

#define MAP_FAILED ((void*)-1)
#define mmap(...) MAP_FAILED
#define munmap(...) 0
#define pread(...) (errno = ENOSYS, -1)
#define pwrite(...) (errno = ENOSYS, -1)
#define fcntl(...) (errno = ENOSYS, -1)
#define realpath(...) NULL

static inline void* memrchr(const void* bytes, int wanted, size_t size)
{
    const unsigned char* text = bytes;
    while (size > 0 && text[size - 1] != wanted)
        --size;
    return size > 0 ? (void*)&text[size - 1] : NULL;
}

static inline void tdestroy(void* root, void (*freeKey)(void*))
{
    for (node_t *node = root, *right; node; node = right) {
        tdestroy(node->llink, freeKey);
        freeKey(node->key);
        right = node->rlink;
        free(node);
    }
}

// It is called only when memory has run out.
static inline void error(int status, int number, const char* format, ...)
{
    exit(status);
}

#include "eu-config.h"
