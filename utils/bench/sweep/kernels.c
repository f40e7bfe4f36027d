#include "kernels.h"

#define KERNEL(name, T) void NAMED(PREFIX, name)(int m, int n, int p, T *a, T *b, T *c)
#define FOR(i, from, to) for (int i = from; i < (to); i++)
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

KERNEL(product, double) {
  FOR(i, 0, m) FOR(k, 0, p) FOR(j, 0, n) c[i * n + j] += a[i * p + k] * b[k * n + j];
}

#define DOT_PRODUCTS(name, T)                            \
  KERNEL(name, T) {                                      \
    FOR(i, 0, m) FOR(j, 0, n) {                          \
      T sum = 0;                                         \
      FOR(k, 0, p) sum += a[i * p + k] * b[j * p + k];   \
      c[i * n + j] = sum;                                \
    }                                                    \
  }
DOT_PRODUCTS(dot_products, float)
DOT_PRODUCTS(integer_dot_products, int)

KERNEL(blocked_product, double) {
  for (int top = 0; top < m; top += 32)
    for (int front = 0; front < p; front += 32)
      for (int left = 0; left < n; left += 32)
        FOR(i, top, MIN(top + 32, m)) FOR(k, front, MIN(front + 32, p)) FOR(j, left, MIN(left + 32, n))
          c[i * n + j] += a[i * p + k] * b[k * n + j];
}

KERNEL(matrix_times_vector, double) {
  FOR(i, 0, m) FOR(j, 0, n) c[i] += a[i * n + j] * b[j];
}

KERNEL(column_sums, double) {
  FOR(j, 0, n) FOR(i, 0, m) c[j] += a[i * n + j];
}

KERNEL(normalize_rows, float) {
  FOR(i, 0, m) {
    float sum = 0;
    FOR(j, 0, n) sum += a[i * n + j];
    FOR(j, 0, n) c[i * n + j] = a[i * n + j] - sum / n;
  }
}

KERNEL(transpose, float) {
  FOR(i, 0, m) FOR(j, 0, n) c[j * m + i] = a[i * n + j];
}

KERNEL(blocked_transpose, float) {
  for (int top = 0; top < m; top += 16)
    for (int left = 0; left < n; left += 16)
      FOR(i, top, MIN(top + 16, m)) FOR(j, left, MIN(left + 16, n)) c[j * m + i] = a[i * n + j];
}

#define RELAX(to, from)             \
  FOR(i, 1, m - 1) FOR(j, 1, n - 1) \
    to[i * n + j] = 0.25 * (from[i * n + j - 1] + from[i * n + j + 1] + from[(i - 1) * n + j] + from[(i + 1) * n + j])

KERNEL(jacobi, double) {
  FOR(t, 0, p) {
    RELAX(b, c);
    RELAX(c, b);
  }
}

KERNEL(gauss_seidel, double) {
  FOR(t, 0, p) RELAX(c, c);
}

KERNEL(shortest_paths, int) {
  FOR(k, 0, MIN(n, p)) FOR(i, 0, n) FOR(j, 0, n)
    if (c[i * n + k] + c[k * n + j] < c[i * n + j])
      c[i * n + j] = c[i * n + k] + c[k * n + j];
}

KERNEL(summed_area, int) {
  FOR(i, 1, m) FOR(j, 1, n)
    c[i * n + j] = a[i * n + j] + c[(i - 1) * n + j] + c[i * n + j - 1] - c[(i - 1) * n + j - 1];
}

#define FIR(name, T, SUM)                    \
  KERNEL(name, T) {                          \
    FOR(i, 0, n) {                           \
      SUM sum = 0;                           \
      FOR(k, 0, p) sum += a[i + k] * b[k];   \
      c[i] = sum / 256;                      \
    }                                        \
  }
FIR(fir, float, float)
FIR(fir_of_shorts, int16_t, int)

KERNEL(polynomial_product, unsigned) {
  FOR(i, 0, m) FOR(j, 0, n) c[i + j] += a[i] * b[j];
}

KERNEL(filter_3x3, float) {
  FOR(i, 0, m - 2) FOR(j, 0, n - 2) {
    float sum = 0;
    FOR(u, 0, 3) FOR(v, 0, 3) sum += a[(i + u) * n + j + v] * b[u * 3 + v];
    c[i * n + j] = sum;
  }
}

KERNEL(box_3x3, uint8_t) {
  FOR(i, 1, m - 1) FOR(j, 1, n - 1) {
    int sum = 0;
    FOR(u, -1, 2) FOR(v, -1, 2) sum += a[(i + u) * n + j + v];
    c[i * n + j] = sum / 9;
  }
}

KERNEL(clamped_3x3, uint8_t) {
  FOR(i, 0, m) FOR(j, 0, n) {
    int sum = 0;
    FOR(u, -1, 2) FOR(v, -1, 2) sum += a[MIN(MAX(i + u, 0), m - 1) * n + MIN(MAX(j + v, 0), n - 1)];
    c[i * n + j] = sum / 9;
  }
}

KERNEL(clipped_box, float) {
  volatile int unknown = 2;
  int radius = unknown;
  FOR(i, 0, m) FOR(j, 0, n) {
    float sum = 0;
    FOR(y, MAX(0, i - radius), MIN(m, i + radius + 1)) FOR(x, MAX(0, j - radius), MIN(n, j + radius + 1))
      sum += a[y * n + x];
    c[i * n + j] = sum;
  }
}

KERNEL(pool_2x2, float) {
  FOR(i, 0, m / 2) FOR(j, 0, n / 2) {
    float sum = 0;
    FOR(u, 0, 2) FOR(v, 0, 2) sum += a[(2 * i + u) * n + 2 * j + v];
    c[i * (n / 2) + j] = sum / 4;
  }
}

KERNEL(gray, uint8_t) {
  FOR(i, 0, m) FOR(j, 0, n) {
    uint8_t *pixel = a + (i * n + j) * 3;
    c[i * n + j] = (pixel[0] * 77 + pixel[1] * 150 + pixel[2] * 29) >> 8;
  }
}

KERNEL(threshold, uint8_t) {
  FOR(i, 0, m) FOR(j, 0, n)
    if (a[i * n + j] > b[j])
      c[i * n + j] = 255;
}

KERNEL(solve_by_columns, double) {
  int size = MIN(n, 300);
  FOR(k, 0, size) {
    FOR(i, 0, m) c[k * m + i] = b[k * m + i] + c[k * m + i] / (1e6 + a[k * size + k]);
    FOR(j, k + 1, size) FOR(i, 0, m) c[j * m + i] -= a[k * size + j] * c[k * m + i];
  }
}

KERNEL(solve_by_sums, double) {
  FOR(i, 0, n) {
    double rest = b[i];
    FOR(j, 0, i) rest -= a[i * n + j] * c[j];
    c[i] = rest / (1e6 + a[i * n + i]);
  }
}

KERNEL(triangle_of_sums, double) {
  FOR(i, 0, n) FOR(j, 0, i + 1) FOR(k, 0, p) c[i * n + j] += a[i * p + k] * a[j * p + k];
}

KERNEL(reflect_rows, double) {
  FOR(i, 0, m) {
    double sum = 0;
    FOR(j, 0, n) sum += c[i * n + j] * b[j];
    FOR(j, 0, n) c[i * n + j] -= 1e-9 * sum * b[j];
  }
}

KERNEL(correlate, double) {
  FOR(i, 0, m) FOR(k, 0, p) c[k] += b[i] * a[i + k];
}
