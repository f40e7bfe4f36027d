// Only a function with a nest that could gain is copied and prepared.
// RUN: %ir | hedra-opt -passes=hedra -debug-pass-manager -disable-output 2>&1 | grep 'pass: hedra-drop-hints' \
// RUN:   | FileCheck %s --implicit-check-not=Running
// RUN: %ir | hedra-opt -passes=hedra -stats -disable-output 2>&1 | FileCheck %s --check-prefix=TRIED
// TRIED: {{^ *}}4 hedra {{.*}} Number of functions tried

// The others still get their reasons.
// RUN: %remarks | FileCheck %s --check-prefix=WHY

void report(long);
void abort(void);
double sqrt(double);

void calls(long n, double a[n][n]) {
  // WHY: [[@LINE+1]]:{{.*}} not optimized: the call
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      report(a[j][i]++);
}

void searches(long n, char **words, long *lengths) {
  // WHY: [[@LINE+1]]:{{.*}} not optimized: where the loop
  for (long i = 0; i < n; i++)
    for (char *next = words[i]; *next; next++)
      lengths[i]++;
}

void calls_under_a_directive(long n, double a[n][n]) {
  // WHY: [[@LINE+2]]:{{.*}} not optimized: {{.*}}pragma
#pragma clang loop vectorize(disable)
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      report(a[j][i]++);
}

// A test of a length that the nest steps is no flag.
void pushes(long n, long *restrict length, long capacity, double *list, double a[n][n]) {
  // WHY: [[@LINE+1]]:{{.*}} not optimized: the call
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++) {
      long old = *length;
      if (old == capacity)
        report(old);
      list[old] = a[j][i];
      *length = old + 1;
    }
}

// CHECK: Running pass: {{.*}} on only_reads
long only_reads(long n, long a[n][n]) {
  long sum = 0;
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      sum += a[j][i];
  return sum;
}

// CHECK: Running pass: {{.*}} on calls_between_nests
void calls_between_nests(long n, double a[n][n]) {
  for (long t = 0; t < n; report(t++))
    for (long i = 0; i < n; i++)
      for (long j = 0; j < n; j++)
        a[j][i] = sqrt(a[j][i]);
}

// CHECK: Running pass: {{.*}} on checks_its_data
void checks_its_data(long n, long *lengths, double **a) {
  for (long j = 0; j < n; j++)
    for (long i = 0; i < n; i++) {
      if (j >= lengths[i])
        abort();
      a[i][j]++;
    }
}

// CHECK: Running pass: {{.*}} on writes_only_outside
void writes_only_outside(long n, double *sums, double a[n][n][n]) {
  for (long i = 0; i < n; i++) {
    double sum = 0;
    for (long j = 0; j < n; j++)
      for (long k = 0; k < n; k++)
        sum += a[k][j][i];
    sums[i] = sum;
  }
}
