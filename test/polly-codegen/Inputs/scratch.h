// A kernel that reverses A through the scratch row T.
#include <stdio.h>

int A[100], T[100];

void kernel(void) {
  for (int i = 0; i < 100; i++)
    T[i] = 3 * i;
  for (int i = 0; i < 100; i++)
    A[i] = T[99 - i];
}

int main() {
  kernel();
  printf("result %d, T %d\n", A[0], T[99]);
}
