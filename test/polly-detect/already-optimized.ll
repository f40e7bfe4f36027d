; Generated loops and fallbacks are not taken again.
; RUN: %ir | %polly -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
;
; CHECK: Detected Scops
; CHECK-NOT: Valid

define void @f(ptr %a, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %element = getelementptr i64, ptr %a, i64 %i
  store i64 %i, ptr %element
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !0
exit:
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"hedra.loop.done"}
