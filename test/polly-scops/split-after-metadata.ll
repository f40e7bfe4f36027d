; With one statement for each block, `!polly_split_after` asks for another.
; RUN: %polly -polly-stmt-granularity=bb -passes='print<polly-function-scops>' -disable-output %s 2>&1 \
; RUN:   | FileCheck %s

define void @f(ptr noalias %a, ptr noalias %b) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  store i64 %i, ptr %a, !polly_split_after !0
  store i64 %i, ptr %b
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, 50
  br i1 %more, label %loop, label %done
done:
  ret void
}

!0 = !{}

; RECORDED: /-> MemRef/
; CHECK:                      { Stmt_loop[i0] -> MemRef_a[0] };
; CHECK:                      { Stmt_loop_b[i0] -> MemRef_b[0] };
