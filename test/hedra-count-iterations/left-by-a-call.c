// A walk that a call may end need not ever meet its end, so the distance to that says nothing.
// RUN: %ir | hedra-opt -S -passes=hedra-count-iterations | FileCheck %s

// CHECK-LABEL: @may_jump(
// CHECK-NOT: sdiv
// CHECK-LABEL: @goes_on(
// CHECK: sdiv exact

void visit(long);

void may_jump(long *p, long *end) {
  for (; p != end; p++)
    visit(*p);
}

void goes_on(long *p, long *end) {
  for (; p != end; p++)
    *p = 1;
}
