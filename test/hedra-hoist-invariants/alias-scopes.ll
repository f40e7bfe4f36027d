; A scope that is declared in each iteration says nothing about two iterations.
; RUN: hedra-opt -S -passes=hedra-hoist-invariants %s | FileCheck %s
;
; CHECK: loop:
; CHECK-NOT: call
; CHECK: store i64 %i, ptr %element, align 4{{$}}

define void @f(ptr %a, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %element = getelementptr i64, ptr %a, i64 %i
  call void @llvm.experimental.noalias.scope.decl(metadata !0)
  store i64 %i, ptr %element, align 4, !alias.scope !0
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

!0 = !{!1}
!1 = distinct !{!1, !2}
!2 = distinct !{!2}
