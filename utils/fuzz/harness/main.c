// Calls two builds of a fuzzed kernel, and compares all that they do. It prints what it is about to run, and what went
// wrong. The exit status is 1 if the two differ.
//
// Usage: harness ORIGINAL.so CANDIDATE.so SECONDS f|u BYTES PARTS TABLES MISALIGNED [FIELD OF struct call]...
// SECONDS limits the original's processor time.
#include <dlfcn.h>
#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>
#include <unistd.h>
#ifdef __x86_64__
#include <xmmintrin.h>
#endif

#include "regions.h"

// Fortran takes the arrays one by one, and the other languages in a table.
typedef void kernel(const struct call *call, void **arrays, void *a, void *b, void *c, void *w, void *x, void *y,
                    void *v, void *results);
enum { FIELDS = sizeof(struct call) / sizeof(long), QUICK_SIZE = 64, NOTES_BEFORE_LEAVING = 300 };

void omp_set_num_threads(int threads);

char generated_code_ran;
static jmp_buf side_exit;
static uint64_t logged, notes;

static void append(uint64_t bits) { logged = (logged ^ logged >> 31 ^ bits) * 0x9e3779b97f4a7c15u + 1; }

// What kernels call.

_Noreturn void leave(void) { longjmp(side_exit, 1); }

// Says whether the kernel is to leave.
int note(double value) {
  union { double real; uint64_t bits; } number = {value};
  append(value != value ? 1 : number.bits);
  return ++notes == NOTES_BEFORE_LEAVING;
}

void inspect(const char *first, long bytes) {
  for (long offset = 0; offset < bytes; offset += elements.bytes) append(canonical_bits(first + offset));
}

// csmith's `printf`.
int note_text(const char *format, ...) {
  char text[256];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(text, sizeof text, format, arguments);
  va_end(arguments);
  for (char *next = text; *next; next++) append(*next);
  return 0;
}

// Rust's landing pads name this, but nothing unwinds.
void rust_eh_personality(void) {}

// Threads that already exist keep their own mode.
static void flush_to_zero(bool is_on) {
#ifdef __x86_64__
  _MM_SET_FLUSH_ZERO_MODE(is_on ? _MM_FLUSH_ZERO_ON : _MM_FLUSH_ZERO_OFF);
#endif
}

// Returns a hash of the kernel's calls.
static uint64_t run(kernel *entry, void **arrays, int threads) {
  logged = notes = 0;
  omp_set_num_threads(threads);
  flush_to_zero(call.data == TINY);
  if (setjmp(side_exit)) append(2);
  else entry(&call, arrays, arrays[A], arrays[B], arrays[C], arrays[W], arrays[X], arrays[Y],
             arrays[V], arrays[RESULTS]);
  flush_to_zero(false);
  return logged;
}

static void report_access(int signal_number, siginfo_t *information, void *context) {
  describe_address(information->si_addr);
  _exit(3);
}

static kernel *load(const char *name, const char *path) {
  printf("%s loads\n", name);
  void *library = dlopen(path, RTLD_NOW), *entry = library ? dlsym(library, "entry") : NULL;
  if (!entry) printf("%s\n", dlerror()), exit(2);
  return entry;
}

int main(int count, char **words) {
  if (count < 9) return 2;
  setvbuf(stdout, NULL, _IOLBF, 0);
  kernel *original = load("original", words[1]), *candidate = load("candidate", words[2]);
  elements = (struct elements){words[4][0] == 'f', atoi(words[8]), atoi(words[5]), atoi(words[6]), words[7]};
  reserve_regions();
  sigaction(SIGSEGV, &(struct sigaction){.sa_sigaction = report_access, .sa_flags = SA_SIGINFO | SA_RESETHAND}, NULL);
  for (int number = 0, first = 9; first + FIELDS <= count; number++, first += FIELDS) {
    for (int k = 0; k < FIELDS; k++) ((long *)&call)[k] = strtol(words[first + k], NULL, 10);
    void *arrays[ARRAYS];
    printf("original call %d\n", number);
    prepare_original(arrays);
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_sec = atoi(words[3])}, NULL);
    uint64_t expected = run(original, arrays, 1);
    setitimer(ITIMER_PROF, &(struct itimerval){0}, NULL);
    bool runs_twice = !call.is_loose && call.n < QUICK_SIZE;
    for (enum side side = GUARD_ABOVE; side <= (runs_twice ? GUARD_BELOW : GUARD_ABOVE); side++) {
      printf("candidate call %d\n", number);
      prepare_candidate(arrays, side);
      if (run(candidate, arrays, 3) != expected) return printf("other calls were made\n"), 1;
      if (!candidate_agrees()) return 1;
    }
  }
  printf("%s\n", generated_code_ran ? "generated code ran" : "only the original loops ran");
}
