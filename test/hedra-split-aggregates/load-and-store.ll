; Each field keeps the alignment that its offset allows.
; RUN: hedra-opt -passes=hedra-split-aggregates -S -verify-each %s | FileCheck %s

; CHECK: load i8, ptr %{{.*}}, align 16
; CHECK: load i32, ptr %{{.*}}, align 4
; CHECK: load i32, ptr %{{.*}}, align 8
; CHECK: store i8 {{.*}} align 1
; CHECK-COUNT-2: store i32 {{.*}} align 1
; CHECK-NOT: store

%pixel = type { i8, [2 x i32] }

define void @f(ptr %a, ptr %b, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %value = load %pixel, ptr %a, align 16
  store %pixel %value, ptr %b, align 1
  %next = add i64 %i, 1
  %again = icmp slt i64 %next, %n
  br i1 %again, label %loop, label %exit
exit:
  ret void
}
