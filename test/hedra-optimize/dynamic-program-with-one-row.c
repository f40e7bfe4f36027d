// Each cell needs its left, upper and diagonal neighbours, of which two are variables and one is in a rolling row.
// RUN: %compare -passes=hedra -hedra-prefer=i+j -- -I%inputs -mavx2
// RUN: %compare -passes=hedra '-hedra-prefer=j/8 i+j' -polly-default-tile-size=8 -- -I%inputs -mavx2
// RUN: %compare -passes=hedra '-hedra-prefer=i/8 i+j' -polly-default-tile-size=8 -- -I%inputs -mavx2
// RUN: hedra-opt -passes=hedra -hedra-print-cost -disable-output %t.in.ll | FileCheck %s
// REQUIRES: avx2

#define ELEMENT int
#include "sizes.h"

KERNEL(int m, int n, int p, int *a, int *b, int *row) {
  int left = p;
  for (int i = 0; i < m; i++) {
    left = i + 1;
    int diagonal = i;
    for (int j = 0; j < n; j++) {
      int replaced = diagonal + ((a[i] & 3) != (b[j] & 3));
      diagonal = row[j];
      left = replaced < diagonal + 1 ? replaced : diagonal + 1 < left + 1 ? diagonal + 1 : left + 1;
      row[j] = left;
    }
  }
  a[0] = left;
}

// CHECK: Best: {{.*}} i+j
