// A nest that uses each element once, in the order of memory, gets its verdict without a copy.
// DEFINE: %{copied} = -debug-pass-manager -disable-output 2>&1 | grep 'pass: hedra-drop-hints' | FileCheck %s
// RUN: %ir -march=x86-64-v3 --target=x86_64-linux-gnu > %t.ll
// RUN: hedra-opt %t.ll -passes=hedra %{copied} --implicit-check-not=Running
// RUN: hedra-opt %t.ll -passes=hedra -hedra-parallel %{copied} --check-prefixes=CHECK,THREADS
// RUN: hedra-opt %t.ll -passes=hedra -pass-remarks-missed=hedra -disable-output 2>&1 | FileCheck %s --check-prefix=WHY

// THREADS: Running pass: {{.*}} on adds
// WHY: it passes through its arrays once, in their order
void adds(int m, int n, double s, double *a, double *b) {
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      a[i * n + j] += s * b[i * n + j];
}

struct Image {
  long width, height;
  float **rows;
};

// THREADS: Running pass: {{.*}} on loads_its_sizes
void loads_its_sizes(struct Image *to, struct Image *from) {
  for (long y = 0; y < to->height; y++)
    for (long x = 0; x < to->width; x++)
      to->rows[y][x] = 2 * from->rows[y][x];
}

// CHECK: Running pass: {{.*}} on loads_its_row_twice
void loads_its_row_twice(struct Image *image) {
  for (long y = 0; y < image->height; y++)
    for (long x = 1; x < image->width; x++)
      image->rows[y][x] += image->rows[y][x - 1];
}

// CHECK: Running pass: {{.*}} on transposes
void transposes(long m, long n, double *a, double *b) {
  for (long i = 0; i < m; i++)
    for (long j = 0; j < n; j++)
      a[i * n + j] = b[j * m + i];
}

// CHECK: Running pass: {{.*}} on reuses_a_row
void reuses_a_row(long m, long n, double *a, double *b) {
  for (long i = 0; i < m; i++)
    for (long j = 0; j < n; j++)
      a[j] += b[i * n + j];
}

// CHECK: Running pass: {{.*}} on waits_for_its_neighbour
void waits_for_its_neighbour(long m, long n, double *a) {
  for (long i = 0; i < m; i++)
    for (long j = 1; j < n; j++)
      a[i * n + j] += a[i * n + j - 1];
}
