// A slot that cycles from a known start.
// RUN: %compare -passes=hedra
// RUN: FileCheck %s < %t.out.ll

// CHECK: hedra.rounds

#include "Inputs/steps.h"

int kernel(int steps, int n, unsigned **buf) {
  int slot = 0;
  for (int t = 0; t < steps; t++) {
    int next = slot == 2 ? 0 : slot + 1;
    for (int i = 1; i < n - 1; i++)
      buf[next][i] = buf[slot][i - 1] + 3 * buf[slot][i + 1];
    slot = next;
  }
  return slot;
}

MAIN(kernel(steps, 40, (unsigned *[]){memory[0], memory[1], memory[2]}))
