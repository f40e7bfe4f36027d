// c = a b, for square matrices of order n.
#define PRODUCT(n, c, a, b)                  \
  for (int i = 0; i < n; i++)                \
    for (int j = 0; j < n; j++) {            \
      double s = 0;                          \
      for (int k = 0; k < n; k++)            \
        s += a[i * n + k] * b[k * n + j];    \
      c[i * n + j] = s;                      \
    }
