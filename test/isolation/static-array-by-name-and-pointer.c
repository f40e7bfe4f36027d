// LLVM might take it that the copy's parameter cannot point into `first`, whose address the program never passes.
// RUN: %remarks | FileCheck %s
// CHECK: not optimized: {{.*}} both by its name and through a pointer

static double first[1 << 20], second[1 << 20];

double kernel(int n, int flip) {
  double *target = first;
  if (flip) {
    __asm__ volatile("");
    target = second;
  }
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++)
      target[i * n + j] += first[i * n + j];
  return second[n];
}
