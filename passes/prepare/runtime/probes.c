// Times and counts loop nests for `hedra tune`, in a file that all threads and processes of a run map. Nothing is left to
// do at exit, so a program may fork, unload a library or end in any way. Without the file, the untuned code runs.
//
// This is compiled to bitcode for 64-bit Linux, and linked into the user's module. It includes no header.

typedef unsigned long long Word;
typedef long long Integer;

// The layout is that of crates/profile/src/counters.rs.
enum { OUTCOMES = 12, DEPTHS = 8, VALUES = 32, SAMPLES = 16 };
static const Word MAGIC = 0x31632d6172646568; // "hedra-c1"
static const Integer UNSEEN = -__LONG_LONG_MAX__ - 1;

struct Nest {
  Word enabled_versions, calls, entries, own_time, time;
  Word outcomes[OUTCOMES];
  Word trips[2 * DEPTHS];
  Integer samples[SAMPLES][VALUES];
};

struct File {
  Word magic, count, clock_cost, sync_interval;
  Word keys[]; // Sorted, and followed by as many nests.
};

// On the stack of the instrumented function, which writes `outcome` and `values`.
struct Probe {
  Word outcome;
  Integer values[VALUES];
  struct Nest *nest;
  Word start, timed_at_start;
};

enum { O_RDWR_CLOEXEC = 02000002, SEEK_END = 2, PROT_READ_WRITE = 3, MAP_SHARED = 1 };
enum { CLOCK_MONOTONIC = 1, CLOCK_THREAD_CPUTIME_ID = 3 };
struct Time {
  Integer seconds, nanoseconds;
};
char *secure_getenv(const char *name);
int open(const char *path, int flags, ...);
Integer lseek(int descriptor, Integer offset, int whence);
void *mmap(void *address, Word bytes, int protection, int flags, int descriptor, Integer offset);
int close(int descriptor);
int clock_gettime(int clock, struct Time *time);
int *__errno_location(void);

// Weak, so that all modules share them.
__attribute__((weak)) struct File *hedra_counters;
__attribute__((weak)) __thread struct {
  // The time in nests so far. A nest's own time is the rest, so an exception or a longjmp that skips the end of a nest
  // leaves nothing to unwind.
  Word timed;
  // Both clocks, as they were last read together.
  Word wall, processor;
} hedra_thread;

static struct File no_file;

static struct File *map_file(void) {
  const char *path = secure_getenv("HEDRA_COUNTERS");
  int descriptor = path ? open(path, O_RDWR_CLOEXEC) : -1;
  if (descriptor < 0)
    return &no_file;
  Integer bytes = lseek(descriptor, 0, SEEK_END);
  struct File *file = mmap(0, bytes, PROT_READ_WRITE, MAP_SHARED, descriptor, 0);
  close(descriptor);
  if (file == (void *)-1 || file->magic != MAGIC)
    return &no_file;
  return bytes == sizeof *file + file->count * (sizeof(Word) + sizeof(struct Nest)) ? file : &no_file;
}

// Threads that come first at once each map the file, which does no harm. A lock would, in a signal handler or a fork.
static struct File *counters(void) {
  struct File *file = __atomic_load_n(&hedra_counters, __ATOMIC_ACQUIRE);
  if (!file) {
    int error = *__errno_location();
    file = map_file();
    *__errno_location() = error;
    __atomic_store_n(&hedra_counters, file, __ATOMIC_RELEASE);
  }
  return file;
}

static struct Nest *find(Word key) {
  struct File *file = counters();
  for (Word low = 0, high = file->count; low < high;) {
    Word middle = (low + high) / 2;
    if (file->keys[middle] == key)
      return (struct Nest *)(file->keys + file->count) + middle;
    if (file->keys[middle] < key)
      low = middle + 1;
    else
      high = middle;
  }
  return 0;
}

static Word add(Word *counter, Word amount) { return __atomic_add_fetch(counter, amount, __ATOMIC_RELAXED); }
static Word less(Word from, Word amount) { return from > amount ? from - amount : 0; }

static Word read_clock(int clock) {
  struct Time time;
  clock_gettime(clock, &time);
  return time.seconds * 1000000000ull + time.nanoseconds;
}

// The thread's processor time, which other work on the machine hardly sways. Reading that takes a system call, so the wall
// clock stands in for short spans.
static Word now(void) {
  Word since = read_clock(CLOCK_MONOTONIC) - hedra_thread.wall;
  if (since <= counters()->sync_interval)
    return hedra_thread.processor + since;
  hedra_thread.processor = read_clock(CLOCK_THREAD_CPUTIME_ID);
  hedra_thread.wall = read_clock(CLOCK_MONOTONIC);
  return hedra_thread.processor;
}

static void start(struct Probe *probe) {
  probe->timed_at_start = hedra_thread.timed;
  probe->start = now();
}

// Returns the time since the start.
static Word stop(struct Probe *probe) {
  Word end = now(), cost = counters()->clock_cost, time = less(end, probe->start + cost);
  add(&probe->nest->time, time);
  add(&probe->nest->own_time, less(time, hedra_thread.timed - probe->timed_at_start));
  // The nest around this one is charged neither for the two readings of the clock nor for the counting.
  hedra_thread.timed = probe->timed_at_start + time + 3 * cost;
  return time;
}

// A call that has taken a share of the nest's time so far replaces that share of the samples.
static void sample(const struct Probe *probe, Word time) {
  Word total = __atomic_load_n(&probe->nest->time, __ATOMIC_RELAXED), random = probe->start * 0x9e3779b97f4a7c15;
  Word count = total > time ? (SAMPLES * time + (random >> 8) % total) / total : SAMPLES;
  for (Word i = 0; i < count; i++) {
    Integer *values = probe->nest->samples[((random >> 56) + i) % SAMPLES];
    for (int at = 0; at < VALUES; at++)
      __atomic_store_n(values + at, probe->values[at], __ATOMIC_RELAXED);
  }
}

// Says whether this version of a nest is to run. The versions are asked in turn, and the first counts the call.
Word hedra_version_starts(struct Probe *probe, Word key, Word version, Word is_first) {
  struct Nest *nest = probe->nest = find(key);
  if (!nest)
    return version == 0;
  if (is_first)
    add(&nest->calls, 1);
  if (!(nest->enabled_versions >> version & 1))
    return 0;
  for (int at = 0; at < VALUES; at++)
    probe->values[at] = UNSEEN;
  start(probe);
  return 1;
}

void hedra_version_ends(struct Probe *probe) {
  if (probe->nest) {
    sample(probe, stop(probe));
    add(probe->nest->outcomes + probe->outcome, 1);
  }
}

void hedra_loops_start(struct Probe *probe, Word key) {
  if ((probe->nest = find(key)))
    start(probe);
}

// The first values are the entries and the iterations of the loops at each depth.
void hedra_loops_end(struct Probe *probe, Word depths) {
  if (probe->nest) {
    stop(probe);
    add(&probe->nest->entries, 1);
    for (Word at = 0; at < 2 * depths; at++)
      add(probe->nest->trips + at, probe->values[at]);
  }
}
