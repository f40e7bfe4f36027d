// MAIN(CALL) is a `main` that evaluates CALL for each number of `steps` from -1 to 8, on the three rows of `memory`.
// It prints each result, and then the rows.
#include <stdio.h>

#define MAIN(...)                                \
  int main(void) {                               \
    static unsigned memory[3][40];               \
    for (int k = 0; k < 120; k++)                \
      memory[k / 40][k % 40] = k * k % 23;       \
    for (int steps = -1; steps < 9; steps++)     \
      printf("%ld ", (long)(__VA_ARGS__));       \
    for (int k = 0; k < 120; k++)                \
      printf("%u ", memory[k / 40][k % 40]);     \
  }
