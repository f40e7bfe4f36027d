// Fills three arrays, and prints a hash of what `multiply` makes of them. It includes no header of the C library.
int printf(const char *, ...);
enum { N = 200 };
static float left[N * N], right[N * N], result[N * N];
static volatile int size = N;

static void run(float scale) {
  for (int i = 0; i < N * N; i++) {
    left[i] = (i % 13 + 1) * scale;
    right[i] = (i % 11 + 1) * scale;
  }
  multiply(size, result, left, right);
  unsigned long hash = 0;
  for (unsigned i = 0; i < sizeof result; i++)
    hash = hash * 31 + ((unsigned char *)result)[i];
  printf("%lx\n", hash);
}
