// Where no change of the source is known to help, the remark says what is in the way and no more.

// RUN: %remarks | sed "s/; .hedra tune. can time it//" | FileCheck %s --implicit-check-not=";"

#define ROWS for (long i = 0; i < n; i++) for (long j = 0; j < n; j++)

// CHECK: :[[@LINE+1]]:{{.*}}: it reads no array
void fill(long n, double a[n][n]) { ROWS a[i][j] = i + j; }

// CHECK: :[[@LINE+1]]:{{.*}}: its loops are too short
void tiny(double a[3][3], double b[3][3]) { for (int i = 0; i < 3; i++) for (int j = 0; j < 3; j++) a[i][j] += b[j][i]; }

// CHECK: :[[@LINE+1]]:{{.*}}: it writes no array
long hash(long n, long a[n][n]) { long h = 0; ROWS h = h >> 1 ^ a[i][j] * 3; return h * n; }

// CHECK: :[[@LINE+1]]:{{.*}} expected to be faster: {{tiles and other orders would save no|the best plan .* would gain about}}
void add(long n, double a[n][n], double b[n][n]) { ROWS a[i][j] += b[i][j]; }

// CHECK: :[[@LINE+1]]:{{.*}} expected to be faster: its dependences leave no other order
void decay(long n, double a[n][n], double *s) { ROWS *s = *s * 0.5 + a[i][j]; }

long length(long) __attribute__((const));
// CHECK: :[[@LINE+1]]:{{.*}}: the bound of the loop at line [[@LINE+1]] is the result of a call to length
void ragged(long n, double a[n][n]) { for (long i = 0; i < n; i++) for (long j = 0; j < length(i); j++) a[j][i]++; }

void sparse(long n, double *a, double *x, long *starts) {
  // CHECK: :[[@LINE+1]]:{{.*}}: where the loop at line [[@LINE+1]] ends depends on the data
  for (long i = 0; i < n; i++) for (long j = starts[i]; j < starts[i + 1]; j++) x[i] += a[j];
}
