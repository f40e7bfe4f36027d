; An attribute keeps detection out of a function.
; RUN: %ir | %polly -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
;
; CHECK: Detected Scops in Function f
; CHECK-NOT: Valid

define void @f(ptr %a, i64 %n) "polly.skip.fn" {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %element = getelementptr i64, ptr %a, i64 %i
  store i64 %i, ptr %element
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
