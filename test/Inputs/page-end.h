// Memory that an unreadable page follows.
#include <sys/mman.h>
#include <unistd.h>

static inline void *before_page_end(unsigned long bytes) {
  long page = sysconf(_SC_PAGESIZE);
  char *pages = (char *)mmap(0, 2 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  mprotect(pages + page, page, PROT_NONE);
  return pages + page - bytes;
}
