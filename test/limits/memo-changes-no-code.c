// The second nest gets isl's answers about the first. A memo that keeps filling up, or none, gives the same program.
// RUN: %ir -mavx2 > %t.ll
// RUN: hedra-opt %t.ll -passes=hedra -S -o %t.usual.ll
// RUN: hedra-opt %t.ll -passes=hedra -hedra-memo-size=0 -S | diff %t.usual.ll -
// RUN: hedra-opt %t.ll -passes=hedra -hedra-memo-size=1 -S | diff %t.usual.ll -
// RUN: FileCheck %s < %t.usual.ll
// RUN: %fails %t.ll -passes=hedra -hedra-memo-size=4096 2>&1 | FileCheck %s --check-prefix=LARGE

// CHECK-COUNT-2: define internal {{.*}}.hedra.
// LARGE: invalid value '4096' for option '-hedra-memo-size'

#define PRODUCT(name, type)                                                       \
  void name(int m, int n, int p, type a[m][p], type b[p][n], type c[m][n]) {      \
    for (int i = 0; i < m; i++)                                                   \
      for (int j = 0; j < n; j++)                                                 \
        for (int k = 0; k < p; k++)                                               \
          c[i][j] += a[i][k] * b[k][j];                                           \
  }

PRODUCT(of_doubles, double)
PRODUCT(of_floats, float)
