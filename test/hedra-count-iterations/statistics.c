// `-stats` says how often each rewrite has fired.
// RUN: %ir | hedra-opt -passes=hedra-count-iterations -stats -disable-output 2>&1 | FileCheck %s

// CHECK-DAG: 1 hedra-count-iterations{{ +}}- Number of tests of pointers replaced
// CHECK-DAG: 2 hedra-count-iterations{{ +}}- Number of walking pointers turned into subscripts

void copy(long *to, long *end, const long *from) {
  while (to != end)
    *to++ = *from++;
}
