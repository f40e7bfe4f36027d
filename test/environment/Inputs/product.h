// The body of a product of n x n matrices `a` and `b` into `c`.
#define PRODUCT(type)                     \
  for (int i = 0; i < n; i++)             \
    for (int j = 0; j < n; j++) {         \
      type sum = 0;                       \
      for (int k = 0; k < n; k++)         \
        sum += a[i * n + k] * b[k * n + j]; \
      c[i * n + j] = sum;                 \
    }
