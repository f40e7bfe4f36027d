// Prints a hash of a product whose sums round otherwise if they are fused.
int printf(const char *format, ...);

#ifndef TYPE
#define TYPE double
#endif
#ifndef UPDATE
#define UPDATE(sum, x, y) sum + x * y
#endif
#ifndef ATTRIBUTES
#define ATTRIBUTES
#endif

enum { N = 101 };
TYPE a[N][N], b[N][N], c[N][N];

__attribute__((noinline)) ATTRIBUTES void product(int n) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        c[i][j] = UPDATE(c[i][j], a[i][k], b[k][j]);
}

#ifndef NO_MAIN
int main(int count, char **words) {
#pragma clang loop unroll(disable)
  for (int i = 0; i < N * N; i++) {
    a[i / N][i % N] = 1.0 / (i + 1);
    b[i / N][i % N] = 1.0 / (i % 97 + 3);
  }
  product(N + 1 - count);
  unsigned long hash = 0;
  for (unsigned long i = 0; i < sizeof c; i++)
    hash = hash * 31 + ((unsigned char *)c)[i];
  printf("%lx\n", hash);
}
#endif
