; Stack memory is allocated in each iteration.
; RUN: %ir | %polly -pass-remarks-missed=polly-detect -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
;
; CHECK: remark: <unknown>:0:0: Stack memory is allocated inside the region.

define void @f(ptr %a, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %element = getelementptr i64, ptr %a, i64 %i
  %slot = alloca i64
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
